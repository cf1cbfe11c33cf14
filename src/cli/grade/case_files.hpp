#pragma once

#include <string>
#include <vector>

#include "cli/grade/report.hpp"

namespace tessera::cli {

/// A case for each file of the teacher's folder, in the order of their names. Throws FileError and
/// Abandoned.
std::vector<grading::Case> read_own_cases(const std::string& folder, const grading::Course& course);

/// Saves the inputs of `failures` in `folder`, in place of those that an earlier grade left there.
/// A folder that cannot be written gets a warning: it must not cost the grader the report.
void save_failures(std::vector<Failure>& failures, const std::string& folder);

/// A different name for each of a class's folders, under which its failures are saved.
std::vector<std::string> short_names(const std::vector<std::string>& folders);

}  // namespace tessera::cli
