#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "formats/pack/chart.hpp"
#include "render/packing/solid.hpp"
#include "tessera/apart.hpp"

namespace tessera::render {

/// The pictures of one solution's instructions show no more cells in all.
inline constexpr std::size_t max_instruction_cells = 1'000'000;

/// Numbered pictures of how to put a packing together, as `steps_svg` describes them.
class Instructions {
 public:
  /// Throws InputError for moves that are not of this packing, and past the limit.
  Instructions(const formats::Chart& chart, const Disassembly& disassembly, std::string title);

  /// All in one picture.
  [[nodiscard]] Drawing sheet() const;

  /// On A4.
  [[nodiscard]] std::size_t page_count() const;
  [[nodiscard]] Drawing page(std::size_t index) const;

 private:
  /// The pieces as they are just before a move.
  struct Step {
    std::vector<Body> bodies;
    std::string caption;
    Polygon arrow;  ///< Its tail and tip, or nothing.
    Extent extent;  ///< As it is seen.
  };

  /// Frames in rows and columns, in points.
  struct Frames {
    double unit = 1;
    double width = 0;
    double height = 0;
    std::size_t across = 1;
    std::size_t down = 1;
  };

  /// Makes a move of the disassembly, by `shift`, and adds the step that takes it back.
  void undo(const Disassembly::Move& move, Vec shift, std::string caption,
            std::vector<Body>& bodies);
  void add(Step step);
  [[nodiscard]] Frames frames_of(double unit) const;
  [[nodiscard]] Frames page_frames() const;
  [[nodiscard]] Drawing draw(const Frames& frames, std::size_t first, Point size,
                             double border) const;

  Tiling tiling_;
  Camera camera_;
  std::string title_;
  std::string note_;
  std::vector<Step> steps_;
  Vec largest_;  ///< The size that holds any step, in units.
};

}  // namespace tessera::render
