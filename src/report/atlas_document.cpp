#include "report/atlas_document.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>
#include <set>

#include "base/text.hpp"
#include "report/atlas_pictures.hpp"
#include "report/pictures.hpp"

namespace avoidance::atlas {
namespace {

using exists::Verdict;
using Blocks = std::vector<report::Block>;

std::string cell(const Json& value) {
  if (value.is_number()) return with_commas(value.get<std::uint64_t>());
  return value.is_null() ? "-" : value.get<std::string>();
}

std::string mark(Verdict verdict) { return std::string(report::grid_mark(verdict)); }

// Those that have more than a heading.
void add_tables(Blocks& blocks, std::initializer_list<report::Table> tables) {
  for (const report::Table& table : tables) {
    if (table.rows.size() > 1) blocks.emplace_back(table);
  }
}

// "3..6, 9", from increasing sizes.
std::string runs_text(const std::vector<int>& sizes) {
  std::vector<std::string> runs;
  for (std::size_t first = 0, last = 0; first < sizes.size(); first = ++last) {
    while (last + 1 < sizes.size() && sizes[last + 1] == sizes[last] + 1) ++last;
    runs.push_back(sizes_text({sizes[first], sizes[last]}, max_points));
  }
  return runs.empty() ? "-" : fmt::format("{}", fmt::join(runs, ", "));
}

void tabulate_classes(Blocks& blocks, std::span<const Entry> entries) {
  report::Table table{{{"points", "line sizes", "classes", "first", "draw", "second"}}};
  for (const Entry& entry : entries) {
    auto& row = table.rows.emplace_back(
        std::vector{std::to_string(entry.degree), entry.size ? std::to_string(*entry.size) : "all"});
    for (const char* key : {"classes", "first", "draw", "second"}) row.push_back(cell(entry.row.at(key)));
  }
  blocks.emplace_back(table);
}

void tabulate_wins(Blocks& blocks, std::span<const Entry> entries) {
  report::Table table{{{"points", "group", "order", "first"}}};
  for (const Entry& entry : entries) {
    for (const Json& group : entry.row.at("by_group")) {
      table.rows.push_back(
          {std::to_string(entry.degree), cell(group.at("group")), cell(group.at("order")), cell(group.at("first"))});
    }
    table.rows.push_back({std::to_string(entry.degree), "any", "-", cell(entry.row.at("first"))});
  }
  blocks.emplace_back(table);
}

void tabulate_degrees(Blocks& blocks, std::span<const Entry> entries) {
  report::Table table{{{"points", "win", "group order", "base lines", "lines"}}};
  report::Table larger{{{"points", "win", "construction", "lines"}}};
  for (const Entry& entry : entries) {
    if (entry.degree > last_searched_degree) {
      const auto witness = entry.witness();
      larger.rows.push_back({std::to_string(entry.degree), mark(entry.verdict.value()),
                             witness ? witness->construction : "-", witness ? with_commas(witness->lines()) : "-"});
      continue;
    }
    auto& row = table.rows.emplace_back(std::vector{std::to_string(entry.degree), mark(entry.verdict.value())});
    if (const auto witness = entry.witness()) {
      row.insert(row.end(), {with_commas(witness->group.order), with_commas(witness->base_lines.size()),
                             with_commas(witness->line_count)});
    }
    row.resize(table.rows.front().size(), "-");
  }
  add_tables(blocks, {table, larger});
}

void tabulate_sizes(Blocks& blocks, std::span<const Entry> entries) {
  std::map<int, std::map<int, std::string>> marks;
  std::set<int> sizes;
  std::map<int, std::map<Verdict, std::vector<int>>> of_larger;
  for (const Entry& entry : entries) {
    if (entry.degree > last_searched_degree) {
      of_larger[entry.degree][entry.verdict.value()].push_back(entry.size.value());
      continue;
    }
    sizes.insert(entry.size.value());
    marks[entry.degree][*entry.size] = mark(entry.verdict.value());
  }
  report::Table table{{{"points"}}};
  for (const int size : sizes) table.rows.front().push_back(fmt::format("r={}", size));
  for (auto& [degree, by_size] : marks) {
    auto& row = table.rows.emplace_back(std::vector{std::to_string(degree)});
    for (const int size : sizes) row.push_back(by_size[size]);
  }
  report::Table larger{{{"points", "yes for r", "no for r"}}};
  for (auto& [degree, settled] : of_larger) {
    larger.rows.push_back({std::to_string(degree), runs_text(settled[Verdict::yes]), runs_text(settled[Verdict::no])});
  }
  add_tables(blocks, {table, larger});
}

void tabulate_sim_like(Blocks& blocks, std::span<const Entry> entries) {
  report::Table table{{{"board", "win", "with one forbidden graph", "wins with at most two"}}};
  for (const Entry& entry : entries) {
    table.rows.push_back({"K" + cell(entry.row.at("vertices")), mark(entry.verdict.value()),
                          mark(exists::parse_verdict(cell(entry.row.at("one_graph").at("verdict")))),
                          entry.row.contains("two_graph_wins") ? with_commas(entry.two_graph_wins().size()) : "-"});
  }
  blocks.emplace_back(table);
}

void tabulate_sim(Blocks& blocks, std::span<const Entry> entries) {
  report::Table table{{{"board", "outcome", "length"}}};
  for (const Entry& entry : entries) {
    table.rows.push_back(
        {"K" + cell(entry.row.at("vertices")), cell(entry.row.at("outcome")), cell(entry.row.at("length"))});
  }
  blocks.emplace_back(table);
}

void tabulate_groups(Blocks& blocks, std::span<const Entry> entries) {
  struct Degree {
    std::uint64_t wins = 0;
    std::uint64_t involutions = 0;
    std::uint64_t unknown = 0;
    std::vector<std::string> without_either;
    std::vector<std::string> full_groups;
  };
  std::map<int, Degree> degrees;
  for (const Entry& entry : entries) {
    Degree& degree = degrees[entry.degree];
    if (entry.verdict == Verdict::yes) ++degree.wins;
    if (entry.verdict == Verdict::unknown) ++degree.unknown;
    if (entry.row.at("involution") == true) {
      ++degree.involutions;
    } else if (entry.verdict == Verdict::no) {
      degree.without_either.push_back(entry.group);
    }
    if (entry.row.value("full_group", Json::object()).contains("witness")) degree.full_groups.push_back(entry.group);
  }
  report::Table table{{{"degree", "a win", "an involution", "neither", "unknown"}}};
  report::List neither;
  report::List full;
  for (const auto& [number, degree] : degrees) {
    table.rows.push_back({std::to_string(number), with_commas(degree.wins), with_commas(degree.involutions),
                          with_commas(degree.without_either.size()), with_commas(degree.unknown)});
    if (!degree.without_either.empty())
      neither.items.push_back(fmt::format("{}", fmt::join(degree.without_either, " ")));
    if (!degree.full_groups.empty()) full.items.push_back(fmt::format("{}", fmt::join(degree.full_groups, " ")));
  }
  blocks.emplace_back(table);
  if (!neither.items.empty()) {
    blocks.insert(blocks.end(),
                  {report::Paragraph{"These have no fixed-point-free involution, and yet no win:"}, neither});
  }
  if (!full.items.empty()) {
    blocks.insert(blocks.end(), {report::Paragraph{"Up to degree 10, these are the full group of a win:"}, full});
  }
}

struct Section {
  Part part;
  const char* heading;
  void (*tabulate)(Blocks&, std::span<const Entry>);
};
constexpr std::array sections{
    Section{Part::classes, "Transitive games, up to isomorphism", tabulate_classes},
    Section{Part::wins, "First-player wins, by automorphism group", tabulate_wins},
    Section{Part::degrees, "Is there a first-player win on n points?", tabulate_degrees},
    Section{Part::sizes, "Is there a first-player win with all lines of size r?", tabulate_sizes},
    Section{Part::sim_like, "Is there a sim-like first-player win?", tabulate_sim_like},
    Section{Part::sim, "Sim", tabulate_sim},
    Section{Part::groups, "Transitive groups that preserve a win, or have a fixed-point-free involution",
            tabulate_groups}};

report::List details_of(const Entry& entry) {
  report::List list{{fmt::format("{}: {}", to_string(entry.verdict.value()), cell(entry.row.at("reason")))}};
  if (const auto witness = entry.witness(); witness && witness->unlisted) {
    list.items.push_back(fmt::format("game: {}, with {}", witness->construction, counted(witness->lines(), "line")));
  } else if (witness) {
    std::vector<std::string> lines;
    std::ranges::transform(witness->base_lines, std::back_inserter(lines), set_text);
    list.items.push_back(fmt::format("group: {}, of order {}", witness->group.name, with_commas(witness->group.order)));
    list.items.push_back(fmt::format("base lines: {}", fmt::join(lines, " ")));
  }
  for (const auto& [key, label] : {std::pair{"open_groups", "open groups"}, {"methods", "methods"}}) {
    if (!entry.row.contains(key)) continue;
    list.items.push_back(fmt::format("{}: {}", label, fmt::join(entry.row[key].get<std::vector<std::string>>(), ", ")));
  }
  list.items.emplace_back(entry.row.at("certified") == true ? "certified: yes" : "certified: no");
  list.items.push_back("obtained by: " + cell(entry.row.value("command", Json())));
  list.items.push_back("checked by: " + cell(entry.row.at("check")));
  return list;
}

}  // namespace

report::Document atlas_document(std::span<const Entry> entries) {
  constexpr std::size_t most_detailed = 12;
  report::Document document{"The atlas of transitive avoidance games"};
  const std::vector<NamedPicture> pictures = atlas_pictures(entries);
  for (const auto& [part, heading, tabulate] : sections) {
    const std::vector<Entry> chosen = entries_in(entries, part);
    if (chosen.empty()) continue;
    document.blocks.emplace_back(report::Heading{heading});
    tabulate(document.blocks, chosen);
    for (const NamedPicture& named : pictures) {
      if (named.part == part) document.blocks.emplace_back(named.picture);
    }
    for (const Entry& entry : chosen) {
      if (entries.size() > most_detailed || !entry.verdict) break;
      document.blocks.insert(document.blocks.end(), {report::Heading{entry.title(), true}, details_of(entry)});
    }
  }
  return document;
}

}  // namespace avoidance::atlas
