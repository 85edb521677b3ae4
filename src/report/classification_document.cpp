#include "report/classification_document.hpp"

#include <fmt/core.h>

#include "classify/self_check.hpp"
#include "game/text.hpp"

namespace avoidance::report {
namespace {

using classify::Classification;
using classify::KnownCounts;
using classify::OutcomeCounts;
using classify::Summary;
using Cells = std::vector<std::string>;

Cells with_count_headings(Cells cells, const KnownCounts& known) {
  if (known.classes) cells.emplace_back("classes");
  if (known.first) cells.emplace_back("first");
  if (known.draw_and_second) cells.insert(cells.end(), {"draw", "second"});
  return cells;
}

Cells with_count_cells(Cells cells, const OutcomeCounts& counts, const KnownCounts& known) {
  if (known.classes) cells.push_back(with_commas(counts.classes));
  if (known.first) cells.push_back(with_commas(counts.first));
  if (known.draw_and_second) cells.insert(cells.end(), {with_commas(counts.draw), with_commas(counts.second)});
  return cells;
}

std::string subject(const Classification& first, int last_degree) {
  const classify::Question& question = first.question;
  std::string text =
      question.group ? "Avoidance games invariant under " + question.group->name : "Transitive avoidance games";
  text += last_degree == question.degree ? " on " + counted(question.degree, "point")
                                         : fmt::format(" on {} to {} points", question.degree, last_degree);
  if (const std::string sizes = sizes_text(question.sizes, last_degree); sizes != "all")
    text += ", lines of size " + sizes;
  return text;
}

std::string headline(const Classification& classification, const Summary& summary) {
  const OutcomeCounts& total = summary.total;
  const std::string wins = counted(total.first, "first-player win");
  std::string text = summary.known.classes ? counted(total.classes, "class", "classes") : wins;
  if (summary.known.draw_and_second) {
    text +=
        fmt::format(": {}, {} and {}", wins, counted(total.draw, "draw"), counted(total.second, "second-player win"));
  } else if (summary.known.classes && summary.known.first) {
    text += ", with " + wins;
  }
  if (!classification.complete)
    return fmt::format("So far, {}. The rest is missing: {}.", text, classification.incomplete_because);
  const auto skipped = [](const classify::Root& root) { return root.skipped; };
  if (std::all_of(classification.roots.begin(), classification.roots.end(), skipped)) {
    text += classification.question.group ? ": the group has" : ": every minimal transitive group has";
    text += " a fixed-point-free involution, along which the second player pairs the points and never loses";
  }
  return text + ".";
}

Table root_table(const Classification& classification) {
  Table table{{{"group", "order", "orbits on subsets", "invariant families", "fixed-point-free involution"}}};
  for (const classify::Root& root : classification.roots) {
    table.rows.push_back({root.group.name, with_commas(root.group.order),
                          root.skipped ? "-" : with_commas(root.set_orbits),
                          root.families ? with_commas(*root.families) : "-",
                          root.group.involution ? root.group.involution->to_cycle_string() : "none"});
  }
  return table;
}

void add_count_tables(std::vector<Block>& blocks, const Summary& summary, const std::string& prefix) {
  Table by_sizes{{with_count_headings({"shortest line", "longest line"}, summary.known)}};
  for (const auto& [sizes, counts] : summary.by_sizes) {
    if (!summary.known.classes && counts.first == 0) continue;
    by_sizes.rows.push_back(
        with_count_cells({std::to_string(sizes.first), std::to_string(sizes.second)}, counts, summary.known));
  }
  Table by_group{{with_count_headings({"group", "order"}, summary.known)}};
  for (const classify::GroupCounts& row : summary.by_group) {
    if (!summary.known.classes && row.counts.first == 0) continue;
    by_group.rows.push_back(
        with_count_cells({row.name.empty() ? "-" : row.name, with_commas(row.order)}, row.counts, summary.known));
  }
  if (by_sizes.rows.size() == 1) return;
  blocks.insert(blocks.end(), {Heading{prefix + "Classes by line size"}, by_sizes,
                               Heading{prefix + "Classes by automorphism group"}, by_group});
}

std::string generators_text(const Group& group) {
  std::string text;
  for (const Permutation& generator : group.generators)
    text += (text.empty() ? "" : ", ") + generator.to_cycle_string();
  return text.empty() ? "()" : text;
}

void add_wins(std::vector<Block>& blocks, const Classification& classification, const Summary& summary,
              const std::string& prefix) {
  const std::vector<classify::Win>& wins = classification.tally.wins;
  if (wins.empty()) return;
  blocks.emplace_back(Heading{prefix + "First-player wins by automorphism group"});
  std::string note = "Each item is one game, by its base lines: its lines are their images under the group.";
  if (wins.size() < summary.total.first) {
    note += fmt::format(" Of the {}, at most {} are shown for a group; a listing or a run file has all.",
                        counted(summary.total.first, "win"), classify::Tally::wins_kept_in_a_row);
  }
  blocks.emplace_back(Paragraph{note});
  std::string last_caption;
  for (const classify::Win& win : wins) {
    const classify::Row& row = classification.rows.at(win.row);
    const std::string& name = row.name.empty() ? win.group_name : row.name;
    std::string caption = fmt::format("{} of order {}, generated by {}:", name.empty() ? "A group" : name + ",",
                                      with_commas(row.order), generators_text(win.automorphisms));
    if (caption != last_caption) blocks.insert(blocks.end(), {Paragraph{caption}, List{}});
    last_caption = std::move(caption);
    std::string& item = std::get<List>(blocks.back()).items.emplace_back();
    for (const PointList& line : win.base_lines) item += (item.empty() ? "" : " ") + set_text(line);
  }
}

List method_list(const Classification& classification, const Summary& summary) {
  List list;
  const auto add_if_any = [&](std::uint64_t count, std::string_view what) {
    if (count > 0) list.items.push_back(fmt::format("{}: {}.", what, counted(count, "class", "classes")));
  };
  if (!classification.question.theorems) list.items.emplace_back("No theorem was used.");
  if (classification.skips_roots()) {
    list.items.emplace_back("Groups with a fixed-point-free involution were skipped: they allow no first-player win.");
  }
  add_if_any(summary.not_first_by_involution, "Not a first-player win, by a fixed-point-free involution");
  add_if_any(summary.not_first_by_size_two, "Not a first-player win, by a line of size 2");
  add_if_any(classification.tally.effort(classify::effort::swept), "Solved by the sweep");
  add_if_any(classification.tally.effort(classify::effort::searched), "Solved one by one");
  if (!classification.rows.empty()) {
    list.items.emplace_back(classification.isomorphs == classify::Isomorphs::lattice
                                ? "Each class was counted once, under its full automorphism group."
                                : "Each class was counted once, by its canonical form.");
  }
  return list;
}

void add_self_check(std::vector<Block>& blocks, const Classification& classification, const std::string& prefix) {
  if (classification.rows.empty()) return;
  const classify::SelfCheck checked = classify::check(classification);
  const char* verdict = !classification.complete ? "unfinished" : checked.failures.empty() ? "passed" : "FAILED";
  Table table{{{"group", "invariant copies of the classes", "invariant families, counted separately"}}};
  for (std::size_t index = 0; index < classification.roots.size(); ++index) {
    const classify::Root& root = classification.roots[index];
    if (root.skipped) continue;
    table.rows.push_back({root.group.name, with_commas(checked.copies[index]),
                          root.families ? with_commas(*root.families) : "too many to count"});
  }
  List list{checked.failures};
  if (checked.mobius_classes) {
    list.items.push_back(fmt::format("Möbius inversion over {} gives {}.",
                                     counted(classification.rows.size(), "transitive group"),
                                     counted(*checked.mobius_classes, "class", "classes")));
  }
  const bool traces = (classification.question.engine == orbits::Engine::traces) !=
                      (classification.isomorphs == classify::Isomorphs::table);
  list.items.push_back(
      fmt::format("{} confirmed the groups of {}, among them every first-player win.", traces ? "Traces" : "nauty",
                  counted(classification.tally.effort(classify::effort::groups_confirmed), "class", "classes")));
  if (const std::uint64_t twice = classification.tally.effort(classify::effort::outcomes_confirmed); twice > 0) {
    list.items.push_back("A search without theorems confirmed the sweep on " + counted(twice, "class", "classes") +
                         ".");
  }
  blocks.insert(blocks.end(), {Heading{prefix + "Self-check: " + verdict}, table, list});
}

void add_degree(std::vector<Block>& blocks, const Classification& classification, bool one_of_many) {
  const Summary summary = summarise(classification);
  const std::string degree = fmt::format("Degree {}", classification.question.degree);
  const std::string prefix = one_of_many ? degree + ". " : "";
  if (one_of_many) blocks.emplace_back(Heading{degree});
  blocks.emplace_back(Paragraph{headline(classification, summary)});
  if (classification.roots.empty()) return;
  blocks.emplace_back(Heading{prefix + (classification.question.group ? "The group" : "Minimal transitive groups")});
  blocks.emplace_back(root_table(classification));
  add_count_tables(blocks, summary, prefix);
  add_wins(blocks, classification, summary, prefix);
  if (List methods = method_list(classification, summary); !methods.items.empty()) {
    blocks.insert(blocks.end(), {Heading{prefix + "Theorems and methods"}, std::move(methods)});
  }
  add_self_check(blocks, classification, prefix);
}

Table overview(const std::vector<Classification>& degrees) {
  KnownCounts known = summarise(degrees.front()).known;
  for (const Classification& degree : degrees) known.classes = known.classes && !degree.skips_roots();
  Table table{{with_count_headings({"degree", "complete"}, known)}};
  for (const Classification& degree : degrees) {
    table.rows.push_back(with_count_cells({std::to_string(degree.question.degree), degree.complete ? "yes" : "no"},
                                          summarise(degree).total, known));
  }
  return table;
}

}  // namespace

Document classification_document(const std::vector<Classification>& degrees, const Provenance& provenance) {
  const bool complete = std::all_of(degrees.begin(), degrees.end(), [](const auto& degree) { return degree.complete; });
  Document document{(complete ? "" : "PARTIAL RESULT. ") + subject(degrees.front(), degrees.back().question.degree)};
  if (degrees.size() > 1) document.blocks.emplace_back(overview(degrees));
  for (const Classification& degree : degrees) add_degree(document.blocks, degree, degrees.size() > 1);
  std::string versions;
  for (const auto& [name, version] : provenance.versions)
    versions += (versions.empty() ? "" : ", ") + name + " " + version;
  document.blocks.insert(
      document.blocks.end(),
      {Heading{"Conventions"},
       Paragraph{"Players claim points in turn, and the first to own a whole line loses; a full board is otherwise a "
                 "draw. No line holds another. A class is a game with at least one line, up to relabelling the points. "
                 "Orbits and families are those on non-empty sets of the sizes allowed."},
       List{{"Command: " + provenance.command, "Versions: " + versions}}});
  return document;
}

}  // namespace avoidance::report
