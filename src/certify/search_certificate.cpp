#include <fmt/core.h>

#include <algorithm>

#include "certify/certificate.hpp"
#include "certify/refutation.hpp"
#include "certify/win_formula.hpp"
#include "orbits/stabiliser_chain.hpp"
#include "orbits/symmetry.hpp"

namespace avoidance::certify {
namespace {

using exists::Answer;
using exists::Conditions;
using exists::Finding;
using exists::LabelledGroup;
using exists::Method;
using exists::Verdict;

// The evidence `line-sizes`.
bool no_size_can_win(int degree, const Conditions& conditions) {
  return std::max(conditions.sizes.min, 3) > std::min(conditions.sizes.max, degree / 2);
}

void write_question(Output& output, const exists::Question& question) {
  const auto& [sizes, orbit_limit, exact] = question.conditions;
  output.row(fmt::format("search {}", question.degree));
  if (sizes.min > 1 || sizes.max < question.degree) {
    output.row(fmt::format("sizes {} {}", sizes.min, std::max(sizes.min, std::min(sizes.max, question.degree))));
  }
  if (orbit_limit) output.row(fmt::format("orbits {}", *orbit_limit));
  if (exact) output.row("exact");
}

// An automorphism of the game that the group lacks. The search said "no", so a win must have one.
Permutation further_automorphism(const Game& win, const LabelledGroup& labelled, const Limits& limits) {
  const orbits::StabiliserChain chain(labelled.group);
  for (const Permutation& generator : orbits::find_symmetry(win.points(), win.lines(), {}, limits).group.generators) {
    if (!chain.contains(generator)) return generator;
  }
  throw std::logic_error("the verdict \"no\" is wrong for " + labelled.name);
}

class BlockWriter {
 public:
  BlockWriter(Output& output, const Conditions& conditions, const CertificateOptions& options, const Limits& limits)
      : output_(output), conditions_(conditions), options_(options), limits_(limits) {}

  void write(const Answer& answer) {
    const auto& [degree, group, conditions] = answer.question;
    if (answer.verdict == Verdict::yes) {
      write_yes(group.value_or(answer.witness.value().group), answer.witness->game());
    } else if (no_size_can_win(degree, conditions)) {
      write_group(group.value_or(LabelledGroup{"cyclic", orbits::cyclic_group(degree)}), Verdict::no);
      output_.row("line-sizes");
    } else if (group) {
      write_no(*group, finding_for(answer, *group));
    } else {
      for (const Finding& finding : answer.ruled_out) write_no(finding.group, finding);
    }
  }

 private:
  static Finding finding_for(const Answer& answer, const LabelledGroup& group) {
    for (const Finding& finding : answer.ruled_out) {
      if (finding.group.name == group.name) return finding;
    }
    return {.method = answer.method.value()};
  }

  void write_group(const LabelledGroup& labelled, Verdict verdict) {
    limits_.check();
    output_.row(fmt::format("group {} {}", to_string(verdict), on_one_row(labelled.name)));
    for (const Permutation& generator : labelled.group.generators) output_.row("generator", generator.images());
  }

  void write_yes(const LabelledGroup& labelled, const Game& win) {
    write_group(labelled, Verdict::yes);
    const GameClaim claim{.at_least = Outcome::first};
    write_game_rows(output_, win, claim, {.theorems = options_.theorems}, limits_);
  }

  void write_no(const LabelledGroup& labelled, const Finding& finding) {
    write_group(labelled, Verdict::no);
    if (finding.involution) {
      output_.row("involution", finding.involution->images());
    } else if (finding.method == Method::sweep && !conditions_.exact && !options_.dimacs_folder) {
      output_.row("sweep");
    } else {
      write_refutation(labelled);
    }
  }

  void write_refutation(const LabelledGroup& labelled) {
    if (labelled.group.degree > orbits::max_set_points) {
      throw InputError(fmt::format("a refutation needs a board of at most {} points", orbits::max_set_points));
    }
    WinFormula wins(labelled.group, conditions_, limits_);
    std::optional<Refutation> refutation;
    while (!(refutation = Refutation::find(wins.formula(), limits_))) {
      if (!conditions_.exact) throw std::logic_error("the verdict \"no\" is wrong for " + labelled.name);
      if (labelled.group.degree > most_points_for_exact) {
        throw InputError(fmt::format("this \"no\" can be certified only for up to {} points", most_points_for_exact));
      }
      const Game win = wins.game(find_solution(wins.formula(), limits_).value());
      const Permutation larger = further_automorphism(win, labelled, limits_);
      output_.row("larger", larger.images());
      wins.exclude(larger);
    }
    output_.row("refutation");
    refutation->write(output_);
    if (options_.dimacs_folder) export_refutation(wins.formula(), *refutation, *options_.dimacs_folder, labelled.name);
  }

  Output& output_;
  const Conditions& conditions_;
  const CertificateOptions& options_;
  const Limits& limits_;
};

}  // namespace

bool SearchClaim::settled() const {
  return !answers.empty() && std::ranges::count(answers, Verdict::unknown, &Answer::verdict) == 0;
}

bool SearchClaim::needs_library() const {
  const exists::Question& question = answers.front().question;
  return each_group || (!question.group && answers.front().verdict == Verdict::no &&
                        !no_size_can_win(question.degree, question.conditions));
}

void write_search_certificate(Output& output, const SearchClaim& claim, const CertificateOptions& options,
                              const Limits& limits) {
  if (!claim.settled()) throw InputError("the verdict is unknown, so there is nothing to certify");
  const Answer& first = claim.answers.front();
  write_heading(output);
  write_question(output, first.question);
  if (claim.each_group) {
    output.row("claim each-group");
  } else {
    output.row(first.question.group ? "claim groups" : fmt::format("claim degree {}", to_string(first.verdict)));
  }
  if (claim.needs_library()) output.row("library " + on_one_row(claim.library));
  BlockWriter blocks(output, first.question.conditions, options, limits);
  for (const Answer& answer : claim.answers) blocks.write(answer);
  output.row("end");
}

}  // namespace avoidance::certify
