#include "grading/verdict.hpp"

#include <algorithm>
#include <cstring>

#include <fmt/core.h>

#include "formats/text/escape.hpp"
#include "formats/text/lines.hpp"
#include "grading/check.hpp"

namespace tessera::grading {
namespace {

/// A line of the solver's, at more length than `in_quotes` allows.
std::string quoted_line(std::string_view line) {
  constexpr std::size_t most_characters = 160;
  const auto characters = formats::split_characters(line.substr(0, 4 * most_characters + 1));
  const bool is_cut = characters.size() > most_characters;
  if (is_cut) line = line.substr(0, characters[most_characters].data() - line.data());
  return '\'' + formats::escape_controls(line) + (is_cut ? "...'" : "'");
}

std::string_view without_trailing_space(std::string_view text) {
  return text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
}

using Lines = std::vector<std::string_view>;

/// Python names the exception after the frames, which are indented, of its last traceback.
std::optional<std::string> python_exception(const Lines& lines) {
  std::optional<std::string> exception;
  bool in_frames = false;
  for (const std::string_view line : lines) {
    const bool starts_frames = line.starts_with("Traceback (") || line.starts_with("  File \"");
    if (starts_frames || (in_frames && !line.empty() && !line.starts_with(' '))) {
      exception = line;
      in_frames = starts_frames;
    }
  }
  return exception;
}

/// What a language's runtime says of a crash, as Go's does before it exits normally.
std::optional<std::string> crash_report(const Run& run) {
  if (run.code == 0) return std::nullopt;
  const std::string text = formats::decode_text(run.err);
  const Lines lines = formats::split_lines(text);
  for (std::size_t at = 0; at < lines.size(); ++at) {
    for (const char* start :
         {"panic: ", "fatal error: ", "Exception in thread ", "thread 'main' "}) {
      if (!lines[at].starts_with(start)) continue;
      // Rust gives the place, and the cause on the next line.
      const bool goes_on = lines[at].ends_with(':') && at + 1 < lines.size();
      if (goes_on && lines[at + 1].starts_with("Traceback (")) break;
      return goes_on ? fmt::format("{} {}", lines[at], lines[at + 1]) : std::string(lines[at]);
    }
  }
  return python_exception(lines);
}

/// For a solver that printed no answer, such as one that does not compile.
std::string complaint_of(const Run& run) {
  if (!without_trailing_space(run.out).empty()) return "";
  for (const std::string_view line : formats::split_lines(run.err)) {
    // Go heads its errors with the package's name.
    if (formats::trim(line).empty() || line.starts_with("# ")) continue;
    return "; on standard error: " + quoted_line(line);
  }
  return "";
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
  const std::optional<std::string> report = crash_report(run);
  if (!report) return std::nullopt;
  return Judgement{Verdict::crash, "it ended with " + quoted_line(*report)};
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

Judgement judge_square(const Course& course, const Case& test, const Run& run) {
  if (printed_error_word(course, run)) {
    return {Verdict::rejects_good_file,
            fmt::format("it printed {} for a good file", course.subject.error_word)};
  }
  const AnswerCheck finding =
      check_square(test.file.blocks, run.out, !course.lenient, [&] { return test.answer(); });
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

/// For an answer that is right in substance. No subject gives the error word an exit status.
Judgement judge_manner(const std::string& expected, bool is_good_file, const Run& run) {
  if (run.out != expected) {
    return {Verdict::wrong_format, run.out.empty()
                                       ? "the answer belongs on standard output"
                                       : "the answer is right but for spaces or line ends"};
  }
  if (!is_good_file || run.code == 0) return {};
  return {Verdict::wrong_exit_status, fmt::format("it exited with {} for a good file", run.code)};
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

std::string expected_output(const Course& course, const Case& test) {
  if (reason_to_refuse(course, test).empty()) return to_text(test.answer());
  return std::string(course.subject.error_word) + '\n';
}

Judgement judge(const Course& course, const Case& test, const Run& run) {
  if (std::optional<Judgement> bad_end = judge_ending(run)) return *bad_end;
  const std::string reason = reason_to_refuse(course, test);
  Judgement substance =
      reason.empty() ? judge_square(course, test, run) : judge_refusal(course, reason, run);
  if (substance.verdict == Verdict::wrong_answer) substance.detail += complaint_of(run);
  if (substance.verdict != Verdict::pass || course.lenient) return substance;
  return judge_manner(expected_output(course, test), reason.empty(), run);
}

}  // namespace tessera::grading
