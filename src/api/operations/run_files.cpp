// The operations on run files: report, merge and repair.
#include <fmt/core.h>

#include "api/operations/results.hpp"
#include "base/text.hpp"
#include "store/runs/classification_store.hpp"
#include "store/runs/merge.hpp"
#include "store/runs/repair.hpp"
#include "store/runs/search_store.hpp"
#include "store/runs/study_store.hpp"

namespace avoidance::api {
namespace {

void list_saved_wins(runs::RunFile& file, const classify::Classification& degree, GameLister& lister,
                     const Limits& limits) {
  runs::for_each_win(
      file, degree.question.degree,
      [&](const classify::Win& win) {
        const classify::Row& row = degree.rows.at(win.row);
        lister({Game::from_orbits(win.automorphisms, win.base_lines), Outcome::first, row.order, row.name});
      },
      limits);
}

Status run_report(Call& call) {
  report_format(call);  // refuses a bad one before any work
  call.forbid("results", {"runs", "list"});
  if (!call.value("results").empty()) return report_on_rows(call, call.value("results"));
  const std::vector<std::string> paths = call.texts("runs");
  if (paths.empty()) throw InputError(call.spelled("runs") + " is required: the name of a run file");
  std::vector<Results> all;
  for (const std::string& path : paths) {
    runs::RunFile file(path);
    if (file.header().kind == "study" && paths.size() == 1) return print_study(call, runs::load_study(file));
    all.push_back(runs::load_results(file, call.limits()));
  }
  GameLister lister(call);
  if (call.has("list") && !std::ranges::all_of(all, &Results::complete)) lister.say_partial();
  for (std::size_t index = 0; index < paths.size() && call.has("list"); ++index) {
    runs::RunFile file(paths[index]);
    for (const classify::Classification& degree : all[index].degrees)
      list_saved_wins(file, degree, lister, call.limits());
  }
  return print_report(call, std::move(all));
}

Status run_merge(Call& call) {
  const std::vector<std::string> inputs = call.texts("inputs");
  const std::string merged = call.value("merged");
  runs::merge(merged, {inputs.begin(), inputs.end()});
  runs::RunFile file(merged);
  if (file.header().kind == "search") {
    if (!runs::unfinished_search_shards(file, 1).empty())
      call.door.note("to see what the shards settle together, run the search again with this run file");
  } else if (const std::vector<int> missing = runs::unfinished_shards(file); !missing.empty()) {
    call.door.warn("shards missing or unfinished: " + runs::ranges_text(missing));
  }
  return print_report(call, {runs::load_results(file, call.limits())});
}

std::string repair_text(const std::string& path, const runs::Repair& repair) {
  if (!repair.original) return path + " matches its checksums, and is unchanged.\n";
  std::string text =
      fmt::format("{} now holds its sound work. The damaged file is kept as {}.\n", path, repair.original->string());
  for (const std::string& section : repair.dropped) text += "Dropped: " + on_one_row(section) + "\n";
  return text + (repair.command.empty() ? "To finish, run the command that began it again.\n"
                                        : "To finish, run again: " + on_one_row(repair.command) + "\n");
}

Status run_repair(Call& call) {
  const std::string path = call.value("run");
  const runs::Repair repair = runs::repair(path, {call.door.command});
  call.emit(runs::repair_json(repair), [&] { return repair_text(path, repair); });
  return Status::answered;
}

}  // namespace

Operation report_operation() {
  return {"report",
          "Print one report on one or more run files",
          Parameters{valued(Type::input, "runs", "RUN", "files written by --run or merge").as_argument().repeated(),
                     valued(Type::data, "results", "JSON", "instead, a list of rows that were given with --state"),
                     flag("list", "print every first-player win of a classification before the report"),
                     shared::no_names(), shared::full(), shared::state()} +
              shared::report("the report's format"),
          {"avoid report ten.db", "avoid report nine.db ten.db --format html > report.html",
           "avoid report ten.db --list --json"},
          run_report};
}

Operation merge_operation() {
  Parameter inputs = valued(Type::input, "inputs", "IN", "the shards' run files").as_argument().needed().repeated();
  inputs.may_be_written = true;
  return {"merge",
          "Join the shards of a classification or a search",
          Parameters{valued(Type::run, "merged", "OUT", "the run file to create or add to").as_argument().needed(),
                     inputs, shared::full(), shared::state()} +
              shared::report("the report's format"),
          {"avoid merge ten.db shard-*.db"},
          run_merge};
}

Operation repair_operation() {
  return {"repair",
          "Keep the sound work of a damaged run file, so that only the rest is done again",
          {valued(Type::run, "run", "RUN", "a file written by --run or merge").as_argument().needed()},
          {"avoid repair ten.db"},
          run_repair};
}

}  // namespace avoidance::api
