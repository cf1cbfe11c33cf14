#pragma once

#include <string>
#include <vector>

#include "render/drawing.hpp"
#include "render/making/mesh.hpp"
#include "tessera/making.hpp"

namespace tessera::render {

/// In millimetres, with z up from the plate. Row 0 is at the back, where y is greatest.
struct PrintedPart {
  std::string name;
  Colour colour = 0;
  Mesh mesh;
};

struct Printing {
  std::vector<std::vector<PrintedPart>> plates;
  std::vector<std::string> warnings;
};

/// Throws InputError as `make_pieces` does.
Printing plan_printing(const Puzzle& puzzle, const Making& making);

std::string binary_stl(const std::vector<PrintedPart>& parts);

}  // namespace tessera::render
