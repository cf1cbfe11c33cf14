#pragma once

#include "render/drawing.hpp"
#include "tessera/design.hpp"

namespace tessera::render {

/// Shaded tables where several labels or sides vary, and otherwise bars. Throws InputError for rows
/// that do not match the columns.
Drawing draw_sweep(const Sweep& table);

}  // namespace tessera::render
