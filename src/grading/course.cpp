#include "grading/course.hpp"

#include "formats/text/lines.hpp"

namespace tessera::grading {

const Course& course_named(std::string_view name) {
  for (const Course& course : courses) {
    if (course.name == name) return course;
  }
  throw InputError(formats::in_quotes(name) + " is not a subject: original, 01-edu or 42");
}

std::vector<std::string> course_names() {
  std::vector<std::string> names;
  names.reserve(courses.size());
  for (const Course& course : courses) names.emplace_back(course.name);
  return names;
}

std::string located(const InputError& fault) {
  return "line " + std::to_string(fault.line()) + ": " + fault.what();
}

}  // namespace tessera::grading
