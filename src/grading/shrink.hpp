#pragma once

#include <functional>

#include "grading/test_file.hpp"

namespace tessera::grading {

/// Drops pieces from `file`, and pushes the rest to their corners, as long as `still_fails` holds.
/// A planted fault stays, and so do `min_pieces` pieces.
TestFile shrink(TestFile file, int min_pieces,
                const std::function<bool(const TestFile&)>& still_fails);

}  // namespace tessera::grading
