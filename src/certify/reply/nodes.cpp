// Following the rows `node` of a strategy, and its leaves.
#include <algorithm>

#include "base/text.hpp"
#include "certify/reply/responders.hpp"

namespace avoidance::certify {
namespace {

Responder following_link(const Side& side, const Stance& stance, std::string_view link);

// Claims these points in order, passing over those that are taken.
Responder claiming_from(PointList points) {
  return [points = std::move(points)](const PointList& turn, int) mutable {
    std::erase_if(points, [&](int point) { return std::ranges::count(turn, point) > 0; });
    if (points.empty()) return PointList();
    const int next = points.front();
    points.erase(points.begin());
    return PointList{next};
  };
}

class NodeResponder {
 public:
  NodeResponder(const Side& side, std::string_view row) : side_(&side) {
    const std::vector<std::string_view> words = split_at(row, ' ');
    stance_ = side.stance(words[0]);
    auto word = words.begin() + 1;
    const auto number = [&] { return points_in_list(*word++).front() + 1; };
    if (side.match.opponent.quota > 1 || !side.match.runs.empty()) stance_.owed = number();
    if (side.match.most_turns) stance_.played = number();
    for (; word != words.end(); ++word) {
      moves_.push_back(points_in_list(steps_.emplace_back(split_at(*word, ':')).front()).front());
    }
  }

  PointList operator()(PointList turn, int due) {
    if (sequel_) return sequel_(turn, due);
    // After a link `g`, the opponent may take a point that the node gives him already. Any move is as good for him.
    if (!moves_.empty() && stance_.word[turn.front()] != Stance::open) turn.front() = moves_.front();
    const auto move = std::ranges::find(moves_, turn.front());
    if (move == moves_.end()) return (sequel_ = excusing(turn.front()))(turn, due);
    const std::vector<std::string_view>& step = steps_[move - moves_.begin()];
    stance_.word[*move] = Stance::his;
    turn.erase(turn.begin());
    if (!turn.empty()) {
      stance_.owed = std::max(stance_.owed - 1, 1);
      return (sequel_ = following_link(*side_, stance_, step.back()))(turn, due);
    }
    ++stance_.played;
    return (sequel_ = following_nodes(*side_, stance_, step[1], step[2]))({}, due);
  }

 private:
  // A move without a step is dominated, or else leaves the owner a line to complete.
  Responder excusing(int move) const {
    SetFamily rests;
    if (side_->match.owner.line == verify::Effect::wins) rests = stance_.rests(*side_->own_lines, Stance::his);
    if (side_->match.opponent.line == verify::Effect::wins) {
      for (PointList& rest : stance_.rests(*side_->opponents_lines, Stance::mine)) rests.push_back(std::move(rest));
    }
    const auto swap = swap_with_dominating(move, moves_, rests, static_cast<int>(stance_.word.size()));
    return swap ? mapped(*swap, *this) : claiming_from({});
  }

  const Side* side_;
  Stance stance_;
  PointList moves_;
  std::vector<std::vector<std::string_view>> steps_;
  Responder sequel_;
};

// First the points that the opponent could take too.
Responder within_reserve(const Side& side, const Stance& stance, PointList reserve) {
  if (side.match.opponent.line == verify::Effect::loses) {
    const SetFamily rests = stance.rests(*side.opponents_lines, Stance::mine);
    std::ranges::stable_partition(reserve, [&](int point) { return std::ranges::count(rests, PointList{point}) == 0; });
  }
  return claiming_from(std::move(reserve));
}

Responder blocking_with_parts(const Side& side, const Stance& stance, std::string_view details) {
  const std::vector<std::string_view> pieces = split_at(details, '+');
  std::vector<PartOfBoard> parts;
  for (auto name = pieces.begin() + 1; name != pieces.end(); ++name) {
    const auto [row, map] = named_row(side, *name, static_cast<int>(stance.word.size()));
    parts.push_back(part_of_board(side, stance, row, map, NodeResponder(side, row)));
  }
  return blocking(side, stance, points_in_list(pieces.front()), std::move(parts));
}

Responder following_link(const Side& side, const Stance& stance, std::string_view link) {
  const int points = static_cast<int>(stance.word.size());
  const char kind = link.front();
  const std::string_view details = link.substr(1);
  if (kind == 'r') return within_reserve(side, stance, points_in_list(details));
  if (kind == 'a') return avoiding(side, stance, points_in_list(details));
  if (kind == 'b') return blocking_with_parts(side, stance, details);
  if (kind == 't' || kind == '-') return claiming_from(points_in_list(details));
  if (kind == 'm') {
    std::vector<int> images = Permutation::identity(points).images();
    const PointList pairs = points_in_list(details);
    for (std::size_t at = 0; at < pairs.size(); ++at) images[pairs[at]] = pairs[at ^ 1];
    return answering_by(Permutation(std::move(images)));
  }
  const auto [row, map] = named_row(side, kind == 'g' ? details : link, points);
  return mapped(map, NodeResponder(side, row));
}

}  // namespace

Responder following_nodes(const Side& side, Stance start, std::string_view reply, std::string_view link) {
  PointList opening = points_in_list(reply);
  for (const int point : opening) start.word[point] = Stance::mine;
  if (!opening.empty()) ++start.played;
  start.owed = side.match.quota(side.match.opponent, start.played);
  return opening_with(std::move(opening), following_link(side, start, link));
}

}  // namespace avoidance::certify
