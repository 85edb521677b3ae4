#include "cli/certificate_files.hpp"

#include "certify/check.hpp"
#include "cli/console.hpp"
#include "cli/gap/group_library.hpp"

namespace avoidance::cli {

CertificateFiles::CertificateFiles(const Arguments& arguments)
    : file_(arguments.text("--certificate")),
      options_{!arguments.has("--no-theorems"), arguments.text("--dimacs")},
      limits_(arguments.limits()) {
  if (const auto& folder = options_.dimacs_folder) {
    std::error_code error;
    std::filesystem::create_directories(*folder, error);
    if (error) throw InputError("cannot make the folder " + folder->string() + ": " + error.message());
  }
  if (file_ || options_.dimacs_folder) output_.emplace(file_.value_or("/dev/null"));
}

void CertificateFiles::write(const Game& game, const SolveOptions& options, const Solution& solution) {
  if (!wanted()) return;
  const bool nothing_known = solution.at_least == Outcome::second && solution.at_most == Outcome::first;
  if (nothing_known || (solution.stopped != StopReason::none && !solution.outcome())) {
    complain("no certificate was written, because the outcome is unknown");
    return;
  }
  const certify::GameClaim claim{options.rules, options.position, solution.at_least, solution.at_most};
  finish([&] { certify::write_game_certificate(*output_, game, claim, options_, limits_); });
}

void CertificateFiles::write(std::vector<exists::Answer> answers, bool each_group) {
  if (!wanted()) return;
  certify::SearchClaim claim{std::move(answers), each_group};
  if (!claim.settled()) {
    complain("no certificate was written, because a verdict is unknown");
    return;
  }
  finish([&] {
    if (claim.needs_library()) claim.library = certify::library_name(GroupLibrary(limits_).versions().transgrp);
    certify::write_search_certificate(*output_, claim, options_, limits_);
  });
}

void CertificateFiles::finish(const std::function<void()>& write_rows) {
  flush_output();
  try {
    write_rows();
    output_->commit();
  } catch (const std::exception&) {
    complain("no certificate was written");
    throw;
  }
  if (file_) note("wrote the certificate " + *file_);
  if (options_.dimacs_folder && std::filesystem::is_empty(*options_.dimacs_folder)) {
    note("this evidence has no SAT formula, so --dimacs wrote nothing");
  }
}

}  // namespace avoidance::cli
