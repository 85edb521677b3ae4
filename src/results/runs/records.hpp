// A run file's table of records: JSON values, each with a kind and a key.
#pragma once

#include "game/game.hpp"
#include "results/runs/run_file.hpp"

namespace avoidance::runs {

// In the order in which their keys were first written.
void for_each_record(RunFile& file, const char* kind,
                     const std::function<void(const std::string& key, Json value)>& visit);
std::vector<Json> records_of(RunFile& file, const char* kind);

// Gathers records, and writes them together. A record replaces one of the same kind and key.
class Recorder {
 public:
  explicit Recorder(Database& database) : database_(database) {}

  void add(const char* kind, std::string key, const Json& value);
  // Saves if a second has passed since the last save.
  void save_if_due();
  void save();

 private:
  Database& database_;
  std::vector<Values> pending_;
  Limits::Clock::time_point saved_at_ = Limits::Clock::now();
};

}  // namespace avoidance::runs
