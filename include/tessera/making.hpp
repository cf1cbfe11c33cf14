#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tessera/puzzle.hpp"

namespace tessera {

/// How to make a puzzle's pieces. Lengths are in millimetres.
struct Making {
  double cell = 12;  ///< The edge of a square, hexagon or triangle, or the diameter of a ball.
  /// Taken off each face. If not set, 0.1 in print and 0 when cut.
  std::optional<double> clearance = {};
  double bevel = 0;                      ///< How far back a printed edge is broken on each face.
  std::optional<double> thickness = {};  ///< Of the printed pieces of a flat puzzle, if not `cell`.
  double kerf = 0;                       ///< The width that a laser burns away.
  double plate_width = 0;                ///< Both are 0 for one plate of any size.
  double plate_depth = 0;
  std::string piece = {};                  ///< If not empty, make one piece of this name.
  std::optional<Solution> assembled = {};  ///< Put the pieces as they are in this solution.
  bool tray = false;                       ///< Add the board's frame, with its labels.
};

struct Made {
  std::vector<std::string> files;     ///< The bytes of one for each plate.
  std::vector<std::string> warnings;  ///< Sentences, as of a piece that will not hold together.
};

/// `format` is "stl" (binary) for a printer, or "svg" or "dxf" for a laser cutter. Throws
/// InputError for another format, for lengths out of range, and for pieces that cannot be made that
/// way.
Made make_pieces(const Puzzle& puzzle, std::string_view format, const Making& making = {});

}  // namespace tessera
