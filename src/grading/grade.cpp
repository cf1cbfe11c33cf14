#include "grading/grade.hpp"

#include <set>

#include <fmt/core.h>

#include "grading/shrink.hpp"

namespace tessera::grading {
namespace {

Result try_case(const Course& course, const Case& test, const Solver& solver) {
  Run run = solver(text_of(test.file));
  Judgement judgement = judge(course, test.file, run);
  return {test, std::move(run), std::move(judgement)};
}

}  // namespace

void run_cases(const Course& course, const std::vector<Case>& cases, const Solver& solver,
               const std::function<void(Result)>& take) {
  int timeouts = 0;
  for (const Case& test : cases) {
    if (timeouts == max_timeouts_in_a_row) {
      take({test, {}, {Verdict::skipped, fmt::format("after {} timeouts in a row", timeouts)}});
      continue;
    }
    Result result = try_case(course, test, solver);
    timeouts = result.judgement.verdict == Verdict::timeout ? timeouts + 1 : 0;
    take(std::move(result));
  }
}

std::vector<Result> distinct_failures(const std::vector<Result>& results) {
  std::set<Verdict> seen = {Verdict::pass, Verdict::skipped};
  std::vector<Result> failures;
  for (const Result& result : results) {
    if (result.judgement.verdict == Verdict::timeout && !result.test.is_required()) continue;
    if (seen.insert(result.judgement.verdict).second) failures.push_back(result);
  }
  return failures;
}

Result shrink_failure(const Course& course, Result failure, const Solver& solver,
                      double& seconds_left) {
  shrink(failure.test.file, course.subject.rules.min_pieces, [&](const TestFile& smaller) {
    if (seconds_left <= 0) return false;
    Result trial = try_case(course, {failure.test.name, smaller}, solver);
    seconds_left -= trial.run.seconds;
    if (trial.judgement.verdict != failure.judgement.verdict) return false;
    failure = std::move(trial);
    return true;
  });
  return failure;
}

}  // namespace tessera::grading
