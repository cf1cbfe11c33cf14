#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>

#include "formats/pack/chart.hpp"
#include "render/packing/panel.hpp"

// Pictures of packings: outlined pieces with their names, under the title if there is one. Several
// packings in one picture are all of the same board.

namespace tessera::render {

inline constexpr std::size_t max_sheet_solutions = 5'000;
inline constexpr std::size_t max_sheet_cells = 250'000;

/// The margin of an A4 page, and the width and height inside it.
inline constexpr double a4_border = 42;
inline constexpr Point a4_inside{595.28 - 2 * a4_border, 841.89 - 2 * a4_border};

/// A drawing of this size inside its margins, with nothing but the title on it.
Drawing titled(const std::string& title, Point size, double border);

/// One packing, or a sheet of numbered ones. Large pictures are drawn with smaller cells, so that
/// each can be written as a PNG or a PDF.
Drawing draw_packings(std::span<const formats::Chart> charts, const std::string& title,
                      View view = View::layers);

/// How many packings of a board with this box a sheet may have; at least 1.
std::size_t sheet_capacity(Cell box);

/// An A4 page of packings, numbered from `first_number`.
Drawing draw_page(std::span<const formats::Chart> charts, const std::string& title,
                  std::uint64_t first_number, View view = View::layers);

/// How many packings of this chart's board a page holds; at least 1.
std::size_t page_capacity(const formats::Chart& chart, View view = View::layers);

}  // namespace tessera::render
