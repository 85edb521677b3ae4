// A report before it is given a format. All strings are plain text.
#pragma once

#include <string>
#include <variant>
#include <vector>

namespace avoidance::report {

struct Heading {
  std::string text;
};

struct Paragraph {
  std::string text;
};

struct Table {
  std::vector<std::vector<std::string>> rows;  // the first is the heading
};

struct List {
  std::vector<std::string> items;
};

using Block = std::variant<Heading, Paragraph, Table, List>;

struct Document {
  std::string title;  // a partial result says so here
  std::vector<Block> blocks;
};

std::string as_text(const Document& document);

}  // namespace avoidance::report
