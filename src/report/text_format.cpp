#include "game/text.hpp"
#include "report/document.hpp"

namespace avoidance::report {
namespace {

// Breaks rows at spaces. Rows after the first start with `indent`.
std::string wrapped(std::string text, const std::string& indent) {
  constexpr std::size_t width = 100;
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
  std::string operator()(const Heading& heading) const {
    return heading.text + "\n" + std::string(heading.text.size(), '-') + "\n";
  }
  std::string operator()(const Paragraph& paragraph) const { return wrapped(paragraph.text, ""); }
  std::string operator()(const Table& table) const { return aligned_table(table.rows); }
  std::string operator()(const List& list) const {
    std::string text;
    for (const std::string& item : list.items) text += wrapped("- " + item, "  ");
    return text;
  }
};

}  // namespace

std::string as_text(const Document& document) {
  std::string text = document.title + "\n";
  bool after_heading = false;
  for (const Block& block : document.blocks) {
    text += (after_heading ? "" : "\n") + std::visit(TextOfBlock(), block);
    after_heading = std::holds_alternative<Heading>(block);
  }
  return text;
}

}  // namespace avoidance::report
