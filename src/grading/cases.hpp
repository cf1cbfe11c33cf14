#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "grading/course.hpp"
#include "grading/test_file.hpp"

namespace tessera::grading {

/// The most pieces in the 01-edu audit. Larger cases do not count toward a grade.
inline constexpr int max_required_pieces = 12;

/// No required case costs plain backtracking more placements than this, so that the luck of a seed
/// does not decide whether a right solver passes.
inline constexpr int max_required_effort = 20'000;

struct Case {
  std::string name;
  TestFile file;

  [[nodiscard]] bool is_required() const { return std::ssize(file.blocks) <= max_required_pieces; }
};

/// Bad files, then good ones from easy to hard. None tests what the subject leaves open.
std::vector<Case> cases_for(const Course& course, std::uint64_t seed);

}  // namespace tessera::grading
