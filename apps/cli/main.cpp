#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <csignal>

#include "cli/command.h"

namespace boru::cli {
namespace {

std::vector<Command> all_commands() {
  return {
      render_command(),  //
      convert_command(), info_command(), measure_command(), brushes_command(), diff_command(), verify_command(),
  };
}

std::string last_name(const Option& option) { return option.names.substr(option.names.rfind(',') + 1); }

void declare(CLI::App& app, const Command& command) {
  CLI::App& parser = *app.add_subcommand(command.name, command.summary);
  parser.footer(command.examples);
  for (const Option& option : command.options) {
    if (option.value.empty() && option.names.starts_with('-')) {
      parser.add_flag(option.names, option.help);
      continue;
    }
    CLI::Option* declared = parser.add_option(option.names)->description(option.help);
    declared->type_name(option.value)->required(option.required);
    if (option.repeats) declared->expected(0, -1)->allow_extra_args();
  }
}

Arguments arguments_of(const CLI::App& parser, const Command& command) {
  std::map<std::string, std::vector<std::string>> values;
  for (const Option& option : command.options)
    values[last_name(option)] = parser.get_option(last_name(option))->results();
  return Arguments(std::move(values));
}

/// One line, whatever a file's name or content put into the message.
ExitStatus report(std::string message) {
  std::ranges::replace_if(message, [](unsigned char c) { return std::iscntrl(c) != 0; }, ' ');
  fmt::print(stderr, "boru: {}\n", message);
  return kBadInput;
}

int run(int argc, char** argv) {
  CLI::App app("Boru draws handwriting with a true fountain pen.", "boru");
  app.set_version_flag("--version", "boru " BORU_VERSION);
  app.footer("Run \"boru COMMAND --help\" for a command's options.");
  app.require_subcommand(0, 1);
  const std::vector<Command> commands = all_commands();
  for (const Command& command : commands) declare(app, command);
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& help_or_version) {
    return app.exit(help_or_version);
  } catch (const CLI::ParseError& error) {
    return report(fmt::format("{}; see --help", error.what()));
  }
  for (const Command& command : commands) {
    if (app.got_subcommand(command.name)) return command.run(arguments_of(*app.get_subcommand(command.name), command));
  }
  fmt::print(stderr, "{}", app.help());
  return kBadInput;
}

}  // namespace
}  // namespace boru::cli

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape): only if stderr itself fails
  // Past a limit on file size, a write then fails like any other, and its draft is removed.
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    const int status = boru::cli::run(argc, argv);
    return std::fflush(stdout) == 0 ? status : boru::cli::report("cannot write to standard output");
  } catch (const std::bad_alloc&) {
    return boru::cli::report("there is not enough memory for this");
  } catch (const std::exception& error) {
    return boru::cli::report(error.what());
  }
}
