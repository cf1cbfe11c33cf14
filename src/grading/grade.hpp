#pragma once

#include <functional>
#include <string>
#include <vector>

#include "grading/cases.hpp"
#include "grading/verdict.hpp"

namespace tessera::grading {

/// After so many timeouts in a row, the remaining cases are skipped.
inline constexpr int max_timeouts_in_a_row = 3;

/// Reports show no more of a stream or a file, and a result keeps little more.
inline constexpr std::size_t max_shown_bytes = 2000;

/// Runs the solver under test on a file with this text.
using Solver = std::function<Run(const std::string&)>;

struct Result {
  Case test;
  Run run;
  Judgement judgement;
};

/// Runs and judges the cases in order, handing each result to `take`.
void run_cases(const Course& course, const std::vector<Case>& cases, const Solver& solver,
               const std::function<void(Result)>& take);

/// The first result of each failing verdict. A large case that merely takes too long is left out.
std::vector<Result> distinct_failures(const std::vector<Result>& results);

/// `failure` on a smaller file that earns the same verdict. Each trial's time is taken off
/// `seconds_left`, and none starts once that is used up.
Result shrink_failure(const Course& course, Result failure, const Solver& solver,
                      double& seconds_left);

}  // namespace tessera::grading
