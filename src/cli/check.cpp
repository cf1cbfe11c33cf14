#include "grading/check.hpp"

#include <memory>

#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/io/files.hpp"
#include "cli/limits.hpp"
#include "formats/tetromino/file.hpp"

namespace tessera::cli {
namespace {

constexpr std::size_t max_answer_mebibytes = 4;
constexpr double default_seconds = 60;

struct CheckOptions {
  std::string file;
  std::string answer;
  bool canonical = false;
  Limits limits{.seconds = default_seconds};
};

Exit run_check(const CheckOptions& options) {
  if (options.file == "-" && options.answer == "-") {
    throw InputError("FILE and ANSWER cannot both be standard input");
  }
  const std::vector<Tetromino> pieces = blaming_file(options.file, [&] {
    return read_tetrominoes(read_file(options.file, formats::max_tetromino_file_mebibytes));
  });
  if (options.canonical && std::ssize(pieces) > square::max_canonical_pieces) {
    throw FileError(options.file, fmt::format("--canonical takes at most {} pieces, not {}",
                                              square::max_canonical_pieces, pieces.size()));
  }
  const std::string answer = read_file(options.answer, max_answer_mebibytes);

  Supervisor supervisor(options.limits);
  const grading::Finding finding =
      grading::check_answer(pieces, answer, options.canonical, supervisor.control());
  supervisor.clear_progress();
  if (finding.kind == grading::Finding::Kind::right) {
    print(fmt::format("right: {}\n", finding.sentence));
    return Exit::answered;
  }
  if (finding.kind == grading::Finding::Kind::undecided) {
    print(fmt::format("undecided: {}\n", finding.sentence));
    print_note("tessera: " + supervisor.cause_of_stop());
    return Exit::cut_short;
  }
  const FileError located(options.answer, finding.sentence, finding.line);
  print(fmt::format("wrong: {}\n", located.what()));
  return Exit::failed;
}

}  // namespace

void add_check(Command& root) {
  Command& command =
      root.command("check", "Check that an answer is a smallest square of a file's tetrominoes",
                   {"tessera check pieces.txt answer.txt",
                    "./my-solver pieces.txt | tessera check --canonical pieces.txt -"});
  const auto options = std::make_shared<CheckOptions>();
  command.text("FILE", "", options->file, "The tetromino file").required = true;
  command.text("ANSWER", "", options->answer, "The square to check, or - for standard input")
      .required = true;
  command.flag("--canonical", options->canonical, "Also demand the canonical layout");
  add_limit_options(command, options->limits);
  command.run = [options] { return run_check(*options); };
}

}  // namespace tessera::cli
