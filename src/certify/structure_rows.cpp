#include "certify/structure_rows.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "constructions/gadget.hpp"
#include "constructions/maker_form.hpp"

namespace avoidance::certify {
namespace {

using Kind = WinProof::Kind;

// A part is one step of a proof that is otherwise immediate, so its strategy must be quicker still.
constexpr int points_for_a_parts_strategy = 18;

const GameClaim first_wins{.at_least = Outcome::first};

bool needs_a_search(const WinProof& proof, const CertificateOptions& options) {
  return proof.game.points() <= points_for_a_parts_strategy || proof.kind == Kind::search ||
         proof.kind == Kind::isbell || proof.kind == Kind::gadget || proof.kind == Kind::maker ||
         proof.kind == Kind::shadow || (proof.kind == Kind::mirror && options.dimacs_folder);
}

void write_by_proof(Output& output, const WinProof& proof, const CertificateOptions& options, const Limits& limits) {
  const Game& game = proof.game.listed(limits);
  if (needs_a_search(proof, options)) return write_game_rows(output, game, first_wins, options, limits);
  write_claim(output, game, first_wins);
  if (proof.kind == Kind::majority || proof.kind == Kind::even) {
    output.row(proof.kind == Kind::even ? fmt::format("even {}", game.points())
                                        : fmt::format("majority {}", fmt::join(proof.sizes, " ")));
    output.row("relabel", proof.permutation.inverse().images());
  } else if (proof.kind == Kind::lift) {
    output.row("lift");
  } else {
    output.row("symmetry", proof.permutation.images());
    output.row(proof.kind == Kind::mirror ? "mirror 1\ncounting" : "core 1");
  }
  if (proof.part) write_by_proof(output, *proof.part, options, limits);
  output.row("qed");
}

void write_generators(Output& output, std::string_view words, const Construction& part) {
  output.row(fmt::format("{} {}", words, part.points()));
  for (const Permutation& generator : part.group.generators) output.row("generator", generator.images());
}

// A product is written with its mirrored factor first, which may relabel it.
void write_product(Output& output, const Construction& win, const CertificateOptions& options, const Limits& limits) {
  const std::optional<Permutation>& first = win.parts[0].involution;
  const int mirrored = first && prove_win(win.parts[1], limits) ? 0 : 1;
  const Construction& outer = win.parts[mirrored];
  write_generators(output, "construction product", outer);
  write_claim(output, outer.game(limits), {.at_least = Outcome::draw});
  output.row("symmetry", outer.involution.value().images());
  output.row("mirror 1\nqed");
  write_construction(output, win.parts[1 - mirrored], options, limits);
}

void write_gadget(Output& output, std::string_view words, const Gadget& gadget) {
  output.row(fmt::format("{} {}", words, gadget.points));
  output.row("opening", {gadget.opening});
  PointList pairs;
  for (const PointList& pair : gadget.pairs) pairs.insert(pairs.end(), pair.begin(), pair.end());
  output.row("pairs", pairs);
  for (const PointSet set : gadget.sets) output.row("member", orbits::to_list(set));
}

bool has_sets_of(const verify::GadgetClaim& claim, const Construction& game) {
  return claim.points == gadget_of(game).points &&
         std::ranges::equal(claim.members, gadget_of(game).sets, {}, orbits::to_set);
}

// A gadget game, or one in the Maker form, as its rows state it. A majority game's family is made of single points.
struct MakerRows {
  explicit MakerRows(const Construction& game) : base(game.family == Family::gadget ? game : game.parts[0]) {
    numbers = game.family == Family::gadget ? game.line_sizes : game.numbers;
    if (base.family == Family::majority) numbers.insert(numbers.begin() + 1, base.numbers.begin(), base.numbers.end());
  }

  // Its lines are the sets of the members' size that are no members.
  Game listed(const Limits& limits) const { return maker_game(base.line_sizes[0], {}, base, limits).game(limits); }

