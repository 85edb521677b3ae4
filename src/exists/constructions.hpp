// The paper's constructions, for a degree and for a given group.
#pragma once

#include "exists/task.hpp"

namespace avoidance::exists {

// "Yes" if one of the paper's games meets the conditions; "unknown" if one does but cannot be confirmed.
std::optional<Answer> construct_for_degree(int degree, const Conditions& conditions, bool theorems,
                                           const Limits& limits);

// On an even number of points, the game of an Isbell family that the group preserves. On an odd number, the majority
// game whose buckets are blocks of the group.
class ConstructionTask : public Task {
 public:
  explicit ConstructionTask(const Case& subject) : subject_(subject) {}

  Cost setup() const override;
  double handicap() const override { return 1; }
  Turn run(double budget, const Limits& limits) override;

 private:
  Turn isbell_win(const Limits& limits) const;
  Turn majority_win(const Limits& limits) const;
  Turn checked(const Game& game, std::string reason, std::string name, const Limits& limits) const;

  Case subject_;
};

}  // namespace avoidance::exists
