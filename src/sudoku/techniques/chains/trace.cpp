#include "sudoku/techniques/chains/trace.hpp"

#include <algorithm>

namespace tessera::sudoku::techniques {

int Trace::find(Fact fact) const {
  const auto states_it = [&](const Event& event) { return event.fact == fact; };
  return static_cast<int>(std::find_if(events_.begin(), events_.end(), states_it) -
                          events_.begin());
}

std::vector<int> Trace::proof(std::initializer_list<int> goals) const {
  std::vector<int> needed(std::max(goals) + 1);
  for (const int goal : goals) needed[goal] = 1;
  for (int event = std::max(goals); event > 0; --event) {
    if (needed[event] == 0) continue;
    for (int cause = events_[event - 1].causes_end; cause < events_[event].causes_end; ++cause) {
      needed[causes_[cause]] = 1;
    }
  }
  std::size_t kept = 0;
  for (int event = 0; event < std::ssize(needed); ++event) {
    if (needed[event] != 0) needed[kept++] = event;
  }
  needed.resize(kept);
  return needed;
}

int Trace::length(int goal) const {
  int total = 0;
  for (const int event : proof({goal})) total += 1 + events_[event].lemma_length.value_or(0);
  return total;
}

Branch Trace::branch(std::initializer_list<int> goals) const {
  Branch facts = {events_[0].fact};
  for (const int event : proof(goals)) {
    const bool is_goal = std::find(goals.begin(), goals.end(), event) != goals.end();
    if (event > 0 && (is_goal || events_[event].fact.holds || events_[event].lemma_length)) {
      facts.push_back(events_[event].fact);
    }
  }
  return facts;
}

}  // namespace tessera::sudoku::techniques
