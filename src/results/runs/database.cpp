#include "results/runs/database.hpp"

#include <fmt/core.h>
#include <sqlite3.h>

#include <memory>

#include "orbits/limits.hpp"

namespace avoidance::runs {

using orbits::InputError;

std::int64_t Value::number() const {
  if (!is_number()) throw InputError("the run file is damaged: it has text where a number belongs");
  return std::get<std::int64_t>(value_);
}

const std::string& Value::text() const {
  if (is_number()) throw InputError("the run file is damaged: it has a number where text belongs");
  return std::get<std::string>(value_);
}

Database::Database(std::filesystem::path path, bool create) : path_(std::move(path)) {
  constexpr int patience_milliseconds = 500;
  // An absolute path cannot be taken for one of SQLite's special names.
  const int status = sqlite3_open_v2(std::filesystem::absolute(path_).c_str(), &handle_,
                                     SQLITE_OPEN_READWRITE | (create ? SQLITE_OPEN_CREATE : 0), nullptr);
  if (status != SQLITE_OK) {
    const std::string cause = std::generic_category().message(sqlite3_system_errno(handle_));
    sqlite3_close(handle_);
    throw InputError(fmt::format("cannot open {}: {}", path_.string(), cause));
  }
  sqlite3_busy_timeout(handle_, patience_milliseconds);
}

Database::~Database() { sqlite3_close(handle_); }

void Database::require_ok(int status) const {
  if (status == SQLITE_OK || status == SQLITE_DONE) return;
  if (status == SQLITE_BUSY) throw InputError(path_.string() + " is in use by another process");
  const std::string cause = sqlite3_errmsg(handle_);
  if (status == SQLITE_FULL || status == SQLITE_IOERR) {
    throw std::runtime_error(fmt::format(
        "cannot write {}: {}. The work saved before is safe; the same command resumes it", path_.string(), cause));
  }
  throw InputError(fmt::format("cannot use {}: {}", path_.string(), cause));
}

void Database::script(const std::string& sql) {
  require_ok(sqlite3_exec(handle_, sql.c_str(), nullptr, nullptr, nullptr));
}

void Database::execute(const std::string& sql, const Values& parameters,
                       const std::function<void(const Values&)>& on_row) {
  sqlite3_stmt* statement = nullptr;
  require_ok(sqlite3_prepare_v2(handle_, sql.c_str(), -1, &statement, nullptr));
  const std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_finalize)> owner(statement, sqlite3_finalize);
  int place = 0;
  for (const Value& value : parameters) {
    require_ok(value.is_number() ? sqlite3_bind_int64(statement, ++place, value.number())
                                 : sqlite3_bind_text(statement, ++place, value.text().c_str(), -1, SQLITE_STATIC));
  }
  int status = SQLITE_OK;
  while ((status = sqlite3_step(statement)) == SQLITE_ROW) {
    Values row;
    for (int column = 0; column < sqlite3_column_count(statement); ++column) {
      if (sqlite3_column_type(statement, column) == SQLITE_INTEGER) {
        row.emplace_back(sqlite3_column_int64(statement, column));
      } else {
        const unsigned char* text = sqlite3_column_text(statement, column);
        row.emplace_back(text == nullptr ? "" : reinterpret_cast<const char*>(text));
      }
    }
    if (on_row) on_row(row);
  }
  require_ok(status);
}

std::vector<Values> Database::rows(const std::string& sql, const Values& parameters) {
  std::vector<Values> found;
  execute(sql, parameters, [&](const Values& row) { found.push_back(row); });
  return found;
}

void Database::transaction(const std::function<void()>& work) {
  script("BEGIN EXCLUSIVE");
  try {
    work();
    script("COMMIT");
  } catch (...) {
    sqlite3_exec(handle_, "ROLLBACK", nullptr, nullptr, nullptr);
    throw;
  }
}

}  // namespace avoidance::runs
