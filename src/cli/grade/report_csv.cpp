#include <regex>

#include <fmt/format.h>

#include "cli/grade/report.hpp"
#include "formats/text/escape.hpp"

namespace tessera::cli {
namespace {

/// True if a spreadsheet might take `text` for a formula, a number, a date or a truth value.
bool would_be_converted(const std::string& text) {
  static const std::regex formula("^ *[-=+@']");
  static const std::regex words_of_values(
      "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}|true|false|[ap]m|[et]|€|£",
      std::regex::icase);
  static const std::regex truth("true|false", std::regex::icase);
  if (std::regex_search(text, formula) || std::regex_match(text, truth)) return true;
  const std::string rest = std::regex_replace(text, words_of_values, "");
  return rest.find_first_of("0123456789") != std::string::npos &&
         rest.find_first_not_of("0123456789 .,:/-+%$()") == std::string::npos;
}

/// A leading apostrophe is how spreadsheets themselves mark text.
std::string text_field(std::string_view text) {
  std::string field = formats::escape_controls(text);
  if (would_be_converted(field.substr(0, 200))) field.insert(0, "'");
  if (field.find_first_of(",;\" ") == std::string::npos) return field;
  std::string quoted = "\"";
  for (const char c : field) quoted.append(c == '"' ? 2 : 1, c);
  return quoted + '"';
}

}  // namespace

std::string to_csv(const GradeReport& report) {
  std::string csv = "case,group,pieces,verdict,detail,seconds\n";
  for (const auto& [test, run, judgement] : report.results) {
    csv += fmt::format("{},{},{},{},{},{:.3f}\n", text_field(test.name), name_of(test.group),
                       test.file.blocks.size(), name_of(judgement.verdict),
                       text_field(judgement.detail), run.seconds);
  }
  return csv;
}

std::string class_csv_heading() {
  std::string csv = "folder,grade,required_passed,required_cases";
  for (const grading::Group group : grading::groups) {
    csv += fmt::format(",{0}_passed,{0}_cases", name_of(group));
  }
  return csv + ",first_failure,verdict,detail,seconds\n";
}

std::string class_csv_row(const GradeReport& report) {
  std::string csv = fmt::format("{},{},{},{}", text_field(report.folder), report.grade(),
                                report.required().passed, report.required().cases);
  for (const grading::Group group : grading::groups) {
    csv += fmt::format(",{},{}", report.tally(group).passed, report.tally(group).cases);
  }
  const grading::Result* failure = report.first_failure();
  csv += failure == nullptr ? ",,,"
                            : fmt::format(",{},{},{}", text_field(failure->test.name),
                                          name_of(failure->judgement.verdict),
                                          text_field(failure->judgement.detail));
  return csv + fmt::format(",{:.3f}\n", report.seconds());
}

}  // namespace tessera::cli
