#include <algorithm>

#include "base/text.hpp"
#include "report/escape.hpp"
#include "report/formats.hpp"

namespace avoidance::report {
namespace {

// Breaks rows at spaces. Rows after the first start with `indent`.
std::string wrapped(std::string_view given, const std::string& indent) {
  constexpr std::size_t width = 100;
  std::string text = printable(given);
  for (std::size_t start = 0; text.size() - start > width;) {
    std::size_t space = text.rfind(' ', start + width);
    if (space == std::string::npos || space < start + indent.size() + 1) space = text.find(' ', start + width);
    if (space == std::string::npos) break;
    text.replace(space, 1, "\n" + indent);
    start = space + 1;
  }
  return text + "\n";
}

struct TextOfBlock {
  bool two_levels;

  std::string operator()(const Heading& heading) const {
    const std::string text = printable(heading.text);
    return text + "\n" + std::string(text.size(), two_levels && !heading.minor ? '=' : '-') + "\n";
  }
  std::string operator()(const Paragraph& paragraph) const { return wrapped(paragraph.text, ""); }
  std::string operator()(const Proposition& proposition) const {
    return wrapped(proposition.brief.empty() ? proposition.text : proposition.brief, "");
  }
  std::string operator()(Table table) const {
    for (auto& row : table.rows) std::ranges::transform(row, row.begin(), printable);
    return aligned_table(table.rows);
  }
  std::string operator()(const List& list) const {
    std::string text;
    for (const std::string& item : list.items) text += wrapped("- " + item, "  ");
    return text;
  }
  std::string operator()(const Picture& /*picture*/) const { return ""; }
};

}  // namespace

std::string as_text(const Document& document) {
  const TextOfBlock writer{std::ranges::any_of(document.blocks, [](const Block& block) {
    return std::holds_alternative<Heading>(block) && std::get<Heading>(block).minor;
  })};
  std::string text = printable(document.title) + "\n";
  bool after_heading = false;
  for (const Block& block : document.blocks) {
    const std::string rows = std::visit(writer, block);
    if (rows.empty()) continue;
    const bool heading = std::holds_alternative<Heading>(block);
    text += (after_heading && !heading ? "" : "\n") + rows;
    after_heading = heading;
  }
  return text;
}

}  // namespace avoidance::report
