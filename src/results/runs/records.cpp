#include "results/runs/records.hpp"

#include "json/values.hpp"

namespace avoidance::runs {

void for_each_record(RunFile& file, const char* kind,
                     const std::function<void(const std::string& key, Json value)>& visit) {
  file.database().execute("SELECT key, value FROM records WHERE kind = ? ORDER BY rowid", {kind},
                          [&](const Values& row) { visit(row[0].text(), file.parsed(row[1].text())); });
}

std::vector<Json> records_of(RunFile& file, const char* kind) {
  std::vector<Json> values;
  for_each_record(file, kind, [&](const std::string& /*key*/, Json value) { values.push_back(std::move(value)); });
  return values;
}

void Recorder::add(const char* kind, std::string key, const Json& value) {
  pending_.push_back({kind, std::move(key), json_row(value)});
}

void Recorder::save_if_due() {
  if (Limits::Clock::now() - saved_at_ >= std::chrono::seconds(1)) save();
}

void Recorder::save() {
  database_.transaction([&] {
    for (const Values& record : pending_)
      database_.execute(
          "INSERT INTO records VALUES (?, ?, ?) ON CONFLICT (kind, key) DO UPDATE SET value = excluded.value", record);
  });
  pending_.clear();
  saved_at_ = Limits::Clock::now();
}

}  // namespace avoidance::runs
