// Each point has a bit for every line that holds it, so the lines that hold a given line are the intersection over its
// points. Sorting helps twice. A line shares its first points with the one before, and starts from that intersection.
// And lines with the same first points have neighbouring bits, so whole words soon become zero, and are left out.
#include "game/minimal_lines.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>

namespace avoidance {
namespace {

// Some of the lines, among which those that hold another are looked for.
class HolderBlock {
 public:
  HolderBlock(const SetFamily& lines, std::span<const std::size_t> members, int points)
      : lines_(lines),
        members_(members),
        words_((members.size() + 63) / 64),
        by_point_(words_ * points),
        kept_(words_) {
    for (std::size_t place = 0; place < members.size(); ++place) {
      const std::uint64_t bit = std::uint64_t{1} << place % 64;
      kept_[place / 64] |= bit;
      for (const int point : lines[members[place]]) by_point_[point * words_ + place / 64] |= bit;
    }
    for (std::size_t word = 0; word < words_; ++word) stack_.push_back({word, kept_[word]});
    level_ends_ = {0, words_};
  }

  // The lines must come in order.
  void mark_holders_of(std::size_t index, std::vector<bool>& dropped) {
    const PointList& line = lines_[index];
    const auto shared = std::ranges::mismatch(path_, line).in1 - path_.begin();
    path_.resize(shared);
    level_ends_.resize(shared + 2);
    while (path_.size() < line.size()) {
      const std::span<const Word> left = top_level();
      if (left.empty() || (left.size() == 1 && std::has_single_bit(left[0].bits) && first_line(left[0]) == index))
        return;
      intersect(line[path_.size()]);
    }
    for (Word word : top_level()) {
      for (; word.bits != 0; word.bits &= word.bits - 1) {
        if (first_line(word) == index) continue;
        dropped[first_line(word)] = true;
        kept_[word.place] &= ~(std::uint64_t{1} << std::countr_zero(word.bits));
      }
    }
  }

 private:
  struct Word {
    std::size_t place;
    std::uint64_t bits;
  };

  std::size_t first_line(Word word) const { return members_[64 * word.place + std::countr_zero(word.bits)]; }

  std::span<const Word> top_level() const {
    return {stack_.data() + level_ends_[path_.size()], stack_.data() + level_ends_.back()};
  }

  void intersect(int point) {
    const std::size_t room = level_ends_.back() + top_level().size();
    if (stack_.size() < room) stack_.resize(room);
    const std::uint64_t* const holding = &by_point_[point * words_];
    Word* next = stack_.data() + level_ends_.back();
    for (const Word word : top_level()) {
      *next = {word.place, word.bits & holding[word.place] & kept_[word.place]};
      next += next->bits != 0 ? 1 : 0;
    }
    level_ends_.push_back(next - stack_.data());
    path_.push_back(point);
  }

  const SetFamily& lines_;
  std::span<const std::size_t> members_;
  std::size_t words_;
  std::vector<std::uint64_t> by_point_;
  std::vector<std::uint64_t> kept_;
  // Level d of the stack, from level_ends_[d] to the next, has the members that hold the first d points of the path.
  PointList path_;
  std::vector<Word> stack_;
  std::vector<std::size_t> level_ends_;
};

}  // namespace

void drop_lines_holding_another(SetFamily& lines, int points, const Limits& limits) {
  if (lines.empty()) return;
  const auto [shortest, longest] = std::ranges::minmax_element(lines, {}, &PointList::size);
  if (shortest->size() == longest->size()) return;
  std::vector<std::size_t> suspects;
  std::size_t entries = 0;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    entries += lines[index].size();
    if (lines[index].size() > shortest->size()) suspects.push_back(index);
  }
  // A block's bits take about as much memory as the lines themselves.
  const std::size_t block_size = 64 + 32 * entries / points;
  std::vector<bool> dropped(lines.size());
  for (std::size_t start = 0; start < suspects.size(); start += block_size) {
    HolderBlock block(lines, std::span(suspects).subspan(start, std::min(block_size, suspects.size() - start)), points);
    for (std::size_t index = 0; index < lines.size(); ++index) {
      if (index % 4096 == 4095) limits.check();
      if (!dropped[index] && lines[index].size() < longest->size()) block.mark_holders_of(index, dropped);
    }
  }
  for (const std::size_t index : suspects) {
    if (dropped[index]) lines[index].clear();
  }
  std::erase_if(lines, [](const PointList& line) { return line.empty(); });
}

}  // namespace avoidance
