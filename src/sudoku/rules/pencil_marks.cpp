#include <algorithm>

#include "sudoku/rules/types.hpp"
#include "sudoku/variants/poster.hpp"

namespace tessera::sudoku::variants {
namespace {

void post_pencil_marks(const Rule& rule, Poster& poster) {
  poster.allow(poster.number(rule.cells[0]), [&](int digit) {
    return std::find(rule.digits.begin(), rule.digits.end(), digit) != rule.digits.end();
  });
}

std::string pencil_marks_demand(const Puzzle&, const Rule& rule) {
  return "allows only " + listed_digits(rule.digits, "or");
}

std::string pencil_marks_fault(const Puzzle&, const Rule& rule) {
  return rule.digits.empty() ? "allows no digit" : "";
}

}  // namespace

const RuleType pencil_marks_type = {
    .noun = "list of digits",
    .heading = "Pencil marks",
    .layout = Layout::cell,
    .post = post_pencil_marks,
    .words = "A cell with small digits holds one of them.",
    .demand = pencil_marks_demand,
    .fault = pencil_marks_fault,
};

}  // namespace tessera::sudoku::variants
