// First every good reply is followed, up to symmetry, except where some reply ends the branch. Then the replies are
// chosen. A "position" has the opponent to move, and a "threat" the owner; both are kept as their canonical images.
#include "certify/small_strategy.hpp"

#include <unordered_map>

#include "certify/canonical_image.hpp"
#include "certify/leaves.hpp"
#include "certify/smallest_cover.hpp"

namespace avoidance::certify {
namespace {

class SmallExtractor {
 public:
  SmallExtractor(const Game& game, const Group& symmetry, Solver& solver, const StrategyRequest& request,
                 SymmetryNumbers& numbers, const std::function<void(Node)>& on_node, const Limits& limits)
      : leaves_(game, request),
        images_(symmetry),
        solver_(solver),
        request_(request),
        numbers_(numbers),
        on_node_(on_node),
        limits_(limits) {}

  std::optional<Turn> start() {
    constexpr std::size_t most_positions = 30'000;
    const SetPair start{request_.start.owned_by(request_.owner), request_.start.owned_by(opponent(request_.owner))};
    const bool owner_starts = request_.start.to_move == request_.owner;
    if (const auto found = owner_starts ? std::nullopt : leaves_.find(hands(start))) return Turn{0, *found};
    if (owner_starts) {
      threat_number(start);
    } else {
      graph_.answers.push_back({position_number(start)});
      threats_.emplace_back();
    }
    for (std::size_t next = 0; next < positions_.size(); ++next) {
      if (positions_.size() > most_positions) return std::nullopt;
      limits_.check();
      add_threats(static_cast<int>(next));
    }
    chosen_ = choose_answers(graph_, 0, limits_);
    node_numbers_.resize(positions_.size());
    return owner_starts ? answer(start) : Turn{0, link_to(start)};
  }

 private:
  struct Threat {
    std::vector<PointSet> replies;  // one for each answer in the graph
    std::optional<Turn> ending;
  };
  using Numbers = std::unordered_map<SetPair, int, SetPairHash>;

  Hands hands(SetPair owned) const { return leaves_.hands(owned.first, owned.second); }

  Position position(SetPair owned) const {
    return request_.owner == Player::first ? Position{owned.first, owned.second, Player::second}
                                           : Position{owned.second, owned.first, Player::first};
  }

  std::optional<Turn> ending_turn(SetPair owned) const {
    const Hands both = hands(owned);
    return both.free == 0 ? Turn{} : leaves_.find_last_turn(both);
  }

  int position_number(SetPair owned) {
    const auto [entry, fresh] = position_numbers_.try_emplace(images_.find(owned), positions_.size());
    if (fresh) {
      positions_.push_back(entry->first);
      graph_.threats.emplace_back();
    }
    return entry->second;
  }

  int threat_number(SetPair given) {
    const SetPair owned = images_.find(given);
    const auto [entry, fresh] = threat_numbers_.try_emplace(owned, threats_.size());
    if (!fresh) return entry->second;
    Threat& threat = threats_.emplace_back(Threat{{}, ending_turn(owned)});
    std::vector<int>& answers = graph_.answers.emplace_back();
    for (const int point : orbits::points_of(threat.ending ? 0 : hands(owned).owner.safe)) {
      const SetPair next{owned.first | orbits::singleton(point), owned.second};
      if (solver_.can_reach(position(next), request_.goal == Goal::win ? Goal::draw : Goal::win)) continue;
      threat.replies.push_back(orbits::singleton(point));
      answers.push_back(position_number(next));
    }
    return entry->second;
  }

  void add_threats(int number) {
    const SetPair owned = positions_[number];
    for (const int move : orbits::points_of(hands(owned).opponent.safe)) {
      const int threat = threat_number({owned.first, owned.second | orbits::singleton(move)});
      if (std::ranges::count(graph_.threats[number], threat) == 0) graph_.threats[number].push_back(threat);
    }
  }

  // The choice was made for the canonical image, and is carried back.
  Turn answer(SetPair owned) {
    const int number = threat_numbers_.at(images_.find(owned));
    const Permutation back = images_.last_element().inverse();
    const Threat& threat = threats_[number];
    if (threat.ending) return {back.image(threat.ending->reply), threat.ending->next.image_under(back)};
    const std::vector<int>& answers = graph_.answers[number];
    const PointSet reply = back.image(threat.replies[std::ranges::find(answers, chosen_[number]) - answers.begin()]);
    return {reply, link_to({owned.first | reply, owned.second})};
  }

  // A node shows its position as play first reaches it.
  Link link_to(SetPair owned) {
    const int number = position_numbers_.at(images_.find(owned));
    const Permutation to_image = images_.last_element();
    if (node_numbers_[number] == 0) write_node(number, owned);
    Link link{.kind = Link::Kind::node, .node = node_numbers_[number]};
    if (positions_[number] == owned) return link;
    images_.find(positions_[number]);
    link.symmetry = numbers_(to_image * images_.last_element().inverse());
    return link;
  }

  void write_node(int number, SetPair owned) {
    positions_[number] = owned;
    const Position here = position(owned);
    Node node{here.first, here.second, {}};
    for (const int move : orbits::points_of(hands(owned).opponent.safe)) {
      node.steps.push_back({move, answer({owned.first, owned.second | orbits::singleton(move)})});
    }
    on_node_(std::move(node));
    node_numbers_[number] = ++written_;
  }

  Leaves leaves_;
  CanonicalImage images_;
  Solver& solver_;
  const StrategyRequest& request_;
  SymmetryNumbers& numbers_;
  const std::function<void(Node)>& on_node_;
  const Limits& limits_;

  std::vector<SetPair> positions_;  // the owner's points, and the opponent's
  std::vector<Threat> threats_;
  Numbers position_numbers_;
  Numbers threat_numbers_;
  ChoiceGraph graph_;
  std::vector<int> chosen_;
  std::vector<std::uint32_t> node_numbers_;  // by position; 0 until it is written
  std::uint32_t written_ = 0;
};

}  // namespace

std::optional<Turn> extract_small_strategy(const Game& game, const Group& symmetry, Solver& solver,
                                           const StrategyRequest& request, SymmetryNumbers& numbers,
                                           const std::function<void(Node)>& on_node, const Limits& limits) {
  if (!request.rules.single_points()) return std::nullopt;
  return SmallExtractor(game, symmetry, solver, request, numbers, on_node, limits).start();
}

}  // namespace avoidance::certify
