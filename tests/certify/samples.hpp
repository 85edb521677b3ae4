// Seeded certificates of true claims, and the checker as the tests call it.
#pragma once

#include <string>

#include "certify/certificate.hpp"
#include "support/random_games.hpp"
#include "verify/verify.hpp"

namespace avoidance::testing {

// With the groups of small_library().
verify::Report checked(const std::string& text);
bool accepted(const std::string& text);

std::string game_certificate(const Game& game, const certify::GameClaim& claim, bool theorems = true);
// Any rules, sometimes from a position, and sometimes a bound in place of the outcome.
certify::GameClaim random_true_claim(Random& random, const Game& game);

std::string search_certificate(const certify::SearchClaim& claim);
// The answer that brute force gives, as if `method` had found it.
exists::Answer true_answer(const exists::LabelledGroup& group, const exists::Conditions& conditions,
                           exists::Method method);
exists::Conditions random_conditions(Random& random, int degree);
// For a group, a degree or each group, on 5 to 7 points.
certify::SearchClaim random_search_claim(Random& random);

}  // namespace avoidance::testing
