#pragma once

#include "render/making/mesh.hpp"
#include "render/making/order.hpp"
#include "render/shapes/pose.hpp"

namespace tessera::render {

inline constexpr std::size_t max_engraved_labels = 500;

/// A floor with the labels sunk in it, and walls round the board as it stands in `pose`. Adds a
/// warning to `order` for labels that it leaves out. Throws InputError for a grid of tetrahedra.
Polyhedron printed_tray(Order& order, const Pose& pose);

}  // namespace tessera::render
