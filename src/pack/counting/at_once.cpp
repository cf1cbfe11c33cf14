#include "pack/counting/at_once.hpp"

#include <algorithm>

#include "pack/search/clusters/clusters.hpp"

namespace tessera::pack {
namespace {

/// The program itself takes about this much, and a memo with less would hardly ever finish.
constexpr std::size_t min_memo_bytes = std::size_t{8} << 20;

}  // namespace

MemoCount count_at_once(const Term& term, double max_moves, const Control& control) {
  if (term.known) return {*term.known, true};
  MemoCount by_memo;
  if (term.method != Method::clusters || term.memo_moves > 0) {
    Control roomy = control;
    roomy.memory_bytes = std::max(roomy.memory_bytes, min_memo_bytes);
    by_memo = count_by_memo(*term.cover, std::min(max_moves, term.memo_moves), roomy);
  }
  if (by_memo.complete || term.method != Method::clusters) return by_memo;
  MemoCount counted =
      count_by_clusters(*term.cover, term.first_rows, max_moves * cluster_steps_per_node, control);
  counted.moves += by_memo.moves;
  return counted;
}

}  // namespace tessera::pack
