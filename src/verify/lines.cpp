#include "verify/lines.hpp"

namespace avoidance::verify {
namespace {

void add_to_key(std::string& key, int point) {
  if (std::ssize(key) <= point / 8) key.resize(point / 8 + 1);
  key[point / 8] = static_cast<char>(key[point / 8] | 1 << point % 8);
}

}  // namespace

std::string braced(const std::vector<int>& line) {
  std::string text;
  for (const int point : line) text += fmt::format("{}{}", text.empty() ? "" : ",", point + 1);
  return "{" + text + "}";
}

void Lines::add(const std::vector<int>& line) {
  std::string key;
  for (const int point : line) add_to_key(key, point);
  memory_.take(160 + key.size() + 2 * line.size() * sizeof(int));
  if (!places_.emplace(key, lines_.size()).second) invalid("the line {} is repeated", braced(line));
  lines_.push_back(line);
}

std::size_t Lines::require_image(const Permutation& permutation, std::size_t line) const {
  meter_.work(16 + lines_[line].size());
  std::string key;
  for (const int point : lines_[line]) add_to_key(key, permutation[point]);
  if (const auto found = places_.find(key); found != places_.end()) return found->second;
  invalid("the permutation takes the line {} to {}, which is no line", braced(lines_[line]),
          braced(compose(permutation, lines_[line])));
}

// The table holds only symmetries, so a permutation is one exactly if what is left after sifting is one. The table has
// fewer than n^2/2 entries, which bounds the passes over the lines however many symmetries a file has.
void Lines::require_symmetry(const Permutation& permutation) {
  Permutation rest = permutation;
  const std::optional<int> moved = confirmed_.sift(rest);
  if (!moved) return;
  for (std::size_t line = 0; line < lines_.size(); ++line) require_image(permutation, line);
  confirmed_.enter(*moved, rest);
}

int Lines::count_orbits(const PointLists& generators) const {
  int orbits = 0;
  std::vector<bool> seen(lines_.size());
  for (std::size_t start = 0; start < lines_.size(); ++start) {
    if (seen[start]) continue;
    ++orbits;
    seen[start] = true;
    std::vector<std::size_t> orbit{start};
    for (std::size_t next = 0; next < orbit.size(); ++next) {
      for (const Permutation& generator : generators) {
        const std::size_t line = require_image(generator, orbit[next]);
        if (!seen[line]) orbit.push_back(line);
        seen[line] = true;
      }
    }
  }
  return orbits;
}

}  // namespace avoidance::verify
