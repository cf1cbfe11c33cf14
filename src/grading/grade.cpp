#include "grading/grade.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "grading/check.hpp"
#include "grading/shrink.hpp"

namespace tessera::grading {
namespace {

Result try_case(const Course& course, const Case& test, const Solver& solver) {
  Run run = solver(test.text());
  Judgement judgement = judge(course, test, run);
  for (std::string* stream : {&run.out, &run.err}) {
    stream->resize(std::min(stream->size(), max_shown_bytes + 1));
    stream->shrink_to_fit();
  }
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
  // This also keeps a file that has too many pieces from shrinking into a good one.
  if (failure.test.file.blocks.size() > max_quick_pieces) return failure;
  shrink(failure.test.file, course.subject.rules.min_pieces, [&](const TestFile& smaller) {
    if (seconds_left <= 0) return false;
    const Case& test = failure.test;
    Result trial = try_case(course, {test.name, smaller, test.group, test.is_built_in}, solver);
    seconds_left -= trial.run.seconds;
    if (trial.judgement.verdict != failure.judgement.verdict) return false;
    failure = std::move(trial);
    return true;
  });
  return failure;
}

}  // namespace tessera::grading
