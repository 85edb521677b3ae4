// Bounds on the scores of positions, shared by threads. An entry holds its whole position and is read and written
// under a lock, so a hit is exact. When a bucket is full, the entry that cost least work gives way.
#pragma once

#include <atomic>
#include <cstdint>
#include <cstdlib>
#include <memory>

#include "solve/question.hpp"

namespace avoidance {

class Table {
 public:
  static constexpr std::size_t least_bytes = 4096;

  // What a search found out about a score.
  struct Finding {
    int at_least = -Question::any_time;
    int at_most = Question::any_time;
    std::uint64_t nodes = 0;
  };

  Table(std::size_t bytes, const Limits& limits);

  // Whether the score is known to reach the threshold.
  Answer peek(Claims claims, int threshold);
  // The same, but `open` commits the caller to search the position and then to leave it. With `may_defer`, a position
  // that another thread is searching is left to that thread. Adds to `filled` if it takes an empty slot.
  Answer enter(Claims claims, int threshold, bool may_defer, std::size_t& filled);
  // Returns the most nodes that a search of the position is known to have taken, rounded down to a power of 2.
  std::uint64_t leave(Claims claims, const Finding& finding);
  // Takes in a finding from elsewhere. Adds to `filled` if it takes an empty slot.
  void learn(Claims claims, const Finding& finding, std::size_t& filled);

  // Moves to a larger table, while no thread is searching. False if the memory is not there.
  bool grow(std::size_t bytes, const Limits& limits);
  std::size_t bytes() const { return size_ * sizeof(Bucket); }
  std::size_t slots() const { return size_ * bucket_slots; }

 private:
  static constexpr int bucket_slots = 3;

  struct Knowledge {
    std::int8_t at_least = -Question::any_time;
    std::int8_t at_most = Question::any_time;
    std::uint8_t work = 0;  // 0 in an empty slot, and otherwise about the logarithm of the nodes searched
    std::uint8_t searchers = 0;

    void add(const Finding& finding);
  };
  struct alignas(64) Bucket {
    std::array<Claims, bucket_slots> claims;
    std::array<Knowledge, bucket_slots> knowledge;
    std::atomic<bool> locked = false;

    void lock();
    void unlock() { locked.store(false, std::memory_order_release); }
    Knowledge* find(Claims wanted);
    Knowledge& replace(Claims newcomer, std::size_t& filled);
    Knowledge& find_or_replace(Claims wanted, std::size_t& filled);
  };
  static_assert(sizeof(Bucket) == 64, "a bucket is one line of the cache");
  struct Release {
    void operator()(Bucket* buckets) const { std::free(buckets); }
  };

  Bucket& bucket_of(Claims claims);

  std::size_t size_;
  std::unique_ptr<Bucket[], Release> buckets_;
};

}  // namespace avoidance
