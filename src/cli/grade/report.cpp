#include "cli/grade/report.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "formats/text/lines.hpp"

namespace tessera::cli {
namespace {

using grading::Result;
using grading::Verdict;
using Json = nlohmann::ordered_json;

constexpr std::size_t max_shown_bytes = 2000;
constexpr std::size_t max_shown_lines = 60;

std::string table_row(std::string_view name, std::string_view pieces, std::string_view time,
                      std::string_view verdict, std::string_view detail) {
  const std::string row =
      fmt::format("{:<17} {:>6} {:>11}  {:<17}  {}", name, pieces, time, verdict, detail);
  return std::string(formats::trim_end(row)) + '\n';
}

/// A solver's output must not drive the grader's terminal.
std::string without_controls(std::string_view line) {
  std::string shown;
  for (const char byte : formats::valid_utf8(line)) {
    const auto code = static_cast<unsigned char>(byte);
    const bool is_control = (code < ' ' && byte != '\t') || code == 0x7F;
    shown += is_control ? fmt::format("\\x{:02x}", code) : std::string(1, byte);
  }
  return shown;
}

std::string indented(std::string_view title, std::string_view text) {
  if (text.empty()) return fmt::format("  {}: nothing\n", title);
  std::vector<std::string_view> lines = formats::split_lines(text.substr(0, max_shown_bytes));
  if (lines.size() > max_shown_lines || text.size() > max_shown_bytes) {
    lines.resize(std::min(lines.size(), max_shown_lines));
    lines.emplace_back("[cut short]");
  }
  std::string block = fmt::format("  {}:\n", title);
  for (const std::string_view line : lines) {
    block += line.empty() ? "\n" : "    " + without_controls(line) + '\n';
  }
  return block;
}

std::string describe(const Failure& failure) {
  const auto& [test, run, judgement] = failure.shrunk;
  std::string text =
      fmt::format("\n{} on {}: {}\n", name_of(judgement.verdict), test.name, judgement.detail);
  text += indented(failure.saved_as.empty() ? "input" : "input, saved as " + failure.saved_as,
                   text_of(test.file));
  text += indented("expected", failure.expected) + indented("printed", run.out);
  return run.err.empty() ? text : text + indented("on standard error", run.err);
}

Json summary_of(const Result& result) {
  const bool ran = result.judgement.verdict != Verdict::skipped;
  return {{"name", result.test.name},
          {"pieces", result.test.file.blocks.size()},
          {"verdict", name_of(result.judgement.verdict)},
          {"detail", result.judgement.detail},
          {"seconds", ran ? Json(result.run.seconds) : Json()}};
}

}  // namespace

int GradeReport::required() const {
  return static_cast<int>(std::count_if(results.begin(), results.end(), [](const Result& result) {
    return result.test.is_required();
  }));
}

int GradeReport::required_passed() const {
  return static_cast<int>(std::count_if(results.begin(), results.end(), [](const Result& result) {
    return result.test.is_required() && result.judgement.verdict == Verdict::pass;
  }));
}

std::string latest_row(const GradeReport& report) {
  const auto& [test, run, judgement] = report.results.back();
  std::string text;
  if (report.results.size() == 1) text = table_row("case", "pieces", "time", "verdict", "");
  if (std::ssize(report.results) == report.required() + 1) {
    text += fmt::format("\nPast {} pieces, for interest only:\n", grading::max_required_pieces);
  }
  const std::string time =
      judgement.verdict == Verdict::skipped ? "-" : fmt::format("{:.1f} ms", 1000 * run.seconds);
  return text + table_row(test.name, std::to_string(test.file.blocks.size()), time,
                          name_of(judgement.verdict), judgement.detail);
}

std::string conclusion(const GradeReport& report) {
  std::string text;
  for (const Failure& failure : report.failures) text += describe(failure);
  const char* grade = !report.complete ? "INTERRUPTED" : report.passed() ? "PASS" : "FAIL";
  return text + fmt::format("\n{}: {} of {} required cases passed (subject {}, seed {})\n", grade,
                            report.required_passed(), report.required(), report.course.name,
                            report.seed);
}

std::string to_json(const GradeReport& report) {
  Json json = {{"subject", report.course.name}, {"seed", report.seed},
               {"passed", report.passed()},     {"complete", report.complete},
               {"cases", Json::array()},        {"failures", Json::array()}};
  for (const Result& result : report.results) {
    json["cases"].emplace_back(summary_of(result))["required"] = result.test.is_required();
  }
  for (const auto& [shrunk, expected, saved_as] : report.failures) {
    Json& entry = json["failures"].emplace_back(summary_of(shrunk));
    entry["input"] = text_of(shrunk.test.file);
    entry["file"] = saved_as.empty() ? Json() : Json(saved_as);
    entry["expected"] = expected;
    entry["stdout"] = shrunk.run.out.substr(0, max_shown_bytes);
    entry["stderr"] = shrunk.run.err.substr(0, max_shown_bytes);
  }
  return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace tessera::cli
