#pragma once

#include <optional>

#include "pack/model/layout.hpp"

// A burr's pieces are large and lie in few ways, and most of its inner cells may stay empty. These
// cut its cover down before the search. They decide the jobs of a count, so must stay as they are.

namespace tessera::pack {

/// Larger covers are left as they are: the tables here grow as its square.
inline constexpr Row max_reduced_rows = 20'000;

/// Takes out each row that leaves some cell or needed piece with no row, until there is none. The
/// layout keeps its solutions and its symmetries. Throws Stopped.
void drop_dead_rows(Layout& layout, const Control& control);

/// A cover with the same rows but for the holes, and only the cells that tell rows apart. Its
/// solutions are the layout's, and others that have too few of some piece. Nullopt where the
/// layout's own cover is likely to be quicker.
std::optional<Cover> without_holes(const Layout& layout);

}  // namespace tessera::pack
