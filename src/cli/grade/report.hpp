#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "grading/grade.hpp"

namespace tessera::cli {

struct Failure {
  grading::Result shrunk;
  std::string expected;
  std::string saved_as;  ///< Empty if the file could not be written.
};

struct GradeReport {
  grading::Course course;
  std::uint64_t seed = 0;
  std::vector<grading::Result> results = {};
  std::vector<Failure> failures = {};
  bool complete = false;  ///< False when a signal cut the grading short.

  /// Of the required cases, how many were reached and how many passed.
  [[nodiscard]] int required() const;
  [[nodiscard]] int required_passed() const;
  [[nodiscard]] bool passed() const { return complete && required_passed() == required(); }
};

/// The table's row for the latest result, after any heading that is due.
std::string latest_row(const GradeReport& report);

/// What follows the table: each failure, and the grade.
std::string conclusion(const GradeReport& report);

std::string to_json(const GradeReport& report);

}  // namespace tessera::cli
