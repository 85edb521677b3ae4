// The places, colours and letters that the pictures share.
#pragma once

#include <string_view>

namespace avoidance::report {

struct Spot {
  double x = 0;
  double y = 0;
};

// The colours differ in lightness too, for print and for colour-blind readers.
namespace colour {
inline constexpr std::string_view ink = "#1f2933";
inline constexpr std::string_view muted = "#616e7c";
inline constexpr std::string_view faint = "#cbd2d9";
inline constexpr std::string_view first = "#c2410c";
inline constexpr std::string_view first_tint = "#fde3d3";
inline constexpr std::string_view second = "#1d4e89";
inline constexpr std::string_view second_tint = "#dbe9f7";
}  // namespace colour

struct Paint {
  std::string_view fill;
  std::string_view border;
  std::string_view text = colour::ink;
};

enum class Anchor { start, middle, end };

struct Lettering {
  Anchor anchor = Anchor::middle;
  double size = 12;
  std::string_view colour = colour::ink;
};

}  // namespace avoidance::report
