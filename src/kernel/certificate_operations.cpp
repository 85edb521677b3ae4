#include "certify/certificate.hpp"
#include "certify/check.hpp"
#include "kernel/operations.hpp"
#include "kernel/position_request.hpp"
#include "results/answer_json.hpp"

namespace avoidance::kernel {
namespace {

// Returns the text, or the name of the file if one was given.
Json written_certificate(const Json& request,
                         const std::function<void(certify::Output&, const certify::CertificateOptions&)>& write) {
  certify::CertificateOptions options{request.at("theorems")};
  if (const Json& folder = request.at("dimacs"); !folder.is_null()) options.dimacs_folder = folder.get<std::string>();
  const Json& file = request.at("file");
  certify::Output output = file.is_null() ? certify::Output() : certify::Output(file.get<std::string>());
  write(output, options);
  output.commit();
  return file.is_null() ? Json(output.take_text()) : file;
}

Json certificate_for_game(const Json& request, const Limits& limits) {
  const Game game = game_from_json(request.at("game"));
  SolveOptions asked{.rules = parse_rules(request.at("rules").get<std::string>()), .theorems = request.at("theorems")};
  asked.position = requested_position(game, asked.rules, request);
  return written_certificate(request, [&](certify::Output& output, const certify::CertificateOptions& options) {
    const Solution solution = solve(game, asked, limits);
    if (solution.stopped != StopReason::none) throw LimitReached(solution.stopped);
    const certify::GameClaim claim{asked.rules, asked.position, solution.at_least, solution.at_most};
    certify::write_game_certificate(output, game, claim, options, limits);
  });
}

Json certificate_for_search(const Json& request, const Limits& limits) {
  certify::SearchClaim claim{{}, request.at("eachGroup"), certify::library_name(request.at("transgrp"))};
  for (const Json& answer : request.at("answers")) claim.answers.push_back(exists::answer_from_json(answer));
  return written_certificate(request, [&](certify::Output& output, const certify::CertificateOptions& options) {
    certify::write_search_certificate(output, claim, options, limits);
  });
}

// The core cannot call GAP. So if the checker needs groups that the request lacks, the reply names them, and GAP asks
// again.
Json checked_certificate(const Json& request, const Limits& limits) {
  Json needs;
  verify::Options options = certify::checker_options(limits);
  options.note = [&](const std::string& text) { limits.report(text); };
  options.library = [&](int degree, bool minimal_only) -> std::optional<verify::LibraryGroups> {
    const Json wanted{{"degree", degree}, {"minimal", minimal_only}};
    if (request.contains("groups") && request.at("needs") == wanted) {
      return certify::library_groups(request.at("transgrp"), named_groups_from_json(request.at("groups")));
    }
    needs = wanted;
    return std::nullopt;
  };
  const verify::Report report = request.contains("file")
                                    ? verify::check_file(request.at("file"), options)
                                    : verify::check_bytes(request.at("text").get_ref<const std::string&>(), options);
  if (report.verdict == verify::Verdict::unknown) limits.check();
  Json json = certify::report_json(report);
  json["needs"] = needs;
  return json;
}

}  // namespace

Operations certificate_operations() {
  return {{"gameCertificate", certificate_for_game},
          {"searchCertificate", certificate_for_search},
          {"checkCertificate", checked_certificate}};
}

}  // namespace avoidance::kernel
