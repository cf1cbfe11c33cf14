#include <algorithm>

#include <fmt/core.h>

#include "cli/grade/report.hpp"
#include "formats/text/escape.hpp"
#include "formats/text/lines.hpp"

namespace tessera::cli {
namespace {

using formats::escape_controls;
using grading::Verdict;

constexpr std::size_t max_shown_lines = 60;
constexpr std::size_t max_name_width = 48;

std::string line_of(const std::string& row) {
  return std::string(formats::trim_end(row)) + '\n';
}

std::string table_row(std::string_view name, std::string_view pieces, std::string_view time,
                      std::string_view verdict, std::string_view detail) {
  return line_of(fmt::format("{:<17} {:>6} {:>11}  {:<17}  {}", escape_controls(name), pieces, time,
                             verdict, detail));
}

/// With `mark_ends`, each line end shows as a dollar, as from `cat -e`.
std::string indented(std::string_view title, std::string_view text, bool mark_ends = false) {
  if (text.empty()) return fmt::format("  {}: nothing\n", title);
  std::vector<std::string_view> lines =
      formats::split_lines(text.substr(0, grading::max_shown_bytes));
  const bool is_cut = lines.size() > max_shown_lines || text.size() > grading::max_shown_bytes;
  lines.resize(std::min(lines.size(), max_shown_lines));
  std::string block = fmt::format("  {}:\n", title);
  for (const std::string_view line : lines) {
    std::string shown(line);
    if (!mark_ends) std::replace(shown.begin(), shown.end(), '\t', ' ');
    if (mark_ends && line.data() + line.size() != text.data() + text.size()) shown += '$';
    block += shown.empty() ? "\n" : "    " + escape_controls(shown) + '\n';
  }
  return is_cut ? block + "    [cut short]\n" : block;
}

std::string first_failure_of(const GradeReport& report) {
  const grading::Result* failure = report.first_failure();
  if (failure == nullptr) return "";
  if (failure->judgement.verdict == Verdict::skipped) return failure->judgement.detail;
  return fmt::format("{} on {}: {}", name_of(failure->judgement.verdict), failure->test.name,
                     failure->judgement.detail);
}

}  // namespace

std::string latest_row(const GradeReport& report) {
  const auto& [test, run, judgement] = report.results.back();
  std::string text;
  if (report.results.size() == 1) text = table_row("case", "pieces", "time", "verdict", "");
  if (std::ssize(report.results) == report.required().cases + 1) {
    text += fmt::format("\nPast {} pieces, for interest only:\n", report.required_pieces);
  }
  const std::string time =
      judgement.verdict == Verdict::skipped ? "-" : fmt::format("{:.1f} ms", 1000 * run.seconds);
  return text + table_row(test.name, std::to_string(test.file.blocks.size()), time,
                          name_of(judgement.verdict), judgement.detail);
}

std::string describe(const Failure& failure) {
  const auto& [test, run, judgement] = failure.shrunk;
  const std::string place = (test.own ? ", from " : ", saved as ") + escape_controls(failure.path);
  std::string text = indented(failure.path.empty() ? "input" : "input" + place, test.text());
  if (judgement.verdict == Verdict::wrong_exit_status) {
    text += fmt::format("  expected: exit status 0\n  exited with: {}\n", run.code);
  } else {
    const bool mark_ends = judgement.verdict == Verdict::wrong_format;
    text += indented("expected", failure.expected, mark_ends);
    text += indented("printed", run.out, mark_ends);
  }
  return run.err.empty() ? text : text + indented("on standard error", run.err);
}

std::string conclusion(const GradeReport& report) {
  std::string text;
  for (const Failure& failure : report.failures) {
    const grading::Judgement& judgement = failure.shrunk.judgement;
    text +=
        fmt::format("\n{} on {}: {}\n{}", name_of(judgement.verdict),
                    escape_controls(failure.shrunk.test.name), judgement.detail, describe(failure));
  }
  return text + fmt::format("\n{}: {} of {} required cases passed (subject {}, seed {})\n",
                            report.grade(), report.required().passed, report.required().cases,
                            report.course.name, report.seed);
}

ClassTable::ClassTable(std::span<const std::string> folders, std::span<const grading::Case> cases)
    : folders_(folders.size()), name_width_(std::string_view("folder").size()) {
  for (const std::string& folder : folders) {
    const std::size_t width = formats::split_characters(escape_controls(folder)).size();
    name_width_ = std::max(name_width_, std::min(width, max_name_width));
  }
  for (const grading::Group group : grading::groups) {
    const auto is_in_group = [group](const grading::Case& test) { return test.group == group; };
    if (std::any_of(cases.begin(), cases.end(), is_in_group)) groups_.push_back(group);
  }
}

std::string ClassTable::heading() const {
  std::string text = fmt::format("{:<{}}  grade", "folder", name_width_);
  for (const grading::Group group : groups_) text += fmt::format(" {:>7}", name_of(group));
  return text + fmt::format(" {:>9}  first failure\n", "time");
}

std::string ClassTable::row(const GradeReport& report) const {
  std::string text =
      fmt::format("{:<{}}  {:<5}", escape_controls(report.folder), name_width_, report.grade());
  for (const grading::Group group : groups_) {
    const Tally tally = report.tally(group);
    text += fmt::format(" {:>7}", fmt::format("{}/{}", tally.passed, tally.cases));
  }
  return line_of(fmt::format("{} {:>7.2f} s  {}", text, report.seconds(),
                             escape_controls(first_failure_of(report))));
}

std::string ClassTable::conclusion(std::span<const GradeReport> reports) const {
  const auto passed = std::count_if(reports.begin(), reports.end(),
                                    [](const GradeReport& report) { return report.passed(); });
  const bool complete = reports.back().complete;
  return fmt::format("\n{}{} of {} passed (subject {}, seed {}, up to {} pieces required)\n",
                     complete ? "" : "INTERRUPTED: ", passed, folders_, reports[0].course.name,
                     reports[0].seed, reports[0].required_pieces);
}

}  // namespace tessera::cli
