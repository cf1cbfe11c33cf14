#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "formats/tetromino/file.hpp"
#include "tessera/error.hpp"

namespace tessera::grading {

/// A subject, and how closely its graders look.
struct Course {
  std::string_view name;
  formats::Subject subject;
  /// Any smallest layout passes, exit status and trailing white space are ignored, and the error
  /// word may come on either stream.
  bool lenient = false;
};

inline constexpr Course course_original{"original", formats::subject_original, false};
inline constexpr Course course_01_edu{"01-edu", formats::subject_01_edu, true};
inline constexpr Course course_42{"42", formats::subject_42, false};
inline constexpr std::array<Course, 3> courses = {course_original, course_01_edu, course_42};

/// Throws InputError.
const Course& course_named(std::string_view name);
std::vector<std::string> course_names();

/// Why a subject refuses a file, as "line N: cause".
std::string located(const InputError& fault);

}  // namespace tessera::grading
