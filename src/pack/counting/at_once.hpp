#pragma once

#include "pack/counting/plan.hpp"
#include "pack/search/memo/memo.hpp"

namespace tessera::pack {

/// Counts a whole term without its tree, unweighted: by memo, or by clusters where those are its
/// method. Gives up where the plan says, or after the effort of `max_moves` of the memo.
MemoCount count_at_once(const Term& term, double max_moves, const Control& control);

}  // namespace tessera::pack
