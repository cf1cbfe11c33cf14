#include <fmt/format.h>

#include "cli/grade/report.hpp"
#include "formats/csv.hpp"

namespace tessera::cli {

using formats::csv_text;

std::string to_csv(const GradeReport& report) {
  std::string csv = "case,group,pieces,verdict,detail,seconds\n";
  for (const auto& [test, run, judgement] : report.results) {
    csv += fmt::format("{},{},{},{},{},{:.3f}\n", csv_text(test.name), name_of(test.group),
                       test.file.blocks.size(), name_of(judgement.verdict),
                       csv_text(judgement.detail), run.seconds);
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
  std::string csv = fmt::format("{},{},{},{}", csv_text(report.folder), report.grade(),
                                report.required().passed, report.required().cases);
  for (const grading::Group group : grading::groups) {
    csv += fmt::format(",{},{}", report.tally(group).passed, report.tally(group).cases);
  }
  const grading::Result* failure = report.first_failure();
  csv += failure == nullptr ? ",,,"
                            : fmt::format(",{},{},{}", csv_text(failure->test.name),
                                          name_of(failure->judgement.verdict),
                                          csv_text(failure->judgement.detail));
  return csv + fmt::format(",{:.3f}\n", report.seconds());
}

}  // namespace tessera::cli
