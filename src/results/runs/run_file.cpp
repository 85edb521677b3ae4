#include "results/runs/run_file.hpp"

#include <fmt/core.h>

#include <array>
#include <fstream>

#include "json/values.hpp"

namespace avoidance::runs {
namespace {

constexpr std::string_view application_bytes = "AVRN";
constexpr int application_id = 0x4156524e;

constexpr const char* schema = R"(
CREATE TABLE run (kind TEXT NOT NULL, question TEXT NOT NULL, shards INTEGER NOT NULL);
CREATE TABLE commands (command TEXT NOT NULL, versions TEXT NOT NULL, UNIQUE (command, versions));
CREATE TABLE plans (degree INTEGER PRIMARY KEY, fingerprint TEXT NOT NULL, plan TEXT NOT NULL);
CREATE TABLE finished_shards (degree INTEGER, shard INTEGER, PRIMARY KEY (degree, shard)) WITHOUT ROWID;
CREATE TABLE units (degree INTEGER, shard INTEGER, part INTEGER, unit INTEGER,
                    PRIMARY KEY (degree, shard, part, unit)) WITHOUT ROWID;
CREATE TABLE counts (degree INTEGER, shard INTEGER, group_row INTEGER, sizes INTEGER, outcome TEXT,
                     classes INTEGER NOT NULL, PRIMARY KEY (degree, shard, group_row, sizes, outcome)) WITHOUT ROWID;
CREATE TABLE efforts (degree INTEGER, shard INTEGER, name TEXT, classes INTEGER NOT NULL,
                      PRIMARY KEY (degree, shard, name)) WITHOUT ROWID;
CREATE TABLE wins (degree INTEGER NOT NULL, shard INTEGER NOT NULL, group_row INTEGER NOT NULL,
                   base_lines TEXT NOT NULL, automorphisms TEXT NOT NULL);
CREATE TABLE records (kind TEXT, key TEXT, value TEXT NOT NULL, PRIMARY KEY (kind, key));
)";

// SQLite may write to a database that it merely opens, to finish a journal. So the first bytes are read without it,
// and only a run file gets that far. An empty file holds nothing to lose, and may become one.
const std::filesystem::path& screened(const std::filesystem::path& path, bool may_be_new) {
  constexpr std::size_t application_offset = 68;
  std::error_code error;
  const bool exists = std::filesystem::exists(path, error);
  if (may_be_new && (!exists || (std::filesystem::is_regular_file(path) && std::filesystem::is_empty(path))))
    return path;
  if (!exists) throw InputError(fmt::format("cannot open {}: there is no such file", path.string()));
  std::array<char, 100> bytes{};
  if (std::filesystem::is_regular_file(path)) {
    std::ifstream file(path, std::ios::binary);
    if (!file)
      throw InputError(fmt::format("cannot read {}: {}", path.string(), std::generic_category().message(errno)));
    file.read(bytes.data(), bytes.size());
  }
  const std::string_view start(bytes.data(), bytes.size());
  if (!start.starts_with("SQLite format 3") || !start.substr(application_offset).starts_with(application_bytes)) {
    throw InputError(path.string() + " is not a run file");
  }
  return path;
}

}  // namespace

RunFile::RunFile(const std::filesystem::path& path) : database_(screened(path, false), false) {
  database_.script("BEGIN");
  read_header();
}

RunFile::RunFile(const std::filesystem::path& path, const Header& header, const Provenance& provenance)
    : database_(screened(path, true), true) {
  database_.script("PRAGMA locking_mode = EXCLUSIVE");
  database_.transaction([&] {
    if (database_.rows("SELECT name FROM sqlite_master").empty()) {
      database_.script(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {};{}", application_id,
                                   format_version, schema));
      database_.execute("INSERT INTO run VALUES (?, ?, ?)", {header.kind, header.question, header.shards});
      add_provenance(provenance);
    }
    read_header();
    require_header(header);
  });
}

void RunFile::read_header() {
  const std::string name = database_.path();
  const std::int64_t version = database_.rows("PRAGMA user_version").at(0).at(0).number();
  if (version > format_version) {
    throw InputError(fmt::format("{} has the newer format {}, and this program reads up to format {}", name, version,
                                 format_version));
  }
  const std::vector<Values> rows = database_.rows("SELECT kind, question, shards FROM run");
  if (rows.size() != 1 || rows[0][2].number() < 1)
    throw InputError(name + " is damaged: it does not hold one question");
  header_ = {rows[0][0].text(), rows[0][1].text(), static_cast<int>(rows[0][2].number())};
}

void RunFile::require_header(const Header& wanted) const {
  const std::string name = database_.path();
  if (header_.kind != wanted.kind) {
    throw InputError(
        fmt::format("{} is for another question: a run of {}, not of {}", name, header_.kind, wanted.kind));
  }
  const Json stored = parsed(header_.question);
  const Json asked = parsed(wanted.question);
  for (const auto& item : asked.items()) {
    if (const Json own = stored.value(item.key(), Json()); own != item.value()) {
      throw InputError(fmt::format("{} is for another question: it has {} {:.60}, not {:.60}", name, item.key(),
                                   json_row(own), json_row(item.value())));
    }
  }
  if (header_.shards != wanted.shards) {
    throw InputError(fmt::format("{} has its work split in {}, not in {}: the shards do not match", name,
                                 header_.shards, wanted.shards));
  }
}

Provenance RunFile::provenance() {
  const std::vector<Values> rows = database_.rows("SELECT command, versions FROM commands ORDER BY rowid LIMIT 1");
  if (rows.empty()) throw InputError(database_.path().string() + " is damaged: it names no command");
  return {rows[0][0].text(), parsed(rows[0][1].text())};
}

void RunFile::add_provenance(const Provenance& provenance) {
  database_.execute("INSERT OR IGNORE INTO commands VALUES (?, ?)",
                    {provenance.command, json_row(provenance.versions)});
}

Json RunFile::parsed(const std::string& text) const {
  Json json = Json::parse(text, nullptr, false);
  if (json.is_discarded()) throw InputError(database_.path().string() + " is damaged: a field is not JSON");
  return json;
}

}  // namespace avoidance::runs
