#pragma once

#include <array>
#include <cassert>

#include "orbits/orbit_poset.hpp"

namespace avoidance::families {

// A set of orbits that lives in registers, laid out like orbits::OrbitMask.
struct Mask {
  static constexpr int word_count = 4;
  static constexpr int capacity = 64 * word_count;

  std::array<std::uint64_t, word_count> words{};

  static Mask of(orbits::OrbitMaskView view) {
    assert(view.size() <= word_count);
    Mask mask;
    std::ranges::copy(view, mask.words.begin());
    return mask;
  }
  // The orbits begin, ..., end - 1.
  static Mask range(int begin, int end) {
    Mask mask;
    for (int orbit = begin; orbit < end; ++orbit) mask.add(orbit);
    return mask;
  }

  bool has(unsigned orbit) const { return (words[orbit / 64] >> (orbit % 64) & 1) != 0; }
  void add(unsigned orbit) { words[orbit / 64] |= std::uint64_t{1} << (orbit % 64); }
  void drop(unsigned orbit) { words[orbit / 64] &= ~(std::uint64_t{1} << (orbit % 64)); }
  bool any() const { return (words[0] | words[1] | words[2] | words[3]) != 0; }
  int count() const {
    return std::popcount(words[0]) + std::popcount(words[1]) + std::popcount(words[2]) + std::popcount(words[3]);
  }
  int least() const {
    assert(any());
    int word = 0;
    while (words[word] == 0) ++word;
    return 64 * word + std::countr_zero(words[word]);
  }
  int greatest() const {
    assert(any());
    int word = word_count - 1;
    while (words[word] == 0) --word;
    return 64 * word + 63 - std::countl_zero(words[word]);
  }
  std::uint64_t hash() const {
    const std::uint64_t sum = words[0] * 0x9e3779b97f4a7c15 + std::rotl(words[1] * 0xd6e8feb86659fd93, 21) +
                              std::rotl(words[2] * 0xbf58476d1ce4e5b9, 42) + words[3] * 0x94d049bb133111eb;
    return (sum ^ sum >> 32) * 0x9e3779b97f4a7c15 >> 32;
  }

  // In increasing order.
  template <class Visit>
  void for_each(Visit visit) const {
    for (int word = 0; word < word_count; ++word) {
      for (const int bit : orbits::points_of(words[word])) visit(64 * word + bit);
    }
  }

  friend Mask operator&(const Mask& a, const Mask& b) {
    return {{a.words[0] & b.words[0], a.words[1] & b.words[1], a.words[2] & b.words[2], a.words[3] & b.words[3]}};
  }
  friend Mask operator|(const Mask& a, const Mask& b) {
    return {{a.words[0] | b.words[0], a.words[1] | b.words[1], a.words[2] | b.words[2], a.words[3] | b.words[3]}};
  }
  // The difference of sets.
  friend Mask operator-(const Mask& a, const Mask& b) {
    return {{a.words[0] & ~b.words[0], a.words[1] & ~b.words[1], a.words[2] & ~b.words[2], a.words[3] & ~b.words[3]}};
  }
  friend bool operator==(const Mask& a, const Mask& b) { return !((a - b) | (b - a)).any(); }
};

}  // namespace avoidance::families
