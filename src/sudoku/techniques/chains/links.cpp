#include "sudoku/techniques/chains/links.hpp"

namespace tessera::sudoku::human {

Links::Links(const Board& board) : board_(board), nodes_(fact_count(board)) {
  for (const Mark mark : all_marks(board)) {
    link_holding(mark);
    link_denial(mark);
  }
}

void Links::link_holding(Mark mark) {
  Node& node = nodes_[number_of(board_, {mark, true})];
  const auto rule_out = [&](Mark other) { implied_.push_back(number_of(board_, {other, false})); };
  node.in_cell = static_cast<int>(implied_.size());
  for (const int digit : Members(board_.digits(mark.cell) & ~only(mark.digit))) {
    rule_out({mark.cell, digit});
  }
  node.in_houses = static_cast<int>(implied_.size());
  board_.for_each_rival(mark.cell, mark.digit, [&](int rival) { rule_out({rival, mark.digit}); });
  node.end = static_cast<int>(implied_.size());
}

void Links::link_denial(Mark mark) {
  const Houses& houses = board_.houses();
  Node& node = nodes_[number_of(board_, {mark, false})];
  const auto force = [&](Mark other) { implied_.push_back(number_of(board_, {other, true})); };
  node.in_cell = static_cast<int>(implied_.size());
  const Mask digits = board_.digits(mark.cell) & ~only(mark.digit);
  if (exactly_one(digits)) force({mark.cell, first(digits)});
  node.in_houses = static_cast<int>(implied_.size());
  for (const Kind kind : all_kinds) {
    const int house = houses.house_of(mark.cell, kind);
    const Mask spots = board_.spots(house, mark.digit) & ~only(houses.spot_of(mark.cell, kind));
    if (exactly_one(spots)) force({houses.cell(house, first(spots)), mark.digit});
  }
  node.end = static_cast<int>(implied_.size());
}

std::span<const int> Links::explore(int start, LinkSet set, int longest) {
  for (const int fact : reached_) nodes_[fact].length = 0;
  reached_.assign(1, start);
  nodes_[start].length = 1;
  for (std::size_t next = 0; next < reached_.size() && length_to(start ^ 1) == 0; ++next) {
    const int fact = reached_[next];
    const int length = nodes_[fact].length;
    if (length >= longest) break;
    for (const int implied : implied_by(fact, set)) {
      if (nodes_[implied].length != 0) continue;
      nodes_[implied].length = length + 1;
      nodes_[implied].previous = fact;
      reached_.push_back(implied);
    }
  }
  return reached_;
}

Branch Links::chain_to(int fact) const {
  Branch chain(length_to(fact));
  for (auto step = chain.rbegin(); step != chain.rend(); ++step) {
    *step = fact_numbered(board_, fact);
    fact = nodes_[fact].previous;
  }
  return chain;
}

}  // namespace tessera::sudoku::human
