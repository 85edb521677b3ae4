// The SQLite file that keeps a long computation. doc/clusters.md describes its tables.
#pragma once

#include <filesystem>
#include <optional>

#include "json/forward.hpp"
#include "results/provenance.hpp"
#include "results/runs/database.hpp"

namespace avoidance::runs {

// What a run file is for. Work is added to a file only under an equal header.
struct Header {
  std::string kind;      // "classify", "search" or "solve"
  std::string question;  // JSON text
  int shards = 1;
};

// A file that is no run file, has a newer format, belongs to another question or is in use is refused with
// InputError, and left as it was.
class RunFile {
 public:
  static constexpr int format_version = 1;

  // Opens a file to read it. Others may read it too, but none may write until this is destroyed.
  explicit RunFile(const std::filesystem::path& path);
  // Opens or creates a file to add to it, and keeps everyone else out.
  RunFile(const std::filesystem::path& path, const Header& header, const Provenance& provenance);

  const Header& header() const { return header_; }
  // Throws InputError, saying how the headers differ.
  void require_header(const Header& wanted) const;
  // Of the command that began the work.
  Provenance provenance();
  void add_provenance(const Provenance& provenance);
  Database& database() { return database_; }
  // Throws InputError if the text is not JSON.
  Json parsed(const std::string& text) const;

 private:
  void read_header();

  Database database_;
  Header header_;
};

}  // namespace avoidance::runs
