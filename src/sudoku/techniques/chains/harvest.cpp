#include "sudoku/techniques/chains/harvest.hpp"

#include <algorithm>
#include <limits>
#include <tuple>

namespace tessera::sudoku::techniques {
namespace {

/// The longest proof that adds 0, 1, 2 ... tenths. The scale does not count two of its facts.
constexpr std::array longest_by_tenths = {6,    8,    10,   14,   18,   26,   34,  50,
                                          66,   98,   130,  194,  258,  386,  514, 770,
                                          1026, 1538, 2050, 3074, 4098, 6146, 8194};

bool leaves_a_single(const Board& board, Mark removed) {
  return exactly_two(board.digits(removed.cell)) ||
         std::any_of(all_kinds.begin(), all_kinds.end(), [&](Kind kind) {
           return exactly_two(
               board.spots(board.houses().house_of(removed.cell, kind), removed.digit));
         });
}

}  // namespace

int chain_rating(int base, int length) {
  const auto step = std::lower_bound(longest_by_tenths.begin(), longest_by_tenths.end(), length);
  return base + static_cast<int>(step - longest_by_tenths.begin());
}

int Harvest::longest_wanted(int base) const {
  constexpr int any_length = std::numeric_limits<int>::max();
  if (!easiest_) return any_length;
  const int tenths = std::max(*easiest_, task_.hardest_so_far) - base;
  if (tenths < 0) return 0;
  return tenths < std::ssize(longest_by_tenths) ? longest_by_tenths[tenths] : any_length;
}

void Harvest::add(Move move, int length) {
  easiest_ = std::min(easiest_.value_or(move.rating), move.rating);
  const bool leads_to_digit =
      move.placed || std::any_of(move.removed.begin(), move.removed.end(),
                                 [&](Mark mark) { return leaves_a_single(task_.board, mark); });
  found_.push_back({std::move(move), leads_to_digit, length});
}

void Harvest::add_refutation(const Hypothesis& failed, std::string_view technique, int base) {
  const int length = failed.refutation_length();
  if (length > longest_wanted(base)) return;
  add(failed.refutation(technique, chain_rating(base, length)), length);
}

std::vector<Move> Harvest::take() {
  std::stable_sort(found_.begin(), found_.end(), [](const Found& one, const Found& other) {
    return std::tuple(!one.leads_to_digit, one.move.rating, one.length) <
           std::tuple(!other.leads_to_digit, other.move.rating, other.length);
  });
  std::vector<Move> moves;
  for (Found& found : found_) {
    if (found.move.rating <= std::max(easiest_.value_or(0), task_.hardest_so_far)) {
      moves.push_back(std::move(found.move));
    }
  }
  return moves;
}

}  // namespace tessera::sudoku::techniques
