#include "formats/read.hpp"

#include <fstream>
#include <iostream>
#include <sstream>
#include <utility>

namespace avoidance {

void read_game_file(const std::string& path, std::optional<int> points, const std::function<void(Game)>& visit) {
  std::ifstream file(path);
  if (path != "-" && !file) throw InputError(path + ": cannot be opened");
  std::optional<int> declared;
  int largest = 0;
  SetFamily lines;
  const auto finish = [&] { visit(Game(points.value_or(declared.value_or(largest)), std::exchange(lines, {}))); };
  for (std::string row; std::getline(path == "-" ? std::cin : file, row);) {
    if (row.starts_with("# points:")) {
      if (declared) finish();
      declared = std::stoi(row.substr(9));
    }
    std::istringstream words(row.substr(0, row.find('#')));
    PointList line;
    for (int point = 0; words >> point; largest = std::max(largest, point)) line.push_back(point - 1);
    if (!words.eof()) throw InputError(path + ": a point must be a number, in the row '" + row + "'");
    if (!line.empty()) lines.push_back(line);
  }
  if (!declared && lines.empty()) throw InputError(path + ": the file holds no game");
  finish();
}

}  // namespace avoidance
