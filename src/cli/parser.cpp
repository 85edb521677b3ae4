// The only file that includes CLI11, which is slow to compile.
#include "cli/parser.hpp"

#include <CLI/CLI.hpp>

#include "base/version.hpp"
#include "cli/console.hpp"
#include "cli/reference.hpp"

namespace avoidance::cli {
namespace {

void declare(CLI::App& app, const Command& command) {
  CLI::App* parser = app.add_subcommand(command.name, command.summary);
  std::string examples = "Examples:";
  for (const std::string& example : command.examples) examples += "\n  " + example;
  parser->footer(examples);
  for (const Option& option : command.options) {
    if (!option.positional() && option.value.empty()) {
      parser->add_flag(option.name, option.help)->disable_flag_override();
      continue;
    }
    CLI::Option* added = parser->add_option(option.name, option.help)->type_name(option.value);
    added->required(option.required);
    if (option.repeatable) added->take_all();
    if (option.repeatable && option.positional()) added->expected(1, -1)->allow_extra_args();
  }
}

}  // namespace

std::optional<Invocation> parse_command_line(const std::vector<std::string>& words) {
  CLI::App app("Classify, solve and search transitive avoidance games.", "avoid");
  app.set_version_flag("--version", "avoid " + std::string(version()));
  const CLI::Option* man = app.add_flag("--man-page")->description("Print the man page and exit");
  const CLI::Option* completion =
      app.add_flag("--bash-completion")->description("Print the completion script for bash and exit");
  app.require_subcommand(0, 1);
  app.footer("Start with: avoid classify 9\nEach command has --help, with examples.");
  const std::vector<Command> commands = all_commands();
  for (const Command& command : commands) declare(app, command);
  try {
    app.parse(std::vector<std::string>(words.rbegin(), words.rend()));
  } catch (const CLI::Success& request) {
    std::ostringstream text;
    app.exit(request, text, text);
    print(text.str());
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    const std::string command = app.get_subcommands().empty() ? "" : app.get_subcommands().front()->get_name() + " ";
    throw InputError(std::string(error.what()) + " (see 'avoid " + command + "--help')");
  }
  if (*man || *completion) {
    print(*man ? man_page(commands) : bash_completion(commands));
    return std::nullopt;
  }
  for (const Command& command : commands) {
    if (!app.got_subcommand(command.name)) continue;
    std::map<std::string, std::vector<std::string>> values;
    for (const Option& option : command.options) {
      const CLI::Option* parsed = app.get_subcommand(command.name)->get_option(option.name);
      if (parsed->count() > 0) values[option.name] = parsed->results();
    }
    return Invocation{command, Arguments(words, std::move(values))};
  }
  throw InputError("a command is needed\n\n" + app.help());
}

}  // namespace avoidance::cli
