#include "results/runs/classification_store.hpp"

#include <fmt/core.h>

#include <utility>

#include "classify/self_check.hpp"
#include "json/values.hpp"
#include "results/classification_json.hpp"

namespace avoidance::runs {
namespace {

using classify::Tally;
using classify::Unit;

constexpr std::string_view not_solved = "unsolved";

// Gathers finished units, and writes them in batches.
class Saver {
 public:
  Saver(Database& database, int degree, int shard) : database_(database), degree_(degree), shard_(shard) {}

  void add(Unit unit, const Tally& tally) {
    units_.push_back(unit);
    sums_.add({tally.counts, tally.efforts});
    wins_.insert(wins_.end(), tally.wins.begin(), tally.wins.end());
    if (Limits::Clock::now() - saved_at_ >= std::chrono::seconds(1)) save(false);
  }

  void save(bool finished) {
    database_.transaction([&] {
      write();
      if (finished) database_.execute("INSERT OR IGNORE INTO finished_shards VALUES (?, ?)", {degree_, shard_});
    });
    units_.clear();
    sums_ = {};
    wins_.clear();
    saved_at_ = Limits::Clock::now();
  }

 private:
  void write() {
    constexpr const char* adding = " ON CONFLICT DO UPDATE SET classes = classes + excluded.classes";
    for (const Unit& unit : units_) {
      database_.execute("INSERT INTO units VALUES (?, ?, ?, ?)", {degree_, shard_, unit.part, unit.number});
    }
    for (const auto& [key, count] : sums_.counts) {
      database_.execute(std::string("INSERT INTO counts VALUES (?, ?, ?, ?, ?, ?)") + adding,
                        {degree_, shard_, key.row, key.sizes,
                         std::string(key.outcome ? to_string(*key.outcome) : not_solved), count});
    }
    for (const auto& [name, count] : sums_.efforts) {
      database_.execute(std::string("INSERT INTO efforts VALUES (?, ?, ?, ?)") + adding,
                        {degree_, shard_, name, count});
    }
    for (const classify::Win& win : wins_) {
      database_.execute(
          "INSERT INTO wins VALUES (?, ?, ?, ?, ?)",
          {degree_, shard_, win.row, json_row(family_json(win.base_lines)), json_row(group_json(win.automorphisms))});
    }
  }

