#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <list>
#include <string>
#include <utility>
#include <vector>

namespace tessera::cli {

enum class Exit {
  answered = 0,
  failed = 1,  ///< No packing exists, or a check or grade fails.
  bad_input = 2,
  cut_short = 3,
};

/// A flag, an option or a positional argument.
struct Option {
  enum class Values {
    none,
    one,
    repeated,  ///< One each time that the option is given.
    many,      ///< As many as follow.
  };

  std::string names;  ///< "-o,--output", or "FILE" for a positional argument.
  std::string value_name;
  std::string help;
  Values values = Values::one;
  bool required = false;
  std::vector<std::string> choices;
  std::string implied_choice;  ///< If set, what the option means when none of `choices` follows it.
  /// Called with each value; throws InputError with the cause for a bad one.
  std::function<void(const std::string&)> take;
};

/// Passes a value from the command line to `option`, and notes that it was given.
void give(const Option& option, const std::string& value);

/// Warns that a flag, by its long name, has no effect and why, if the user gave it. Warns once.
void warn_if_given(const std::string& flag, const std::string& reason);

/// A whole number in decimal from `low` to `high`. Throws InputError.
std::uint64_t parse_number(const std::string& text, std::uint64_t low, std::uint64_t high);

/// Rows and columns from "RxC", each from `low` to `high`. Throws InputError.
std::pair<int, int> parse_rows_by_columns(const std::string& text, int low, int high);

/// A command as plain data. The parser, the help, the manual and the shell completions all read
/// this one description, and only one file has to compile the flag library.
///
/// Targets are held by reference: keep them in a shared_ptr that `run` captures.
struct Command {
  std::string name;
  std::string summary;
  std::vector<std::string> examples;
  std::list<Option> options;
  std::list<Command> commands;
  std::function<Exit()> run;

  Command& command(std::string command_name, std::string command_summary,
                   std::vector<std::string> command_examples);

  Option& option(std::string names, std::string value_name, std::string help,
                 std::function<void(const std::string&)> take);
  Option& flag(std::string names, bool& target, std::string help);
  Option& text(std::string names, std::string value_name, std::string& target, std::string help);
  Option& texts(std::string names, std::string value_name, std::vector<std::string>& target,
                std::string help, Option::Values values = Option::Values::many);
  /// One of `choices`, in any letter case.
  Option& choice(std::string names, std::string value_name, std::string& target,
                 std::vector<std::string> choices, std::string help);

  /// `target` is an integer or an optional one.
  template <class Number>
  Option& number(const std::string& names, const std::string& value_name, Number& target,
                 std::uint64_t low, std::uint64_t high, const std::string& help) {
    return option(names, value_name, help, [&target, low, high](const std::string& value) {
      target = parse_number(value, low, high);
    });
  }
};

inline constexpr std::uint64_t any_number = std::numeric_limits<std::uint64_t>::max();

}  // namespace tessera::cli
