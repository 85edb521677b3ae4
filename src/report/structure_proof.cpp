// doc/methods/paper.md and maker-form.md have these arguments for all sizes.
#include "report/structure_proof.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "constructions/even.hpp"
#include "constructions/families.hpp"
#include "constructions/gadget.hpp"
#include "report/game_words.hpp"
#include "report/proof_sentences.hpp"

namespace avoidance::report {
namespace {

constexpr std::string_view pretending =
    "When he must move in a part where the opponent has not just moved, he pretends that the opponent has claimed some "
    "free point there. An extra point for the opponent can only make his task harder.";

// "the game even:6", or "the game on 6 points"
std::string game_phrase(const AnyGame& game) {
  return game.construction() ? "the game " + game.construction()->name
                             : "the game on " + counted(game.points(), "point");
}

class StepWriter {
 public:
  StepWriter(std::vector<Block>& blocks, const WinProof& step) : blocks_(blocks), step_(step), names_(step.game) {}

  void write() {
    switch (step_.kind) {
      case WinProof::Kind::search:
        return searched();
      case WinProof::Kind::majority:
        return majority();
      case WinProof::Kind::even:
        return even();
      case WinProof::Kind::isbell:
        return isbell();
      case WinProof::Kind::mirror:
        return mirror();
      case WinProof::Kind::copies:
      case WinProof::Kind::product:
        return core();
      case WinProof::Kind::lift:
        return lifted();
      case WinProof::Kind::gadget:
        return gadget();
      case WinProof::Kind::maker:
        return maker_form();
      case WinProof::Kind::shadow:
        return shadow();
    }
  }

 private:
  void say(std::string text) { blocks_.emplace_back(Paragraph{std::move(text)}); }
  bool is_built_as(Family family) const {
    return step_.game.construction() != nullptr && step_.game.construction()->family == family;
  }

  // For a game that was recognised in a list of lines.
  void relabel(const Construction& original) {
    if (is_built_as(original.family)) return;
    std::vector<std::string> places;
    for (const int point : step_.permutation.images()) places.push_back(names_.of(point));
    say(fmt::format("Number the points from 1 in the order {}. The game is then {}. {}", fmt::join(places, ", "),
                    original.name, game_words(original).paragraphs.front()));
  }

  void searched() {
    const Construction* const built = step_.game.construction();
    say("A search finds a winning strategy, which has no short description." +
        (built ? " The command avoid explain " + built->name + " sets it out." : ""));
  }

  void majority() {
    relabel(majority_game(step_.sizes));
    say(
        fmt::format("The strategy is to build a winning set without a wasted move. Call a block active from his first "
                    "point in it until he has his majority there.{}",
                    step_.sizes.size() > 2 ? " He chooses a largest block by these rules, then a block within it by "
                                             "the same rules, and so on down to a point."
                                           : ""));
    blocks_.emplace_back(
        List{{"If the opponent has just moved in an active block, he moves there.",
              "Otherwise, if he has begun fewer than a majority of the blocks, he begins an empty one.",
              "Otherwise he moves in any active block."}});
    say(fmt::format(
        "This wins. He is the first in each block that he begins, and answers every move there, so he gets his "
        "majority in it. For each empty block that the opponent spoils he begins another, so the second rule always "
        "finds one. After {0} moves he thus owns a winning set, which is no line. Any two winning sets meet, because "
        "two majorities of the same things share one of them. So the opponent's first {0} points are not a winning "
        "set: they are a line.",
        step_.game.shortest_line()));
  }

