#include "sudoku/techniques/chains/links.hpp"

#include <algorithm>

namespace tessera::sudoku::techniques {

Links::Links(const Board& board)
    : board_(board), nodes_(fact_count(board)), lengths_(nodes_.size()) {
  const std::vector<Mark> marks = all_marks(board);
  reached_.resize(2 * marks.size() + 1);
  sources_.resize(reached_.size());
  for (const Mark mark : marks) {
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
  for (const int fact : std::span(reached_).first(reached_count_)) lengths_[fact] = 0;
  reached_[0] = start;
  lengths_[start] = 1;
  int count = 1;
  for (int next = 0; next < count && length_to(start ^ 1) == 0; ++next) {
    const int fact = reached_[next];
    const int length = length_to(fact);
    if (length >= longest) break;
    // Whether a fact is new is a coin toss, so this loop has no branch on it.
    for (const int implied : implied_by(fact, set)) {
      const int is_new = lengths_[implied] == 0 ? 1 : 0;
      lengths_[implied] += is_new * (length + 1);
      reached_[count] = implied;
      sources_[count] = next;
      count += is_new;
    }
  }
  reached_count_ = count;
  return std::span(reached_).first(count);
}

Branch Links::chain_to(int fact) const {
  Branch chain(length_to(fact));
  auto index = std::find(reached_.begin(), reached_.end(), fact) - reached_.begin();
  for (auto step = chain.rbegin(); step != chain.rend(); ++step) {
    *step = fact_numbered(board_, reached_[index]);
    index = sources_[index];
  }
  return chain;
}

}  // namespace tessera::sudoku::techniques
