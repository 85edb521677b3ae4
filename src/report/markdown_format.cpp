// CommonMark, with GitHub's tables.
#include "report/escape.hpp"
#include "report/formats.hpp"

namespace avoidance::report {
namespace {

// Text that starts a row must not look like an item of a list, or be indented as code.
std::string markdown_row(std::string_view given) {
  std::string text = markdown_escaped(given);
  text.erase(0, text.find_first_not_of(' '));
  const std::size_t mark = text.find_first_not_of("0123456789");
  if (mark != std::string::npos && std::string_view(mark == 0 ? "+-=" : ".)").find(text[mark]) != std::string::npos) {
    text.insert(mark, "\\");
  }
  return text + "\n";
}

struct MarkdownOfBlock {
  std::string operator()(const Heading& heading) const {
    return (heading.minor ? "### " : "## ") + markdown_escaped(heading.text) + "\n";
  }
  std::string operator()(const Paragraph& paragraph) const { return markdown_row(paragraph.text); }
  std::string operator()(const Proposition& proposition) const {
    return "> **Proposition.** " + markdown_escaped(proposition.text) + "\n";
  }
  std::string operator()(const Table& table) const {
    std::string text;
    for (const auto& row : table.rows) {
      for (const std::string& cell : row) text += "| " + markdown_escaped(cell) + " ";
      text += "|\n";
      if (&row != &table.rows.front()) continue;
      for (std::size_t column = 0; column < row.size(); ++column) text += table.numeric(column) ? "|--:" : "|---";
      text += "|\n";
    }
    return text;
  }
  std::string operator()(const List& list) const {
    std::string text;
    for (const std::string& item : list.items) text += "- " + markdown_row(item);
    return text;
  }
  std::string operator()(const Picture& /*picture*/) const { return ""; }
};

}  // namespace

std::string as_markdown(const Document& document) {
  std::string text = "# " + markdown_escaped(document.title) + "\n";
  for (const Block& block : document.blocks) {
    if (const std::string rows = std::visit(MarkdownOfBlock(), block); !rows.empty()) text += "\n" + rows;
  }
  return text;
}

}  // namespace avoidance::report
