#include "assembly/naive.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <numeric>
#include <set>
#include <stdexcept>

namespace tessera::test {
namespace {

Cell shifted(Cell cell, Cell by, int times = 1) {
  return {cell.row + by.row * times, cell.column + by.column * times,
          cell.layer + by.layer * times};
}

std::vector<Cell> directions_on(GridKind grid) {
  if (grid == GridKind::square) {
    return {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}};
  }
  return {{0, 2}, {0, -2}, {1, 1}, {-1, -1}, {1, -1}, {-1, 1}, {0, 0, 1}, {0, 0, -1}};
}

/// The cell that one passes through in a step, which on cubes is where it ends.
Cell passed(GridKind grid, Cell cell, Cell step) {
  if (grid == GridKind::square || step.layer != 0) return shifted(cell, step);
  if (step.row == 0) return shifted(cell, {0, step.column / 2});
  const int flat_side = (cell.row + cell.column) % 2 == 0 ? -1 : 1;
  return shifted(cell, step.row == flat_side ? Cell{step.row, 0} : Cell{0, step.column});
}

/// Past so many steps, pieces that have met nothing never will.
int far_enough(const Pieces& pieces) {
  int furthest = 0;
  const Cell first = pieces[0][0];
  for (const std::vector<Cell>& piece : pieces) {
    for (const Cell cell : piece) {
      furthest =
          std::max({furthest, std::abs(cell.row - first.row), std::abs(cell.column - first.column),
                    std::abs(cell.layer - first.layer)});
    }
  }
  return 2 * furthest + 1;
}

int free_steps(GridKind grid, const Pieces& moving, const Pieces& staying, Cell step, int most) {
  std::vector<Cell> taken;
  for (const auto& piece : staying) taken.insert(taken.end(), piece.begin(), piece.end());
  std::sort(taken.begin(), taken.end());
  const auto is_taken = [&](Cell cell) {
    return std::binary_search(taken.begin(), taken.end(), cell);
  };
  for (int steps = 0; steps < most; ++steps) {
    for (const std::vector<Cell>& piece : moving) {
      for (const Cell cell : piece) {
        const Cell now = shifted(cell, step, steps);
        if (is_taken(passed(grid, now, step)) || is_taken(shifted(now, step))) return steps;
      }
    }
  }
  return most;
}

class Replay {
 public:
  Replay(const Puzzle& puzzle, const Solution& solution, const Disassembly& disassembly,
         bool shortest)
      : puzzle_(puzzle), now_(solution), moves_(disassembly.moves), shortest_(shortest) {}

  /// The moves of each separation in a part, without those of subtrees that are all 1.
  std::vector<int> play(const std::vector<int>& part, bool is_whole) {
    if (part.size() == 1) return {};
    if (next_ == moves_.size() || everyone_in(moves_[next_]) != part) {
      const auto has_group = [&](int piece) { return !kind_of(piece).groups.empty(); };
      require(std::all_of(part.begin(), part.end(), has_group), "a part is left whole");
      return {};
    }
    const Pieces start = cells_of(part);
    std::vector<int> level = {0};
    const Disassembly::Move* move = nullptr;
    do {
      require(next_ < moves_.size(), "the moves end too soon");
      make(*(move = &moves_[next_++]), part);
      ++level[0];
    } while (!move->frees);
    require(!shortest_ || level[0] == naive_level(puzzle_.grid, start), "there is a shorter way");
    for (const std::vector<int>& side : {move->staying, move->pieces}) {
      const std::vector<int> below = play(side, false);
      level.insert(level.end(), below.begin(), below.end());
    }
    return is_whole || level != std::vector{1} ? level : std::vector<int>{};
  }

  [[nodiscard]] bool is_over() const { return next_ == moves_.size(); }

 private:
  static void require(bool holds, const char* fault) {
    if (!holds) throw std::logic_error(fault);
  }

