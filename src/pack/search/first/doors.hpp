#pragma once

#include <cstdint>

#include "pack/model/layout.hpp"
#include "tessera/control.hpp"

namespace tessera::pack {

/// Whether some narrow place of the board cannot be filled: every way to do so leaves rooms that
/// `is_refuted` rules out. It looks at doors one cell wide, and then at those that take two pieces
/// to shut. False when `effort`, in the units of `is_refuted`, or `control` ends the hunt first.
/// `obstacles` must be empty.
bool is_refuted_at_doors(const Layout& layout, std::uint64_t effort, const Control& control);

}  // namespace tessera::pack