  Database& database_;
  int degree_;
  int shard_;
  std::vector<Unit> units_;
  Tally sums_;
  std::vector<classify::Win> wins_;
  Limits::Clock::time_point saved_at_ = Limits::Clock::now();
};

std::vector<int> unfinished_in_degree(RunFile& file, int degree) {
  std::vector<int> shards;
  for (int shard = 0; shard < file.header().shards; ++shard) {
    if (!shard_finished(file, degree, shard)) shards.push_back(shard);
  }
  return shards;
}

Tally load_tally(RunFile& file, int degree, std::size_t row_count) {
  Tally tally;
  const auto checked_row = [&](std::int64_t row) {
    if (row >= 0 && static_cast<std::size_t>(row) < row_count) return static_cast<int>(row);
    throw InputError(file.database().path().string() + " is damaged: it counts a group that its plan lacks");
  };
  file.database().execute(
      "SELECT group_row, sizes, outcome, classes FROM counts WHERE degree = ?", {degree}, [&](const Values& row) {
        classify::CountKey key{checked_row(row[0].number()), static_cast<PointSet>(row[1].number())};
        if (row[2].text() != not_solved) key.outcome = parse_outcome(row[2].text());
        tally.counts[key] += row[3].number();
      });
  file.database().execute("SELECT name, classes FROM efforts WHERE degree = ?", {degree},
                          [&](const Values& row) { tally.efforts[row[0].text()] += row[1].number(); });
  constexpr std::size_t wins_at_a_time = 4096;
  Tally pending;
  for_each_win(file, degree, [&](const classify::Win& win) {
    checked_row(win.row);
    pending.wins.push_back(win);
    if (pending.wins.size() == wins_at_a_time) tally.add(std::exchange(pending, {}));
  });
  tally.add(pending);
  return tally;
}

}  // namespace

Header classification_header(const classify::Question& question, int last_degree, int shards) {
  classify::Question last = question;
  last.degree = last_degree;
  if (last.group) {  // what GAP derives from the group may differ between its versions
    last.group->normaliser.reset();
    last.group->involution.reset();
  }
  Json json = {{"first_degree", question.degree}};
  json.update(classify::question_json(last));
  return {"classify", json_row(json), shards};
}

std::pair<int, int> degree_range(const RunFile& file) {
  const Json question = file.parsed(file.header().question);
  return {question.at("first_degree"), question.at("degree")};
}

bool shard_finished(RunFile& file, int degree, int shard) {
  return !file.database().rows("SELECT 1 FROM finished_shards WHERE degree = ? AND shard = ?", {degree, shard}).empty();
}

std::vector<int> unfinished_shards(RunFile& file) {
  std::vector<int> shards;
  const auto [first, last] = degree_range(file);
  for (int degree = first; degree <= last; ++degree) {
    const std::vector<int> more = unfinished_in_degree(file, degree);
    shards.insert(shards.end(), more.begin(), more.end());
  }
  std::sort(shards.begin(), shards.end());
  shards.erase(std::unique(shards.begin(), shards.end()), shards.end());
  return shards;
}

void keep_plan(RunFile& file, int degree, const std::string& fingerprint, const std::string& plan) {
  const std::vector<Values> stored = file.database().rows("SELECT fingerprint FROM plans WHERE degree = ?", {degree});
  if (stored.empty()) {
    file.database().execute("INSERT INTO plans VALUES (?, ?, ?)", {degree, fingerprint, plan});
  } else if (stored[0][0].text() != fingerprint) {
    throw InputError(
        fmt::format("the work on degree {} in {} was cut into other units, probably with another version "
                    "of the group library",
                    degree, file.database().path().string()));
  }
}

classify::RunResult resume(RunFile& file, const classify::Plan& plan, int shard, const Limits& limits) {
  const int degree = plan.outline.question.degree;
  Database& database = file.database();
  keep_plan(file, degree, plan.fingerprint(), json_row(classify::plan_json(plan.outline)));
  std::vector<Unit> finished;
  database.execute(
      "SELECT part, unit FROM units WHERE degree = ? AND shard = ? ORDER BY part, unit", {degree, shard},
      [&](const Values& row) {
        finished.push_back({static_cast<int>(row[0].number()), static_cast<std::uint64_t>(row[1].number())});
      });
  classify::RunOptions options{{shard, file.header().shards}};
  options.finished_before = [&](Unit unit) { return std::binary_search(finished.begin(), finished.end(), unit); };
  options.classes_before =
      database
          .rows("SELECT coalesce(sum(classes), 0) FROM counts WHERE degree = ? AND shard = ?", {degree, shard})[0][0]
          .number();
  Saver saver(database, degree, shard);
  options.on_unit = [&](Unit unit, const Tally& tally) {
    saver.add(unit, tally);
    return true;
  };
  classify::RunResult result = classify::run(plan, options, limits);
  saver.save(result.finished);
  return result;
}

classify::Classification load_classification(RunFile& file, int degree) {
  const std::vector<Values> plan = file.database().rows("SELECT plan FROM plans WHERE degree = ?", {degree});
  if (plan.empty()) {
    classify::Classification unplanned{classify::question_from_json(file.parsed(file.header().question))};
    unplanned.question.degree = degree;
    unplanned.incomplete_because = "no work on it is saved yet";
    return unplanned;
  }
  classify::Classification result = classify::plan_from_json(file.parsed(plan[0][0].text()));
  result.tally = load_tally(file, degree, result.rows.size());
  const std::vector<int> missing = unfinished_in_degree(file, degree);
  result.complete = missing.empty();
  if (!result.complete && file.header().shards == 1) {
    result.incomplete_because = "the run is unfinished";
  } else if (!result.complete) {
    result.incomplete_because =
        fmt::format("of {} shards, {} {} {} missing or unfinished", file.header().shards,
                    missing.size() == 1 ? "shard" : "shards", ranges_text(missing), missing.size() == 1 ? "is" : "are");
  }
  classify::require_sound(result);
  return result;
}

void for_each_win(RunFile& file, int degree, const std::function<void(const classify::Win&)>& visit) {
  file.database().execute("SELECT group_row, base_lines, automorphisms FROM wins WHERE degree = ? ORDER BY 1, 2, 3",
                          {degree}, [&](const Values& row) {
                            visit({static_cast<int>(row[0].number()), family_from_json(file.parsed(row[1].text())),
                                   group_from_json(file.parsed(row[2].text()))});
                          });
}

std::string ranges_text(const std::vector<int>& increasing, std::string_view separator) {
  std::string text;
  for (std::size_t first = 0, last = 0; first < increasing.size(); first = ++last) {
    while (last + 1 < increasing.size() && increasing[last + 1] == increasing[last] + 1) ++last;
    text += fmt::format("{}{}", text.empty() ? "" : separator, increasing[first]);
    if (last > first) text += fmt::format("-{}", increasing[last]);
  }
  return text;
}

}  // namespace avoidance::runs
