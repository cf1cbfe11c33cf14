#pragma once

#include <optional>
#include <span>

#include "pack/search/memo/memo.hpp"
#include "pack/search/tree/tree.hpp"

// Counts the packings of a few pieces on a board that stays mostly empty, without listing them or
// the empty cells. Only pieces that overlap tell the count from a product, and they lie in small
// clusters: the work grows with the board's area, and not with a power of it.
//
// Let Z(B) be the packings that leave the cells B empty, as a polynomial in the kinds. Any other
// packing covers a first cell of B with some row, so
//
//   Z(B) = Z() - the sum, over those cells and rows, of row * Z(the row and B before that cell).
//
// Unfolding this until the pieces run out gives Z(B) as Z() times a signed count of clusters. And
// the packings with m copies of a kind are an m-th of the sum, over its rows, of Z(the row), which
// gives each coefficient of Z() from lower ones.
//
// The last kind of each cover here is the hole.

namespace tessera::pack {

/// A node of the tree or a move of the memo costs about so many steps.
inline constexpr double cluster_steps_per_node = 40;

/// Whether more cells stay empty than there are pieces.
bool is_nearly_empty(const Cover& cover);

/// Estimates the steps, of a nanosecond or two, that a count takes without symmetry. Nullopt if
/// they are over `max_steps`. Throws Stopped.
std::optional<double> cluster_steps(const Cover& cover, double max_steps, const Control& control);

/// `first_rows` has a row from each orbit of the pieces' rows, or is empty to use no symmetry.
/// Gives up after `max_steps`, or when `control` says so, and then has no lower bound but 0.
MemoCount count_by_clusters(const Cover& cover, std::span<const Opening> first_rows,
                            double max_steps, const Control& control);

}  // namespace tessera::pack
