#include "certify/reply/reply.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "base/text.hpp"
#include "certify/check.hpp"
#include "certify/reply/responders.hpp"
#include "constructions/names.hpp"
#include "constructions/paper_strategies.hpp"
#include "game/graphs.hpp"
#include "game/theorems.hpp"
#include "verify/bytes.hpp"
#include "verify/structure.hpp"

namespace avoidance::certify {
namespace {

// Uncompressed, with one space between words and none around a row.
std::string plain_rows(std::istream& input, const Limits& limits) {
  const verify::Options options;
  verify::Meter meter(options);
  std::string text;
  try {
    verify::Bytes bytes(input, meter);
    for (std::string_view piece; !(piece = bytes.next()).empty(); limits.check()) {
      for (const char letter : piece) {
        const bool is_space = letter == ' ' || letter == '\t' || letter == '\r';
        if (letter == '\n' && text.ends_with(' ')) text.pop_back();
        if (is_space && (text.empty() || text.back() == ' ' || text.back() == '\n')) continue;
        text += is_space ? ' ' : letter;
      }
    }
  } catch (const verify::Refusal& refusal) {
    throw InputError("the certificate is malformed: " + refusal.reason);
  }
  return text;
}

// The rest of the first row that starts so.
std::optional<std::string_view> row_after(std::string_view text, std::string_view start) {
  const std::size_t place = text.find(fmt::format("\n{}", start));
  if (place == std::string_view::npos) return std::nullopt;
  text.remove_prefix(place + 1 + start.size());
  return text.substr(0, text.find('\n'));
}

// The writer puts a construction's name in the comment before it.
AnyGame construction_in(std::string_view text, const verify::ConstructionClaim& claim, const Limits& limits) {
  const std::string_view before = text.substr(0, text.find("\nconstruction "));
  const std::string_view comment = before.substr(before.rfind('\n') + 1);
  if (comment.starts_with("# ") && is_game_name(comment.substr(2))) {
    if (AnyGame game = construction_named(comment.substr(2), limits); game.points() == claim.points) return game;
  }
  throw InputError("the certificate does not name its construction, so its strategy cannot be rebuilt");
}

Responder by_structure(const AnyGame& game, const Limits& limits) {
  const std::optional<WinProof> proof = prove_win(game, limits);
  const std::optional<Strategy> strategy = proof ? winning_strategy(*proof) : std::nullopt;
  if (!strategy) throw InputError("the certificate rests on a structure that gives no explicit strategy");
  return [move = strategy->move, board = PlayedBoard(game.points()), memory = Memory()](const PointList& turn,
                                                                                        int) mutable {
    for (const int point : turn) board.claim(point);
    board.claim(move(board, memory));
    return PointList{board.moves().back()};
  };
}

// Finds the evidence that tells one player what to do. Its responder refers to this.
class EvidenceReader {
 public:
  EvidenceReader(const verify::GameClaim& claim, bool is_first)
      : claim_(claim),
        seconds_lines_(claim.second_lines ? &*claim.second_lines : &claim.lines),
        side_{verify::Match(claim, is_first),           is_first,     is_first ? &claim.lines : seconds_lines_,
              is_first ? seconds_lines_ : &claim.lines, &symmetries_, {}},
        name_(is_first ? "first" : "second"),
        start_(side_.stance(claim.position.empty() ? std::string(claim.points, '.') : claim.position)) {}

  Responder responder(std::string_view text, const AnyGame& game, const Limits& limits) {
    std::vector<std::string_view> rows = split_at(text, '\n');
    std::erase_if(rows, [](std::string_view row) { return row.empty() || row.starts_with('#'); });
    const auto starts_game = [](std::string_view row) { return row.starts_with("game "); };
    bool has_structure = game.construction() != nullptr;
    auto chosen = rows.end();
    for (auto row = std::ranges::find_if(rows, starts_game); !has_structure && *row != "qed"; ++row) {
      if (row->starts_with("node ") || row->starts_with("zone ") || row->starts_with("line ")) continue;
      const std::vector<std::string_view> words = split_at(*row, ' ');
      has_structure = verify::starts_structure(words[0]);
      if (words[0] == "symmetry") symmetries_.emplace_back(points_of_words(words, 1));
      if (is_his(words) && (chosen == rows.end() || row->ends_with(" wins"))) chosen = row;
    }
    if (has_structure && side_.is_first) return by_structure(game, limits);
    if (chosen == rows.end()) refuse();
    return responder_at(chosen);
  }

 private:
  using Row = std::vector<std::string_view>::const_iterator;

  static PointList points_of_words(const std::vector<std::string_view>& words, std::size_t from) {
    PointList points;
    for (; from < words.size(); ++from) points.push_back(points_in_list(words[from]).front());
    return points;
  }

