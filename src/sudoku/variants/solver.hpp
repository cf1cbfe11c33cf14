#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <span>

#include "sudoku/variants/model.hpp"
#include "tessera/control.hpp"

namespace tessera::sudoku::variants {

/// Searches one model from any number of starting points. What it learns of the rules in one search
/// speeds up the next, so a generator that only changes clues should keep it. The order of
/// solutions depends on the model and the requests alone.
class Solver {
 public:
  struct Request {
    std::span<const Mask> candidates;  ///< For each cell; see `candidates_of`.
    std::uint64_t limit = 2;           ///< Ends at this many solutions.
    std::function<void(const Digits&)> deliver = nullptr;
    std::uint64_t most_conflicts = std::numeric_limits<std::uint64_t>::max();
    /// Digits to try first: a known solution, to find a near one, or noise, for a random one.
    std::span<const std::uint8_t> preferred = {};
  };

  explicit Solver(const Model& model);  ///< The model must outlive it.
  ~Solver();
  Solver(const Solver&) = delete;
  Solver& operator=(const Solver&) = delete;

  /// The count is not complete if the control or `most_conflicts` ended the search.
  Count search(const Request& request, const Control& control = {});

  /// The dead ends met by all searches so far: a measure of work that is the same everywhere.
  [[nodiscard]] std::uint64_t conflicts() const;

 private:
  class Search;
  std::unique_ptr<Search> search_;
};

}  // namespace tessera::sudoku::variants
