#include <new>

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
  flush_output();
  return status;
}

Status run_reporting_errors(const std::vector<std::string>& words) {
  try {
    if (!words.empty() && words.front() == gap_server_word) return serve_gap(words);
    install_signal_handlers();
    return run_command(words);
  } catch (const OutputClosed&) {
    return Status::answered;
  } catch (const InputError& error) {
    complain(error.what());
    return interrupted() ? Status::interrupted : Status::bad_input;
  } catch (const LimitReached& error) {
    complain(std::string("the answer is unknown: ") + error.what());
    return status_after(error.reason);
  } catch (const std::bad_alloc&) {
    complain("out of memory");
    return Status::unknown;
  } catch (const std::exception& error) {
    complain(error.what());
    return interrupted() ? Status::interrupted : Status::failed;
  }
}

}  // namespace
}  // namespace avoidance::cli

int main(int count, char** words) {
  return static_cast<int>(avoidance::cli::run_reporting_errors({words + 1, words + count}));
}
