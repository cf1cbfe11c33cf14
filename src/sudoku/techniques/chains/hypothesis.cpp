#include "sudoku/techniques/chains/hypothesis.hpp"

namespace tessera::sudoku::techniques {

Hypothesis::Hypothesis(const Board& board, Rules rules)
    : start_(board), board_(board), rules_(rules), events_(fact_count(board), unknown) {}

inline Trace::Event& Hypothesis::state(Fact fact, int depth) {
  const int number = number_of(board_, fact);
  events_[number] = trace_.size();
  contradicted_ = events_[number ^ 1] != unknown;
  return trace_.add(fact, depth);
}

bool Hypothesis::assume(Fact fact) {
  for (int event = 0; event < trace_.size(); ++event) {
    events_[number_of(board_, trace_[event].fact)] = unknown;
  }
  trace_.clear();
  board_ = start_;
  next_holding_ = next_denial_ = 0;
  contradicted_ = false;
  state(fact, 0);
  return follow();
}

bool Hypothesis::add_lemma(const Hypothesis& inner, int length) {
  for (const int event : inner.trace_.proof({inner.last_event(), inner.denied_event()})) {
    const Trace::Event& used = inner.trace_[event];
    if (event > 0 && used.fact.holds) cite_losses(used.fact.mark, used.forced_in);
  }
  state(inner.trace_[0].fact.denied(), 0).lemma_length = length;
  return follow();
}

int Hypothesis::refutation_length() const {
  return trace_.length(last_event()) + trace_.length(denied_event());
}

Move Hypothesis::refutation(std::string_view technique, int rating) const {
  return refuting(technique, rating, trace_.branch({last_event(), denied_event()}));
}

bool Hypothesis::follow() {
  // What a placed digit rules out comes first, as in the scale.
  while (!contradicted_ && next_denial_ < trace_.size()) {
    if (next_holding_ < trace_.size()) {
      if (trace_[next_holding_].fact.holds) rule_out_rivals(next_holding_);
      ++next_holding_;
    } else {
      if (!trace_[next_denial_].fact.holds) find_singles(next_denial_);
      ++next_denial_;
    }
  }
  return contradicted_;
}

void Hypothesis::rule_out_rivals(int event) {
  const Mark mark = trace_[event].fact.mark;
  const int depth = trace_[event].depth;
  const auto rule_out = [&](Mark rival) {
    if (contradicted_ || knows({rival, false})) return;
    trace_.add_cause(event);
    state({rival, false}, depth);
  };
  if (!rules_.one_digit) {
    for (const int digit : Members(board_.digits(mark.cell) & ~only(mark.digit))) {
      rule_out({mark.cell, digit});
    }
  }
  board_.for_each_rival(mark.cell, mark.digit, [&](int cell) { rule_out({cell, mark.digit}); });
}

void Hypothesis::find_singles(int event) {
  const Houses& houses = board_.houses();
  const auto [cell, digit] = trace_[event].fact.mark;
  const int depth = trace_[event].depth + 1;
  if (depth > rules_.deepest) return;
  board_.remove({cell, digit});
  if (!rules_.one_digit && exactly_one(board_.digits(cell))) {
    force({cell, first(board_.digits(cell))}, std::nullopt, depth);
  }
  for (const Kind kind : all_kinds) {
    const int house = houses.house_of(cell, kind);
    const Mask spots = board_.spots(house, digit);
    if (exactly_one(spots)) force({houses.cell(house, first(spots)), digit}, kind, depth);
  }
}

void Hypothesis::force(Mark mark, std::optional<Kind> house_kind, int depth) {
  if (contradicted_ || knows({mark, true})) return;
  cite_losses(mark, house_kind);
  state({mark, true}, depth).forced_in = house_kind;
}

/// Notes as causes the denials that have thinned the options in the mark's cell or house.
void Hypothesis::cite_losses(Mark mark, std::optional<Kind> house_kind) {
  if (!house_kind) {
    for (const int digit : Members(start_.digits(mark.cell) & ~board_.digits(mark.cell))) {
      trace_.add_cause(event_of({{mark.cell, digit}, false}));
    }
    return;
  }
  const int house = board_.houses().house_of(mark.cell, *house_kind);
  for (const int spot :
       Members(start_.spots(house, mark.digit) & ~board_.spots(house, mark.digit))) {
    trace_.add_cause(event_of({{board_.houses().cell(house, spot), mark.digit}, false}));
  }
}

}  // namespace tessera::sudoku::techniques
