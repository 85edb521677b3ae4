// Commands are described as data, from which the parser, the help and the completions are made.
#pragma once

#include <string>
#include <vector>

#include "cli/arguments.hpp"

namespace avoidance::cli {

enum class Status { answered = 0, failed = 1, bad_input = 2, unknown = 3, interrupted = 130 };

// The status of work that ended without an answer.
constexpr Status status_after(StopReason reason) {
  return reason == StopReason::interrupt ? Status::interrupted : Status::unknown;
}

struct Option {
  std::string name;   // "--sizes", or "GAME" for a positional argument
  std::string value;  // how help shows an option's value, "A[..B]"; empty for a flag or a positional argument
  std::string help;
  bool required = false;
  bool repeatable = false;

  bool positional() const { return !name.starts_with('-'); }
};

struct Command {
  std::string name;
  std::string summary;
  std::vector<Option> options;
  std::vector<std::string> examples;
  Status (*run)(const Arguments&) = nullptr;
};

// Options that mean the same in every command that has them. Every command has --quiet without listing it.
namespace option {
inline const Option json{"--json", "", "print one JSON object a row"};
inline const Option quiet{"--quiet", "", "print no notes and no progress"};
inline const Option threads{"--threads", "T", "threads to use (default: every core)"};
inline const Option time{"--time", "SECONDS", "stop after this long, and say what is known"};
inline const Option memory{"--memory", "SIZE", "memory to use, such as 2G (default: half of the machine's)"};
inline const Option seed{"--seed", "S", "seed of the random choices (default: 1)"};
inline const Option sizes{"--sizes", "A[..B]", "allow only lines of these sizes, or of a list such as 3,5"};
inline const Option group{"--group", "G", "a group: 12T31, edges:6, or a GAP expression such as PSL(2,5)"};
inline const Option no_theorems{"--no-theorems", "", "use no theorem as a shortcut"};
}  // namespace option

std::vector<Command> all_commands();

Command classify_command();
Command report_command();
Command merge_command();
Command repair_command();
Command groups_command();
Command solve_command();
Command info_command();
Command explain_command();
Command play_command();
Command search_command();
Command verify_command();
Command make_command();
Command atlas_command();

}  // namespace avoidance::cli
