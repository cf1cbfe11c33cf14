#include "grading/verdict.hpp"

#include <algorithm>
#include <cstring>

#include <fmt/core.h>

#include "formats/text/lines.hpp"
#include "grading/check.hpp"

namespace tessera::grading {
namespace {

/// Why `file` must be refused; empty for a good file.
std::string reason_to_refuse(const Course& course, const TestFile& file) {
  const formats::TetrominoRules& rules = course.subject.rules;
  const auto count = std::ssize(file.blocks);
  if (file.fault) return describe_fault(file);
  if (count == 0) return "the file is empty";
  if (count < rules.min_pieces)
    return fmt::format("at least {} pieces are needed", rules.min_pieces);
  if (count > rules.max_pieces)
    return fmt::format("at most {} pieces are allowed", rules.max_pieces);
  return "";
}

std::string_view without_trailing_space(std::string_view text) {
  return text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
}

/// The line with which a language's runtime reports a crash, as Go's does before it exits normally.
std::optional<std::string_view> crash_report(const Run& run) {
  if (run.code == 0) return std::nullopt;
  for (const std::string_view line : formats::split_lines(run.err)) {
    for (const char* start :
         {"panic: ", "fatal error: ", "Traceback (", "Exception in thread ", "thread 'main' "}) {
      if (line.starts_with(start)) return line;
    }
  }
  return std::nullopt;
}

std::optional<Judgement> judge_ending(const Run& run) {
  switch (run.end) {
    case Run::End::timed_out:
      return Judgement{Verdict::timeout, "it was still running at the time limit"};
    case Run::End::flooded:
      return Judgement{Verdict::flood, "it printed more than the cap on output"};
    case Run::End::signalled:
      return Judgement{Verdict::crash,
                       fmt::format("signal {} ended it: {}", run.code, strsignal(run.code))};
    case Run::End::exited:
      break;
  }
  const std::optional<std::string_view> report = crash_report(run);
  if (!report) return std::nullopt;
  return Judgement{Verdict::crash, "it ended with " + formats::in_quotes(*report)};
}

/// On standard error other lines may stand beside the word, such as the one that `go run` adds.
bool printed_error_word(const Course& course, const Run& run) {
  const auto is_word = [&](std::string_view text) {
    return without_trailing_space(text) == course.subject.error_word;
  };
  if (!without_trailing_space(run.out).empty()) return is_word(run.out);
  const std::vector<std::string_view> lines = formats::split_lines(run.err);
  return std::any_of(lines.begin(), lines.end(), is_word);
}

Judgement judge_refusal(const Course& course, const std::string& reason, const Run& run) {
  if (printed_error_word(course, run)) return {};
  const std::string_view out = without_trailing_space(run.out);
  const bool looks_like_square =
      out.find('\n') != std::string_view::npos && out.find_first_of(" :") == std::string_view::npos;
  const std::string sentence =
      fmt::format("{}, but it did not print just {}", reason, course.subject.error_word);
  return {looks_like_square ? Verdict::accepts_bad_file : Verdict::wrong_answer, sentence};
}

Judgement judge_square(const Course& course, const TestFile& file, const Run& run) {
  if (printed_error_word(course, run)) {
    return {Verdict::rejects_good_file,
            fmt::format("it printed {} for a good file", course.subject.error_word)};
  }
  const AnswerCheck finding = check_square(file.blocks, run.out, !course.lenient,
                                           [&] { return smallest_square(file.blocks); });
  switch (finding.verdict) {
    case AnswerCheck::Verdict::right:
      return {};
    case AnswerCheck::Verdict::not_smallest:
      return {Verdict::not_smallest, finding.sentence};
    case AnswerCheck::Verdict::not_canonical:
      return {Verdict::not_canonical, finding.sentence};
    case AnswerCheck::Verdict::undecided:
      return {Verdict::skipped, finding.sentence};
    case AnswerCheck::Verdict::rejects_good_file:
    case AnswerCheck::Verdict::invalid:
      break;
  }
  return {Verdict::wrong_answer, finding.sentence};
}

/// For an answer that is right in substance.
Judgement judge_manner(const std::string& expected, bool is_good_file, const Run& run) {
  if (run.out != expected) {
    return {Verdict::wrong_format, run.out.empty()
                                       ? "the answer belongs on standard output"
                                       : "the answer is right but for spaces or line ends"};
  }
  if (is_good_file == (run.code == 0)) return {};
  return {Verdict::wrong_exit_status,
          fmt::format("it exited with {} for a {} file", run.code, is_good_file ? "good" : "bad")};
}

}  // namespace

std::string_view name_of(Verdict verdict) {
  constexpr std::array<std::string_view, 12> names = {
      "pass",         "timeout",           "crash",
      "flood",        "accepts-bad-file",  "rejects-good-file",
      "wrong-answer", "not-smallest",      "not-canonical",
      "wrong-format", "wrong-exit-status", "skipped"};
  static_assert(names.size() == static_cast<std::size_t>(Verdict::skipped) + 1);
  return names[static_cast<std::size_t>(verdict)];
}

std::string expected_output(const Course& course, const TestFile& file) {
  if (reason_to_refuse(course, file).empty()) return to_text(smallest_square(file.blocks));
  return std::string(course.subject.error_word) + '\n';
}

Judgement judge(const Course& course, const TestFile& file, const Run& run) {
  if (std::optional<Judgement> bad_end = judge_ending(run)) return *bad_end;
  const std::string reason = reason_to_refuse(course, file);
  Judgement substance =
      reason.empty() ? judge_square(course, file, run) : judge_refusal(course, reason, run);
  if (substance.verdict != Verdict::pass || course.lenient) return substance;
  return judge_manner(expected_output(course, file), reason.empty(), run);
}

}  // namespace tessera::grading
