#include "families/monotone_table.hpp"

#include <utility>

#include "families/registers.hpp"

namespace avoidance::families {
namespace {

constexpr std::uint8_t rising = 1;
constexpr std::uint8_t falling = 2;

struct SampledWord {
  std::uint64_t first_choice;
  std::uint64_t bits;
};

// Sets the bits of all the choices above those that are set, or else below them.
template <int Bytes, bool Upwards>
[[gnu::always_inline]] inline void spread_bits(std::span<Column> table) {
  using Part = typename Register<Bytes>::Type;
  constexpr std::size_t part_words = Bytes / 8;
  Part* const parts = reinterpret_cast<Part*>(table.data());
  const std::size_t count = table.size_bytes() / Bytes;
  for (std::size_t index = 0; index < count; ++index) {
    Part part = parts[index];
#pragma GCC unroll 6
    for (int step = 1; step < 64; step *= 2) {
      const std::uint64_t lower = ~std::uint64_t{0} / ((std::uint64_t{1} << step) + 1);
      part |= Upwards ? (part & lower) << step : part >> step & lower;
    }
#pragma GCC unroll 3
    for (std::size_t step = 1; step < part_words; step *= 2) {
      Part neighbours = part;
#pragma GCC unroll 8
      for (std::size_t word = 0; word < part_words; ++word)
        neighbours[word] = part[Upwards ? word & ~step : word | step];
      part |= neighbours;
    }
    parts[index] = part;
  }
  // Two orbits at a time. The corners of their square are numbered in the direction of spreading.
  for (std::size_t step = 1; step < count; step *= 4) {
    const std::size_t next_step = 2 * step < count ? 2 * step : 0;
    for (std::size_t low = 0; low < count; low = ((low | step | next_step) + 1) & ~(step | next_step)) {
      const std::size_t start = Upwards ? low : low | step | next_step;
      const Part one = parts[start ^ step] |= parts[start];
      const Part other = parts[start ^ next_step] |= parts[start];
      parts[start ^ step ^ next_step] |= one | other;
    }
  }
}

template <int Bytes>
[[gnu::always_inline]] inline void spread(std::span<Column> holds, std::span<Column> fails) {
  spread_bits<Bytes, true>(holds);
  spread_bits<Bytes, false>(fails);
}

AVOIDANCE_TARGET("avx2") void spread_avx2(std::span<Column> holds, std::span<Column> fails) {
  spread<32>(holds, fails);
}
AVOIDANCE_TARGET("avx512f") void spread_avx512(std::span<Column> holds, std::span<Column> fails) {
  spread<64>(holds, fails);
}

}  // namespace

bool MonotoneTable::suits(const Subtree& subtree) {
  const auto& [node, circuit, influence, chosen] = subtree;
  subtree_ = &subtree;
  winner_ = circuit.win(Player::first) == never ? Player::second : Player::first;
  bool fits = !node.tied() && chosen.count() >= least_orbits && circuit.win(opponent(winner_)) == never;
  chosen.for_each([&](int orbit) { fits = fits && !(tree_.neighbours(orbit) & chosen).any(); });
  if (!fits) return false;
  const auto pass_to = [&](Literal literal, std::uint8_t signs) {
    signs_[node_of(literal)] |= (literal & 1) != 0 ? (signs >> 1 | signs << 1) & (rising | falling) : signs;
  };
  signs_.assign(circuit.nodes(), 0);
  pass_to(circuit.win(winner_), rising);
  for (std::uint32_t gate = circuit.nodes() - 1; gate >= circuit.first_gate(); --gate) {
    for (const Literal input : circuit.inputs(gate)) pass_to(input, signs_[gate]);
  }
  chosen.for_each([&](int orbit) { fits = fits && signs_[orbit + 1] != (rising | falling); });
  return fits;
}

void MonotoneTable::load() {
  const Circuit& circuit = subtree_->circuit;
  program_.reset(1);
  choice_bits_.clear();
  images_.assign(circuit.nodes(), never);
  subtree_->chosen.for_each([&](int orbit) {
    const Literal bit = choice_bits_.emplace_back(program_.add_variable(0));
    images_[orbit + 1] = signs_[orbit + 1] == falling ? negation(bit) : bit;
  });
  output_ = program_.add_circuit(circuit, subtree_->influence, images_)[static_cast<int>(winner_)];
  program_.allocate(limits_);
}

void MonotoneTable::evaluate(std::span<const std::uint64_t> choices) {
  program_.load_rows(choices, choice_bits_);
  program_.run(0);
  const std::array<Column*, 2> tables{fails_.data(), holds_.data()};
  std::uint64_t results = 0;
  for (std::size_t lane = 0; lane < choices.size(); ++lane, results >>= 1) {
    if (lane % 64 == 0) results = program_.word(output_, static_cast<int>(lane / 64));
    const std::uint64_t choice = choices[lane];
    tables[results & 1][choice / Column::lanes].words[choice / 64 % Column::word_count] |=
        orbits::singleton(static_cast<int>(choice % 64));
  }
}

// About one in 2^sparseness of the unknown choices. Their bits are taken in rounds, one from each word that still has
// some, so that no branch depends on the tables.
void MonotoneTable::evaluate_sample(int sparseness) {
  std::array<Column, 16> samples;
  for (Column& sample : samples) {
    for (std::uint64_t& word : sample.words) {
      word = ~std::uint64_t{0};
      for (int halving = 0; halving < sparseness; ++halving) word &= random_();
    }
  }
  std::array<SampledWord, samples.size() * Column::word_count> words;
  std::array<std::uint64_t, Column::lanes + words.size()> choices;
  std::size_t waiting = 0;
  for (std::size_t start = 0; start < holds_.size(); start += samples.size()) {
    const std::uint64_t turn = random_();  // equal samples would tell much less
    std::size_t count = 0;
    for (std::size_t column = start; column < std::min(holds_.size(), start + samples.size()); ++column) {
      for (std::size_t word = 0; word < Column::word_count; ++word) {
        const std::uint64_t sample = samples[(column + turn / 64) % samples.size()].words[word];
        const std::uint64_t bits =
            std::rotl(sample, static_cast<int>(turn % 64)) & ~(holds_[column].words[word] | fails_[column].words[word]);
        words[count] = {column * Column::lanes + 64 * word, bits};
        count += bits != 0 ? 1 : 0;
      }
    }
    while (count > 0) {
      for (const SampledWord& word : std::span(words).first(std::exchange(count, 0))) {
        choices[waiting++] = word.first_choice + std::countr_zero(word.bits);
        words[count] = {word.first_choice, word.bits & (word.bits - 1)};
        count += words[count].bits != 0 ? 1 : 0;
      }
      if (waiting < Column::lanes) continue;
      waiting -= Column::lanes;
      evaluate(std::span(choices).subspan(waiting, Column::lanes));
    }
  }
  if (waiting > 0) evaluate(std::span(choices).first(waiting));
}

ByOutcome<std::uint64_t> MonotoneTable::run() {
  load();
  const std::uint64_t choices = std::uint64_t{1} << choice_bits_.size();
  holds_.assign(choices / Column::lanes, {});
  fails_.assign(choices / Column::lanes, {});
  for (const int sparseness : {7, 5, 4, 3, 2, 1, 0}) {
    limits_.check();
    evaluate_sample(sparseness);
    if (instructions_ == Instructions::avx512) spread_avx512(holds_, fails_);
    if (instructions_ == Instructions::avx2) spread_avx2(holds_, fails_);
    if (instructions_ == Instructions::portable) spread<16>(holds_, fails_);
    words_spread_ += 2 * holds_.size() * choice_bits_.size();
  }
  ByOutcome<std::uint64_t> found;
  for (const Column& column : holds_) {
    for (const std::uint64_t word : column.words) found[win_for(winner_)] += std::popcount(word);
  }
  found[Outcome::draw] = choices - found[win_for(winner_)];
  return found;
}

}  // namespace avoidance::families
