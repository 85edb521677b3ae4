#include "cli/certificate_files.hpp"

#include "cli/console.hpp"
#include "cli/gap/group_library.hpp"

namespace avoidance::cli {

CertificateFiles::CertificateFiles(const Arguments& arguments)
    : file_(arguments.text("--certificate")), dimacs_(arguments.text("--dimacs")), limits_(arguments.limits()) {
  if (file_ || dimacs_)
    writer_.emplace(file_.value_or("/dev/null"), certify::CertificateOptions{!arguments.has("--no-theorems"), dimacs_});
}

void CertificateFiles::write(const AnyGame& game, const SolveOptions& options, const AnySolution& solution) {
  if (!wanted()) return;
  const bool nothing_known = solution.at_least == Outcome::second && solution.at_most == Outcome::first;
  if (nothing_known || (solution.stopped != StopReason::none && !solution.outcome())) {
    complain("no certificate was written, because the outcome is unknown");
    return;
  }
  finish([&] { writer_->write(game, options, solution, limits_); });
}

void CertificateFiles::write(std::vector<exists::Answer> answers, bool each_group) {
  if (!wanted()) return;
  if (std::ranges::count(answers, exists::Verdict::unknown, &exists::Answer::verdict) > 0) {
    complain("no certificate was written, because a verdict is unknown");
    return;
  }
  GroupLibrary library(limits_);
  finish([&] { writer_->write(std::move(answers), each_group, library, limits_); });
}

void CertificateFiles::finish(const std::function<void()>& write_rows) {
  flush_output();
  try {
    write_rows();
  } catch (const std::exception&) {
    complain("no certificate was written");
    throw;
  }
  if (file_) note("wrote the certificate " + *file_);
  if (dimacs_ && std::filesystem::is_empty(*dimacs_)) {
    note("this evidence has no SAT formula, so --dimacs wrote nothing");
  }
}

}  // namespace avoidance::cli
