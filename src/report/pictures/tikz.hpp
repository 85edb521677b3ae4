// The shapes of a Canvas in TikZ. Coordinates are the canvas's own, so y runs downwards.
#pragma once

#include <set>
#include <string>
#include <string_view>

#include "report/pictures/shapes.hpp"

namespace avoidance::report {

class Tikz {
 public:
  void text(Spot spot, std::string_view text, const Lettering& lettering);
  void rectangle(Spot corner, Spot size, const Paint& paint);
  void path(std::string_view steps, std::string_view stroke, double width, std::string_view fill, bool dashed);
  void dot(Spot centre, double diameter, std::string_view colour);
  std::string finish(Spot size) const;

 private:
  std::string colour_name(std::string_view colour);

  std::set<std::string> colours_;  // as six hexadecimal digits
  std::string body_;
};

}  // namespace avoidance::report
