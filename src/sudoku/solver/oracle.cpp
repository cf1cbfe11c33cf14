#include "sudoku/solver/oracle.hpp"

#include <bit>
#include <utility>

namespace tessera::sudoku::solver {

Oracle::Oracle(Board board, const std::vector<std::uint8_t>& guide)
    : board_(std::move(board)), literals_(board_.houses().cells() * board_.houses().size(), none) {
  for (int cell = 0; cell < board_.houses().cells(); ++cell) {
    if (std::has_single_bit(board_.candidates(cell))) continue;
    std::vector<Literal> choices;
    for (Digits left = board_.candidates(cell); left != 0; left &= left - 1) {
      const int digit = std::countr_zero(left);
      choices.push_back(holds(cell, digit) = learner_.add_variable(guide[cell] == digit + 1));
    }
    learner_.add_group(choices);
  }
  for (int digit = 0; digit < board_.houses().size(); ++digit) {
    for (const int line_kind : {0, 1}) add_digit(digit, line_kind, guide);
  }
}

/// Says that the digit is once in each row (or column) and box, by way of the segments where they
/// cross. With a variable for "it is in this segment", locked candidates need no search, and
/// learnt clauses are shorter.
void Oracle::add_digit(int digit, int line_kind, const std::vector<std::uint8_t>& guide) {
  const Houses& houses = board_.houses();
  const int length = line_kind == 0 ? houses.box().columns : houses.box().rows;
  std::vector<std::vector<Literal>> segments_of(3 * houses.size());
  for (int line = line_kind * houses.size(); line < (line_kind + 1) * houses.size(); ++line) {
    for (int start = 0; start < houses.size(); start += length) {
      const auto cells = houses.members(line).subspan(start, length);
      std::vector<Literal> places;
      bool likely = false;
      for (const int cell : cells) {
        if (holds(cell, digit) != none) places.push_back(holds(cell, digit));
        likely |= guide[cell] == digit + 1;
      }
      if (places.empty()) continue;
      Literal segment = places[0];
      if (places.size() > 1) {
        segment = learner_.add_variable(likely);
        places.push_back(negation(segment));
        learner_.add_group(places);
      }
      segments_of[line].push_back(segment);
      segments_of[houses.of(cells[0])[2]].push_back(segment);
    }
  }
  for (const std::vector<Literal>& segments : segments_of) {
    if (!segments.empty()) learner_.add_group(segments);
  }
}

Reply Oracle::ask(std::span<const Restriction> restrictions, std::vector<std::uint8_t>& solution,
                  std::uint64_t& budget, const Control& control) {
  std::vector<Literal> assumptions;
  for (const auto [cell, digits] : restrictions) {
    const Digits kept = board_.candidates(cell) & digits;
    const Digits dropped = board_.candidates(cell) & ~digits;
    if (kept == 0) return Reply::no;
    if (dropped != 0 && std::has_single_bit(kept)) {
      assumptions.push_back(holds(cell, std::countr_zero(kept)));
      continue;
    }
    for (Digits left = dropped; left != 0; left &= left - 1) {
      assumptions.push_back(negation(holds(cell, std::countr_zero(left))));
    }
  }
  const Reply reply = learner_.solve(assumptions, budget, control);
  if (reply != Reply::yes) return reply;
  for (int cell = 0; cell < board_.houses().cells(); ++cell) {
    for (Digits left = board_.candidates(cell); left != 0; left &= left - 1) {
      const int digit = std::countr_zero(left);
      if (holds(cell, digit) == none || learner_.holds(holds(cell, digit)))
        solution[cell] = digit + 1;
    }
  }
  return reply;
}

}  // namespace tessera::sudoku::solver
