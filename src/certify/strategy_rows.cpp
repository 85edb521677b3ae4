#include "certify/strategy_rows.hpp"

namespace avoidance::certify {
namespace {

void write_points(Output& output, PointSet points) {
  for (const int point : orbits::points_of(points)) {
    if (point != orbits::least_point(points)) output.write(",");
    output.write_number(point + 1);
  }
}

void write_link(Output& output, const Link& link) {
  if (link.kind == Link::Kind::end) {
    output.write("-");
  } else if (link.kind == Link::Kind::reserve) {
    output.write("r");
    write_points(output, link.reserve);
  } else {
    output.write_number(link.node);
    if (link.symmetry == 0) return;
    output.write("*");
    output.write_number(link.symmetry);
  }
}

void write_turn(Output& output, const Turn& turn, std::string_view separator) {
  if (turn.reply == 0) output.write("-");
  write_points(output, turn.reply);
  output.write(separator);
  write_link(output, turn.next);
}

}  // namespace

std::string position_word(int points, PointSet first, PointSet second) {
  std::string word(points, '.');
  for (const int point : orbits::points_of(first)) word[point] = 'x';
  for (const int point : orbits::points_of(second)) word[point] = 'o';
  return word;
}

void write_node(Output& output, int points, Rules rules, const Node& node) {
  output.write("node ");
  output.write(position_word(points, node.first, node.second));
  for (const Step& step : node.steps) {
    output.write(" ");
    output.write_number(step.move + 1);
    output.write(":");
    write_turn(output, step.answer, ":");
    if (rules != Rules::plus) continue;
    output.write(":");
    write_link(output, step.going_on);
  }
  output.write("\n");
}

void write_start(Output& output, const Turn& start) {
  output.write("start ");
  write_turn(output, start, " ");
  output.write("\n");
}

}  // namespace avoidance::certify