  const Construction& base;
  std::vector<int> numbers;
};

void write_maker_form(Output& output, const MakerRows& rows, const CertificateOptions& options, const Limits& limits) {
  const Construction& base = rows.base;
  output.row(fmt::format("construction maker {}", fmt::join(rows.numbers, " ")));
  if (base.family == Family::majority) {
    output.row("family point");
  } else if (base.family == Family::gadget) {
    write_gadget(output, fmt::format("family gadget {}", base.points()), gadget_of(base));
  } else if (base.family == Family::even && base.points() > points_for_a_parts_strategy) {
    output.row(fmt::format("family even {}", base.points()));
  } else {
    write_generators(output, "family listed", base);
    write_proved_game_rows(output, rows.listed(limits), first_wins, options, limits);
  }
}

bool defines_family(const verify::ConstructionClaim& family, const MakerRows& rows, const Limits& limits) {
  const Construction& base = rows.base;
  if (base.family == Family::majority) return family.kind == "point";
  if (family.points != base.points()) return false;
  if (family.gadget && base.family == Family::gadget) return has_sets_of(*family.gadget, base);
  if (family.kind == "listed") return Game(family.points, family.lines) == rows.listed(limits);
  return family.kind == "even" && base.family == Family::even;
}

}  // namespace

bool defines(const verify::ConstructionClaim& claim, const Construction& game, const Limits& limits) {
  if (claim.points != game.points()) return false;
  if (claim.kind == "listed") return game.listable() && Game(claim.points, claim.lines) == game.game(limits);
  const auto part_is = [&](int stated, int part) { return defines(claim.parts[stated], game.parts[part], limits); };
  switch (game.family) {
    case Family::majority:
    case Family::even:
      return claim.kind == (game.family == Family::even ? "even" : "majority") && claim.numbers == game.numbers;
    case Family::disjoint_union:
    case Family::lift:
      return claim.kind == (game.family == Family::lift ? "lift" : "union") && claim.numbers == game.numbers &&
             part_is(0, 0);
    case Family::product:
      return claim.kind == "product" && ((part_is(0, 0) && part_is(1, 1)) || (part_is(0, 1) && part_is(1, 0)));
    case Family::gadget:
    case Family::maker: {
      const MakerRows rows(game);
      return claim.kind == "maker" && claim.numbers == rows.numbers && defines_family(claim.parts[0], rows, limits);
    }
    case Family::shadow:
      return claim.shadow && claim.numbers == game.numbers && has_sets_of(claim.shadow->gadget, game) &&
             std::ranges::equal(claim.shadow->generators, game.group.generators, {}, {}, &Permutation::images);
    default:
      return false;
  }
}

std::optional<WinProof> proof_to_write(const AnyGame& game, const GameClaim& claim, const CertificateOptions& options,
                                       const Limits& limits) {
  const bool fits = claim.rules == Rules::avoid && claim.position == Position{} && claim.at_least == Outcome::first;
  if (!fits || !options.theorems || game.points() <= points_for_a_strategy) return std::nullopt;
  return prove_win(game, limits);
}

void write_proved_game_rows(Output& output, const AnyGame& game, const GameClaim& claim,
                            const CertificateOptions& options, const Limits& limits) {
  if (const auto proof = proof_to_write(game, claim, options, limits))
    return write_by_proof(output, *proof, options, limits);
  write_game_rows(output, game.listed(limits), claim, options, limits);
}

void write_construction(Output& output, const Construction& win, const CertificateOptions& options,
                        const Limits& limits) {
  const AnyGame game(win);
  const bool large = win.points() > points_for_a_parts_strategy;
  if (win.family == Family::disjoint_union) {
    output.row(fmt::format("construction union {}", win.numbers[0]));
    write_construction(output, win.parts[0], options, limits);
  } else if (large && (win.family == Family::majority || win.family == Family::even)) {
    output.row(fmt::format("construction {} {}", win.family == Family::even ? "even" : "majority",
                           fmt::join(win.numbers, " ")));
  } else if (win.family == Family::gadget || (large && win.family == Family::maker)) {
    write_maker_form(output, MakerRows(win), options, limits);
  } else if (win.family == Family::shadow) {
    output.row(fmt::format("construction shadow {}", fmt::join(win.numbers, " ")));
    for (const Permutation& generator : win.group.generators) output.row("generator", generator.images());
    write_gadget(output, "gadget", gadget_of(win));
  } else if (win.family == Family::lift && !game.quick_to_list()) {
    output.row(fmt::format("construction lift {}", win.numbers[0]));
    write_construction(output, win.parts[0], options, limits);
  } else if (win.family == Family::product && !game.quick_to_list()) {
    write_product(output, win, options, limits);
  } else {
    write_generators(output, "construction listed", win);
    write_proved_game_rows(output, game, first_wins, options, limits);
  }
}

void write_any_game_certificate(Output& output, const AnyGame& game, const GameClaim& claim,
                                const CertificateOptions& options, const Limits& limits) {
  const std::optional<WinProof> proof = proof_to_write(game, claim, options, limits);
  if (!proof) return write_game_certificate(output, game.listed(limits), claim, options, limits);
  write_heading(output);
  if (game.quick_to_list() || proof->kind == Kind::mirror) {
    write_by_proof(output, *proof, options, limits);
  } else {
    output.row("# " + game.construction()->name);
    write_construction(output, *game.construction(), options, limits);
  }
  output.row("end");
}

}  // namespace avoidance::certify
