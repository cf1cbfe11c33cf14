#pragma once

#include <span>
#include <vector>

#include "sudoku/variants/search/store.hpp"

namespace tessera::sudoku::variants::search {

/// What the search has learned. A clause has a variable at most once, and watches its first two.
class Clauses {
 public:
  /// Forgets all clauses.
  void reset(int variables);
  void grow(int variables) { watches_.resize(variables); }

  /// `glue` is the number of levels that it ties together. A clause of glue 0 is never dropped.
  Reason add(std::span<const Literal> literals, int glue);

  /// Visits the clauses that watch values which the variable has `lost`.
  bool propagate(Store& store, int variable, Mask lost);
  void explain(const Question& question, Literals& answer) const;
  void note_use(Reason reason) { headers_[reason.index].used = true; }

  [[nodiscard]] int count() const { return static_cast<int>(headers_.size()) - dropped(); }

  /// Drops the half that has been of least use.
  void thin_out(const Store& store);

 private:
  struct Header {
    int start = 0;
    int size = 0;  ///< 0 for a free header.
    int glue = 0;
    bool used = true;
  };
  struct Watch {
    Mask values;
    int clause;
    Literal blocker;  ///< While it holds, the clause needs no look.
  };

  [[nodiscard]] int dropped() const { return static_cast<int>(free_.size()); }
  void watch(int clause);

  std::vector<Header> headers_;
  std::vector<int> free_;
  Literals literals_;
  std::vector<std::vector<Watch>> watches_;
};

}  // namespace tessera::sudoku::variants::search
