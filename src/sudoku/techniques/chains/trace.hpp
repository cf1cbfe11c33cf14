#pragma once

#include <optional>
#include <span>
#include <vector>

#include "sudoku/techniques/chains/fact.hpp"

namespace tessera::sudoku::techniques {

/// The facts that follow from an assumption, each after those that it rests on.
class Trace {
 public:
  struct Event {
    Fact fact;
    int depth = 0;                    ///< How many digits were forced on the way here.
    std::optional<Kind> forced_in;    ///< For a forced digit, its house; else its cell.
    std::optional<int> lemma_length;  ///< For a denial that has a proof of its own.
    int causes_end = 0;
  };

  void clear() {
    events_.clear();
    causes_.clear();
  }

  /// Notes an event that the next one to be added rests on.
  void add_cause(int event) { causes_.push_back(event); }

  Event& add(Fact fact, int depth) {
    Event& event = events_.emplace_back();
    event.fact = fact;
    event.depth = depth;
    event.causes_end = static_cast<int>(causes_.size());
    return event;
  }

  [[nodiscard]] int size() const { return static_cast<int>(events_.size()); }
  [[nodiscard]] const Event& operator[](int event) const { return events_[event]; }

  /// The event that states `fact`, which there must be.
  [[nodiscard]] int find(Fact fact) const;

  /// The events that `goals` rest on, and themselves, in order.
  [[nodiscard]] std::vector<int> proof(std::initializer_list<int> goals) const;

  /// The number of facts in the proof of an event, with those of its lemmas.
  [[nodiscard]] int length(int goal) const;

  /// The proof for a reader, who sees without being told what a placed digit rules out.
  [[nodiscard]] Branch branch(std::initializer_list<int> goals) const;

 private:
  std::vector<Event> events_;
  std::vector<int> causes_;
};

}  // namespace tessera::sudoku::techniques
