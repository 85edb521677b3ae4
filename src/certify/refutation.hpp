// Proofs that a formula has no solution, found by CaDiCaL.
#pragma once

#include <cstdio>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>

#include "certify/formula.hpp"
#include "certify/output.hpp"

namespace avoidance::certify {

// The value of each variable, from 1; nothing if there is no solution. Throws LimitReached.
std::optional<std::vector<bool>> find_solution(const Formula& formula, const Limits& limits);

// The steps wait in a temporary file, since they can be many.
class Refutation {
 public:
  // Nothing if the formula has a solution, or if so many conflicts did not suffice. Throws LimitReached.
  static std::optional<Refutation> find(const Formula& formula, const Limits& limits,
                                        std::optional<int> conflicts = {});

  // As rows of a certificate.
  void write(Output& output) const;
  void write_drat(Output& output) const;

 private:
  using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

  explicit Refutation(File steps) : steps_(std::move(steps)) {}
  // The steps before the empty clause. Each literal is followed by a space.
  void for_each_step(const std::function<void(bool deletion, std::string_view literals)>& visit) const;

  File steps_;
};

// Writes NAME.cnf and NAME.drat in a folder, which is made if it is missing.
void export_refutation(const Formula& formula, const Refutation& refutation, const std::filesystem::path& folder,
                       std::string name);

}  // namespace avoidance::certify
