// The certificate checker. It follows doc/certificates.md and uses nothing else of the project.
// Points count from 0 in these types, and from 1 in all sentences.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace avoidance::verify {

/// Lists of points: the lines of a game, or permutations as lists of images.
using PointLists = std::vector<std::vector<int>>;

struct NamedGroup {
  std::string name;
  PointLists generators;
};

/// The transitive groups of one degree, from the caller's own copy of the library.
struct LibraryGroups {
  std::string version;
  std::vector<NamedGroup> groups;
};

/// Every function may be left empty. An exception that one of them throws passes to the caller.
struct Options {
  /// Asked many times a second. True ends the check as `unknown`.
  std::function<bool()> should_stop;
  /// Receives remarks, such as how long a sweep will take.
  std::function<void(const std::string&)> note;
  /// All transitive groups of a degree, or only the minimal ones; nothing if they are not available.
  /// Called at most once, and before the first block if the groups are sure to be needed.
  std::function<std::optional<LibraryGroups>(int degree, bool minimal_only)> library;
  /// Whether the minimal ones among `lines` have an automorphism outside the group that `generators` generate.
  std::function<bool(int points, const PointLists& lines, const PointLists& generators)> has_further_automorphism;
  /// Roughly the most bytes that the checker's tables may take. Needing more ends the check as `unknown`.
  std::size_t memory = std::size_t{4} << 30;
  /// For a sweep. The functions above are called only on the caller's thread.
  int threads = 1;
};

struct GameClaim {
  int points = 0;
  std::string rules;  ///< avoid, plus, achieve, maker-breaker, avoider-enforcer, client-waiter or waiter-client
  PointLists lines;
  std::string position;  ///< a word of x, o and dots; empty if the file has no `position` row
  bool first_to_move = true;
  std::string claim;                  ///< first, second, draw, not-first or not-second
  std::vector<std::string> evidence;  ///< each kind that the file uses, such as "strategy" or "pairing"
  std::array<int, 2> bias{1, 1};
  bool monotone = false;  ///< whether the file has that row; `plus` is monotone without it
  std::string turns;      ///< a word of x and o; empty if the file has no `turns` row
  std::optional<int> max_turns;
  std::optional<PointLists> second_lines;  ///< if there are any, `lines` are the first player's alone

  bool plain_turns() const { return bias[0] == 1 && bias[1] == 1 && !monotone && turns.empty() && !max_turns; }
  /// The rules `avoid` and nothing more, from the empty board with the first player to move.
  bool plain_avoidance() const {
    return rules == "avoid" && plain_turns() && !second_lines && position.empty() && first_to_move;
  }
};

struct GroupClaim {
  NamedGroup group;
  bool win_exists = false;
  bool name_checked = false;  ///< whether the group was compared with the library's; otherwise its name is only a label
  std::optional<GameClaim> win;  ///< the game of a `yes`, if its lines are listed
  std::string evidence;          ///< the first word of the block's evidence
  bool no_involution = false;    ///< whether the block shows that the group has no fixed-point-free involution
};

struct SearchClaim {
  int degree = 0;
  int smallest_line = 0;
  int largest_line = 0;
  std::optional<int> orbits;
  bool exact = false;
  std::string claim;    ///< groups, each-group, degree yes or degree no
  std::string library;  ///< the version that the file names, if any
  std::vector<GroupClaim> blocks;
};

/// On the board Z_board, the rotations of the sets made of a member and one point of each of the pairs
/// (points, points + 1), ..., (board - 2, board - 1). The opening and `pairs` give Maker's strategy on the gadget.
struct GadgetClaim {
  int board = 0;
  int points = 0;
  int opening = 0;
  PointLists pairs;
  PointLists members;
};

/// The same sets, with their images under a group in place of their rotations.
struct ShadowClaim {
  GadgetClaim gadget;
  PointLists generators;
};

/// That a game which the file builds from parts, without listing it, is a transitive first-player win.
struct ConstructionClaim {
  std::string description;
  int points = 0;
  int shortest_line = 0;
  int longest_line = 0;
  int blocks = 0;  ///< disjoint sets of at least `block_size` points, which no line enters from outside
  int block_size = 0;

  // What defines the game, or with a row `family` the family, whose size is then `shortest_line`:
  std::string kind;                      ///< the word after `construction` or `family`
  std::vector<int> numbers;              ///< the rest of that row; none for `listed`, `product` and `gadget`
  PointLists lines;                      ///< for `listed`
  std::vector<ConstructionClaim> parts;  ///< the first part of a product is `listed`
  std::optional<GadgetClaim> gadget;     ///< for that family, and for the Maker form of it with no copies
  std::optional<ShadowClaim> shadow;
};

enum class Verdict { valid, invalid, malformed, unknown };

/// "valid", "invalid", "malformed" or "unknown".
std::string_view name(Verdict verdict);

/// All its text is printable ASCII, whatever the file holds.
struct Report {
  Verdict verdict = Verdict::unknown;

  // Unless the verdict is `valid`:
  std::string reason;     ///< "row 12: node 3 (x.o..), move 2: ..."
  std::uint64_t row = 0;  ///< counted from 1, ignored rows included; 0 if none was read

  // Only if the verdict is `valid`:
  std::vector<std::string> proved;   ///< sentences
  std::vector<std::string> trusted;  ///< sentences; empty if nothing was trusted
  std::optional<GameClaim> game;     ///< exactly one of these two is set, unless the file has only a construction
  std::optional<SearchClaim> search;
  std::optional<ConstructionClaim> construction;  ///< alone, or as the evidence for a search
};

/// Each reads text or gzip. A file that cannot be read is `malformed`.
Report check_stream(std::istream& bytes, const Options& options = {});
Report check_bytes(std::string_view bytes, const Options& options = {});
Report check_file(const std::string& path, const Options& options = {});

}  // namespace avoidance::verify
