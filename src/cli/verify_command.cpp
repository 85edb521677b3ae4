#include <filesystem>
#include <iostream>

#include "certify/check.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/gap/group_library.hpp"
#include "json/values.hpp"

namespace avoidance::cli {
namespace {

std::optional<verify::LibraryGroups> installed_groups(int degree, bool minimal_only, const Limits& limits) {
  try {
    GroupLibrary library(limits);
    const auto groups = minimal_only ? library.minimal_groups(degree) : library.transitive_groups(degree);
    return certify::library_groups(library.versions().transgrp, groups);
  } catch (const InputError& error) {
    complain(error.what());
    return std::nullopt;
  }
}

Status run_verify(const Arguments& arguments) {
  const Limits limits = arguments.limits();
  const std::string file = arguments.text("FILE").value();
  if (std::error_code error; file != "-" && !std::filesystem::exists(file, error) && !error) {
    throw InputError(file + ": there is no such file");
  }
  verify::Options options = certify::checker_options(limits);
  options.note = [](const std::string& text) { note(text); };
  options.library = [&](int degree, bool minimal_only) { return installed_groups(degree, minimal_only, limits); };
  const verify::Report report =
      file == "-" ? verify::check_stream(std::cin, options) : verify::check_file(file, options);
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
