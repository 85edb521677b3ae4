#include "sweep/sweep.hpp"

#include <algorithm>
#include <cstring>

namespace avoidance {

// A set that holds a line in every game is dead. A position is only read from its parents, whose mover owns the set
// of the player now to move; so if that set is dead the position is never read, and is skipped. If the mover's own
// set is dead, the position is zero whatever its children are. A layer with no dead set is one plain loop.
//
// The same code is compiled for each width of register.
struct SweepKernel {
  using Bits128 = std::uint64_t __attribute__((vector_size(16), may_alias));
  using Bits256 = std::uint64_t __attribute__((vector_size(32), may_alias));
  using Bits512 = std::uint64_t __attribute__((vector_size(64), may_alias));

  template <int Bytes>
  struct Register;

  // `Moves` is the layer's number of children if that is small enough to be worth unrolling, and otherwise `any`.
  static constexpr int any = -1;

  template <int Bytes, int Moves>
  [[gnu::always_inline]] static inline void evaluate(Lanes* good, std::size_t position, const Lanes& safe,
                                                     const PositionIndex* children, int count) {
    using Part = typename Register<Bytes>::Type;
    constexpr int parts = sizeof(Lanes) / Bytes;
    Part replies[parts] = {};
#pragma GCC unroll 6
    for (int child = 0; child < (Moves == any ? count : Moves); ++child) {
      const Part* reply = reinterpret_cast<const Part*>(good + children[child]);
#pragma GCC unroll 4
      for (int part = 0; part < parts; ++part) replies[part] |= reply[part];
    }
#pragma GCC unroll 4
    for (int part = 0; part < parts; ++part) {
      reinterpret_cast<Part*>(good + position)[part] = reinterpret_cast<const Part*>(&safe)[part] & ~replies[part];
    }
  }

  template <int Bytes, int Moves>
  [[gnu::always_inline]] static inline void sweep_all(Sweep& sweep, const PositionGraph::Layer& layer) {
    const OrbitIndex* mover_orbits = sweep.mover_orbits_.data();
    const Lanes* safe = sweep.safe_.data();
    Lanes* good = sweep.good_.data();
    const int moves = Moves == any ? layer.free_points : Moves;
    const PositionIndex* children = layer.children.data();
    for (std::size_t position = layer.begin, end = layer.end; position < end; ++position, children += moves) {
      evaluate<Bytes, Moves>(good, position, safe[mover_orbits[position]], children, moves);
    }
    sweep.loads_ += layer.children.size();
  }

  template <int Bytes, int Moves>
  [[gnu::always_inline]] static inline void sweep_block(Sweep& sweep, const PositionGraph::Layer& layer,
                                                        const PositionGraph::Block& block, bool first_moved) {
    const OrbitIndex* second_orbits = sweep.graph_.second_orbits().data();
    const std::uint8_t* alive = sweep.alive_.data();
    const Lanes* safe = sweep.safe_.data();
    Lanes* good = sweep.good_.data();
    PositionIndex* live = sweep.live_positions_.data();
    const PositionIndex end = block.end;
    std::size_t live_count = 0;
    for (PositionIndex position = block.begin; position < end; ++position) {
      live[live_count] = position;
      live_count += alive[second_orbits[position]];
    }
    if (!first_moved && live_count < end - block.begin) clear(sweep, block);
    const int moves = Moves == any ? layer.free_points : Moves;
    const PositionIndex* children = layer.children.data();
    const PositionIndex layer_begin = layer.begin;
    const OrbitIndex first_orbit = block.first_orbit;
    for (std::size_t index = 0; index < live_count; ++index) {
      const PositionIndex position = live[index];
      evaluate<Bytes, Moves>(good, position, safe[first_moved ? first_orbit : second_orbits[position]],
                             children + std::size_t{position - layer_begin} * moves, moves);
    }
    sweep.loads_ += live_count * moves;
  }

  static void clear(Sweep& sweep, const PositionGraph::Block& block) {
    std::memset(static_cast<void*>(sweep.good_.data() + block.begin), 0, sizeof(Lanes) * (block.end - block.begin));
  }

  // The layer after `made` moves.
  template <int Bytes, int Moves>
  [[gnu::always_inline]] static inline void sweep_layer(Sweep& sweep, int made, Player winner) {
    const PositionGraph::Layer& layer = sweep.graph_.layers()[made];
    const bool first_moved = made % 2 == 1;
    const bool mere_draw = Moves == 0 && first_moved == (winner == Player::first);
    if ((made + 1) / 2 < sweep.least_dead_size_ && !mere_draw) {
      if (first_moved) std::fill_n(&sweep.zeroed_[layer.blocks.front().first_orbit], layer.blocks.size(), 0);
      return sweep_all<Bytes, Moves>(sweep, layer);
    }
    for (const PositionGraph::Block& block : layer.blocks) {
      const bool alive = sweep.alive_[block.first_orbit] != 0;
      if (alive && !mere_draw) {
        sweep_block<Bytes, Moves>(sweep, layer, block, first_moved);
      } else if (first_moved ? sweep.zeroed_[block.first_orbit] == 0 : alive) {
        clear(sweep, block);
      }
      if (first_moved) sweep.zeroed_[block.first_orbit] = !alive || mere_draw ? 1 : 0;
    }
  }

