#include "sudoku/solver/oracle.hpp"

#include <cassert>
#include <utility>

namespace tessera::sudoku::solver {

Oracle::Oracle(Board board, const std::vector<std::uint8_t>& guide)
    : board_(std::move(board)),
      literals_(board_.houses().cell_count() * board_.houses().size(), none) {
  const Houses& houses = board_.houses();
  for (int cell = 0; cell < houses.cell_count(); ++cell) {
    if (exactly_one(board_.candidates(cell))) continue;
    std::vector<Literal> choices;
    for (const int digit : Members(board_.candidates(cell))) {
      choices.push_back(holds(cell, digit) = learner_.add_variable(guide[cell] == digit + 1));
    }
    learner_.add_group(choices);
  }
  for (int digit = 0; digit < houses.size(); ++digit) {
    for (const Kind lines : {rows, columns}) add_digit(digit, lines, guide);
    for (int house = houses.house(extras, 0); house < houses.count(); ++house) {
      const std::vector<Literal> places = places_of(digit, house, houses.overlap(house, house));
      if (!places.empty()) learner_.add_group(places);
    }
  }
}

std::vector<Literal> Oracle::places_of(int digit, int house, Mask spots) {
  std::vector<Literal> places;
  for (const int spot : Members(spots)) {
    const Literal place = holds(board_.houses().cell(house, spot), digit);
    if (place != none) places.push_back(place);
  }
  return places;
}

/// Says that the digit is once in each row (or column) and box, by way of the segments where they
/// cross. With a variable for "it is in this segment", locked candidates need no search, and
/// learnt clauses are shorter.
void Oracle::add_digit(int digit, Kind lines, const std::vector<std::uint8_t>& guide) {
  const Houses& houses = board_.houses();
  std::vector<std::vector<Literal>> segments_of(houses.count());
  for (int number = 0; number < houses.size(); ++number) {
    const int line = houses.house(lines, number);
    for (int box = 0; box < houses.size(); ++box) {
      const Mask spots = houses.overlap(line, box);
      std::vector<Literal> places = places_of(digit, line, spots);
      if (places.empty()) continue;
      Literal segment = places[0];
      if (places.size() > 1) {
        bool likely = false;
        for (const int spot : Members(spots)) likely |= guide[houses.cell(line, spot)] == digit + 1;
        segment = learner_.add_variable(likely);
        places.push_back(negation(segment));
        learner_.add_group(places);
      }
      segments_of[line].push_back(segment);
      segments_of[box].push_back(segment);
    }
  }
  for (const Kind kind : {lines, boxes}) {
    for (const auto& segments :
         std::span(segments_of).subspan(houses.house(kind, 0), houses.size())) {
      if (!segments.empty()) learner_.add_group(segments);
    }
  }
}

Reply Oracle::ask(std::span<const Restriction> restrictions, std::vector<std::uint8_t>& solution,
                  std::uint64_t& budget, const Control& control) {
  assert(std::ssize(solution) == board_.houses().cell_count());
  std::vector<Literal> assumptions;
  for (const auto [cell, digits] : restrictions) {
    const Mask kept = board_.candidates(cell) & digits;
    const Mask dropped = board_.candidates(cell) & ~digits;
    if (kept == 0) return Reply::no;
    if (dropped != 0 && exactly_one(kept)) {
      assumptions.push_back(holds(cell, first(kept)));
      continue;
    }
    for (const int digit : Members(dropped)) assumptions.push_back(negation(holds(cell, digit)));
  }
  const Reply reply = learner_.solve(assumptions, budget, control);
  if (reply != Reply::yes) return reply;
  for (int cell = 0; cell < board_.houses().cell_count(); ++cell) {
    for (const int digit : Members(board_.candidates(cell))) {
      if (holds(cell, digit) == none || learner_.holds(holds(cell, digit)))
        solution[cell] = digit + 1;
    }
  }
  return reply;
}

}  // namespace tessera::sudoku::solver
