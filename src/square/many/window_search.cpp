#include "square/many/window_search.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace tessera::square {
namespace {

constexpr int nodes_per_window = 250;

class GoalSearch {
 public:
  GoalSearch(const View& view, const Supply& supply, Random& random)
      : view_(view), supply_(supply), random_(random) {
    anywhere_.fill(SmallBoard::square(SmallBoard::size));
    supply.for_each(
        [&](int shape) { most_of_a_shape_ = std::max(most_of_a_shape_, supply.count(shape)); });
  }

  bool cover(const SmallBoard& before, int waste) {
    if (supply_.pieces() == 0) return true;
    if (++nodes_ > nodes_per_window) return false;
    const SmallBoard dead =
        before.without(coverable<true>(before, supply_.present(), anywhere_)) & view_.near;
    waste -= dead.count();
    if (waste < 0) return false;
    const SmallBoard free = before.without(dead);
    if ((free & view_.goal).empty()) return true;

    const Surroundings<SmallBoard> around(free);
    const int cell = tightest_cell(free, around);
    for (const auto& [cost, way] : ways_in_order(around, cell)) {
      const Move move = move_covering<SmallBoard>(cell, way);
      supply_.take(move.shape);
      moves_.push_back(move);
      if (cover(free.without(cells_of<SmallBoard>(move.shape, move.position)), waste)) return true;
      moves_.pop_back();
      supply_.give(move.shape);
    }
    return waste > 0 && cover(free.without(SmallBoard::only(cell)), waste - 1);
  }

  [[nodiscard]] const std::vector<Move>& moves() const { return moves_; }
  [[nodiscard]] int nodes() const { return nodes_; }

 private:
  [[nodiscard]] Ways ways_at(const Surroundings<SmallBoard>& around, int cell) const {
    return around.ways_to_cover(cell) & ways_of(supply_.present());
  }

  [[nodiscard]] int tightest_cell(const SmallBoard& free,
                                  const Surroundings<SmallBoard>& around) const {
    const int first = (free & view_.goal).first();
    std::pair best{ways_at(around, first).count(), first};
    (corners_of(free) & view_.goal).for_each([&](int cell) {
      best = std::min(best, {ways_at(around, cell).count(), cell});
    });
    return best.second;
  }

  std::vector<std::pair<int, int>> ways_in_order(const Surroundings<SmallBoard>& around, int cell) {
    std::vector<std::pair<int, int>> order;
    const Window window = around.window(cell);
    ways_at(around, cell).for_each([&](int way) {
      const int plenty = 80 * supply_.count(way / 4) / most_of_a_shape_;
      order.emplace_back(looseness(way, window) - plenty + random_.below(16), way);
    });
    std::sort(order.begin(), order.end());
    return order;
  }

  std::array<SmallBoard, shape_count> anywhere_;
  const View& view_;
  Supply supply_;
  Random& random_;
  int most_of_a_shape_ = 1;
  int nodes_ = 0;
  std::vector<Move> moves_;
};

}  // namespace

std::optional<std::vector<Move>> cover_goal(const View& view, const Supply& supply, int waste,
                                            Random& random, std::uint64_t& nodes) {
  GoalSearch search(view, supply, random);
  const bool covered = search.cover(view.free, waste);
  nodes += search.nodes();
  if (!covered) return std::nullopt;
  return search.moves();
}

}  // namespace tessera::square
