#pragma once

#include <map>
#include <span>
#include <vector>

#include "formats/pack/chart.hpp"
#include "render/drawing.hpp"
#include "render/shapes/tiling.hpp"

namespace tessera::render {

/// A packing seen from above. Its layers stand side by side, in several rows if they are many.
/// Holds on to its chart.
class Layers {
 public:
  /// Layers stay in one row while that is at most `comfortable_width` units wide.
  explicit Layers(const formats::Chart& chart, double comfortable_width = 28);

  /// In units of about a cell, on any grid.
  [[nodiscard]] double width() const { return width_; }
  [[nodiscard]] double height() const { return height_; }

  /// Puts the top left at `corner`, with `scale` points to a unit.
  void move_to(Point corner, double scale);

  /// Takes another packing of the same board, and keeps the shapes that it has worked out.
  void show(const formats::Chart& chart) { chart_ = &chart; }

  void draw(Drawing& drawing) const;

  /// Colours a cell of the board, and leaves the grid showing.
  [[nodiscard]] Mark filling(Cell cell, Colour colour) const;

  [[nodiscard]] Text writing(Cell cell, const std::string& words, bool bold, Colour colour) const;

  /// Draws lines round these cells of the board, layer by layer.
  void encircle(std::span<const Cell> cells, double width, Colour colour, Drawing& drawing) const;

  /// Those lines. A ball has the square round it.
  [[nodiscard]] std::vector<std::vector<Point>> outlines(std::span<const Cell> cells) const;

 private:
  /// Of a piece's cells in one layer, once the first is slid home.
  struct Figure {
    std::vector<Polygon> outlines;
    std::vector<Cell> middles;  ///< Of its connected parts.
  };

  const Figure& figure_of(std::vector<Cell> cells, Cell from_home) const;
  [[nodiscard]] Point point_of(Vec at, int layer) const;
  [[nodiscard]] std::vector<Point> points_of(const Polygon& polygon, int layer) const;
  [[nodiscard]] Point middle_of(Cell cell) const;

  void draw_board(Drawing& drawing) const;
  void draw_balls(std::span<const Cell> cells, Colour colour, Drawing& drawing) const;
  void draw_pieces(Drawing& drawing) const;
  void draw_captions(Drawing& drawing) const;

  const formats::Chart* chart_;
  Tiling tiling_;
  mutable std::map<std::vector<Cell>, Figure> figures_;
  Extent plan_;
  std::map<int, int> places_;  ///< Of the layers that are shown, from 0.
  double zoom_ = 1;            ///< Units to a cell's edge.
  int across_ = 1;
  double layer_width_ = 0;   ///< With the gap that follows it.
  double layer_height_ = 0;  ///< With its caption.
  double width_ = 0;
  double height_ = 0;
  Point corner_;
  double scale_ = 1;
};

/// How much a board of these shapes is magnified, for its smallest cell to seem a unit square.
double zoom_for(const Tiling& tiling, std::span<const Cell> cells);

/// The cells of a chart's board, whether or not they are covered.
std::vector<Cell> board_of(const formats::Chart& chart);

}  // namespace tessera::render
