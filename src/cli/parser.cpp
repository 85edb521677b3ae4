// The only file that includes CLI11, which is slow to compile.
#include "cli/parser.hpp"

#include <CLI/CLI.hpp>
#include <iostream>

#include "api/operations.hpp"
#include "base/version.hpp"
#include "cli/console.hpp"
#include "cli/reference.hpp"

namespace avoidance::cli {
namespace {

void declare(CLI::App& app, const api::Operation& operation) {
  CLI::App* parser = app.add_subcommand(operation.name, operation.help);
  if (operation.for_programs) parser->group("For programs");
  std::string examples = "Examples:";
  for (const std::string& example : operation.examples) examples += "\n  " + example;
  parser->footer(examples);
  for (const api::Parameter& parameter : command_parameters(operation)) {
    if (parameter.type == api::Type::flag) {
      parser->add_flag(parameter.typed_name())->description(parameter.help)->disable_flag_override();
      continue;
    }
    CLI::Option* added = parser->add_option(parameter.typed_name())->description(parameter.full_help());
    added->type_name(parameter.positional ? "" : parameter.placeholder)->required(parameter.required);
    if (parameter.repeatable) added->take_all();
    if (parameter.repeatable && parameter.positional) added->expected(1, -1)->allow_extra_args();
  }
}

Invocation invocation_of(const CLI::App& parser) {
  Invocation invocation{api::operation_named(parser.get_name()), Json::object()};
  for (const api::Parameter& parameter : invocation.operation.parameters) {
    const std::vector<std::string>& typed = parser.get_option(parameter.typed_name())->results();
    if (typed.empty()) continue;
    invocation.values[parameter.name] = parameter.type == api::Type::flag ? Json(true)
                                        : parameter.repeatable            ? Json(typed)
                                                                          : Json(typed.back());
  }
  if (parser.count("--json") > 0) invocation.reader = api::Door::Reader::script;
  invocation.quiet = parser.count("--quiet") > 0;
  return invocation;
}

Invocation invocation_by_program(const std::string& name) {
  Invocation invocation{api::operation_named(name), Json::parse(std::cin, nullptr, false), api::Door::Reader::program,
                        true};
  if (!invocation.values.is_object()) throw InputError("--call needs a JSON object on standard input");
  return invocation;
}

}  // namespace

std::vector<api::Parameter> command_parameters(const api::Operation& operation) {
  return api::operator+(operation.parameters, {api::flag("json", "print one JSON object a row"),
                                               api::flag("quiet", "print no notes and no progress")});
}

std::optional<Invocation> parse_command_line(const std::vector<std::string>& words) {
  CLI::App app("Classify, solve and search transitive avoidance games.", "avoid");
  app.set_version_flag("--version", "avoid " + std::string(version()));
  const CLI::Option* man = app.add_flag("--man-page")->description("Print the man page and exit");
  const CLI::Option* completion =
      app.add_flag("--bash-completion")->description("Print the completion script for bash and exit");
  const CLI::Option* call = app.add_option("--call")
                                ->type_name("OPERATION")
                                ->description("For programs: take the parameters as a JSON object on standard input");
  app.require_subcommand(0, 1);
  app.footer("Start with: avoid classify 9\nEach command has --help, with examples.");
  // To declare them all takes longer than a small job.
  const auto is_named = [&](const api::Operation& operation) { return !words.empty() && operation.name == words[0]; };
  const bool one_is_named = std::ranges::any_of(api::all_operations(), is_named);
  for (const api::Operation& operation : api::all_operations()) {
    if (!one_is_named || is_named(operation)) declare(app, operation);
  }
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
    print(*man ? man_page() : bash_completion());
    return std::nullopt;
  }
  if (*call) return invocation_by_program(call->results().back());
  if (app.get_subcommands().empty()) throw InputError("a command is needed\n\n" + app.help());
  return invocation_of(*app.get_subcommands().front());
}

}  // namespace avoidance::cli
