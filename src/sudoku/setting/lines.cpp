// A line is the best of all those that start from a few random cells: long, clear of the others,
// with few slants and bends.

#include <limits>

#include "sudoku/setting/parts.hpp"

namespace tessera::sudoku::variants::setting {
namespace {

/// In order around the compass, so that the odd ones slant.
constexpr std::array<Cell, 8> headings = {
    {{0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}}};

class LineDrawer {
 public:
  LineDrawer(int size, const Digits& solution, bool may_slant, Random& random)
      : size_(size), solution_(solution), may_slant_(may_slant), random_(random) {}

  /// Adds lines until they cover this many cells. False if half as many do not fit.
  bool add(RuleKind kind, int cells, Puzzle& puzzle) {
    kind_ = kind;
    int covered = 0;
    for (int tries = 0; covered < cells && tries < 2 * cells; ++tries) {
      const bool is_arrow = kind == RuleKind::arrow;
      longest_ = is_arrow ? random_.between(3, 5) : random_.between(3, size_ * 2 / 3 + 1);
      best_.clear();
      best_score_ = std::numeric_limits<int>::min();
      for (int start = 0; start < starts_compared; ++start) {
        line_ = {random_.below(size_ * size_)};
        if (!taken_.has(line_[0])) extend(std::nullopt, 0, -crowding(line_[0]));
      }
      if (best_.empty()) continue;
      covered += static_cast<int>(best_.size());
      puzzle.rules.push_back(take_best());
    }
    return 2 * covered >= cells;
  }

 private:
  static constexpr int starts_compared = 12;

  /// The top left cell of the four around the corner that a slant passes through.
  [[nodiscard]] int corner_of(int from, int to) const {
    return std::min(from, to) / size_ * size_ + std::min(from % size_, to % size_);
  }

  /// How many of the cells around are on other lines.
  [[nodiscard]] int crowding(int cell) const {
    return static_cast<int>(std::count_if(headings.begin(), headings.end(), [&](Cell step) {
      return taken_.has(step_from(cell, step, size_).value_or(cell));
    }));
  }

  [[nodiscard]] bool may_go(int to, bool slants) const {
    if (taken_.has(to) || (slants && (!may_slant_ || crossed_.has(corner_of(line_.back(), to))))) {
      return false;
    }
    // A line that runs back beside itself is hard to read.
    return std::none_of(line_.begin(), line_.end() - 1, [&](int cell) {
      return std::abs(cell / size_ - to / size_) + std::abs(cell % size_ - to % size_) <= 1;
    });
  }

  /// `sum` is that of the line past its first cell.
  void extend(std::optional<int> heading, int sum, int score) {
    const int bulb = solution_[line_[0]];
    const bool is_arrow = kind_ == RuleKind::arrow;
    if (line_.size() >= 3 && (!is_arrow || sum == bulb) && score > best_score_) {
      best_ = line_;
      best_score_ = score;
    }
    if (std::ssize(line_) == longest_) return;
    const int start = random_.below(8);
    for (int turn = 0; turn < 8; ++turn) {
      const int next = (start + turn) % 8;
      const int bend = heading ? std::min((next - *heading + 8) % 8, (*heading - next + 8) % 8) : 0;
      const bool slants = next % 2 == 1;
      const std::optional<int> to = step_from(line_.back(), headings[next], size_);
      if (bend > 2 || (bend == 2 && slants) || !to || !may_go(*to, slants)) continue;
      const int digit = solution_[*to];
      if (is_arrow ? sum + digit > bulb : digit <= solution_[line_.back()]) continue;
      line_.push_back(*to);
      extend(next, sum + digit, score + 6 - (slants ? 2 : 0) - (bend > 0 ? 1 : 0) - crowding(*to));
      line_.pop_back();
    }
  }

  Rule take_best() {
    Rule rule{kind_};
    for (std::size_t at = 0; at < best_.size(); ++at) {
      const Cell cell = cell_at(best_[at], size_);
      if (at > 0 && cell.row != rule.cells.back().row && cell.column != rule.cells.back().column) {
        crossed_.add(corner_of(best_[at - 1], best_[at]));
      }
      taken_.add(best_[at]);
      rule.cells.push_back(cell);
    }
    if (kind_ == RuleKind::arrow) rule.others = {rule.cells[0]};
    return rule;
  }

  int size_;
  const Digits& solution_;
  bool may_slant_;
  Random& random_;
  CellSet taken_;
  CellSet crossed_;
  RuleKind kind_ = RuleKind::thermometer;
  int longest_ = 0;
  std::vector<int> line_;
  std::vector<int> best_;
  int best_score_ = 0;
};

}  // namespace

bool add_lines(const Recipe& recipe, int percent, const Digits& solution, Random& random,
               Puzzle& puzzle) {
  const bool thermometers = asks_for(recipe, Variant::thermo);
  const bool arrows = asks_for(recipe, Variant::arrow);
  if (!thermometers && !arrows) return true;
  // Alone, lines cover some two fifths of the grid. A slant could run along a diagonal.
  const int cells = std::max(3, recipe.size * recipe.size * percent / 240);
  LineDrawer drawer(recipe.size, solution, !asks_for(recipe, Variant::x), random);
  return (!arrows || drawer.add(RuleKind::arrow, cells, puzzle)) &&
         (!thermometers || drawer.add(RuleKind::thermometer, cells, puzzle));
}

}  // namespace tessera::sudoku::variants::setting
