#include "app/report.hpp"
#include "kernel/operations.hpp"
#include "kernel/request.hpp"
#include "report/play_page.hpp"
#include "results/answer_json.hpp"
#include "results/classification_json.hpp"

namespace avoidance::kernel {
namespace {

// Records in a row that come from one command are one run.
std::vector<Results> reported_runs(const Json& request) {
  std::vector<Results> runs;
  try {
    for (const Json& record : request.at("records")) {
      const Provenance provenance{record.at("command"), record.at("versions")};
      if (runs.empty() || runs.back().provenance != provenance) runs.push_back({.provenance = provenance});
      if (const Json state = Json::parse(record.at("state").get<std::string>()); state.contains("verdict")) {
        runs.back().answers.push_back(exists::answer_from_json(state));
      } else {
        runs.back().degrees.push_back(classify::state_from_json(state));
      }
    }
  } catch (const Json::exception&) {
    throw InputError("a result is damaged: its component <state>, <command> or <versions> was changed");
  }
  return runs;
}

Json written_report(const Json& request, const Limits& limits) {
  SessionGroups groups(limits);
  const report::Format format = report::parse_format(request.at("format").get<std::string>());
  return text_or_file(request, [&] {
    return app::report({caller_of(request, limits), reported_runs(request), format, request.at("full")}, groups, limits);
  });
}

Json written_play_page(const Json& request, const Limits& limits) {
  report::PlayPageOptions options{request.at("name"), parse_rules(request.at("rules").get<std::string>())};
  if (const Json& side = request.at("as"); !side.is_null()) options.person = parse_player(side.get<std::string>());
  return text_or_file(request, [&] { return report::play_page(game_from_json(request.at("game")), options, limits); });
}

}  // namespace

Operations report_operations() { return {{"report", written_report}, {"playPage", written_play_page}}; }

}  // namespace avoidance::kernel
