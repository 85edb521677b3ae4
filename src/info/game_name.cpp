#include "info/game_name.hpp"

#include <fmt/format.h>

#include <charconv>
#include <set>
#include <unordered_set>

#include "base/text.hpp"
#include "orbits/stabiliser_chain.hpp"

namespace avoidance::library {
namespace {

// Of two sets, neither within the other, the one that holds their least difference is lexicographically less.
bool comes_before(PointSet one, PointSet other) {
  const PointSet difference = one ^ other;
  return (one & difference & -difference) != 0;
}

}  // namespace

std::string GameName::group_label() const { return fmt::format("{}T{}", degree, number); }

std::string GameName::text() const {
  std::string text = group_label() + ":";
  for (const PointList& line : base_lines) {
    for (const int point : line) text += std::to_string(point + 1) + (point == line.back() ? "" : ",");
    if (&line != &base_lines.back()) text += '+';
  }
  return text;
}

bool looks_like_game_name(std::string_view text) {
  const std::string_view label = text.substr(0, text.find(':'));
  const std::size_t letter = label.find_first_not_of("0123456789");
  return label.size() < text.size() && letter > 0 && letter < label.size() - 1 && label[letter] == 'T' &&
         label.find_last_not_of("0123456789") == letter;
}

GameName parse_game_name(std::string_view text) {
  const auto refusal = [&](const std::string& cause) {
    return InputError(fmt::format("cannot read the game '{}': {}; the form is as in 9T1:1,2,3+1,2,5", text, cause));
  };
  const auto number = [&](std::string_view word, int most) {
    int value = 0;
    const char* const end = word.data() + word.size();
    if (std::from_chars(word.data(), end, value).ptr != end || value < 1 || value > most) {
      throw refusal(fmt::format("'{}' is not a whole number from 1 to {}", word, most));
    }
    return value;
  };
  if (!looks_like_game_name(text)) throw refusal("it does not start with a group");
  const std::size_t colon = text.find(':');
  const std::vector<std::string_view> label = split_at(text.substr(0, colon), 'T');
  GameName name{number(label[0], orbits::max_set_points), number(label[1], INT32_MAX)};
  if (colon + 1 == text.size()) return name;
  for (const std::string_view written : split_at(text.substr(colon + 1), '+')) {
    PointList& line = name.base_lines.emplace_back();
    for (const std::string_view point : split_at(written, ',')) line.push_back(number(point, name.degree) - 1);
    std::ranges::sort(line);
    if (std::ranges::adjacent_find(line) != line.end())
      throw refusal(fmt::format("the line {} repeats a point", written));
  }
  return name;
}

LeastBaseLines::LeastBaseLines(const Group& group, const Group& normaliser, const Limits& limits)
    : generators_(group.generators) {
  const orbits::StabiliserChain chain(group);
  cosets_.push_back(chain.least_in_coset(Permutation::identity(group.degree)));
  std::set<Permutation> seen{cosets_.front()};
  for (std::size_t next = 0; next < cosets_.size(); ++next) {
    limits.check();
    for (const Permutation& generator : normaliser.generators) {
      Permutation coset = chain.least_in_coset(cosets_[next] * generator);
      if (seen.insert(coset).second) cosets_.push_back(std::move(coset));
    }
  }
}

std::vector<std::vector<PointSet>> LeastBaseLines::orbits_of(const std::vector<PointSet>& lines) const {
  std::vector<std::vector<PointSet>> found;
  std::unordered_set<PointSet> seen;
  for (const PointSet line : lines) {
    if (!seen.insert(line).second) continue;
    std::vector<PointSet>& orbit = found.emplace_back(1, line);
    for (std::size_t next = 0; next < orbit.size(); ++next) {
      for (const Permutation& generator : generators_) {
        if (const PointSet image = generator.image(orbit[next]); seen.insert(image).second) orbit.push_back(image);
      }
    }
  }
  return found;
}

SetFamily LeastBaseLines::of(const std::vector<PointSet>& lines, const Limits& limits) const {
  const std::vector<std::vector<PointSet>> line_orbits = orbits_of(lines);
  std::vector<PointSet> least;
  for (const Permutation& coset : cosets_) {
    limits.check();
    std::vector<PointSet> base;
    for (const std::vector<PointSet>& orbit : line_orbits) {
      PointSet& best = base.emplace_back(coset.image(orbit.front()));
      for (const PointSet line : orbit) best = std::min(best, coset.image(line), comes_before);
    }
    std::ranges::sort(base, comes_before);
    if (least.empty() || std::ranges::lexicographical_compare(base, least, comes_before)) least = std::move(base);
  }
  SetFamily family(least.size());
  std::ranges::transform(least, family.begin(), orbits::to_list);
  return family;
}

}  // namespace avoidance::library
