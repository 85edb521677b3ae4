#include "app/explain.hpp"
#include "cli/console.hpp"
#include "cli/game_input.hpp"
#include "cli/rules_options.hpp"
#include "report/proof_document.hpp"

namespace avoidance::cli {
namespace {

Status run_explain(const Arguments& arguments) {
  const std::string format = arguments.text("--format").value_or(arguments.has("--json") ? "json" : "text");
  if (arguments.has("--json") && format != "json") throw InputError("--json and --format disagree");
  report::check_proof_format(format);
  const Rules rules = parse_rules(arguments.text("--rules").value_or("avoid"));
  const auto most = arguments.integer("--positions", 1, 1'000'000).value_or(app::ExplainRequest::usual_most_positions);
  const InputGame input = single_game(arguments);
  const explain::Proof proof = app::explain({input.game, rules, !arguments.has("--no-theorems"), static_cast<std::size_t>(most)}, arguments.limits());
  print(report::render_proof(proof, input.name, format));
  return Status::answered;
}

}  // namespace

Command explain_command() {
  return {"explain",
          "Write a proof of a game's outcome, for people to read",
          {option::game,
           {"--format", "F", "text (the default), markdown, latex, html, dot or json"},
           {"--positions", "N", "show at most this many positions (default: 100)"},
           {"--rules", "R", "avoid (default), plus or achieve"},
           option::no_theorems,
           option::points,
           option::input_format,
           option::json,
           option::threads,
           option::time,
           option::memory},
          {"avoid explain six-point", "avoid explain sim --format latex > sim.tex", "avoid explain 9T1:1,2,3+1,2,5+1,3,7 --json"},
          run_explain};
}

}  // namespace avoidance::cli