  static std::vector<int> everyone_in(const Disassembly::Move& move) {
    std::vector<int> all;
    std::merge(move.pieces.begin(), move.pieces.end(), move.staying.begin(), move.staying.end(),
               std::back_inserter(all));
    return all;
  }

  [[nodiscard]] const Piece& kind_of(int piece) const { return puzzle_.pieces[now_[piece].piece]; }

  [[nodiscard]] Pieces cells_of(const std::vector<int>& pieces) const {
    Pieces cells;
    for (const int piece : pieces) cells.push_back(now_[piece].cells);
    return cells;
  }

  [[nodiscard]] int heaviest(const std::vector<int>& pieces) const {
    int weight = 0;
    for (const int piece : pieces) weight = std::max(weight, kind_of(piece).weight);
    return weight;
  }

  void make(const Disassembly::Move& move, const std::vector<int>& part) {
    const std::vector<Cell> directions = directions_on(puzzle_.grid);
    require(everyone_in(move) == part && !move.pieces.empty() && !move.staying.empty(),
            "a move is of other pieces");
    require(std::count(directions.begin(), directions.end(), move.step) == 1 && move.steps > 0,
            "a move has no direction");
    require(heaviest(move.pieces) <= heaviest(move.staying), "the heaviest piece moves");
    const int steps = move.frees ? far_enough(cells_of(part)) : move.steps;
    require(free_steps(puzzle_.grid, cells_of(move.pieces), cells_of(move.staying), move.step,
                       steps) == steps,
            "pieces collide");
    for (const int piece : move.pieces) {
      for (Cell& cell : now_[piece].cells) cell = shifted(cell, move.step, move.steps);
    }
    if (!move.frees) return;
    const auto along = [&](Cell cell) {
      return cell.row * move.step.row + cell.column * move.step.column +
             cell.layer * move.step.layer;
    };
    std::set<int> gone;
    std::set<int> left;
    for (const int piece : part) {
      const bool goes = std::count(move.pieces.begin(), move.pieces.end(), piece) > 0;
      for (const Cell cell : now_[piece].cells) (goes ? gone : left).insert(along(cell));
    }
    require(*gone.begin() > *left.rbegin(), "freed pieces are not clear");
  }

  const Puzzle& puzzle_;
  Solution now_;
  const std::vector<Disassembly::Move>& moves_;
  bool shortest_;
  std::size_t next_ = 0;
};

}  // namespace

int naive_level(GridKind grid, const Pieces& pieces, std::vector<Pieces>* freed) {
  std::set<Pieces> seen = {pieces};
  std::vector<Pieces> layer = {pieces};
  for (int level = 1; !layer.empty(); ++level) {
    std::vector<Pieces> next;
    for (const Pieces& state : layer) {
      const int far = far_enough(state);
      // The first piece stands still, so shifts of the whole are not told apart.
      for (unsigned subset = 2; subset < 1U << state.size(); subset += 2) {
        std::vector<Pieces> sides(2);
        for (std::size_t i = 0; i < state.size(); ++i) sides[subset >> i & 1].push_back(state[i]);
        for (const Cell step : directions_on(grid)) {
          const int steps = free_steps(grid, sides[1], sides[0], step, far);
          if (steps == far && freed != nullptr) *freed = sides;
          if (steps == far) return level;
          Pieces moved = state;
          for (int done = 0; done < steps; ++done) {
            for (std::size_t i = 0; i < state.size(); ++i) {
              for (Cell& cell : moved[i]) cell = shifted(cell, step, subset >> i & 1);
            }
            if (seen.insert(moved).second) next.push_back(moved);
          }
        }
      }
    }
    layer = std::move(next);
  }
  return 0;
}

bool naive_comes_apart(GridKind grid, const Pieces& pieces) {
  std::vector<Pieces> freed;
  return pieces.size() == 1 ||
         (naive_level(grid, pieces, &freed) > 0 && naive_comes_apart(grid, freed[0]) &&
          naive_comes_apart(grid, freed[1]));
}

