#include "cli/grade/report.hpp"

namespace tessera::cli {
namespace {

template <class Counts>
Tally tally_of(const std::vector<grading::Result>& results, Counts counts) {
  Tally tally;
  for (const grading::Result& result : results) {
    if (!counts(result.test)) continue;
    ++tally.cases;
    tally.passed += result.judgement.verdict == grading::Verdict::pass;
  }
  return tally;
}

}  // namespace

Tally GradeReport::tally(grading::Group group) const {
  return tally_of(results, [group](const grading::Case& test) { return test.group == group; });
}

Tally GradeReport::required() const {
  return tally_of(results, [](const grading::Case& test) { return test.is_required(); });
}

const char* GradeReport::grade() const {
  return !complete ? "INTERRUPTED" : passed() ? "PASS" : "FAIL";
}

const grading::Result* GradeReport::first_failure() const {
  for (const grading::Result& result : results) {
    if (result.test.is_required() && result.judgement.verdict != grading::Verdict::pass) {
      return &result;
    }
  }
  return nullptr;
}

double GradeReport::seconds() const {
  double total = 0;
  for (const grading::Result& result : results) total += result.run.seconds;
  return total;
}

}  // namespace tessera::cli
