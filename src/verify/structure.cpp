#include "verify/structure.hpp"

#include <set>

#include "verify/game.hpp"
#include "verify/maker_form.hpp"
#include "verify/paper_games.hpp"
#include "verify/shadow.hpp"

namespace avoidance::verify {
namespace {

// Keeps the stack small, whatever the file holds.
class Nesting {
 public:
  explicit Nesting(Check& check) : depth_(check.depth) {
    constexpr int deepest = 32;
    if (++depth_ > deepest) malformed("parts are nested more than {} deep", deepest);
  }
  Nesting(const Nesting&) = delete;
  Nesting& operator=(const Nesting&) = delete;
  ~Nesting() { --depth_; }

 private:
  int& depth_;
};

// The header, with the lines.
GameClaim check_part(Check& check, std::string_view claim, const PointLists& generators = {}) {
  check.rows.expect("game");
  GameCheck part(check);
  if (!part.header().plain_avoidance() || part.header().claim != claim) {
    invalid("this part must have the plain rules 'avoid', no position and the claim '{}'", claim);
  }
  for (const Permutation& generator : generators) {
    require(std::ssize(generator) == part.header().points, "the part has the wrong number of points");
  }
  part.lines().count_orbits(generators);
  part.check_evidence();
  GameClaim game = part.header();
  game.lines = part.lines().all();
  return game;
}

void check_core(const Lines& lines, int points, const PointLists& symmetries, Check& check) {
  const int number = check.rows.number(1, largest_number, "a symmetry's number");
  if (number > std::ssize(symmetries)) invalid("there is no symmetry {} yet", number);
  const Permutation& swaps = symmetries[number - 1];
  std::vector<int> places(points);
  int fixed = 0;
  for (int point = 0; point < points; ++point) places[point] = swaps[point] == point ? fixed++ : -1;
  require_involution(swaps, fixed);
  PointLists within;
  for (const std::vector<int>& line : lines.all()) {
    check.meter.work(8 * line.size());
    const auto inside = std::ranges::count_if(line, [&](int point) { return places[point] >= 0; });
    const auto swapped = [&](int point) { return places[point] < 0 && std::ranges::binary_search(line, swaps[point]); };
    if (inside == std::ssize(line)) {
      for (int& point : within.emplace_back(line)) point = places[point];
    } else if (inside > 0 && std::ranges::none_of(line, swapped)) {
      invalid("the line {} leaves the core and holds no swapped pair", braced(line));
    }
  }
  GameClaim part = check_part(check, "first");
  std::ranges::sort(within);
  std::ranges::sort(part.lines);
  require(part.points == fixed && part.lines == within, "the part is not the game within the core");
}

void require_safe_moves(const ConstructionClaim& base, int size) {
  require(size >= base.longest_line, "the part has a line that is longer than the lifted ones");
  if (size == base.shortest_line) return;
  require(base.shortest_line >= 2 && 2 * size <= base.points,
          "a lift needs lines of at least 2 points, lifted to at most half the board");
  const int closed = (size - 1) / (base.shortest_line - 1) + (size - 1) / (base.block_size - base.shortest_line + 2);
  if (base.blocks <= closed) invalid("a lift to size {} needs more than {} blocks, not {}", size, closed, base.blocks);
}

// As one block. A first-player win has a line.
ConstructionClaim shape_of(const GameClaim& game) {
  require(!game.lines.empty(), "the part has no line");
  const auto [shortest, longest] = std::ranges::minmax(game.lines, {}, &std::vector<int>::size);
  return {fmt::format("a game of the file with {} points and {} lines", game.points, game.lines.size()),
          game.points,
          static_cast<int>(shortest.size()),
          static_cast<int>(longest.size()),
          1,
          game.points,
          "listed",
          {},
          game.lines};
}

// With the components that have a line as its blocks.
ConstructionClaim shape_by_components(const GameClaim& game, Meter& meter) {
  ConstructionClaim shape = shape_of(game);
  std::vector<int> names(game.points);
  for (int point = 0; point < game.points; ++point) names[point] = point;
  for (const std::vector<int>& line : game.lines) {
    meter.work(line.size());
    for (const int point : line) {
      if (names[point] != names[line[0]]) std::ranges::replace(names, int{names[point]}, int{names[line[0]]});
    }
  }
  std::set<int> with_a_line;
  for (const std::vector<int>& line : game.lines) with_a_line.insert(names[line[0]]);
  shape.blocks = static_cast<int>(with_a_line.size());
  for (const int name : with_a_line) {
    shape.block_size = std::min(shape.block_size, static_cast<int>(std::ranges::count(names, name)));
  }
  return shape;
}

// Finds, among sorted lines of one size, every set that comes from a smaller one by adding points.
class Supersets {
 public:
  Supersets(const PointLists& lines, int points, Meter& meter) : lines_(lines), points_(points), meter_(meter) {
    std::ranges::sort(lines_);
    reached_.resize(lines_.size());
  }

