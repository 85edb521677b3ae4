// Where the text of a certificate, a formula or a proof goes.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include "game/game.hpp"

namespace avoidance::certify {

class Output {
 public:
  // Keeps the text in memory.
  Output();
  // Writes a file atomically, compressed if its name ends in .gz. Throws InputError if it cannot be created.
  explicit Output(const std::filesystem::path& path);
  ~Output();

  void write(std::string_view text);
  void write_number(long number);
  // A whole row: the text and a newline.
  void row(std::string_view text);
  // A whole row: the words, then points or a permutation's images, counted from 1.
  void row(std::string_view words, const std::vector<int>& points);

  // Gives the file its name. Without this, nothing is left behind.
  void commit();
  // The text, if it is kept in memory.
  std::string take_text() { return std::move(text_); }

 private:
  class File;

  std::unique_ptr<File> file_;
  std::string text_;
};

}  // namespace avoidance::certify
