#include "api/explain.hpp"

#include "certify/check.hpp"
#include "certify/structure_rows.hpp"
#include "constructions/outcome.hpp"

namespace avoidance::api {
namespace {

// Up to here every position of a strategy fits on a few pages, and the reader needs to trust no argument.
constexpr int points_shown_in_full = 10;
// Up to here a construction's certificate would only repeat the search.
constexpr int points_left_to_the_search = 18;

verify::Report accepted(certify::Output& output, const Limits& limits) {
  output.commit();
  verify::Report checked = verify::check_bytes(output.take_text(), certify::checker_options(limits));
  if (checked.verdict == verify::Verdict::unknown)
    throw LimitReached(limits.stopped() ? limits.stop_reason() : StopReason::memory);
  if (checked.verdict != verify::Verdict::valid)
    throw std::logic_error("the checker refused the proof: " + checked.reason);
  return checked;
}

void check_structure(explain::Proof& proof, const Limits& limits) {
  const Construction* const built = proof.game.construction();
  const auto uses = [&](WinProof::Kind kind) {
    return std::ranges::count(proof.structure->steps(), kind, &WinProof::kind) > 0;
  };
  const int searched = built != nullptr ? points_left_to_the_search : points_quickly_searched;
  if (proof.game.points() <= searched && !uses(WinProof::Kind::gadget) && !uses(WinProof::Kind::shadow)) {
    proof.check = explain::Check::search;
    return;
  }
  if (uses(WinProof::Kind::isbell)) {
    proof.check = explain::Check::nothing;
    return;
  }
  certify::Output output;
  if (built != nullptr) {
    certify::write_heading(output);
    certify::write_construction(output, *built, {}, limits);
    output.row("end");
  } else {
    certify::write_any_game_certificate(output, proof.game, {.at_least = Outcome::first}, {}, limits);
  }
  proof.trusted = accepted(output, limits).trusted;
}

void add_evidence(explain::Proof& proof, const ExplainRequest& request, const Limits& limits) {
  const Game& game = proof.game.listed(limits);
  certify::Output output;
  certify::write_game_certificate(output, game, {proof.rules, proof.start, proof.at_least, proof.at_most},
                                  {.theorems = request.theorems, .for_reading = &proof.evidence}, limits);
  proof.trusted = accepted(output, limits).trusted;

  const std::size_t share = (request.most_positions + 1) / std::max<std::size_t>(2, proof.evidence.strategies.size());
  for (const certify::StrategyGraph& strategy : proof.evidence.strategies) {
    const bool last = &strategy == &proof.evidence.strategies.back();
    proof.outlines.push_back(explain::outline_of(game, proof.evidence, strategy, proof.positions_in_all() + 1,
                                                 last ? request.most_positions - proof.positions_shown() : share,
                                                 limits));
  }
  proof.evidence.strategies.clear();
}

}  // namespace

explain::Proof explain(const ExplainRequest& request, const Limits& limits) {
  const AnyGame& game = request.game;
  require_plain_turns(request.rules, "explain");
  game.board().require_shared_lines("explain");
  const SolveOptions options{
      .rules = request.rules.started_by(Player::first), .position = request.start, .theorems = request.theorems};
  const AnySolution solution = solve_any(game, options, limits);
  explain::Proof proof{game,          options.stated_rules(), request.start, solution.at_least, solution.at_most,
                       solution.proof};

  const bool may_have_structure = request.theorems && proof.rules == Rules::avoid && request.start.claimed() == 0;
  if (may_have_structure && solution.outcome() == Outcome::first && game.points() > points_shown_in_full &&
      game.points() <= points_quickly_searched) {
    proof.structure = prove_win_without_group(game, limits);
  }
  if (proof.structure) {
    check_structure(proof, limits);
  } else if (solution.outcome()) {
    add_evidence(proof, request, limits);
  } else if ((solution.at_least == Outcome::draw || solution.at_most == Outcome::draw) && !solution.evidence.empty() &&
             solution.stopped != StopReason::interrupt) {
    Limits extra = limits.for_attempt();  // a theorem's bound gets a moment of its own, if the time has gone
    extra.deadline.reset();
    add_evidence(proof, request, solution.stopped == StopReason::none ? limits : extra.within(1));
  } else if (solution.too_large) {
    throw InputError("no theorem settles this game, and a strategy needs a list of the lines and at most 256 points");
  } else {
    throw LimitReached(solution.stopped);
  }
  return proof;
}

}  // namespace avoidance::api
