#include "constructions/maker_form.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <span>

#include "constructions/combinations.hpp"
#include "constructions/isbell.hpp"

namespace avoidance {
namespace {

constexpr int most_listed_points = 24;

// Looks for the fewest points of a set without which it holds no member.
class CutSearch {
 public:
  explicit CutSearch(const MakerFamily& family) : family_(family) {}

  // Nothing if more than `most` are needed. The set lies on a board of `points`, which `copies` make up.
  std::optional<PointList> cut(const PointList& set, int points, std::span<const int> copies, int most) {
    if (copies.empty()) {
      for (int depth = 0; depth <= most; ++depth) {
        if (auto found = cut_in_family(set, {}, depth)) return found;
      }
      return std::nullopt;
    }
    const int width = points / copies.back();
    const int majority = copies.back() / 2 + 1;
    SetFamily cuts;
    auto next = set.begin();
    for (int start = 0; start < points; start += width) {
      PointList inside;
      for (; next != set.end() && *next < start + width; ++next) inside.push_back(*next - start);
      if (const auto found = cut(inside, width, copies.first(copies.size() - 1), most)) {
        for (int& point : cuts.emplace_back(*found)) point += start;
      }
    }
    if (std::ssize(cuts) < majority) return std::nullopt;
    std::ranges::sort(cuts, {}, &PointList::size);
    PointList all;
    for (const PointList& found : std::span(cuts).first(majority)) all.insert(all.end(), found.begin(), found.end());
    return std::ssize(all) <= most ? std::optional(all) : std::nullopt;
  }

 private:
  // Some point of each member must go. Those that were tried already are `kept`.
  std::optional<PointList> cut_in_family(const PointList& set, PointList kept, int most) {
    constexpr std::int64_t most_work = 200'000'000;
    work_ += family_.points;
    if (work_ > most_work) throw InputError("a set holds too many members to find a line in it");
    const std::optional<PointList> member = family_.member_within(set);
    if (!member) return PointList{};
    if (most == 0) return std::nullopt;
    for (const int point : *member) {
      if (std::ranges::count(kept, point) > 0) continue;
      PointList rest = set;
      std::erase(rest, point);
      if (auto found = cut_in_family(rest, kept, most - 1)) {
        found->push_back(point);
        return found;
      }
      kept.push_back(point);
    }
    return std::nullopt;
  }

  const MakerFamily& family_;
  std::int64_t work_ = 0;
};

int majority_size(int size, const std::vector<int>& copies) {
  for (const int count : copies) size *= count / 2 + 1;
  return size;
}

struct MakerRule {
  MakerFamily family;
  std::vector<int> copies;
  int points = 0;
  int size = 0;

  bool is_line(const PointList& set) const { return CutSearch(family).cut(set, points, copies, 0).has_value(); }

