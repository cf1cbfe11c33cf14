// Two regions may trade cells that hold the same digit, and the grid stays a solution. So a jigsaw
// is made by a random walk from the boxes, with no search.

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
  Jigsaw(Puzzle& puzzle, const Digits& solution)
      : size_(puzzle.size), regions_(puzzle.regions), solution_(solution), box_(*box_of(puzzle)) {
    for (int cell = 0; cell < size_ * size_; ++cell) {
      shapes_[regions_[cell]][cell / size_ + 1] |= only(cell % size_);
      members_[regions_[cell]][solution.empty() ? cell % size_ : solution[cell] - 1] = cell;
    }
    for (int region = 0; region < size_; ++region) {
      total_excess_ += excess_[region] = excess_of(shapes_[region]);
    }
  }

  [[nodiscard]] bool is_irregular() const { return total_excess_ == 0; }

  /// Tries a random trade. It may make the regions more like boxes by at most `slack`.
  void trade(Random& random, int slack) {
    const int one = random.below(size_);
    const int place = random.below(size_);
    const int leaving = members_[one][place];
    const std::optional<int> beside = step_from(leaving, sides[random.below(4)], size_);
    if (!beside || regions_[*beside] == one) return;
    const int other = regions_[*beside];
    const int other_place = solution_.empty() ? random.below(size_) : place;
    const int coming = members_[other][other_place];
    if (!touches(shapes_[one], cell_at(coming, size_))) return;
    const std::optional<Shape> taker = traded(shapes_[one], leaving, coming);
    const std::optional<Shape> giver = taker ? traded(shapes_[other], coming, leaving) : taker;
    if (!taker || !giver) return;
    const std::array excess = {excess_of(*taker), excess_of(*giver)};
    const int gain = excess[0] + excess[1] - excess_[one] - excess_[other];
    if (gain > slack) return;
    total_excess_ += gain;
    excess_[one] = excess[0];
    excess_[other] = excess[1];
    shapes_[one] = *taker;
    shapes_[other] = *giver;
    std::swap(members_[one][place], members_[other][other_place]);
    std::swap(regions_[leaving], regions_[coming]);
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
    const int allowed = size_ < 7 ? size_ - 1 : size_ * 7 / 9;
    int most = std::max(most_covered(shape, 1, size_), most_covered(shape, size_, 1));
    if (box_.rows > 1) most = std::max(most, most_covered(shape, box_.rows, box_.columns));
    if (box_.rows > 1 && box_.rows != box_.columns) {
      most = std::max(most, most_covered(shape, box_.columns, box_.rows));
    }
    return std::max(0, most - allowed);
  }

  int size_;
  std::vector<int>& regions_;
  const Digits& solution_;
  Box box_;
  std::array<Shape, largest_size> shapes_{};
  /// By region and then by digit; without a solution, in any order.
  std::array<std::array<int, largest_size>, largest_size> members_{};
  std::array<int, largest_size> excess_{};
  int total_excess_ = 0;
};

}  // namespace

bool shuffle_regions(Puzzle& puzzle, const Digits& solution, Random& random, Work& work) {
  constexpr int rounds = 60;
  const int trades = 8 * puzzle.size * puzzle.size;
  Jigsaw jigsaw(puzzle, solution);
  for (int round = 0; round < rounds && !work.is_spent(); ++round) {
    for (int trade = 0; trade < trades; ++trade) {
      jigsaw.trade(random, random.below(8) == 0 ? 1 : 0);
      if (jigsaw.is_irregular()) return true;
    }
    work.spend(trades / 2);
  }
  return false;
}

}  // namespace tessera::sudoku::variants::setting
