#pragma once

#include <cstddef>
#include <string>

#include "cli/grade/child.hpp"
#include "cli/grade/signals.hpp"
#include "grading/verdict.hpp"

namespace tessera::cli {

/// For both streams together.
inline constexpr std::size_t max_solver_output_bytes = std::size_t{1} << 20;

/// Runs someone's solver on a temporary file of `text`, whose absolute path becomes its last
/// argument. Throws CannotRun, and Abandoned once the solver has been ended.
grading::Run run_solver(Program program, const std::string& text, double timeout_seconds,
                        const SignalWatch& signals);

}  // namespace tessera::cli
