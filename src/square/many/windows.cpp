#include "square/many/windows.hpp"

#include <algorithm>
#include <vector>

#include "core/jobs.hpp"
#include "square/many/window_search.hpp"
#include "square/search.hpp"

namespace tessera::square {
namespace {

constexpr int block_side = 4;  ///< The side of the block that a window settles.
constexpr int look_ahead = 3;  ///< Cells past the block that are covered on trial.
constexpr int margin = 3;      ///< A piece reaches so far left of a cell that it covers.
constexpr int least_corner = 8;
constexpr std::uint64_t corner_nodes = 20'000;

/// The cells that one window settles.
struct Block {
  int row = 0;
  int column = 0;
  int height = 0;
};

SmallBoard rectangle(int rows, int columns) {
  const SmallBoard whole = SmallBoard::square(SmallBoard::size);
  const SmallBoard strip = whole.left(SmallBoard::size - columns);
  return rows < SmallBoard::size ? strip.before(rows * SmallBoard::size) : strip;
}

class WindowPacker {
 public:
  WindowPacker(const Supply& supply, int side, std::uint64_t seed, const Control& control,
               std::uint64_t& nodes)
      : floor_(side),
        supply_(supply),
        spare_(side * side - 4 * supply.pieces()),
        random_(seed),
        control_(control),
        nodes_(nodes) {
    // The last band is as high as the corner, so that the corner is a square.
    const int corner = std::max(0, side - least_corner) / block_side * block_side;
    for (int row = 0; row <= corner; row += block_side) {
      for (int column = 0; column < (row < corner ? side : corner); column += block_side) {
        blocks_.push_back({row, column, row < corner ? block_side : side - corner});
      }
    }
    blocks_.push_back({corner, corner, side - corner});
  }

  std::optional<Floor> pack() {
    std::size_t furthest = 0;
    int setbacks = 0;
    while (supply_.pieces() > 0) {
      if (must_stop(control_)) return std::nullopt;
      const std::size_t index = history_.size();
      history_.push_back({floor_.placed().size(), spare_});
      if (index + 1 < blocks_.size() ? settle(blocks_[index]) : finish(blocks_[index])) continue;

      setbacks = index > furthest ? 1 : setbacks + 1;
      furthest = std::max(furthest, index);
      if (setbacks > most_setbacks || ++all_setbacks_ > most_setbacks + std::ssize(blocks_) / 8)
        return std::nullopt;
      go_back_to(index - std::min<std::size_t>(index, 1 + setbacks / 2));
    }
    return std::move(floor_);
  }

 private:
  static constexpr int most_setbacks = 16;

  /// How things stood before a block.
  struct Mark {
    std::size_t placed = 0;
    int spare = 0;
  };

  /// The free cells from `margin` columns left of the block, less those that earlier blocks gave
  /// up.
  [[nodiscard]] SmallBoard free_cells_at(const Block& block) const {
    SmallBoard::Pattern free;
    for (int row = 0; row < SmallBoard::size; ++row) {
      for (int column = row < block.height ? margin : 0; column < SmallBoard::size; ++column) {
        if (floor_.is_free(block.row + row, block.column + column - margin)) free.add(row, column);
      }
    }
    return free.at(0);
  }

  void place(const Block& block, Move move) {
    floor_.place({move.shape, block.row + move.position / SmallBoard::size,
                  block.column + move.position % SmallBoard::size - margin});
    supply_.take(move.shape);
  }

  /// Covers the block and a little more, and keeps the pieces that touch the block.
  bool settle(const Block& block) {
    const int rows = block.height + look_ahead;
    const int columns = margin + block_side + look_ahead;
    const View view{free_cells_at(block), rectangle(rows, block_side + look_ahead).right(margin),
                    rectangle(std::min(rows + 1, SmallBoard::size), columns + 1)};
    SmallBoard open = view.free & rectangle(block.height, margin + block_side);
    const SmallBoard settled = open;
    for (int tries = 0; tries < 32; ++tries) {
      const int waste = tries < 4 ? 0 : (tries - 2) * (tries + 8) / 24;
      if (waste > spare_) break;
      const auto moves = cover_goal(view, supply_, waste, random_, nodes_);
      if (!moves) continue;
      const bool is_all = std::ssize(*moves) == supply_.pieces();
      for (const Move& move : *moves) {
        const SmallBoard cells = cells_of<SmallBoard>(move.shape, move.position);
        if ((cells & settled).empty() && !is_all) continue;
        place(block, move);
        open = open.without(cells);
      }
      spare_ -= open.count();
      return true;
    }
    return false;
  }

  bool finish(const Block& corner) {
    const Question<SmallBoard> question{free_cells_at(corner), supply_};
    if (question.free.count() < 4 * supply_.pieces()) return false;
    const AllowedMoves<SmallBoard> allowed;
    Search<SmallBoard> search(supply_, allowed, control_, control_.memory_bytes, best_isa());
    const Answer answer = search.run(question, corner_nodes);
    nodes_ += answer.nodes;
    for (const Move& move : answer.packing) place(corner, move);
    return answer.verdict == Verdict::yes;
  }

  void go_back_to(std::size_t index) {
    while (floor_.placed().size() > history_[index].placed) supply_.give(floor_.lift().shape);
    spare_ = history_[index].spare;
    history_.resize(index);
  }

  Floor floor_;
  Supply supply_;
  int spare_;
  Random random_;
  const Control& control_;
  std::uint64_t& nodes_;
  std::vector<Block> blocks_;  ///< In the order that they are settled; the last is the corner.
  std::vector<Mark> history_;
  int all_setbacks_ = 0;
};

}  // namespace

std::optional<Floor> pack_by_windows(const Supply& supply, int side, std::uint64_t seed,
                                     const Control& control, std::uint64_t& nodes) {
  return WindowPacker(supply, side, seed, control, nodes).pack();
}

}  // namespace tessera::square
