#include "cli/manual/man_page.hpp"

#include <cctype>

#include <fmt/format.h>

#include "tessera/version.hpp"

namespace tessera::cli {
namespace {

constexpr std::string_view conventions = R"(.SH DESCRIPTION
Tessera packs polyominoes and polycubes, counts their solutions, and solves, rates, generates and
prints sudoku.
Results go to standard output and all else to standard error.
A file named \fB\-\fR is standard input.
)";

constexpr std::string_view closing = R"(.SH EXIT STATUS
.TP
.B 0
An answer was printed.
A count of 0 is an answer.
.TP
.B 1
No packing exists, or a check or a grade fails.
.TP
.B 2
Bad input or usage, or the output could not be written.
.TP
.B 3
A limit, SIGINT or SIGTERM cut the command short.
.SH ENVIRONMENT
.TP
.B NO_COLOR
Turns off colour on a terminal.
.SH FILES
These are under the installation prefix, such as \fI/usr\fR or \fI/usr/local\fR.
.TP
.I share/tessera/examples/
The files that the examples name.
.TP
.I share/doc/tessera/
The full manual, with the file formats and the limits.
.SH SEE ALSO
.BR fillit (1),
.BR tetris\-optimizer (1),
.BR tetrisoptimizre (1)
)";

constexpr std::string_view drop_in_body = R"(.SH SYNOPSIS
.B {program}
.I FILE
.SH DESCRIPTION
Reads {least} to {most} tetrominoes and prints the smallest square that holds them, unturned.
Pieces are lettered in the order of the file, and empty cells are dots.
Each piece in turn takes the first position, top row first and then leftmost, from which the rest
can still be placed.
.PP
In \fIFILE\fR, a piece is four rows of four characters: \fB#\fR for its cells and \fB.\fR for the rest.
One blank line parts two pieces.
{reading}
.SH EXIT STATUS
.TP
.B 0
The square was printed.
.TP
.B 1
Bad usage, or the file is bad, or the output could not be written.
A bad file prints \fB{error}\fR on standard output and the cause on standard error.
.SH SEE ALSO
.BR tessera (1)
)";

std::string escaped(const std::string& text) {
  std::string roff;
  for (const char c : text) {
    roff += c == '\\' ? "\\e" : c == '-' ? "\\-" : c == '\'' ? "\\(aq" : std::string(1, c);
  }
  return roff.starts_with('.') ? "\\&" + roff : roff;
}

std::string sentence(const std::string& text) {
  return escaped(text) + (text.ends_with('.') ? "\n" : ".\n");
}

std::string heading(const std::string& program, std::string_view purpose) {
  std::string title = program;
  for (char& c : title) c = static_cast<char>(std::toupper(static_cast<unsigned char>(c)));
  return fmt::format(".TH {} 1 \"\" \"Tessera {}\"\n.SH NAME\n{} \\- {}\n", escaped(title),
                     version(), escaped(program), purpose);
}

std::string synopsis(const Topic& topic) {
  std::string text = fmt::format(R"(\fB{}\fR [\fIOPTIONS\fR])", escaped(topic.words));
  if (!topic.command->commands.empty()) text += " \\fICOMMAND\\fR";
  for (const Option& argument : topic.arguments) {
    const std::string name = fmt::format("\\fI{}\\fR{}", escaped(argument.names),
                                         argument.values == Option::Values::one ? "" : "...");
    text += argument.required ? " " + name : " [" + name + "]";
  }
  return text + '\n';
}

std::string entry(const Option& option) {
  std::string term = fmt::format("\\f{}{}\\fR", option.names.starts_with('-') ? 'B' : 'I',
                                 escaped(fmt::format("{}", fmt::join(names_of(option), ", "))));
  if (!option.value_name.empty()) term += " \\fI" + escaped(option.value_name) + "\\fR";
  std::string text = ".TP\n" + term + '\n' + sentence(option.help);
  if (!option.choices.empty()) {
    text += sentence(fmt::format("One of {}", fmt::join(option.choices, ", ")));
  }
  return text;
}

std::string details(const Topic& topic) {
  std::string text;
  for (const Option& argument : topic.arguments) text += entry(argument);
  for (const Option& option : topic.options) {
    if (option.names != "-h,--help" || topic.words.find(' ') == std::string::npos) {
      text += entry(option);
    }
  }
  text += ".PP\nExamples:\n.RS\n.nf\n";
  for (const std::string& example : topic.command->examples) text += escaped(example) + '\n';
  return text + ".fi\n.RE\n";
}

}  // namespace

std::string man_page(const std::vector<Topic>& topics) {
  const Topic& root = topics.front();
  std::string page = heading(root.words, "exact answers to grid puzzles");
  page += fmt::format(".SH SYNOPSIS\n{}{}.SH OPTIONS\n{}.SH COMMANDS\n", synopsis(root),
                      conventions, details(root));
  for (const Topic& topic : std::span(topics).subspan(1)) {
    page += fmt::format(".SS {}\n{}.PP\n{}{}", escaped(topic.words), synopsis(topic),
                        sentence(topic.command->summary), details(topic));
  }
  return page.append(closing);
}

std::string man_page(const formats::Subject& subject) {
  const std::string program(subject.program);
  const char* reading =
      subject.rules.strict
          ? "Every line ends in LF, and nothing stands before the first piece or after the last."
          : "Any line ends, a byte order mark, UTF-16, trailing spaces, and blank lines before\n"
            "or after the pieces are all accepted.";
  return heading(program, "pack tetrominoes into the smallest square") +
         fmt::format(drop_in_body, fmt::arg("program", escaped(program)),
                     fmt::arg("least", subject.rules.min_pieces),
                     fmt::arg("most", subject.rules.max_pieces), fmt::arg("reading", reading),
                     fmt::arg("error", subject.error_word));
}

}  // namespace tessera::cli