  void even() {
    relabel(even_game(step_.game.points()));
    const EvenBoard board(step_.game.points());
    const int size = board.bin_size;
    say("The strategy is to build a winning set. To open a pair is to claim the first of its points to go. He starts "
        "by opening the first pair, and until the first rule below applies, just one pair is half taken after each of "
        "his moves.");
    blocks_.emplace_back(List{{
        "If the opponent opens a pair that may be empty when the half-taken one is full, he fills the half-taken one. "
        "He then takes one point of each untouched pair, answering there if the opponent opens it, and so gets a "
        "winning set of the second kind.",
        "If the opponent opens any other pair, he claims its other point.",
        size == 2 ? "If the opponent takes the rest of the half-taken pair, he opens the first untouched pair."
                  : "If the opponent takes the rest of the half-taken pair, he opens a pair in the first bin that is "
                    "not full.",
    }});
    if (size == 2) {
      say("If the first rule never applies, the middle pair is untouched when he reaches it, and from then on the "
          "opponent opens no pair. So he himself opens the last, and chooses the point that gives him an odd number of "
          "even points.");
    } else {
      say(fmt::format(
          "Suppose that the first rule never applies. Then the middle bin is empty when he reaches it, and from then "
          "on the opponent opens no pair in a later bin. Within a bin he can choose a window of {0} and go through it "
          "in order, getting the window's point of each untouched pair that meets it. In the last bin that he finds "
          "empty, that puts his maximal place at most {1} before the window, so he can aim it to within {1}.",
          size == 4 ? "one place" : fmt::format("{} consecutive places", size / 4), size / 4));
      say(fmt::format(
          "For a bin in which he already has points, the key lemma of Johnson, Leader and Walters (Transitive "
          "avoidance "
          "games, section 4) gives numbers t and s, and two windows. However the other pairs fall, one window puts the "
          "maximal place from t - s to t, and the other from t to below t + {0} - s. His forecast is the sum of the "
          "maximal places of the finished bins and the t of the later ones, modulo {1}. The last empty bin makes it "
          "less than {0}. In each later bin he takes the first window if the forecast is at least s, and otherwise the "
          "second, which keeps it so. At the end it is the true sum, and he has a winning set of the first kind.",
          size / 2, size));
    }
    say(fmt::format(
        "This wins. The points outside a winning set are never a winning set, since {}, or the full and the "
        "empty pair change places. So his {} points are no line, and the opponent's are one.",
        size == 2 ? "they have an even number of even points" : fmt::format("their sum differs by {}", size / 2),
        step_.game.points() / 2));
  }

  void isbell() {
    say("Each player ends with half of the points, and exactly one half is a line, so one player has a winning "
        "strategy. If it were the second, the first could steal it: he claims a spare point, and then follows it as if "
        "he were second. When it calls for the spare point he claims another, and at the end it calls for the last "
        "one. He would then own the half that is no line. So the strategy is the first player's, though this argument "
        "does not find it.");
  }

  void mirror() {
    say(theorem_sentences({TheoremKind::mirror, Outcome::second, step_.permutation}, step_.game.board(), Rules::avoid,
                          names_));
    say(no_draw_sentences(step_.game.listed(), true));
  }

  void core() {
    PointList fixed;
    for (int point = 0; point < step_.game.points(); ++point) {
      if (step_.permutation[point] == point) fixed.push_back(point);
    }
    const std::string inside = game_phrase(step_.part->game);
    if (is_built_as(Family::disjoint_union)) {
      say(
          fmt::format("Call the points {} to {} the core, and pair off the other copies. The partner of a point "
                      "outside the core is the point at the same place in the paired copy.",
                      fixed.front() + 1, fixed.back() + 1));
    } else {
      say(
          fmt::format("The symmetry {} gives each point a partner, except those of the core {}. Every line with points "
                      "both inside and outside the core holds two partners. With its points numbered in that order, "
                      "the lines within the core make {}.",
                      names_.of(step_.permutation), names_.set(fixed), inside));
    }
    say(
        fmt::format("The strategy is to open in the core, and to answer each move there by a winning strategy for {}. "
                    "He answers any other point with its partner. This wins. He never owns two partners, so he owns a "
                    "line outside the core only after the opponent owns its image, and no line that is partly in it. "
                    "The opponent, if he lasts so long, loses in the core.",
                    inside));
  }

  void lifted() {
    const int size = step_.game.shortest_line();
    const int shortest = step_.part->game.shortest_line();
    const int block = static_cast<int>(std::ranges::min(step_.blocks, {}, &PointList::size).size());
    if (!is_built_as(Family::lift)) {
      say(fmt::format("The lines are the sets of {} points that hold one of the short lines {}.", size,
                      fmt::join(short_lines(), ", ")));
    }
    say(fmt::format(
        "The strategy is to follow a winning one for {0}, whose lines we call short, until the opponent owns a short "
        "line. Each short line has at least {1} points, and lies within one of {2} blocks of at least {3} points. From "
        "then on he "
        "plays in any block where he has fewer than {4}, and so never owns a short line, nor any line.",
        game_phrase(step_.part->game), shortest, step_.blocks.size(), block, counted(shortest - 1, "point")));
    say(fmt::format(
        "This wins, since the opponent loses when he has {0} points. Before that each player has at most {1}. The "
        "first "
        "has used up at most {2} of the blocks, and the opponent, who needs {3} points to fill another, at most {4}. "
        "That leaves a block to play in.",
        size, size - 1, (size - 1) / (shortest - 1), block - shortest + 2, (size - 1) / (block - shortest + 2)));
  }

