// A jigsaw is made by a random walk from the boxes, in which two regions trade a cell. Few layouts
// of a large grid are easy to fill from nothing, so the solution is mended along the way.

#include <utility>

#include "sudoku/setting/parts.hpp"
#include "sudoku/variants/digit_sets.hpp"

namespace tessera::sudoku::variants::setting {
namespace {

/// A region as its columns in each row, from row 1, between two empty rows.
using Shape = std::array<Mask, largest_size + 2>;

bool is_in_one_piece(const Shape& shape, int size, Cell from) {
  Shape reached{};
  reached[from.row + 1] = only(from.column);
  for (bool grew = true; grew;) {
    grew = false;
    for (int row = 1; row <= size; ++row) {
      const Mask near = reached[row] | reached[row] << 1 | reached[row] >> 1 | reached[row - 1] |
                        reached[row + 1];
      grew |= std::exchange(reached[row], near & shape[row]) != (near & shape[row]);
    }
  }
  return reached == shape;
}

bool touches(const Shape& shape, Cell cell) {
  const Mask* rows = &shape[cell.row];
  return has(rows[0] | rows[2] | rows[1] << 1 | rows[1] >> 1, cell.column);
}

class Jigsaw {
 public:
  explicit Jigsaw(const Puzzle& puzzle)
      : size_(puzzle.size), regions_(puzzle.regions), box_(box_of(puzzle).value_or(Box{1, size_})) {
    std::array<int, largest_size> seated{};
    for (int cell = 0; cell < size_ * size_; ++cell) {
      shapes_[regions_[cell]][cell / size_ + 1] |= only(cell % size_);
      members_[regions_[cell]][seated[regions_[cell]]++] = cell;
    }
    for (int region = 0; region < size_; ++region) {
      total_excess_ += excess_[region] = excess_of(shapes_[region]);
    }
  }

  [[nodiscard]] const std::vector<int>& regions() const { return regions_; }
  [[nodiscard]] bool is_irregular() const { return total_excess_ == 0; }

  /// Tries a random trade, and returns whether it was made. Now and then, one may make the regions
  /// more like boxes.
  bool trade(Random& random) {
    const int one = random.below(size_);
    int& leaving = members_[one][random.below(size_)];
    const std::optional<int> beside = step_from(leaving, sides[random.below(4)], size_);
    if (!beside || regions_[*beside] == one) return false;
    const int other = regions_[*beside];
    int& coming = members_[other][random.below(size_)];
    if (!touches(shapes_[one], cell_at(coming, size_))) return false;
    const std::optional<Shape> taker = traded(shapes_[one], leaving, coming);
    const std::optional<Shape> giver = taker ? traded(shapes_[other], coming, leaving) : taker;
    if (!taker || !giver) return false;
    const std::array excess = {excess_of(*taker), excess_of(*giver)};
    const int gain = excess[0] + excess[1] - excess_[one] - excess_[other];
    if (gain > (random.below(8) == 0 ? 1 : 0)) return false;
    total_excess_ += gain;
    excess_[one] = excess[0];
    excess_[other] = excess[1];
    shapes_[one] = *taker;
    shapes_[other] = *giver;
    std::swap(regions_[leaving], regions_[coming]);
    std::swap(leaving, coming);
    return true;
  }

 private:
  [[nodiscard]] std::optional<Shape> traded(Shape shape, int leaving, int coming) const {
    shape[leaving / size_ + 1] &= ~only(leaving % size_);
    shape[coming / size_ + 1] |= only(coming % size_);
    if (!is_in_one_piece(shape, size_, cell_at(coming, size_))) return std::nullopt;
    return shape;
  }

  /// The most cells of the shape that a rectangle can cover.
  [[nodiscard]] int most_covered(const Shape& shape, int rows, int columns) const {
    Mask used = 0;
    for (const Mask row : shape) used |= row;
    int most = 0;
    for (int left = first(used); left <= std::max(first(used), last(used) - columns + 1); ++left) {
      const Mask window = from_to(left, left + columns - 1);
      int covered = 0;
      for (int row = 1; row <= size_; ++row) {
        covered += size_of(shape[row] & window);
        if (row > rows) covered -= size_of(shape[row - rows] & window);
        most = std::max(most, covered);
      }
    }
    return most;
  }

  /// By how many cells the shape is too like a box or a line. Small shapes cannot be far from one.
  [[nodiscard]] int excess_of(const Shape& shape) const {
    const int in_line = std::max(most_covered(shape, 1, size_), most_covered(shape, size_, 1));
    int in_box = box_.rows > 1 ? most_covered(shape, box_.rows, box_.columns) : 0;
    if (box_.rows > 1 && box_.rows != box_.columns) {
      in_box = std::max(in_box, most_covered(shape, box_.columns, box_.rows));
    }
    return std::max(0, in_line - std::max(3, size_ * 3 / 5)) +
           std::max(0, in_box - (size_ < 7 ? size_ - 1 : size_ * 7 / 9));
  }

  int size_;
  std::vector<int> regions_;
  Box box_;
  std::array<Shape, largest_size> shapes_{};
  std::array<std::array<int, largest_size>, largest_size> members_{};
  std::array<int, largest_size> excess_{};
  int total_excess_ = 0;
};

/// The solution without the digits that a region now repeats or lacks, and without some others.
Digits loosened(Digits solution, const Puzzle& puzzle, Random& random) {
  std::array<Mask, largest_size> held{};
  Mask loose = 0;
  for (std::size_t cell = 0; cell < solution.size(); ++cell) {
    const Mask digit = digit_of_clue(solution[cell]);
    loose |= held[puzzle.regions[cell]] & digit;
    held[puzzle.regions[cell]] |= digit;
  }
  const int wanted = loose == 0 ? 0 : std::min(puzzle.size, random.between(7, 10));
  while (size_of(loose) < wanted) loose |= only(random.below(puzzle.size));
  for (std::uint8_t& digit : solution) digit = has(loose, digit - 1) ? 0 : digit;
  return solution;
}

}  // namespace

bool shuffle_regions(Puzzle& puzzle, Digits& solution, Random& random, Work& work) {
  const int cells = puzzle.size * puzzle.size;
  Jigsaw jigsaw(puzzle);
  int stride = puzzle.size <= 9 ? cells : 4;  // Trades between two mendings.
  for (int round = 0; round < 4 * cells && !work.is_spent(); ++round) {
    Jigsaw next = jigsaw;
    int tries = 0;
    for (int trades = 0; trades < stride && !next.is_irregular() && tries < 100 * cells; ++tries) {
      trades += next.trade(random) ? 1 : 0;
    }
    work.spend(tries + 4 * cells);
    puzzle.regions = next.regions();
    Digits mended = fill_grid(deduction::Propagator(puzzle), loosened(solution, puzzle, random), 50,
                              random, work)
                        .grid;
    if (mended.empty()) {
      stride = std::max(1, stride * 2 / 3);
      continue;
    }
    solution = std::move(mended);
    jigsaw = std::move(next);
    if (jigsaw.is_irregular()) return true;
    ++stride;
  }
  return false;
}

}  // namespace tessera::sudoku::variants::setting
