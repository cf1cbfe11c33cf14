#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "grading/course.hpp"
#include "grading/test_file.hpp"

namespace tessera::grading {

/// The most pieces in the 01-edu audit.
inline constexpr int default_required_pieces = 12;

/// No built-in case of up to that many costs plain backtracking more placements than this, so that
/// the luck of a seed does not decide whether a right solver passes.
inline constexpr int max_required_effort = 20'000;

/// Built-in bad files, built-in good ones and the teacher's own count toward a grade. Good files of
/// more pieces than are required do not.
enum class Group { bad, good, own, large };
inline constexpr std::array groups = {Group::bad, Group::good, Group::own, Group::large};

std::string_view name_of(Group group);

/// A teacher's file, which solvers get byte for byte.
struct OwnFile {
  std::string path;
  std::string bytes;
  std::string refusal = {};  ///< Why it must be refused; empty for a good file.
  Square answer = {};
};

struct Case {
  std::string name;
  TestFile file;  ///< Of a teacher's file, the pieces if it is good.
  Group group = Group::good;
  bool is_built_in = true;
  std::shared_ptr<const OwnFile> own = nullptr;  ///< Null once it has been shrunk.

  [[nodiscard]] bool is_required() const { return group != Group::large; }
  [[nodiscard]] std::string text() const { return own ? own->bytes : text_of(file); }

  /// The canonical square of a good file.
  [[nodiscard]] Square answer() const { return own ? own->answer : smallest_square(file.blocks); }
};

/// Why the file must be refused; empty for a good one.
std::string reason_to_refuse(const Course& course, const Case& test);

/// Works out the refusal or the answer, which `control` may leave incomplete.
Case own_case(const Course& course, std::string name, OwnFile file, const Control& control);

/// By group, and from easy to hard. No built-in case tests what the subject leaves open.
std::vector<Case> cases_for(const Course& course, std::uint64_t seed,
                            int required_pieces = default_required_pieces,
                            const std::vector<Case>& own_cases = {});

}  // namespace tessera::grading
