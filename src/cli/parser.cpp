#include "cli/parser.hpp"

#include <algorithm>

#include <CLI/CLI.hpp>

#include "cli/io/files.hpp"
#include "cli/io/stop.hpp"
#include "formats/text/lines.hpp"
#include "tessera/error.hpp"
#include "tessera/version.hpp"

namespace tessera::cli {
namespace {

// CLI11 splits a value in brackets at its commas. A byte that no argument can hold hides them.
std::string shield(const std::string& argument) {
  return argument.ends_with(']') ? argument + '\0' : argument;
}

std::string unshield(const std::string& value) {
  return value.substr(0, value.find('\0'));
}

void declare_option(CLI::App& app, const Option& option) {
  if (option.values == Option::Values::none) {
    app.add_flag_callback(
           option.names, [&option] { give(option, ""); }, option.help)
        ->disable_flag_override();
    return;
  }
  const auto take_all = [&option](const CLI::results_t& values) {
    try {
      for (const std::string& value : values) give(option, unshield(value));
    } catch (const InputError& error) {
      throw CLI::ValidationError(option.names.substr(option.names.find(',') + 1), error.what());
    }
    return true;
  };
  std::string help = option.help;
  if (!option.choices.empty()) help += " [" + CLI::detail::join(option.choices, ", ") + "]";
  CLI::Option* added = app.add_option(option.names, CLI::callback_t(take_all), help);
  added->type_name(option.value_name)->required(option.required);
  if (option.values != Option::Values::one) added->take_all();
  if (option.values == Option::Values::many) added->expected(1, -1)->allow_extra_args();
}

void declare_command(CLI::App& app, const Command& command) {
  app.footer("Examples:\n  " + CLI::detail::join(command.examples, "\n  "));
  app.require_subcommand(0, command.commands.empty() ? 0 : 1);
  for (const Option& option : command.options) declare_option(app, option);
  for (const Command& inner : command.commands) {
    declare_command(*app.add_subcommand(inner.name, inner.summary)->group("Commands"), inner);
  }
}

/// The innermost command that the leading arguments name, and how to type it.
struct Named {
  const Command* command;
  std::string words;
  std::size_t depth = 0;
};

Named find_command(const Command& root, const std::vector<std::string>& arguments) {
  Named named{&root, root.name};
  for (const std::string& word : arguments) {
    const auto& choices = named.command->commands;
    if (choices.empty() || word.starts_with('-')) break;
    const auto found = std::find_if(choices.begin(), choices.end(), [&](const Command& choice) {
      return choice.name == CLI::detail::to_lower(word);
    });
    if (found == choices.end()) {
      throw InputError(formats::in_quotes(word) + " is not a command; see '" + named.words +
                       " --help'");
    }
    named = {&*found, named.words + " " + found->name, named.depth + 1};
  }
  return named;
}

/// The argument at `index`, with its value added if it is an option that is given without one.
std::string with_implied_choice(const Command& command, const std::vector<std::string>& arguments,
                                std::size_t index) {
  const std::string next = index + 1 < arguments.size() ? arguments[index + 1] : "";
  for (const Option& option : command.options) {
    if (option.implied_choice.empty() || option.names != arguments[index]) continue;
    if (std::count(option.choices.begin(), option.choices.end(), formats::lower_case(next)) == 0) {
      return option.names + '=' + option.implied_choice;
    }
  }
  return arguments[index];
}

/// CLI11 takes a "--" after an option of many values for the end of those alone. Where the rest of
/// the line is another program's, a second one keeps its flags from being read as ours.
std::vector<std::string> with_firm_separator(const Command& command,
                                             std::vector<std::string> arguments) {
  const auto separator = std::find(arguments.begin(), arguments.end(), "--");
  const auto last_flag =
      std::find_if(std::reverse_iterator(separator), arguments.rend(),
                   [](const std::string& word) { return word.starts_with("--"); });
  if (separator == arguments.end() || last_flag == arguments.rend()) return arguments;
  bool ends_a_list = false;
  bool takes_the_rest = false;
  for (const Option& option : command.options) {
    if (option.values != Option::Values::many) continue;
    ends_a_list = ends_a_list || option.names == last_flag->substr(0, last_flag->find('='));
    takes_the_rest = takes_the_rest || !option.names.starts_with('-');
  }
  if (ends_a_list && takes_the_rest) arguments.insert(separator, "--");
  return arguments;
}

}  // namespace

Exit parse_and_run(const Command& root, const std::vector<std::string>& arguments) {
  // Only the command that is named is declared: the whole tree costs more than a small puzzle.
  const Named named = find_command(root, arguments);
  CLI::App app(named.command->summary, named.words);
  if (named.depth == 0) app.set_version_flag("--version", "tessera " + std::string(version()));
  declare_command(app, *named.command);

  const std::vector<std::string> words = with_firm_separator(*named.command, arguments);
  std::vector<std::string> reversed;
  for (std::size_t i = words.size(); i > named.depth; --i) {
    reversed.push_back(shield(with_implied_choice(*named.command, words, i - 1)));
  }
  try {
    app.parse(reversed);
  } catch (const CLI::CallForHelp&) {
    print(app.help());
    return Exit::answered;
  } catch (const CLI::CallForVersion& asked) {
    print(std::string(asked.what()) + '\n');
    return Exit::answered;
  } catch (const CLI::ParseError& error) {
    throw InputError(std::string(error.what()) + "; see '" + named.words + " --help'");
  }
  if (!named.command->run) {
    print_note(app.help());
    return Exit::bad_input;
  }
  start_watch();
  return named.command->run();
}

}  // namespace tessera::cli
