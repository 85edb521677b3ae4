// What a certificate claims, read leniently and judged by brute force. Nothing here uses the writers or the checker.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "exists/answer.hpp"

namespace avoidance::testing {

using Row = std::vector<std::string>;

std::vector<Row> split_rows(const std::string& text);
std::string join_rows(const std::vector<Row>& rows);

// A first-player win that fits a group, from all unions of its orbits.
std::optional<Game> brute_force_win(const Group& group, const exists::Conditions& conditions);

// The transitive groups of degree 5, and the minimal ones of degree 6.
std::vector<exists::LabelledGroup> small_library(int degree, bool minimal);

// Nothing if no claim can be read.
std::optional<bool> claim_is_true(const std::vector<Row>& rows);

}  // namespace avoidance::testing
