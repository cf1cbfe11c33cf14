#pragma once

#include <optional>
#include <span>
#include <vector>

#include "render/book/book.hpp"
#include "tessera/control.hpp"

namespace tessera::render {

/// The puzzles with their solutions and levels; nullopt if the work was stopped. Throws InputError
/// for the first that does not have exactly one solution.
std::optional<std::vector<BookPuzzle>> with_answers(std::span<const sudoku::Grid> puzzles,
                                                    const Control& control);

}  // namespace tessera::render
