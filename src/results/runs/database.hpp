// As much of SQLite as run files need, with errors as exceptions.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <variant>
#include <vector>

struct sqlite3;

namespace avoidance::runs {

class Value {
 public:
  template <std::integral Number>
  Value(Number number) : value_(static_cast<std::int64_t>(number)) {}
  Value(std::string text) : value_(std::move(text)) {}
  Value(const char* text) : value_(std::string(text)) {}

  // These throw InputError if the value has the other type.
  std::int64_t number() const;
  const std::string& text() const;
  bool is_number() const { return std::holds_alternative<std::int64_t>(value_); }
  friend bool operator==(const Value&, const Value&) = default;

 private:
  std::variant<std::int64_t, std::string> value_;
};
using Values = std::vector<Value>;

// A file that is locked, damaged or no database gives InputError; a failed write gives std::runtime_error.
class Database {
 public:
  Database(std::filesystem::path path, bool create);
  Database(const Database&) = delete;
  Database& operator=(const Database&) = delete;
  ~Database();

  const std::filesystem::path& path() const { return path_; }
  // Any number of statements, without parameters.
  void script(const std::string& sql);
  // One statement, with a value for each "?".
  void execute(const std::string& sql, const Values& parameters = {},
               const std::function<void(const Values&)>& on_row = {});
  std::vector<Values> rows(const std::string& sql, const Values& parameters = {});
  // All of the work takes effect, or none.
  void transaction(const std::function<void()>& work);

 private:
  void require_ok(int status) const;

  std::filesystem::path path_;
  sqlite3* handle_ = nullptr;
};

}  // namespace avoidance::runs
