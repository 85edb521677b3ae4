#include "base/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cctype>

namespace avoidance {

std::string with_commas(const Integer& number) {
  std::string text = number.get_str();
  for (std::ptrdiff_t at = std::ssize(text) - 3; at > (number < 0 ? 1 : 0); at -= 3) text.insert(at, ",");
  return text;
}

std::string counted(const Integer& number, std::string_view noun, std::string_view plural) {
  if (number == 1) return fmt::format("1 {}", noun);
  return fmt::format("{} {}", with_commas(number), plural.empty() ? std::string(noun) + "s" : std::string(plural));
}

std::vector<std::string> split_at(std::string_view text, std::string_view separator) {
  std::vector<std::string> pieces;
  for (std::size_t end = 0; end != std::string_view::npos;) {
    end = text.find(separator);
    pieces.emplace_back(text.substr(0, end));
    if (end != std::string_view::npos) text.remove_prefix(end + separator.size());
  }
  return pieces;
}

std::vector<std::string_view> split_at(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  for (std::size_t end = 0; end != std::string_view::npos; text.remove_prefix(end + 1)) {
    end = text.find(separator);
    pieces.push_back(text.substr(0, end));
  }
  return pieces;
}

std::string on_one_row(std::string text) {
  std::ranges::replace_if(
      text, [](unsigned char letter) { return letter < ' '; }, ' ');
  return text;
}

std::string duration_text(double seconds) {
  constexpr std::array<std::pair<double, std::string_view>, 4> units{
      {{365.25 * 86400, "years"}, {86400, "days"}, {3600, "hours"}, {60, "minutes"}}};
  const auto in = [&](double length, std::string_view name) {
    const double value = seconds / length;
    return value < 10 || value >= 1e6 ? fmt::format("{:.2g} {}", value, name) : fmt::format("{:.0f} {}", value, name);
  };
  for (const auto& [length, name] : units) {
    if (seconds >= 2 * length) return in(length, name);
  }
  return in(1, "seconds");
}

std::string fraction_text(double fraction) {
  const auto thousandths = static_cast<int>(1000 * fraction);
  return thousandths < 100 ? fmt::format("{}.{}%", thousandths / 10, thousandths % 10)
                           : fmt::format("{}%", thousandths / 10);
}

std::string sizes_text(SizeRange sizes, int points) {
  if (const SizeRange within = sizes.up_to(points); within.gaps != 0) {
    std::string list;
    for (int size = sizes.min; size <= sizes.max; ++size) {
      if (sizes.contains(size) && (size <= points || list.empty()))
        list += (list.empty() ? "" : ",") + std::to_string(size);
    }
    return list;
  }
  if (sizes.min <= 1 && sizes.max >= points) return "all";
  const int last = std::max(sizes.min, std::min(sizes.max, points));
  return sizes.min == last ? std::to_string(last) : fmt::format("{}..{}", sizes.min, last);
}

std::string set_text(const PointList& points) {
  std::string text;
  for (const int point : points) text += fmt::format("{}{}", text.empty() ? "" : ",", point + 1);
  return "{" + text + "}";
}

std::string shell_quoted(const std::string& word) {
  const auto plain = [](unsigned char c) {
    return std::isalnum(c) != 0 || std::string_view("+,-./:=@_%").find(static_cast<char>(c)) != std::string_view::npos;
  };
  if (!word.empty() && std::all_of(word.begin(), word.end(), plain)) return word;
  std::string quoted = "'";
  for (const char c : word) quoted += c == '\'' ? std::string("'\\''") : std::string(1, c);
  return quoted + "'";
}

std::string aligned_table(const std::vector<std::vector<std::string>>& rows) {
  std::vector<std::size_t> widths;
  std::vector<bool> numeric;
  for (const auto& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    numeric.resize(widths.size(), true);
    for (std::size_t column = 0; column < row.size(); ++column) {
      widths[column] = std::max(widths[column], row[column].size());
      if (&row != &rows.front() && row[column].find_first_not_of("0123456789,-") != std::string::npos) {
        numeric[column] = false;
      }
    }
  }
  std::string text;
  for (const auto& row : rows) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      const std::string padding(widths[column] - row[column].size(), ' ');
      text += (numeric[column] ? padding + row[column] : row[column] + padding) + "  ";
    }
    text.erase(text.find_last_not_of(' ') + 1);
    text += '\n';
  }
  return text;
}

}  // namespace avoidance
