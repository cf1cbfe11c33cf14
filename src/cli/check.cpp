#include "tessera/check.hpp"

#include <memory>

#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/commands.hpp"
#include "cli/io/files.hpp"
#include "cli/limits.hpp"
#include "cli/picture.hpp"
#include "grading/course.hpp"
#include "render/check_picture.hpp"
#include "tessera/json.hpp"

namespace tessera::cli {
namespace {

constexpr std::size_t max_answer_mebibytes = 4;
constexpr double default_seconds = 60;

struct CheckOptions {
  std::string file;
  std::string answer;
  CheckRules rules;
  OutputFlags output{{"text", "json", "svg", "png", "pdf"}};
  Limits limits{.seconds = default_seconds};
};

std::string text_of(const AnswerCheck& check, const std::string& answer_path) {
  if (check.verdict == AnswerCheck::Verdict::right)
    return fmt::format("right: {}\n", check.sentence);
  if (check.verdict == AnswerCheck::Verdict::undecided)
    return fmt::format("undecided: {}\n", check.sentence);
  const FileError located(answer_path, check.sentence, check.line);
  const bool shows_square = check.better && check.verdict == AnswerCheck::Verdict::not_smallest;
  return fmt::format("wrong: {}\n{}", located.what(), shows_square ? to_text(*check.better) : "");
}

bool is_standard_output(const std::string& path) {
  struct stat named {};
  struct stat standard {};
  return path.empty() || path == "-" ||
         (stat(path.c_str(), &named) == 0 && fstat(STDOUT_FILENO, &standard) == 0 &&
          named.st_dev == standard.st_dev && named.st_ino == standard.st_ino);
}

void write_check(const AnswerCheck& check, const CheckOptions& options, Output& output) {
  const std::string text = text_of(check, options.answer);
  if (output.is_picture()) {
    output.draw(render::draw_check(check));
  } else {
    output.write(output.format() == "json" ? check_json(check) : text);
  }
  output.commit();
  if (output.is_picture() && !is_standard_output(options.output.path)) print(text);
}

Exit run_check(const CheckOptions& options) {
  if (options.file == "-" && options.answer == "-") {
    throw InputError("FILE and ANSWER cannot both be standard input");
  }
  const std::string file = read_file(options.file, formats::max_tetromino_file_mebibytes);
  const std::string answer = read_file(options.answer, max_answer_mebibytes);
  Output output(options.output);

  Supervisor supervisor(options.limits);
  const AnswerCheck check = blaming_file(options.file, [&] {
    return check_answer(file, answer, options.rules, supervisor.control());
  });
  supervisor.clear_progress();
  write_check(check, options, output);
  if (check.verdict == AnswerCheck::Verdict::right) return Exit::answered;
  if (check.verdict != AnswerCheck::Verdict::undecided) return Exit::failed;
  print_note("tessera: " + supervisor.cause_of_stop());
  return Exit::cut_short;
}

}  // namespace

void add_check(Command& root) {
  Command& command = root.command(
      "check", "Check that an answer is a smallest square of a file's tetrominoes",
      {"tessera check pieces.txt answer.txt", "tessera check pieces.txt answer.txt -o flaw.png",
       "./my-solver pieces.txt | tessera check --canonical pieces.txt -"});
  const auto options = std::make_shared<CheckOptions>();
  command.text("FILE", "", options->file, "The tetromino file").required = true;
  command
      .text("ANSWER", "", options->answer, "The square or ERROR to check, or - for standard input")
      .required = true;
  command.flag("--canonical", options->rules.canonical, "Also demand the canonical layout");
  command.choice("--subject", "NAME", options->rules.subject, grading::course_names(),
                 "Whose rules say what a bad file is, and which layout is right");
  add_output_options(command, options->output);
  add_limit_options(command, options->limits);
  command.run = [options] { return run_check(*options); };
}

}  // namespace tessera::cli
