#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tessera/square.hpp"

// The obvious twins of the engine. They share no code with it.

namespace tessera::test {

/// A board as rows of text, in which '.' is a free cell.
using Rows = std::vector<std::string>;

Rows empty_rows(int side);

/// Plain backtracking: each piece in turn at each position in reading order.
std::optional<Rows> naive_fit(Rows board, const std::vector<Tetromino>& pieces);

/// The canonical square as text.
std::string naive_square(const std::vector<Tetromino>& pieces);

/// What is wrong with `square` as a packing of these pieces; empty if nothing is.
std::string fault_in(const Square& square, const std::vector<Tetromino>& pieces);

}  // namespace tessera::test
