// nauty's graph6 and sparse6, one graph a row. The edges are the lines. nauty's own decoder trusts its input.
#include <fmt/core.h>

#include "formats/readers.hpp"
#include "formats/words.hpp"

namespace avoidance::formats {
namespace {

// Each character from '?' to '~' holds six bits, the highest first.
class SixBits {
 public:
  explicit SixBits(std::string_view text) : text_(text) {}

  std::size_t left() const { return 6 * text_.size() - taken_; }
  std::size_t take(std::size_t count) {
    std::size_t value = 0;
    for (; count > 0; --count, ++taken_) value = value << 1 | ((text_[taken_ / 6] - '?') >> (5 - taken_ % 6) & 1);
    return value;
  }
  // The number of vertices takes 6 bits; or 18 after one '~'; or 36 after two.
  std::optional<std::size_t> take_order() {
    const std::size_t marks = text_.starts_with("~~") ? 2 : static_cast<std::size_t>(text_.starts_with('~'));
    const std::size_t length = std::max<std::size_t>(6, 18 * marks);
    take(6 * marks);
    return left() >= length ? std::optional(take(length)) : std::nullopt;
  }

 private:
  std::string_view text_;
  std::size_t taken_ = 0;
};

constexpr bool is_six_bits(char c) { return '?' <= c && c <= '~'; }

// The row less its padding and its optional header. Nothing for the remarks that nauty's programs print.
std::string_view graph_code(std::string_view row) {
  if (!is_data_row(row) || row.starts_with(">A ") || row.starts_with(">Z ")) return {};
  const bool incremental = row.size() > 1 && row.front() == ';' && is_six_bits(row[1]);
  if (!incremental) row = trimmed(row, padding);
  for (const std::string_view header : {">>graph6<<", ">>sparse6<<"}) {
    if (row.starts_with(header)) row.remove_prefix(header.size());
  }
  return row;
}

constexpr std::size_t adjacency_characters(std::size_t order) { return (order * (order - 1) / 2 + 5) / 6; }

bool is_graph_code(std::string_view code) {
  const bool marked = is_among(code.front(), ":&");
  if (marked) code.remove_prefix(1);
  if (!std::ranges::all_of(code, is_six_bits)) return false;
  SixBits bits(code);
  const std::optional<std::size_t> order = bits.take_order();
  if (!order || marked || *order > max_points) return order.has_value();
  if (bits.left() != 6 * adjacency_characters(*order)) return false;
  const std::size_t spare = bits.left() - *order * (*order - 1) / 2;
  return (code.back() - '?') % (1 << spare) == 0;
}

SetFamily dense_edges(SixBits bits, int order, std::size_t row) {
  if (bits.left() != 6 * adjacency_characters(order)) {
    refuse(row, fmt::format("in graph6, {} vertices need {} more characters, not {}", order,
                            adjacency_characters(order), bits.left() / 6));
  }
  SetFamily edges;
  for (int high = 1; high < order; ++high) {
    for (int low = 0; low < high; ++low) {
      if (bits.take(1) != 0) edges.push_back({low, high});
    }
  }
  return edges;
}

// Each pair (b, x) adds b to the current vertex, then jumps to x if that is larger, and otherwise gives an edge to x.
SetFamily sparse_edges(SixBits bits, int order, std::size_t row) {
  const std::size_t width = std::bit_width(static_cast<unsigned>(std::max(order, 1) - 1));
  SetFamily edges;
  for (int current = 0; bits.left() > width;) {
    current += static_cast<int>(bits.take(1));
    const auto other = static_cast<int>(bits.take(width));
    if (std::max(current, other) >= order) break;  // the padding
    if (other <= current) edges.push_back({other, current});
    current = std::max(current, other);
    if (edges.size() > max_lines) refuse(row, fmt::format("a game may have at most {} lines", max_lines));
  }
  if (bits.left() >= 6) refuse(row, fmt::format("the sparse6 code goes on past the last of its {} vertices", order));
  return edges;
}

}  // namespace

// Short words in capitals, such as DEG, can be graph6 by chance; other codes hardly can.
bool looks_like_graph6(Text text) {
  std::size_t rows = 0;
  std::size_t codes = 0;
  bool unmistakable = false;
  bool announced = false;
  text.for_each_row([&](std::string_view row, std::size_t /*number*/) {
    announced = announced || contains(row, ">>graph6<<") || contains(row, ">>sparse6<<");
    const std::string_view code = graph_code(row);
    if (code.empty()) return;
    ++rows;
    if (!is_graph_code(code)) return;
    ++codes;
    unmistakable = unmistakable || !(std::ranges::all_of(code, is_upper) || std::ranges::all_of(code, is_lower));
  });
  return announced || (codes > 0 && codes == rows) || (unmistakable && 2 * codes >= rows);
}

Games read_graph6_row(std::string_view row, std::size_t number, const Reading& reading) {
  std::string_view code = graph_code(row);
  if (code.empty()) return {};
  const bool sparse = code.starts_with(':');
  Draft draft{.format = sparse ? "sparse6" : "graph6", .row = number};
  if (code.size() > 1 && std::ranges::all_of(code, is_upper) && number == 1)
    reading.doubt(draft, shown(code) + " is taken as a graph; if each letter is a point", InputFormat::packed);
  code.remove_prefix(sparse ? 1 : 0);
  if (const auto* bad = std::ranges::find_if_not(code, is_six_bits); bad != code.end()) {
    refuse(number, fmt::format("a graph must be in graph6 or sparse6, whose characters run from '?' to '~', not {}",
                               shown(row)));
  }
  SixBits bits(code);
  const std::optional<std::size_t> order = bits.take_order();
  if (!order) refuse(number, fmt::format("{} ends before its number of vertices does", shown(row)));
  const int points = point_count(std::to_string(*order), number);
  return reading.game(points, sparse ? sparse_edges(bits, points, number) : dense_edges(bits, points, number),
                      std::move(draft));
}

}  // namespace avoidance::formats
