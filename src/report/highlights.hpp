// What a report says first about the wins of a classification. Games are given by their canonical names.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "classify/classification.hpp"
#include "report/document.hpp"

namespace avoidance::report {

struct Highlights {
  // The least value of something, and the games that have it.
  struct Record {
    std::size_t value = 0;
    std::vector<std::string> games;

    void offer(std::size_t offered, const std::string& game);
  };

  std::map<std::string, std::string> known;  // each with its name as a construction
  std::vector<std::string> primitive_groups;
  // Among the wins that the tally keeps, which are those with the fewest orbits of lines:
  std::vector<std::string> line_transitive;
  Record fewest_lines;
  Record shortest;  // in moves
};

// By label: "AGL(2,3)" for "9T26".
using UsualNames = std::map<std::string, std::string>;
// "9T26 = AGL(2,3)", or just the label.
std::string with_usual_name(const std::string& label, const UsualNames& names);

List highlights_list(const Highlights& highlights, const classify::Classification& classification,
                     const UsualNames& names);

}  // namespace avoidance::report
