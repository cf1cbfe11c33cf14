#pragma once

#include <ostream>
#include <string>
#include <vector>

namespace tessera::test {

/// Shows that a flag has an effect, or a warning: the command does something else with it.
struct Trial {
  std::string flag;            ///< With its value.
  std::string arguments = {};  ///< In place of the row's, where those would hide the effect.
};

/// How to try one command. All is shell text, run in a folder that has the file `in`, and in which
/// $examples names the project's examples.
struct CommandRow {
  std::string words;          ///< Such as "sudoku solve".
  std::string input;          ///< Prints `in`; empty if the command reads nothing.
  std::string arguments;      ///< Of a quick run that succeeds, and always prints the same.
  std::vector<Trial> trials;  ///< One for each flag that the tests of every command do not try.
  std::string endless = {};   ///< Arguments of a run of minutes, if it can take that long.
  std::vector<std::string> tried_elsewhere = {};  ///< Flags whose effect needs a test of its own.

  friend std::ostream& operator<<(std::ostream& out, const CommandRow& row) {
    for (const char c : row.words) out << (c == ' ' ? '_' : c);
    return out;
  }
};

/// One row for each command of `tessera`.
const std::vector<CommandRow>& command_table();

}  // namespace tessera::test
