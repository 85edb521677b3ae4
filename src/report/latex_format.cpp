// An article whose body can be pasted into a paper: it defines no command of its own.
#include <fmt/core.h>

#include <algorithm>

#include "report/escape.hpp"
#include "report/formats.hpp"

namespace avoidance::report {
namespace {

constexpr std::string_view latex_preamble = R"(\documentclass[a4paper]{article}
\usepackage[margin=25mm]{geometry}
\usepackage{amsthm,array,booktabs,longtable,tikz}
\newtheorem{proposition}{Proposition}
\setlength{\emergencystretch}{4em}
)";

// Widths are reckoned in digits, each half an em.
constexpr double digits_in_a_row = 88;
constexpr double digits_between_columns = 2.4;
constexpr double narrowest_wrapped_column = 12;
constexpr std::size_t pictured_items = 2;  // of a list
constexpr std::size_t most_unbroken_rows = 16;

struct LatexColumns {
  std::string specification;
  bool cramped = false;  // too wide even when wrapped, so set in small type
};

// The widest columns are wrapped, all to one width, until the table fits. If it may break across pages, every column
// gets a fixed width, or its heading would line up only on a second run.
LatexColumns latex_columns(const Table& table, bool breakable) {
  std::vector<double> widths(table.rows.front().size());
  for (const auto& row : table.rows) {
    for (std::size_t column = 0; column < widths.size(); ++column)
      widths[column] = std::max(widths[column], static_cast<double>(row[column].size()) + (breakable ? 1 : 0));
  }
  const auto fits = [&](double most) {
    double total = -digits_between_columns;
    for (const double width : widths) total += std::min(width, most) + digits_between_columns;
    return total <= digits_in_a_row;
  };
  double most = digits_in_a_row;
  while (most > narrowest_wrapped_column && !fits(most)) --most;
  LatexColumns columns{.cramped = !fits(most)};
  for (std::size_t column = 0; column < widths.size(); ++column) {
    const bool numeric = table.numeric(column);
    if (widths[column] <= most && !breakable) {
      columns.specification += numeric ? "r" : "l";
    } else {
      columns.specification += fmt::format(R"(>{{\ragged{}\arraybackslash}}p{{{:.1f}em}})", numeric ? "left" : "right",
                                           std::min(widths[column], most) / 2);
    }
  }
  return columns;
}

struct LatexOfBlock {
  std::string operator()(const Heading& heading) const {
    return fmt::format("\\{}section*{{{}}}\n", heading.minor ? "sub" : "", latex_escaped(heading.text));
  }
  std::string operator()(const Paragraph& paragraph) const {
    return "\\noindent " + latex_escaped(paragraph.text) + "\n";
  }
  std::string operator()(const Proposition& proposition) const {
    return "\\begin{proposition}\n" + latex_escaped(proposition.text) + "\n\\end{proposition}\n";
  }
  std::string operator()(const Table& table) const {
    const bool breakable = table.rows.size() > most_unbroken_rows;
    std::string rows;
    for (const auto& row : table.rows) {
      for (const std::string& cell : row)
        rows += (&cell == &row.front() ? "" : " & ") + (cell == "-" ? "--" : latex_escaped(cell));
      rows += " \\\\\n";
      if (&row == &table.rows.front()) rows += breakable ? "\\midrule\n\\endhead\n" : "\\midrule\n";
    }
    const LatexColumns columns = latex_columns(table, breakable);
    return fmt::format("{0}{1}\n\\begin{{{2}}}{{@{{}}{3}@{{}}}}\n\\toprule\n{4}\\bottomrule\n\\end{{{2}}}\n{5}\n",
                       breakable ? "\\begingroup" : "\\begin{center}",
                       columns.cramped ? R"(\footnotesize\setlength{\tabcolsep}{2pt})" : "",
                       breakable ? "longtable" : "tabular", columns.specification, rows,
                       breakable ? "\\endgroup" : "\\end{center}");
  }
  std::string operator()(const List& list) const {
    if (list.items.empty()) return "";
    // The usual bullet would need a font that a small TeX has only as a bitmap.
    std::string text = "\\begin{itemize}\\raggedright\\setlength{\\itemsep}{0pt}\n";
    for (std::size_t index = 0; index < list.items.size(); ++index) {
      text += "\\item[$\\bullet$] " + latex_escaped(list.items[index]) + "\n";
      if (index >= std::min(list.pictures.size(), pictured_items) || list.pictures[index].tikz.empty()) continue;
      text += "\\\\*\\scalebox{0.9}{" + list.pictures[index].tikz + "\\unskip}\n";
    }
    return text + "\\end{itemize}\n";
  }
  std::string operator()(const Picture& picture) const {
    if (picture.drawing.tikz.empty())
      return "% A picture is left out here, as too large for TeX. The format html has it.\n";
    const std::string caption = picture.caption.empty() ? "" : "\\\\*\\small " + latex_escaped(picture.caption) + "\n";
    return "\\begin{center}\n" + picture.drawing.tikz + caption + "\\end{center}\n";
  }
};

}  // namespace

std::string as_latex(const Document& document) {
  std::string text = fmt::format("{}\\begin{{document}}\n\n\\begin{{center}}\\LARGE\n{}\n\\end{{center}}\n",
                                 latex_preamble, latex_escaped(document.title));
  for (const Block& block : document.blocks) {
    if (const std::string rows = std::visit(LatexOfBlock(), block); !rows.empty()) text += "\n" + rows;
  }
  return text + "\n\\end{document}\n";
}

}  // namespace avoidance::report
