// Decides which point each word of a file names.
#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "formats/draft.hpp"

namespace avoidance::formats {

// Numbers name the points from 1, or from 0 if 0 occurs. If there are other words, the board is the words that occur,
// in natural order, so that it does not depend on the order of the lines.
class Board {
 public:
  // The draft and the rows' table must outlive the board.
  Board(Rows lines, Draft& draft, const Reading& reading);

  int size() const { return size_; }
  // Nothing states the size: it is the largest number that occurs.
  bool size_is_guessed() const { return guessed_; }
  std::vector<std::string> labels() const;
  // Refuses a word that names no point.
  int point(std::string_view word, std::size_t row) const;

 private:
  struct Census;

  void use_numbers(const Census& census, const Draft& draft);
  void use_names(const Census& census, Draft& draft);
  void use_labels(std::size_t row);
  void refuse_slips(const Census& census) const;
  void require_table_of_names(const Census& census, Draft& draft) const;

  const Reading& reading_;
  std::optional<int> stated_;
  int size_ = 0;
  int first_number_ = 1;
  bool guessed_ = false;
  bool by_number_ = true;
  std::vector<std::string> labels_;
  std::unordered_map<std::string_view, int> places_;  // in labels_
};

// Labels for a board of `points`, with new names for the points that have none. Empty if they are 1, ..., n.
std::vector<std::string> completed_labels(std::vector<std::string> labels, int points);

}  // namespace avoidance::formats