  bool is_his(const std::vector<std::string_view>& words) const {
    const bool starts = claim_.first_to_move == side_.is_first;
    if (words[0] == "pairing" || words[0] == "mirror") return starts == (words[0] == "mirror");
    return words.size() > 1 && words[1] == name_ &&
           (words[0] == "strategy" || words[0] == "zones" || words[0] == "potential" || words[0] == "line-pairs");
  }

  [[noreturn]] void refuse() const {
    const auto steals = [](const std::string& kind) { return kind == "stealing" || kind == "pair-line"; };
    const bool loses = claim_.claim == (side_.is_first ? "second" : "first");
    throw InputError(fmt::format("the {} player is to move, and the certificate has no strategy for him{}", name_,
                                 !loses && std::ranges::any_of(claim_.evidence, steals)
                                     ? ": it rests on strategy stealing, so write one without theorems"
                                     : ", since its claim is '" + claim_.claim + "'"));
  }

  Responder responder_at(Row row) {
    const std::vector<std::string_view> words = split_at(*row, ' ');
    if (words[0] == "pairing" || words[0] == "mirror") {
      const Permutation& involution = symmetries_[points_in_list(words[1]).front()];
      const PointList opening = words[0] == "mirror" ? PointList{first_fixed_point(involution)} : PointList();
      return opening_with(opening, answering_by(involution));
    }
    if (words[0] == "potential" || words[0] == "line-pairs") {
      const PointList pairs = points_of_words(words, 2);
      side_.match.most_turns.reset();  // these count every line
      return side_.match.owner_blocks() ? blocking(side_, start_, pairs, {}) : avoiding(side_, start_, pairs);
    }
    if (words.back() == "blocks") side_.match.owner.line = verify::Effect::nothing;
    while (!(++row)->starts_with("start ")) {
      if (!row->starts_with("symmetry ")) side_.rows.push_back(row->substr(row->find(' ') + 1));
    }
    const std::vector<std::string_view> start = split_at(*row, ' ');
    return words[0] == "zones" ? following_zones(side_, start_, start[1])
                               : following_nodes(side_, start_, start[1], start[2]);
  }

  const verify::GameClaim& claim_;
  const SetFamily* seconds_lines_;
  std::vector<Permutation> symmetries_;
  Side side_;
  std::string_view name_;
  Stance start_;
};

// The real game.
class Replay {
 public:
  Replay(const verify::GameClaim& claim, const AnyGame& game, const Game& board)
      : claim_(claim),
        game_(game),
        board_(board),
        word_(claim.position.empty() ? std::string(claim.points, '.') : claim.position),
        first_moves_(claim.first_to_move) {
    end_if_run_out();
  }

  Player mover() const { return first_moves_ ? Player::first : Player::second; }
  std::optional<Outcome> result() const { return result_; }
  int due() const {
    const verify::Match match(claim_, first_moves_);
    return std::min(match.quota(match.owner, played_), static_cast<int>(std::ranges::count(word_, '.')));
  }

  void take_turn(const PointList& points) {
    if (result_) throw InputError(fmt::format("the game is over after turn {}", played_));
    for (const int point : points) {
      if (word_[point] != '.') throw InputError(fmt::format("the point {} is taken", board_.label(point)));
      word_[point] = letter();
    }
    const verify::Effect effect = verify::Match(claim_, first_moves_).owner.line;
    if (effect != verify::Effect::nothing && owns_line())
      result_ = win_for(effect == verify::Effect::wins ? mover() : opponent(mover()));
    ++played_;
    first_moves_ = !first_moves_;
    end_if_run_out();
  }

  // A responder's answer, made into a whole turn. A line that wins at once comes first.
  PointList whole_turn(PointList points) const {
    const verify::Effect effect = verify::Match(claim_, first_moves_).owner.line;
    if (effect == verify::Effect::wins && !wins_with(points)) {
      const SetFamily rests = Stance{word_}.rests(movers_lines(), first_moves_ ? 'o' : 'x');
      const auto shortest = std::ranges::min_element(rests, {}, &PointList::size);
      if (shortest != rests.end() && std::ssize(*shortest) <= due()) points = *shortest;
    }
    std::erase_if(points, [&](int point) { return word_[point] == letter(); });
    if (effect == verify::Effect::loses && std::ssize(points) < due())
      throw std::logic_error("internal error: the certificate's strategy has no move");
    for (int point = 0; std::ssize(points) < due(); ++point) {
      if (word_[point] == '.' && std::ranges::count(points, point) == 0) points.push_back(point);
    }
    std::ranges::sort(points);
    return points;
  }

 private:
  char letter() const { return first_moves_ ? 'x' : 'o'; }
  const SetFamily& movers_lines() const {
    return first_moves_ || !claim_.second_lines ? claim_.lines : *claim_.second_lines;
  }

  bool wins_with(const PointList& points) const {
    const auto has = [&](int point) { return word_[point] == letter() || std::ranges::count(points, point) > 0; };
    return std::ranges::any_of(movers_lines(), [&](const PointList& line) { return std::ranges::all_of(line, has); });
  }

