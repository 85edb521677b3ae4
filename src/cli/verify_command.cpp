#include <iostream>

#include "app/certificates.hpp"
#include "certify/check.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/gap/group_library.hpp"
#include "json/values.hpp"

namespace avoidance::cli {
namespace {

Status run_verify(const Arguments& arguments) {
  const Limits limits = arguments.limits();
  const std::string file = arguments.text("FILE").value();
  app::VerifyRequest request{arguments.caller(), std::filesystem::path(file)};
  if (file == "-") request.certificate = &std::cin;
  GroupLibrary library(limits);
  const verify::Report report = app::verify(request, library, limits);
  if (arguments.has("--json")) print_row(certify::report_json(report));
  if (report.verdict == verify::Verdict::valid) {
    if (!arguments.has("--json")) print(certify::proof_text(report));
    return Status::answered;
  }
  const bool undecided = report.verdict == verify::Verdict::unknown;
  complain(file + ": " + std::string(undecided ? "not checked" : verify::name(report.verdict)) + ": " + report.reason);
  if (undecided) return status_after(limits.stop_reason());
  return report.verdict == verify::Verdict::invalid ? Status::failed : Status::bad_input;
}

}  // namespace

Command verify_command() {
  return {"verify",
          "Check a certificate, and say what it proves and what it trusts",
          {{"FILE", "", "a certificate, plain or compressed, or - for standard input", true},
           option::json,
           option::time,
           option::memory},
          {"avoid solve sim --certificate sim.cert && avoid verify sim.cert",
           "avoid search 7 --certificate seven.cert.gz && avoid verify seven.cert.gz --json"},
          run_verify};
}

}  // namespace avoidance::cli
