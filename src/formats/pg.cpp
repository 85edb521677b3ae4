// The .pg format for positional games: sections that start with a row such as "#positions" or "#blackwins".
#include <fmt/core.h>

#include <map>
#include <set>

#include "formats/readers.hpp"
#include "formats/words.hpp"

namespace avoidance::formats {
namespace {

// "blackwins" for the row "#blackwins"; nothing for a row that is no heading.
std::string pg_heading(std::string_view row) {
  row = trimmed(row, padding);
  return row.size() > 1 && row.front() == '#' && std::ranges::all_of(row.substr(1), is_letter) ? keyword(row) : "";
}

std::set<std::set<std::string_view>> as_sets(Rows rows) {
  std::set<std::set<std::string_view>> sets;
  for (const Row& row : rows) {
    std::set<std::string_view> words;
    for (const std::string_view word : row) words.insert(word);
    sets.insert(std::move(words));
  }
  return sets;
}

using Sections = std::map<std::string, Table>;

void deliver_pg(Sections& sections, Draft draft, const Reading& reading) {
  if (!sections.contains("blackwins")) refuse(draft.row, "a game in the .pg format needs a section '#blackwins'");
  draft.format = "the .pg format";
  draft.mixed_words = true;
  for (const Row& row : sections["positions"].rows()) {
    for (const std::string_view word : row) draft.labels.emplace_back(word);
  }
  const Rows black = sections["blackwins"].rows();
  if (as_sets(black) != as_sets(sections["whitewins"].rows())) {
    draft.notes.emplace_back("#whitewins differs from #blackwins, whose lines are used for both players");
  }
  if (!sections["blackinitials"].rows().empty() || !sections["whiteinitials"].rows().empty()) {
    draft.notes.emplace_back("the initial stones are ignored: play starts from the empty board");
  }
  reading.deliver_rows(black, std::move(draft));
}

}  // namespace

bool looks_like_pg(Text text) {
  bool found = false;
  text.for_each_row([&](std::string_view row, std::size_t /*number*/) {
    found = found || is_one_of(pg_heading(row), {"blackwins", "whitewins", "blackturns"});
  });
  return found;
}

void read_pg(Text text, Draft draft, const Reading& reading) {
  Sections sections;
  Table* section = nullptr;
  text.for_each_row([&](std::string_view row, std::size_t number) {
    const std::string heading = pg_heading(row);
    if (heading.empty() && section != nullptr && is_data_row(row)) section->add_split(row, number);
    if (heading.empty()) return;
    if (sections.contains(heading) && sections.contains("blackwins")) {  // the next game starts
      deliver_pg(sections, draft, reading);
      sections.clear();
      draft.row = number;
    }
    section = &sections[heading];
  });
  deliver_pg(sections, std::move(draft), reading);
}

}  // namespace avoidance::formats
