#pragma once

#include <optional>

#include "pack/counting/version_1.hpp"

// The rules of split version 2, which are as fixed as those of version 1. It plans as version 1
// does, but for these changes; where none applies, its files name version 1. Both throw Stopped.

namespace tessera::pack::version_2 {

/// Before version 1 samples anything: pools twins that are many, and gives the term of a board that
/// is plainly for clusters.
std::optional<Term> before_sampling(Subject& subject, const Control& control);

/// `term` is version 1's for `subject`. Gives a term with clusters, pooled twins or openings on
/// cells where that is clearly quicker, and otherwise `term`.
Term improve(Term term, const Subject& subject, const Planning& planning, const Control& control);

}  // namespace tessera::pack::version_2
