#include "cli/command.hpp"

namespace avoidance::cli {

std::vector<Command> all_commands() {
  std::vector<Command> commands;
  commands.push_back(classify_command());
  commands.push_back(groups_command());
  commands.push_back(solve_command());
  commands.push_back(info_command());
  commands.push_back(explain_command());
  commands.push_back(play_command());
  commands.push_back(report_command());
  commands.push_back(merge_command());
  commands.push_back(repair_command());
  commands.push_back(search_command());
  commands.push_back(verify_command());
  commands.push_back(make_command());
  commands.push_back(atlas_command());
  for (Command& command : commands) command.options.push_back(option::quiet);
  return commands;
}

}  // namespace avoidance::cli
