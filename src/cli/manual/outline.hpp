#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"

namespace tessera::cli {

/// A command as the manual and the completions see it, with the options that the parser adds.
struct Topic {
  std::string words;  ///< Such as "tessera sudoku solve".
  const Command* command = nullptr;
  std::vector<Option> arguments;  ///< The positional ones.
  std::vector<Option> options;
};

/// `root` and all the commands under it, each before its own.
std::vector<Topic> topics_of(const Command& root);

/// "-o" and "--output" for "-o,--output".
std::vector<std::string> names_of(const Option& option);

/// True if the word after the option must be its value.
bool needs_value(const Option& option);

/// True if the option's value is a file or a folder.
bool takes_path(const Option& option);

/// `text` with a backslash before each of the `special` characters.
std::string backslashed(const std::string& text, const std::string& special);

}  // namespace tessera::cli