std::string fault_in(const Puzzle& puzzle, const Solution& solution, const Disassembly& disassembly,
                     bool shortest) {
  if (disassembly.verdict != Disassembly::Verdict::apart) return "it does not come apart";
  std::vector<int> all(solution.size());
  std::iota(all.begin(), all.end(), 0);
  try {
    Replay replay(puzzle, solution, disassembly, shortest);
    const std::vector<int> level = replay.play(all, true);
    if (!replay.is_over() || level.empty()) return "the moves are not those of its parts";
    std::string text;
    for (const int moves : level) text += (text.empty() ? "" : ".") + std::to_string(moves);
    if (text != disassembly.level || level[0] != disassembly.first_level)
      return "its level is " + text;
  } catch (const std::logic_error& fault) {
    return fault.what();
  }
  return "";
}

Assembled random_tangle(Random& random, GridKind grid) {
  Assembled made;
  made.puzzle.grid = grid;
  const int pieces = random.between(2, 4);
  const int percent = random.between(45, 95);
  const int side = random.between(3, 4);
  const Cell corner = {random.between(-3, 3), random.between(-3, 3), random.between(-3, 3)};
  std::map<int, std::vector<Cell>> owned;
  for (int layer = 0; layer < side; ++layer) {
    for (int row = 0; row < 3; ++row) {
      for (int column = 0; column < (grid == GridKind::triangle ? 6 : 4); ++column) {
        const Cell cell = shifted(corner, {row, column, layer});
        made.puzzle.board.push_back({cell, true});
        // The first piece is a large one, for the others to wander in.
        const int owner = std::max(0, random.between(-3, pieces - 1));
        if (random.below(150) < percent) owned[owner].push_back(cell);
      }
    }
  }
  if (owned.size() < 2) return random_tangle(random, grid);
  for (const auto& [owner, cells] : owned) {
    made.solution.push_back({static_cast<int>(made.solution.size()), cells});
    made.puzzle.pieces.push_back({std::to_string(owner), cells});
    made.puzzle.pieces.back().weight = random.between(1, 2);
  }
  return made;
}

Assembled with_a_cell_changed(Assembled made, Random& random) {
  const Cell cell = made.puzzle.board[random.below(std::ssize(made.puzzle.board))].at;
  const int owner = random.below(std::ssize(made.solution) + 2);
  for (Placement& placement : made.solution) {
    if (placement.cells == std::vector{cell}) return made;
    std::erase(placement.cells, cell);
  }
  if (owner < std::ssize(made.solution)) made.solution[owner].cells.push_back(cell);
  for (Placement& placement : made.solution) {
    std::sort(placement.cells.begin(), placement.cells.end());
    made.puzzle.pieces[placement.piece].cells = placement.cells;
  }
  return made;
}

Puzzle random_burr(Random& random) {
  std::map<Cell, std::vector<int>> sticks_at;
  for (int stick = 0; stick < 6; ++stick) {
    for (int i = 0; i < 24; ++i) {
      int at[3] = {i / 4, 1 + stick / 3 * 2 + i % 2, 2 + i / 2 % 2};
      std::rotate(at, at + stick % 3, at + 3);
      sticks_at[{at[0], at[1], at[2]}].push_back(stick);
    }
  }
  Puzzle puzzle;
  puzzle.pieces.resize(6);
  for (const auto& [cell, sticks] : sticks_at) {
    puzzle.board.push_back({cell, sticks.size() > 1});
    if (sticks.size() > 1 && random.below(4) == 0) continue;
    // Favouring the earlier stick gives long notches, as real burrs have.
    const int choices = static_cast<int>(sticks.size());
    puzzle.pieces[sticks[random.below(3) == 0 ? 0 : random.below(choices)]].cells.push_back(cell);
  }
  return puzzle;
}

}  // namespace tessera::test
