#include "report/citations.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "base/json.hpp"
#include "base/text.hpp"
#include "base/version.hpp"
#include "info/game_name.hpp"
#include "report/bibliography.hpp"

namespace avoidance::report {
namespace {

constexpr std::string_view the_paper = "JohnsonLeaderWalters2017";
constexpr std::string_view group_library = "GAP TransGrp Hulpke2005";

struct OperationSources {
  std::string_view operation;
  bool about_transitive_games;  // so that it rests on the paper and the library of groups
  std::string_view keys;
};

constexpr OperationSources operation_sources[] = {
    {"classify", true, "McKayPiperno2014"},
    {"search", true, "McKayPiperno2014 CaDiCaL2024"},
    {"report", true, "McKayPiperno2014"},
    {"atlas", true, "McKayPiperno2014 CaDiCaL2024"},
    {"info", true, "McKayPiperno2014 CaDiCaL2024"},
    {"solve", false, "McKayPiperno2014"},
    {"groups", false, group_library},
    {"verify", false, ""},
};

const OperationSources* sources_of(std::string_view operation) {
  const auto* const found = std::ranges::find(operation_sources, operation, &OperationSources::operation);
  return found == std::end(operation_sources) ? nullptr : found;
}

std::size_t place_of_entry(const std::string& key) {
  const std::size_t place = bibliography.find("{" + key + ",\n");
  if (place == std::string_view::npos) throw std::logic_error("internal error: the bibliography has no entry " + key);
  return bibliography.rfind('@', place);
}

}  // namespace

bool Citations::are_known_for(std::string_view operation) { return sources_of(operation) != nullptr; }

Citations::Citations(std::string_view operation) : versions_{{"avoidance", std::string(version())}} {
  const OperationSources& sources = *sources_of(operation);
  add(sources.keys);
  if (!sources.about_transitive_games) return;
  add(the_paper);
  add(group_library);
}

void Citations::add(std::string_view keys) {
  for (const std::string_view key : split_at(keys, ' ')) {
    if (!key.empty()) versions_.try_emplace(std::string(key));
  }
}

void Citations::add_theorem(std::string_view name, bool biased) {
  if (name == "blocking-potential") add(biased ? "ErdosSelfridge1973 Beck1982" : "ErdosSelfridge1973");
  if (name == "avoiding-potential") add(biased ? "Lu1991 HefetzKrivelevichSzabo2007" : "Lu1991");
  if (name == "line-pairing" || name == "strategy-stealing") add("HalesJewett1963");
  if (name == "no-draw" || name == "line-pairing") add("CaDiCaL2024");
  if (name == "isbell") add("Isbell1957");
}

void Citations::add_row(const Json& row) {
  constexpr int last_degree_of_hulpke = 30;
  const Json game = row.value("game", Json());
  const std::string name = game.is_string() ? game.get<std::string>() : "";
  if (library::looks_like_game_name(name)) add(group_library);
  if (name.find("transversals:") != std::string::npos) add("MurakamiUno2014");
  if (row.contains("lean")) add("MouraUllrich2021");
  if (row.contains("search") || row.contains("construction")) add(the_paper);
  if (row.contains("search")) add(group_library);
  if (has("TransGrp") && row.value("degree", row.value("points", Json())) > last_degree_of_hulpke) add("HoltRoyle2020");

  const Json& played = game.is_object() ? game : row;  // a certificate's claim, or a solution
  if (!played.contains("rules")) return;
  const std::string rules = played["rules"];
  const bool biased = played.value("bias", Json::array({1, 1})) != Json::array({1, 1});
  if (rules == "avoid" || rules == "plus") add(the_paper);
  if (const Json theorems = row.value("theorems", Json()); theorems.is_array()) {
    for (const Json& theorem : theorems) add_theorem(theorem.get<std::string>(), biased);
  }
  if (!game.is_object() && !(row.value("nodes", Json()) > 0)) return;
  // A search, like a strategy, ends its branches by the potentials and by pairings.
  const bool wants_lines = rules == "achieve" || rules == "maker-breaker" || rules == "client-waiter";
  add_theorem(wants_lines ? "blocking-potential" : "avoiding-potential", biased);
  add("HalesJewett1963");
  if (rules == "achieve" && !game.is_object()) add("AllisMeulenHerik1994");
}

std::vector<std::string> Citations::keys() const {
  std::vector<std::string> found;
  found.reserve(versions_.size());
  for (const auto& entry : versions_) found.push_back(entry.first);
  std::ranges::sort(found, {}, place_of_entry);
  return found;
}

std::string Citations::bibtex() const {
  std::string text;
  for (const std::string& key : keys()) {
    const std::string_view entry = bibliography.substr(place_of_entry(key));
    const std::string& used = versions_.at(key);
    text += fmt::format("{}{}{}\n}}\n", text.empty() ? "" : "\n", entry.substr(0, entry.find("\n}")),
                        used.empty() ? "" : fmt::format("\n  note = {{Version {}}},", used));
  }
  return text;
}

}  // namespace avoidance::report
