#include "sudoku/step_checker.hpp"

#include <algorithm>
#include <cctype>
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

bool rests_on_the_cells_it_names(const sudoku::Step& step) {
  const std::string reason = step.sentence.substr(0, step.sentence.rfind(", so "));
  for (std::size_t at = reason.find('r'); at != std::string::npos; at = reason.find('r', at + 1)) {
    if (std::isdigit(reason[at + 1]) == 0) continue;
    const int row = std::stoi(reason.substr(at + 1, 2));
    const int column = std::stoi(reason.substr(reason.find('c', at) + 1, 2));
    const Cell named{row - 1, column - 1};
    if (!std::binary_search(step.rests_on.begin(), step.rests_on.end(), named)) return false;
  }
  return !step.rests_on.empty();
}

/// Whether a single is still one when only the digits that it rests on are in the grid.
bool follows_from_its_cells(const sudoku::Step& step, sudoku::Candidate placed,
                            const sudoku::Grid& filled) {
  const int size = filled.box.size();
  sudoku::Grid shown{filled.box, std::vector<std::uint8_t>(filled.cells.size())};
  for (const Cell& cell : step.rests_on) {
    shown.cells[cell.row * size + cell.column] = filled.cells[cell.row * size + cell.column];
  }
  PencilMarks marks(shown);
  const int cell = placed.row * size + placed.column;
  return marks[cell].size() == 1 || marks.is_hidden_single(cell, placed.digit);
}

}  // namespace

std::string fault_in_steps(const sudoku::Grid& puzzle, const sudoku::Grid& solution,
                           std::span<const sudoku::Step> steps) {
  PencilMarks marks(puzzle);
  sudoku::Grid filled = puzzle;
  // Once a step has removed marks, a single may rest on that step too.
  bool only_digits = puzzle.box.size() <= 9;
  for (const sudoku::Step& step : steps) {
    const std::string fault = fault_in_step(step, solution, marks);
    if (!fault.empty()) return step.sentence + " This step " + fault;
    if (!rests_on_the_cells_it_names(step)) return step.sentence + " A cell of this is not given";
    only_digits &= step.placed.has_value();
    if (!step.placed) continue;
    if (only_digits && step.technique.ends_with("single") &&
        !follows_from_its_cells(step, *step.placed, filled)) {
      return step.sentence + " This does not follow from its cells";
    }
    filled.cells[step.placed->row * puzzle.box.size() + step.placed->column] = step.placed->digit;
  }
  const auto places = [](const sudoku::Step& step) { return step.placed.has_value(); };
  const bool full = std::count_if(steps.begin(), steps.end(), places) ==
                    std::count(puzzle.cells.begin(), puzzle.cells.end(), 0);
  return full ? "" : "The grid is not full";
}

}  // namespace tessera::test
