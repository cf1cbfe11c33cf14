#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "grading/grade.hpp"

namespace tessera::cli {

struct Failure {
  grading::Result shrunk;
  std::string expected;
  std::string path;  ///< Of its input; empty if the file could not be written.
};

struct Tally {
  int passed = 0;
  int cases = 0;
};

/// The grade of one solver.
struct GradeReport {
  grading::Course course;
  std::uint64_t seed = 0;
  int required_pieces = 0;
  std::string folder = {};  ///< Empty unless a class is graded.
  std::vector<grading::Result> results = {};
  std::vector<Failure> failures = {};
  std::string error = {};  ///< Why the solver could not be run, after which cases are skipped.
  bool complete = false;   ///< False when a signal cut the grading short.

  /// Of the cases that were reached.
  [[nodiscard]] Tally tally(grading::Group group) const;
  [[nodiscard]] Tally required() const;

  [[nodiscard]] bool passed() const { return complete && required().passed == required().cases; }

  /// "PASS", "FAIL" or "INTERRUPTED".
  [[nodiscard]] const char* grade() const;

  /// Among the required cases; null if there is none.
  [[nodiscard]] const grading::Result* first_failure() const;

  /// What the solver took on the cases, without the warm-up and the shrinking.
  [[nodiscard]] double seconds() const;
};

/// The table's row for the latest result, after any heading that is due.
std::string latest_row(const GradeReport& report);

/// What follows the table: each failure, and the grade.
std::string conclusion(const GradeReport& report);

/// A failure's input with the expected and the printed answer.
std::string describe(const Failure& failure);

/// A table with a row for each solver of a class.
class ClassTable {
 public:
  ClassTable(std::span<const std::string> folders, std::span<const grading::Case> cases);

  [[nodiscard]] std::string heading() const;
  [[nodiscard]] std::string row(const GradeReport& report) const;
  [[nodiscard]] std::string conclusion(std::span<const GradeReport> reports) const;

 private:
  std::size_t folders_;
  std::size_t name_width_ = 0;
  std::vector<grading::Group> groups_;  ///< Those that have a case.
};

std::string to_json(const GradeReport& report);

/// `reports` is not empty, and only the last may be incomplete.
std::string class_json(std::span<const GradeReport> reports);

/// A row for each case.
std::string to_csv(const GradeReport& report);
std::string class_csv_heading();
std::string class_csv_row(const GradeReport& report);

/// A suite for each solver.
std::string to_junit(std::span<const GradeReport> reports);

}  // namespace tessera::cli