  bool owns_line() const {
    if (game_.construction() == nullptr) return wins_with({});
    PointList owned;
    for (int point = 0; point < claim_.points; ++point) {
      if (word_[point] == letter()) owned.push_back(point);
    }
    return game_.line_within(owned).has_value();
  }

  void end_if_run_out() {
    const verify::Match match(claim_, true);
    if (result_ || (match.has_turn(played_) && word_.find('.') != std::string::npos)) return;
    result_ = match.owner.wins_full_board      ? Outcome::first
              : match.opponent.wins_full_board ? Outcome::second
                                               : Outcome::draw;
  }

  const verify::GameClaim& claim_;
  const AnyGame& game_;
  const Game& board_;
  std::string word_;
  bool first_moves_;
  int played_ = 0;
  std::optional<Outcome> result_;
};

// Plays the moves, and returns them turn by turn.
SetFamily played_turns(Replay& replay, const SetFamily& given, bool turns_vary) {
  SetFamily turns;
  PointList turn;
  for (const PointList& points : given) {
    for (std::size_t at = 0; at < points.size(); ++at) {
      turn.push_back(points[at]);
      if (turns_vary ? at + 1 < points.size() : std::ssize(turn) < replay.due()) continue;
      if (std::ssize(turn) < replay.due()) break;
      replay.take_turn(turn);
      std::ranges::sort(turn);
      turns.push_back(std::exchange(turn, {}));
    }
    if (turns_vary && !turn.empty()) break;
  }
  if (turn.empty()) return turns;
  throw InputError(fmt::format("turn {} needs {} points, and has {}", turns.size() + 1, replay.due(), turn.size()));
}

}  // namespace

CertifiedStrategies::CertifiedStrategies(std::istream& bytes, const Limits& limits)
    : text_(plain_rows(bytes, limits)), limits_(limits) {
  const bool has_game = row_after(text_, "game ") || row_after(text_, "construction ");
  const auto later_block =
      row_after(text_, "group ") ? text_.find("\ngroup ", text_.find("\ngroup ") + 1) : std::string::npos;
  if (row_after(text_, "search ") && (!has_game || later_block != std::string::npos))
    throw InputError("the certificate is not about one game, so it has no strategy to ask");
  verify::Report report = verify::check_bytes(text_, checker_options(limits));
  if (report.verdict == verify::Verdict::unknown)
    throw LimitReached(limits.stopped() ? limits.stop_reason() : StopReason::memory, report.reason);
  if (report.verdict != verify::Verdict::valid)
    throw InputError(fmt::format("the certificate is {}: {}", verify::name(report.verdict), report.reason));
  if (report.construction) {
    game_ = construction_in(text_, *report.construction, limits);
    claim_.points = game_.points();
    claim_.rules = "avoid";
    claim_.claim = "first";
    board_ = game_.named_board();
    return;
  }
  claim_ = std::move(report.game ? *report.game : report.search->blocks.front().win.value());
  if (verify::Match(claim_, true).offers)
    throw InputError(fmt::format("a strategy under the rules {} cannot be asked for its reply", claim_.rules));
  std::vector<std::string> labels;
  for (const std::string_view label : split_at(row_after(text_, "# labels: ").value_or(""), ' '))
    labels.emplace_back(label);
  if (std::ssize(labels) != claim_.points || labels.front().empty()) labels.clear();
  game_ = Game(claim_.points, claim_.lines, {}, limits);
  if (const auto vertices =
          labels.empty() && !claim_.lines.empty() ? vertices_if_sim_like(game_.listed()) : std::nullopt)
    labels = complete_graph(*vertices).edge_labels();
  board_ = Game(claim_.points, {}, std::move(labels));
}

Reply CertifiedStrategies::reply(const SetFamily& given) const {
  Replay whole(claim_, game_, board_);
  const SetFamily turns = played_turns(whole, given, verify::Match(claim_, true).monotone);
  const Player owner = whole.mover();
  if (whole.result()) return {owner, {}, whole.result()};
  EvidenceReader evidence(claim_, owner == Player::first);
  const Responder responder = evidence.responder(text_, game_, limits_);
  Replay replay(claim_, game_, board_);
  for (std::size_t turn = 0;; ++turn) {
    limits_.check();
    if (replay.mover() == owner) {
      const PointList points = replay.whole_turn(responder(turn == 0 ? PointList() : turns[turn - 1], replay.due()));
      if (turn == turns.size()) {
        replay.take_turn(points);
        return {owner, points, replay.result()};
      }
      if (points != turns[turn]) {
        throw InputError(fmt::format("the {} player is to move, but left his strategy on turn {}, where it claims {}",
                                     to_string(owner), turn + 1, labelled_set(board_, points)));
      }
    }
    replay.take_turn(turns[turn]);
  }
}

}  // namespace avoidance::certify