  std::optional<PointList> line_within(PointList set) const {
    const int spare = static_cast<int>(set.size()) - size;
    if (spare < 0) return std::nullopt;
    if (PointList first(set.begin(), set.begin() + size); is_line(first)) return first;
    const std::optional<PointList> cut = spare > 0 ? CutSearch(family).cut(set, points, copies, spare) : std::nullopt;
    if (!cut) return std::nullopt;
    for (const int point : *cut) std::erase(set, point);
    set.resize(size);
    return set;
  }
};

Integer raised(const Integer& base, int exponent) {
  Integer power;
  mpz_pow_ui(power.get_mpz_t(), base.get_mpz_t(), exponent);
  return power;
}

// The sum of C(copies, j) a^(j - from) b^(to - j) over j from `from` to `to`. Halving keeps the factors balanced.
Integer binomial_sum(int copies, int from, int to, const Integer& a, const Integer& b) {
  if (from == to) return binomial(copies, from);
  const int middle = (from + to) / 2;
  return binomial_sum(copies, from, middle, a, b) * raised(b, to - middle) +
         binomial_sum(copies, middle + 1, to, a, b) * raised(a, middle + 1 - from);
}

// The sets of the rule's size that hold a member. Numbers by size are the coefficients of a polynomial, which is kept
// as its value at a power of 2 above them all.
std::optional<Integer> count_holding(const MakerRule& rule) {
  const auto& [family, copies, points, size] = rule;
  const int slack = size - majority_size(family.size, copies);
  if (std::ssize(family.holding) <= std::min(family.size + slack, family.points)) return std::nullopt;
  if (copies.empty()) return family.holding[size];
  const auto bits = static_cast<mp_bitcnt_t>(points) + 1;
  const Integer one_point = (Integer(1) << bits) + 1;
  Integer holding = 0;
  for (auto at = std::ssize(family.holding) - 1; at >= 0; --at) holding = (holding << bits) + family.holding[at];
  int width = family.points;
  for (const int count : copies) {
    const int majority = count / 2 + 1;
    holding =
        raised(holding, majority) * binomial_sum(count, majority, count, holding, raised(one_point, width) - holding);
    width *= count;
  }
  return Integer((holding >> bits * size) % (Integer(1) << bits));
}

MakerFamily listed_family(const Construction& game, const std::string& name, const Limits& limits) {
  const int points = game.points();
  const std::optional<Game> listed = points <= most_listed_points ? std::optional(game.game(limits)) : std::nullopt;
  if (!listed || !other_sets_intersect(*listed, limits)) {
    throw InputError(
        fmt::format("{} needs a majority, even or gadget game, or one on at most {} points with lines of one size, "
                    "where any two other sets of that size meet",
                    name, most_listed_points));
  }
  const auto up_set = std::make_shared<const UpSet>(Game(points, sets_beside_the_lines(*listed)), limits);
  const auto member_within = [up_set](const PointList& given) -> std::optional<PointList> {
    PointSet set = orbits::to_set(given);
    if (!up_set->contains(set)) return std::nullopt;
    for (const int point : given)
      set ^= up_set->contains(set ^ orbits::singleton(point)) ? orbits::singleton(point) : 0;
    return orbits::to_list(set);
  };
  std::vector<Integer> holding = up_set->line_free_counts();
  for (int at = 0; at < std::ssize(holding); ++at) holding[at] = binomial(points, at) - holding[at];
  return {points, game.line_sizes.front(), member_within, holding};
}

// A copy is active once the first player has a point in it, and until he has a member there. He answers within an
// active copy. Otherwise he begins an empty one while fewer than a majority are begun, and else goes on in an active
// one. The opponent spoils at most one empty copy for each that is begun, so one is always left.
Strategy majority_of_copies(Strategy inner, int width, int size, int copies) {
  const auto move = [inner = std::move(inner), width, size, copies](const PlayedBoard& board, Memory& memory) {
    std::vector<int> own(copies);
    std::vector<int> claimed(copies);
    for (std::size_t at = 0; at < board.moves().size(); ++at) {
      own[board.moves()[at] / width] += at % 2 == 0 ? 1 : 0;
      ++claimed[board.moves()[at] / width];
    }
    const auto is_active = [&](int count) { return 0 < count && count < size; };
    auto copy = board.moves().empty() ? 0 : std::ptrdiff_t{board.moves().back() / width};
    if (!is_active(own[copy])) {
      copy = 2 * std::ranges::count(own, 0) > copies ? std::ranges::find(claimed, 0) - claimed.begin()
                                                     : std::ranges::find_if(own, is_active) - own.begin();
    }
    memory.parts.resize(copies);
    return move_in_part(inner, board, static_cast<int>(copy) * width, width, memory.pretended, memory.parts.at(copy));
  };
  return {"maker", Player::first, true, move};
}

}  // namespace

// The bound on the lines is that of Erdos, Ko and Rado.
bool other_sets_intersect(const Game& game, const Limits& limits) {
  if (!has_one_line_size(game)) return false;
  if (game.lines().size() < binomial(game.points() - 1, static_cast<int>(game.lines().front().size()))) return false;
  const Game members(game.points(), sets_beside_the_lines(game));
  return !members.lines().empty() && is_intersecting(members, limits);
}

std::vector<int> odd_factors(int number) {
  std::vector<int> primes;
  for (int prime = 3; prime <= number; prime += 2) {
    for (; number % prime == 0; number /= prime) primes.push_back(prime);
  }
  return primes;
}

std::optional<int> least_maker_size(int size, const std::vector<int>& copies, int points, SizeRange sizes) {
  for (size = majority_size(size, copies); size <= points / 2; ++size) {
    if (sizes.contains(size)) return size;
  }
  return std::nullopt;
}

// Where the lines are not counted, the theorem of Erdos, Ko and Rado bounds the sets that hold a member.
void set_maker_rule(Construction& game, int size, MakerFamily family, std::vector<int> copies) {
  const int points = game.points();
  if (const int least = majority_size(family.size, copies); size < least || size > points / 2) {
    throw InputError(fmt::format("{} needs a line size from {} to {}, not {}", game.name, least, points / 2, size));
  }
  const auto rule = std::make_shared<const MakerRule>(MakerRule{std::move(family), std::move(copies), points, size});
  const std::optional<Integer> holding = count_holding(*rule);
  game.line_sizes = {size};
  game.line_count = {binomial(points, size) - holding.value_or(binomial(points - 1, size - 1)), holding.has_value()};
  game.line_within = [rule](const PointList& set, int) { return rule->line_within(set); };
  list_and_sample_by(game, [rule](const PointList& set) { return rule->is_line(set); });
}

Construction maker_game(int size, std::vector<int> copies, const Construction& game, const Limits& limits) {
  const std::string name =
      fmt::format("maker:{},{}{}{}", size, fmt::join(copies, ","), copies.empty() ? "" : ",", game.name);
  if (std::ranges::any_of(copies, [](int count) { return count < 3 || count % 2 == 0; })) {
    throw InputError(fmt::format("{} needs odd numbers of copies, each at least 3", name));
  }
  Construction result{.name = name, .family = Family::maker, .numbers = {size}, .group = game.group};
  for (const int count : copies) {
    checked_points(Integer(count) * result.points(), name);
    result.group = group_of_copies(count, result.group);
  }
  if (game.family == Family::maker) copies.insert(copies.begin(), game.numbers.begin() + 1, game.numbers.end());
  result.numbers.insert(result.numbers.end(), copies.begin(), copies.end());
  const Construction& base = result.parts.emplace_back(game.family == Family::maker ? game.parts[0] : game);
  if (base.family == Family::majority) {
    copies.insert(copies.begin(), base.numbers.begin(), base.numbers.end());
    const auto point_within = [](const PointList& set) { return set.empty() ? std::nullopt : std::optional(set); };
    set_maker_rule(result, size, {1, 1, point_within, {0, 1}}, copies);
  } else {
    set_maker_rule(result, size, base.maker_family ? base.maker_family() : listed_family(base, name, limits), copies);
  }
  return result;
}

int move_in_part(const Strategy& inner, const PlayedBoard& board, int start, int points, PointList& pretended,
                 Memory& memory) {
  std::erase_if(pretended, [&](int point) { return !board.is_free(point); });
  PointList own;
  PointList other;
  PointList spare;
  for (int point = start; point < start + points; ++point) {
    const bool free = board.is_free(point) && !std::ranges::binary_search(pretended, point);
    (free ? spare : board.owns(Player::first, point) ? own : other).push_back(point);
  }
  if (other.size() < own.size()) {
    other.push_back(spare.at(0));
    pretended.insert(std::ranges::lower_bound(pretended, spare[0]), spare[0]);
  } else if (!other.empty()) {
    std::ranges::stable_partition(other, [&](int point) { return point != board.moves().back(); });
  }
  PlayedBoard part(points);
  for (std::size_t at = 0; at < own.size(); ++at) {
    part.claim(own[at] - start);
    part.claim(other.at(at) - start);
  }
  return start + inner.move(part, memory);
}

Strategy maker_strategy(Strategy builder, int points, int size, const std::vector<int>& copies) {
  for (const int count : copies) {
    builder = majority_of_copies(std::move(builder), points, size, count);
    points *= count;
    size *= count / 2 + 1;
  }
  const auto move = [builder = std::move(builder), size](const PlayedBoard& board, Memory& memory) {
    if (std::ssize(board.moves()) < 2L * size) return builder.move(board, memory);
    memory = {};
    int point = 0;
    while (point < board.points() && !board.is_free(point)) ++point;
    return point;
  };
  return {"maker", Player::first, true, move};
}

}  // namespace avoidance
