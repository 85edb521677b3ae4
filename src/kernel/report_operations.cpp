#include "base/files.hpp"
#include "kernel/operations.hpp"
#include "kernel/provenance.hpp"
#include "report/play_page.hpp"
#include "report/report.hpp"
#include "results/answer_json.hpp"
#include "results/classification_json.hpp"

namespace avoidance::kernel {
namespace {

Json provenance_record(const Json& request, const Limits& /*limits*/) {
  const Provenance provenance = provenance_from_request(request);
  return {{"command", provenance.command}, {"versions", provenance.versions}};
}

Json answer_state(const Json& request, const Limits& /*limits*/) { return json_row(request); }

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

report::Format requested_format(const Json& request) {
  return report::parse_format(request.at("format").get<std::string>());
}

// Returns the text, or the name of the file if one was given.
Json text_or_file(const Json& request, const std::function<std::string()>& make_text) {
  const Json& name = request.at("file");
  if (name.is_null()) return make_text();
  AtomicFile file(name.get<std::string>());
  file.write(make_text());
  file.commit();
  return name;
}

Json report_lattices(const Json& request, const Limits& /*limits*/) {
  return report::lattices_wanted(reported_runs(request), requested_format(request));
}

Json written_report(const Json& request, const Limits& /*limits*/) {
  report::Lattices lattices;
  for (const Json& data : request.at("lattices"))
    lattices[data.at(0).at("degree")] = report::pictured_groups(Lattice(data));
  return text_or_file(request,
                      [&] { return report::render(reported_runs(request), requested_format(request), lattices); });
}

Json written_play_page(const Json& request, const Limits& limits) {
  report::PlayPageOptions options{request.at("name"), parse_rules(request.at("rules").get<std::string>())};
  if (const Json& side = request.at("as"); !side.is_null()) options.person = parse_player(side.get<std::string>());
  return text_or_file(request, [&] { return report::play_page(game_from_json(request.at("game")), options, limits); });
}

}  // namespace

Operations report_operations() {
  return {{"provenance", provenance_record},
          {"answerState", answer_state},
          {"reportLattices", report_lattices},
          {"report", written_report},
          {"playPage", written_play_page}};
}

}  // namespace avoidance::kernel