  template <int Bytes, int Moves = 0>
  [[gnu::always_inline]] static inline void pass(Sweep& sweep, Player winner) {
    constexpr int most_unrolled = 6;
    const int made = sweep.graph_.points() - Moves;
    if constexpr (Moves > most_unrolled) {
      for (int earlier = made; earlier >= 0; --earlier) sweep_layer<Bytes, any>(sweep, earlier, winner);
    } else if (made >= 0) {
      sweep_layer<Bytes, Moves>(sweep, made, winner);
      pass<Bytes, Moves + 1>(sweep, winner);
    }
  }

  static void portable_pass(Sweep& sweep, Player winner);
  static void avx2_pass(Sweep& sweep, Player winner);
  static void avx512_pass(Sweep& sweep, Player winner);
};

template <>
struct SweepKernel::Register<16> {
  using Type = Bits128;
};
template <>
struct SweepKernel::Register<32> {
  using Type = Bits256;
};
template <>
struct SweepKernel::Register<64> {
  using Type = Bits512;
};

#ifdef __x86_64__
#define AVOIDANCE_TARGET(feature) __attribute__((target(feature)))
#else
#define AVOIDANCE_TARGET(feature)
#endif

void SweepKernel::portable_pass(Sweep& sweep, Player winner) { pass<16>(sweep, winner); }
AVOIDANCE_TARGET("avx2") void SweepKernel::avx2_pass(Sweep& sweep, Player winner) { pass<32>(sweep, winner); }
AVOIDANCE_TARGET("avx512f") void SweepKernel::avx512_pass(Sweep& sweep, Player winner) { pass<64>(sweep, winner); }

std::string_view to_string(Instructions instructions) {
  if (instructions == Instructions::portable) return "portable";
  return instructions == Instructions::avx2 ? "AVX2" : "AVX-512";
}

std::vector<Instructions> available_instructions() {
  std::vector<Instructions> available{Instructions::portable};
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2")) available.push_back(Instructions::avx2);
  if (__builtin_cpu_supports("avx512f")) available.push_back(Instructions::avx512);
#endif
  return available;
}

Sweep::Sweep(const PositionGraph& graph, Instructions instructions)
    : graph_(graph),
      instructions_(instructions),
      lines_(graph.set_orbits().count()),
      safe_(lines_.size()),
      alive_(lines_.size()),
      zeroed_(lines_.size(), 1),
      good_(graph.size()),
      mover_orbits_(graph.second_orbits()) {
  PositionIndex largest_block = 0;
  for (int made = 0; made <= graph.points(); ++made) {
    for (const PositionGraph::Block& block : graph.layers()[made].blocks) {
      largest_block = std::max(largest_block, block.end - block.begin);
      if (made % 2 == 1) std::fill_n(&mover_orbits_[block.begin], block.end - block.begin, block.first_orbit);
    }
  }
  live_positions_.resize(largest_block);
}

void Sweep::prepare() {
  for (OrbitIndex orbit = 0; orbit < lines_.size(); ++orbit) {
    Lanes safe;
    for (std::size_t word = 0; word < safe.words.size(); ++word) safe.words[word] = ~lines_[orbit].words[word];
    for (const OrbitIndex below : graph_.orbits_below(orbit)) {
      if (alive_[below] == 0) {
        safe = {};
        break;
      }
#pragma GCC unroll 8
      for (std::size_t word = 0; word < safe.words.size(); ++word) safe.words[word] &= safe_[below].words[word];
    }
    safe_[orbit] = safe;
    alive_[orbit] = safe == Lanes{} ? 0 : 1;
  }
  const auto first_dead = static_cast<OrbitIndex>(std::ranges::find(alive_, 0) - alive_.begin());
  least_dead_size_ = first_dead < alive_.size() ? orbits::set_size(graph_.set_orbits().representative(first_dead))
                                                : graph_.points() + 1;
}

// The empty board counts as just reached by the second player.
Lanes Sweep::wins(Player player) {
  if (instructions_ == Instructions::avx512) {
    SweepKernel::avx512_pass(*this, player);
  } else if (instructions_ == Instructions::avx2) {
    SweepKernel::avx2_pass(*this, player);
  } else {
    SweepKernel::portable_pass(*this, player);
  }
  Lanes result = good_.front();
  if (player == Player::first) {
    for (std::uint64_t& word : result.words) word = ~word;
  }
  return result;
}

bool Sweep::any_draw_possible() const {
  for (const PositionGraph::Block& block : graph_.layers().back().blocks) {
    const Lanes& first = safe_[block.first_orbit];
    const Lanes& second = safe_[graph_.second_orbits()[block.begin]];
    for (std::size_t word = 0; word < first.words.size(); ++word) {
      if ((first.words[word] & second.words[word]) != 0) return true;
    }
  }
  return false;
}

}  // namespace avoidance
