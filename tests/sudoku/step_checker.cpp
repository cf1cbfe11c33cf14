#include "sudoku/step_checker.hpp"

#include <algorithm>
#include <set>
#include <vector>

namespace tessera::test {
namespace {

class PencilMarks {
 public:
  explicit PencilMarks(const sudoku::Grid& puzzle)
      : box_(puzzle.box), size_(box_.size()), marks_(puzzle.cells.size()) {
    for (std::set<int>& marks : marks_) {
      for (int digit = 1; digit <= size_; ++digit) marks.insert(digit);
    }
    for (int cell = 0; cell < size_ * size_; ++cell) {
      if (puzzle.cells[cell] != 0) place(cell, puzzle.cells[cell]);
    }
  }

  std::set<int>& operator[](int cell) { return marks_[cell]; }

  void place(int cell, int digit) {
    marks_[cell].clear();
    for (int other = 0; other < size_ * size_; ++other) {
      if (share(0, cell, other) || share(1, cell, other) || share(2, cell, other)) {
        marks_[other].erase(digit);
      }
    }
  }

  [[nodiscard]] bool is_hidden_single(int cell, int digit) const {
    for (int kind = 0; kind < 3; ++kind) {
      int places = 0;
      for (int other = 0; other < size_ * size_; ++other) {
        if (share(kind, cell, other) && marks_[other].contains(digit)) ++places;
      }
      if (places == 1) return true;
    }
    return false;
  }

 private:
  [[nodiscard]] bool share(int kind, int one, int other) const {
    if (kind == 0) return one / size_ == other / size_;
    if (kind == 1) return one % size_ == other % size_;
    return one / size_ / box_.rows == other / size_ / box_.rows &&
           one % size_ / box_.columns == other % size_ / box_.columns;
  }

  sudoku::Box box_;
  int size_;
  std::vector<std::set<int>> marks_;
};

std::string fault_in_step(const sudoku::Step& step, const sudoku::Grid& solution,
                          PencilMarks& marks) {
  const int size = solution.box.size();
  if (step.placed.has_value() == !step.removed.empty()) return "does neither or both";
  for (const auto& [row, column, digit] : step.removed) {
    if (solution.cells[row * size + column] == digit) return "removes the true digit";
    if (marks[row * size + column].erase(digit) == 0) return "removes a mark that is not there";
  }
  if (!step.placed) return "";
  const int cell = step.placed->row * size + step.placed->column;
  const int digit = step.placed->digit;
  if (solution.cells[cell] != digit) return "places a false digit";
  if (marks[cell].empty()) return "fills a full cell";
  if (step.technique == "naked single" && marks[cell].size() != 1) return "is no naked single";
  if (step.rating <= 1.5 && !marks.is_hidden_single(cell, digit)) return "is no hidden single";
  marks.place(cell, digit);
  return "";
}

}  // namespace

std::string fault_in_steps(const sudoku::Grid& puzzle, const sudoku::Grid& solution,
                           std::span<const sudoku::Step> steps) {
  PencilMarks marks(puzzle);
  for (const sudoku::Step& step : steps) {
    const std::string fault = fault_in_step(step, solution, marks);
    if (!fault.empty()) return step.sentence + " This step " + fault;
  }
  const auto places = [](const sudoku::Step& step) { return step.placed.has_value(); };
  const bool full = std::count_if(steps.begin(), steps.end(), places) ==
                    std::count(puzzle.cells.begin(), puzzle.cells.end(), 0);
  return full ? "" : "The grid is not full";
}

}  // namespace tessera::test
