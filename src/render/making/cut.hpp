#pragma once

#include <string>
#include <vector>

#include "render/shapes/polygon.hpp"
#include "tessera/making.hpp"

namespace tessera::render {

/// The work of a laser, in millimetres from the top left.
struct CutSheet {
  struct Path {
    Polygon points;
    bool closed = true;
  };

  struct Label {
    std::string text;
    Vec middle;
    double size = 0;      ///< Of the font.
    bool turned = false;  ///< It reads downwards.
  };

  std::vector<Path> cuts;  ///< A part's holes come first, while the sheet still holds it.
  std::vector<Path> engraved;
  std::vector<Label> labels;
  Vec size;
};

struct Cutting {
  std::vector<CutSheet> sheets;
  std::vector<std::string> warnings;
};

/// Throws InputError as `make_pieces` does.
Cutting plan_cutting(const Puzzle& puzzle, const Making& making);

std::string laser_svg(const CutSheet& sheet);
std::string laser_dxf(const CutSheet& sheet);

}  // namespace tessera::render
