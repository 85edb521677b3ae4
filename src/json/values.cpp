#include "json/values.hpp"

namespace avoidance {

Json count_json(const Integer& count) {
  constexpr int exact_bits = 53;
  return (count >> exact_bits) == 0 ? Json(count.get_ui()) : Json(count.get_str());
}

Json points_json(const std::vector<int>& points) {
  Json list = Json::array();
  for (const int point : points) list.push_back(point + 1);
  return list;
}

Json family_json(const SetFamily& sets) {
  Json list = Json::array();
  for (const PointList& set : sets) list.push_back(points_json(set));
  return list;
}

Json permutation_json(const Permutation& permutation) { return points_json(permutation.images()); }

Json group_json(const Group& group) {
  Json generators = Json::array();
  for (const Permutation& generator : group.generators) generators.push_back(permutation_json(generator));
  return {{"degree", group.degree}, {"generators", std::move(generators)}};
}

Json game_json(const Game& game) {
  Json json = {{"points", game.points()}, {"lines", family_json(game.lines())}};
  if (!game.labels().empty()) json["labels"] = game.labels();
  return json;
}

void add_sizes(Json& json, SizeRange sizes) {
  json["sizes"] = {sizes.min, sizes.max};
  if (sizes.gaps != 0) json["sizes_left_out"] = orbits::to_list(sizes.gaps);
}

SizeRange sizes_from_json(const Json& json) {
  SizeRange sizes{json.at("sizes").at(0), json.at("sizes").at(1)};
  for (const int gap : json.value("sizes_left_out", std::vector<int>{})) sizes = without_size(sizes, gap);
  return sizes;
}

Json rules_json(Rules rules) {
  const auto& [first, second, full_board, starter] = rules;
  Json json{{"rules", to_string(rules)}};
  if (to_string(rules) == "custom") {
    json["on_line"] = Json::array({to_string(first.line), to_string(second.line)});
    json["full_board"] = to_string(full_board);
  }
  if (first.quota != 1 || second.quota != 1) json["bias"] = {first.quota, second.quota};
  if (first.monotone != second.monotone) json["monotone"] = {first.monotone, second.monotone};
  if (first.monotone && second.monotone && to_string(rules) != "plus") json["monotone"] = true;
  if (starter != Player::first) json["to_move"] = to_string(starter);
  return json;
}

Rules rules_from_json(const Json& json) {
  const auto text = [](const Json& value) { return value.get<std::string>(); };
  if (json.is_string()) return parse_rules(text(json));
  const auto given = [&](const char* key) { return json.contains(key) && !json[key].is_null(); };
  Rules rules;
  if (given("on_line")) {
    rules = {{parse_line_effect(text(json["on_line"].at(0)))},
             {parse_line_effect(text(json["on_line"].at(1)))},
             parse_outcome(text(json.at("full_board")))};
  } else if (given("rules")) {
    rules = parse_rules(text(json["rules"]));
  }
  if (given("bias")) rules = rules.with_bias(json["bias"].at(0), json["bias"].at(1));
  if (given("monotone")) {
    const Json& monotone = json["monotone"];
    rules.first.monotone |= (monotone.is_array() ? monotone.at(0) : monotone).get<bool>();
    rules.second.monotone |= (monotone.is_array() ? monotone.at(1) : monotone).get<bool>();
  }
  if (given("to_move")) rules.starter = parse_player(text(json["to_move"]));
  check_rules(rules);
  return rules;
}

std::vector<int> points_from_json(const Json& json) {
  std::vector<int> points;
  points.reserve(json.size());
  for (const Json& point : json) {
    if (!point.is_number_integer() || point < 1 || point > max_points) {
      throw InputError("a point must be an integer from 1 to " + std::to_string(max_points) + ", not " +
                       json_row(point));
    }
    points.push_back(point.get<int>() - 1);
  }
  return points;
}

SetFamily family_from_json(const Json& json) {
  SetFamily sets;
  sets.reserve(json.size());
  for (const Json& set : json) sets.push_back(points_from_json(set));
  return sets;
}

Permutation permutation_from_json(const Json& json) { return Permutation(points_from_json(json)); }

Group group_from_json(const Json& json) {
  Group group{json.at("degree").get<int>(), {}};
  for (const Json& images : json.at("generators")) {
    if (std::ssize(images) != group.degree) throw InputError("a generator's degree is not that of its group");
    group.generators.push_back(permutation_from_json(images));
  }
  return group;
}

Game game_from_json(const Json& json, const Limits& limits) {
  return {json.at("points").get<int>(), family_from_json(json.at("lines")),
          json.value("labels", std::vector<std::string>{}), limits};
}

Integer integer_from_json(const Json& json) { return Integer(json.get<std::string>()); }

std::string json_row(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

}  // namespace avoidance