  std::vector<std::string> short_lines() const {
    std::vector<std::string> lines;
    for (const PointList& line : step_.part->game.listed().lines()) lines.push_back(names_.set(line));
    return lines;
  }

  void build_with_gadget() {
    const Gadget& gadget = gadget_of(*step_.game.construction());
    std::vector<std::string> pairs;
    for (const PointList& pair : gadget.pairs) pairs.push_back(names_.set(pair));
    say(fmt::format(
        "The strategy is to build a winning set without a wasted move. In the gadget he opens with {}, and can make "
        "sure of one of its sets in {} moves there. Until the last two he claims one point from each of several of the "
        "pairs {}: the partner of the opponent's point if that pair was untouched, and otherwise one that a small "
        "search finds.",
        gadget.opening + 1, gadget.points / 2, fmt::join(pairs, ", ")));
    if (step_.game.points() > gadget.points) {
      say(
          fmt::format("Outside the gadget he answers a point of an untouched pair with its partner. With nothing to "
                      "answer, he claims a point of an untouched pair there, or else goes on in the gadget. {}",
                      pretending));
    }
  }

  void shadow() {
    build_with_gadget();
    say(fmt::format(
        "This wins. His points always lie in a winning set, so they hold no line. After {0} moves he owns all of one, "
        "and the opponent's {0} points lie outside it. The gadget's sets were chosen so that any {0} such points hold "
        "a line; the checker has tried them all.",
        step_.game.points() / 2));
  }

  void gadget() {
    const int points = step_.game.points();
    build_with_gadget();
    say(fmt::format(
        "This wins. After {0} moves he owns a winning set, which is no line. If any two winning sets meet, the "
        "opponent's {0} points are not one, so they are a line. To see that they meet, lay one set's pairs over the "
        "other's, rotated. The pairs form chains, which join up the points of the two gadgets. Suppose that the sets "
        "are disjoint, and that a chain starts at a point of one set in its own gadget. That point is not in the other "
        "set, so the next is; that one is not in the first set, so the next is; and so on. The chain thus ends at a "
        "point that is not in the set in whose gadget it lies. But the gadget's sets were chosen so that, for each of "
        "the {1} rotations and any two of them, some chain has both ends in them.",
        points / 2, points));
  }

  void maker_form() {
    say(
        fmt::format("The strategy is to build a winning set, and then to claim any points. A winning strategy for {} "
                    "builds one of that game's in {} moves.",
                    game_phrase(step_.part->game), step_.part->game.shortest_line()));
    if (!step_.sizes.empty()) {
      say(fmt::format(
          "Call a block active from his first point in it until he has a winning set there. He answers a move in an "
          "active block there. Otherwise he begins an empty block if he has begun fewer than a majority, and else goes "
          "on in an active one. For each empty block that the opponent spoils he begins another, so one is always "
          "left.{} {}",
          step_.sizes.size() > 1 ? " The same rules choose among the smaller blocks within a block." : "", pretending));
    }
    say(
        fmt::format("This wins. His first {0} points hold a winning set, so they are no line. Any two winning sets "
                    "meet{1}. So the opponent's first {0} points hold none: they are a line.",
                    step_.game.shortest_line(),
                    step_.sizes.empty() ? "" : ", since they share a block, and any two within one copy meet"));
  }

  std::vector<Block>& blocks_;
  const WinProof& step_;
  PointNames names_;
};

}  // namespace

void add_structure_proof(std::vector<Block>& blocks, const WinProof& proof) {
  for (const WinProof* step : proof.steps()) {
    blocks.emplace_back(
        Heading{step == &proof ? "How the first player wins" : "How he wins " + game_phrase(step->game)});
    StepWriter(blocks, *step).write();
  }
}

}  // namespace avoidance::report
