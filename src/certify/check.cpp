#include "certify/check.hpp"

#include "json/values.hpp"
#include "orbits/stabiliser_chain.hpp"
#include "orbits/symmetry.hpp"

namespace avoidance::certify {
namespace {

Group group_of(int degree, const verify::PointLists& generators) {
  Group group{degree, {}};
  for (const std::vector<int>& images : generators) group.generators.emplace_back(images);
  return group;
}

Json game_claim_json(const verify::GameClaim& claim) {
  return {{"points", claim.points},
          {"lines", family_json(claim.lines)},
          {"rules", claim.rules},
          {"position", claim.position.empty() ? Json() : Json(claim.position)},
          {"to_move", claim.first_to_move ? "first" : "second"},
          {"claim", claim.claim}};
}

Json search_claim_json(const verify::SearchClaim& claim) {
  Json groups = Json::array();
  for (const verify::GroupClaim& block : claim.blocks) {
    groups.push_back({{"name", block.group.name},
                      {"degree", claim.degree},
                      {"name_checked", block.name_checked},
                      {"generators", family_json(block.group.generators)},
                      {"verdict", block.win_exists ? "yes" : "no"}});
  }
  return {{"degree", claim.degree},
          {"sizes", {claim.smallest_line, claim.largest_line}},
          {"orbits", claim.orbits ? Json(*claim.orbits) : Json()},
          {"exact", claim.exact},
          {"claim", claim.claim},
          {"groups", groups}};
}

std::string listed(const std::string& heading, const std::vector<std::string>& sentences) {
  std::string text = heading + '\n';
  for (const std::string& sentence : sentences) text += "  " + sentence + '\n';
  return text;
}

}  // namespace

verify::Options checker_options(const Limits& limits) {
  verify::Options options;
  options.memory = limits.memory;
  options.should_stop = [limits] { return limits.stopped(); };
  options.has_further_automorphism = [limits](int points, const verify::PointLists& lines,
                                              const verify::PointLists& generators) {
    return orbits::find_symmetry(points, Game(points, lines).lines(), {}, limits).order !=
           orbits::StabiliserChain(group_of(points, generators)).order();
  };
  return options;
}

std::string library_name(const std::string& transgrp_version) { return "TransGrp " + transgrp_version; }

verify::LibraryGroups library_groups(const std::string& transgrp_version, const std::vector<NamedGroup>& groups) {
  verify::LibraryGroups library{library_name(transgrp_version), {}};
  for (const NamedGroup& named : groups) {
    verify::NamedGroup& plain = library.groups.emplace_back(verify::NamedGroup{named.name, {}});
    for (const Permutation& generator : named.group.generators) plain.generators.push_back(generator.images());
  }
  return library;
}

Json report_json(const verify::Report& report) {
  const bool valid = report.verdict == verify::Verdict::valid;
  Json json{{"verdict", verify::name(report.verdict)}, {"valid", valid}};
  if (!valid) {
    json["reason"] = report.reason;
    json["row"] = report.row;
    return json;
  }
  json["proved"] = report.proved;
  json["trusted"] = report.trusted;
  if (report.game) json["game"] = game_claim_json(*report.game);
  if (report.search) json["search"] = search_claim_json(*report.search);
  return json;
}

std::string proof_text(const verify::Report& report) {
  return "The certificate is valid.\n" + listed("Proved:", report.proved) +
         (report.trusted.empty() ? "Trusted: nothing but the checker.\n" : listed("Trusted:", report.trusted));
}

}  // namespace avoidance::certify