  void reach(std::vector<int>& set, int least_added) {
    meter_.work(32 * set.size());
    if (set.size() == lines_.front().size()) {
      const auto found = std::ranges::lower_bound(lines_, set);
      if (found == lines_.end() || *found != set) invalid("{} holds a line of the part, but is no line", braced(set));
      reached_[found - lines_.begin()] = true;
      return;
    }
    const int missing = static_cast<int>(lines_.front().size() - set.size());
    for (int point = least_added; point + missing <= points_; ++point) {
      const auto place = std::ranges::lower_bound(set, point) - set.begin();
      if (place < std::ssize(set) && set[place] == point) continue;
      set.insert(set.begin() + place, point);
      reach(set, point + 1);
      set.erase(set.begin() + place);
    }
  }

  void require_all_reached() const {
    const auto missed = std::find(reached_.begin(), reached_.end(), false);
    if (missed != reached_.end())
      invalid("the line {} holds no line of the part", braced(lines_[missed - reached_.begin()]));
  }

 private:
  PointLists lines_;
  std::vector<bool> reached_;
  int points_;
  Meter& meter_;
};

void check_lift(const Lines& lines, int points, Check& check) {
  const PointLists& all = lines.all();
  require(!all.empty() && std::ranges::all_of(all, [&](const auto& line) { return line.size() == all[0].size(); }),
          "a lifted game needs lines, all of one size");
  GameClaim part = check_part(check, "first");
  require(part.points == points, "the part has the wrong number of points");
  require_safe_moves(shape_by_components(part, check.meter), static_cast<int>(all[0].size()));
  Memory memory(check.meter);
  memory.take(all.size() * (48 + all[0].size() * sizeof(int)));
  Supersets supersets(all, points, check.meter);
  for (std::vector<int>& line : part.lines) supersets.reach(line, 0);
  supersets.require_all_reached();
}

// The lines are distinct, so it is enough that each is one of the paper's, and that there are as many.
void check_paper_game(const PaperGame& paper, const Lines& lines, int points, Check& check) {
  if (paper.points != points || points > most_set_points) {
    invalid("{} must have this game's number of points, at most {}", paper.description, most_set_points);
  }
  check.rows.expect("relabel");
  const Permutation to_paper = check.rows.permutation(points);
  for (const std::vector<int>& line : lines.all()) {
    check.meter.work(256);
    Set set = 0;
    for (const int point : line) set |= single(to_paper[point]);
    if (size_of(set) != paper.line_size || !paper.is_line(set)) {
      invalid("the line {} is not taken to one of {}", braced(line), paper.description);
    }
  }
  if (lines.all().size() != paper.line_count()) invalid("{} has {} lines", paper.description, paper.line_count());
}

GameClaim check_transitive_part(Check& check, std::string_view claim) {
  const int points = check.rows.number(1, most_points, "a number of points");
  PointLists generators;
  Memory memory(check.meter);
  while (check.rows.accept("generator")) {
    memory.take(64 + points * sizeof(int));
    generators.push_back(check.rows.permutation(points));
  }
  check.rows.expect_more("the part");
  require(is_transitive(generators, points, check.meter), "the generators are not transitive");
  GameClaim part = check_part(check, claim, generators);
  require(part.points == points, "the part has the wrong number of points");
  return part;
}

ConstructionClaim check_inner_construction(Check& check) {
  check.rows.expect("construction");
  return check_construction(check);
}

ConstructionClaim check_union(Check& check) {
  const int copies = check.rows.number(1, most_points, "a number of copies");
  require(copies % 2 == 1, "a union needs an odd number of copies");
  const ConstructionClaim part = check_inner_construction(check);
  return {fmt::format("the union of {} copies of {}", copies, part.description),
          copies * part.points,
          part.shortest_line,
          part.longest_line,
          copies * part.blocks,
          part.block_size,
          "union",
          {copies},
          {},
          {part}};
}

ConstructionClaim check_product(Check& check) {
  const GameClaim mirrored = check_transitive_part(check, "not-second");
  require(std::ranges::count(mirrored.evidence, "mirror") > 0, "a product's first part needs the evidence 'mirror'");
  const ConstructionClaim outer = shape_of(mirrored);
  const ConstructionClaim inner = check_inner_construction(check);
  const int points = outer.points * inner.points;
  return {fmt::format("the product of {} and {}", outer.description, inner.description),
          points,
          std::min(outer.shortest_line, inner.shortest_line),
          std::max(outer.longest_line, inner.longest_line),
          1,
          points,
          "product",
          {},
          {},
          {outer, inner}};
}

ConstructionClaim check_lifted_construction(Check& check) {
  const int size = check.rows.number(1, most_points, "a size");
  const ConstructionClaim base = check_inner_construction(check);
  require_safe_moves(base, size);
  return {fmt::format("the lift to size {} of {}", size, base.description),
          base.points,
          size,
          size,
          1,
          base.points,
          "lift",
          {size},
          {},
          {base}};
}

ConstructionClaim shape_of(const PaperGame& game, const std::string& kind) {
  return {game.description, game.points, game.line_size, game.line_size, 1, game.points, kind, game.numbers};
}

// A transitive family of sets of one size, any two of which meet, and one of which the first player can build without
// a wasted move.
ConstructionClaim check_family(Check& check) {
  check.rows.expect("family");
  const std::string kind = check.rows.one_of({"point", "even", "gadget", "listed"});
  if (kind == "point") return {.description = "a point", .points = 1, .shortest_line = 1, .kind = kind};
  if (kind == "gadget") {
    const GadgetClaim gadget = check_gadget(check);
    return {.description = fmt::format("a member of the file's gadget family on {} points", gadget.board),
            .points = gadget.board,
            .shortest_line = gadget.board / 2,
            .kind = kind,
            .gadget = gadget};
  }
  if (kind == "even") {
    ConstructionClaim family = shape_of(read_even_game(check), kind);
    check.trust(
        "The winning sets of an even game meet each other, and the first player can build one (Johnson, Leader and "
        "Walters, section 4).");
    family.description = "a winning set of " + family.description;
    return family;
  }
  const GameClaim game = check_transitive_part(check, "first");
  ConstructionClaim family = shape_of(game);
  require_other_sets_meet(game, check.meter);
  family.description = fmt::format("{} points that are no line of {}", family.shortest_line, family.description);
  return family;
}

ConstructionClaim check_maker_form(Check& check) {
  const int size = check.rows.number(1, most_points, "a size");
  std::vector<int> numbers{size};
  while (check.rows.has_word()) numbers.push_back(check.rows.number(3, most_points, "a number of copies"));
  const ConstructionClaim family = check_family(check);
  std::string member = family.description;
  int points = family.points;
  int least = family.shortest_line;
  for (std::size_t level = 1; level < numbers.size(); ++level) {
    require(numbers[level] % 2 == 1, "a majority needs an odd number of copies");
    points *= numbers[level];
    least *= (numbers[level] + 1) / 2;
    require(points <= most_points, "the copies have too many points");
    member = fmt::format("a majority of {} copies of {}", numbers[level], member);
  }
  if (size < least || 2 * size > points)
    invalid("the Maker form needs a size from {} to {}, not {}", least, points / 2, size);
  return {fmt::format("the game whose lines are the sets of {} points that do not hold {}", size, member),
          points,
          size,
          size,
          1,
          points,
          "maker",
          numbers,
          {},
          {family},
          numbers.size() == 1 ? family.gadget : std::nullopt};
}

}  // namespace

bool starts_structure(std::string_view keyword) {
  return keyword == "core" || keyword == "lift" || keyword == "majority" || keyword == "even";
}

void check_structure(std::string_view keyword, const Lines& lines, int points, const PointLists& symmetries,
                     Check& check) {
  const Nesting nesting(check);
  if (keyword == "core") return check_core(lines, points, symmetries, check);
  if (keyword == "lift") return check_lift(lines, points, check);
  check_paper_game(keyword == "even" ? read_even_game(check) : read_majority_game(check), lines, points, check);
}

ConstructionClaim check_construction(Check& check) {
  const Nesting nesting(check);
  const std::string kind =
      check.rows.one_of({"listed", "majority", "even", "union", "product", "lift", "maker", "shadow"});
  if (kind == "maker" && check.version < 3) malformed("the Maker form needs version 3");
  if (kind == "shadow" && check.version < 3) malformed("a shadow needs version 3");
  ConstructionClaim game = kind == "listed"     ? shape_of(check_transitive_part(check, "first"))
                           : kind == "majority" ? shape_of(read_majority_game(check), kind)
                           : kind == "even"     ? shape_of(read_even_game(check), kind)
                           : kind == "maker"    ? check_maker_form(check)
                           : kind == "shadow"   ? check_shadow(check)
                           : kind == "union"    ? check_union(check)
                           : kind == "product"  ? check_product(check)
                                                : check_lifted_construction(check);
  if (game.points > most_points) invalid("the construction has {} points, more than {}", game.points, most_points);
  return game;
}

}  // namespace avoidance::verify
