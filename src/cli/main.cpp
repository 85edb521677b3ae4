#include <cstdlib>
#include <exception>
#include <new>

#include "cli/allocation.hpp"
#include "cli/console.hpp"
#include "cli/file_arguments.hpp"
#include "cli/gap/server.hpp"
#include "cli/parser.hpp"

namespace avoidance::cli {
namespace {

Status run_command(const std::vector<std::string>& words) {
  const std::optional<Invocation> invocation = parse_command_line(words);
  if (invocation) {
    set_quiet(invocation->arguments.has("--quiet"));
    check_file_arguments(invocation->command, invocation->arguments);
  }
  const Status status = invocation ? invocation->command.run(invocation->arguments) : Status::answered;
  if (status == Status::answered && allocation_was_refused()) throw AllocationRefused();
  flush_output();
  return status;
}

// Says what the exception in hand means.
Status report_failure() {
  try {
    throw;
  } catch (const OutputClosed&) {
    return Status::answered;
  } catch (const InputError& error) {
    complain(error.what());
    return interrupted() ? Status::interrupted : Status::bad_input;
  } catch (const LimitReached& error) {
    complain(std::string("the answer is unknown: ") + error.what());
    return status_after(error.reason);
  } catch (const AllocationRefused&) {
    complain("the answer is unknown: memory limit reached");
    return Status::unknown;
  } catch (const std::bad_alloc&) {
    complain("the answer is unknown: the system has no more memory to give");
    return Status::unknown;
  } catch (const std::exception& error) {
    complain(error.what());
    return interrupted() ? Status::interrupted : Status::failed;
  }
}

Status run_reporting_errors(const std::vector<std::string>& words) {
  // Memory can run out in a destructor.
  std::set_terminate([] {
    if (std::current_exception()) std::_Exit(static_cast<int>(report_failure()));
    std::abort();
  });
  try {
    if (!words.empty() && words.front() == gap_server_word) return serve_gap(words);
    install_signal_handlers();
    return run_command(words);
  } catch (...) {
    return report_failure();
  }
}

}  // namespace
}  // namespace avoidance::cli

int main(int count, char** words) {
  return static_cast<int>(avoidance::cli::run_reporting_errors({words + 1, words + count}));
}
