#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/book/style.hpp"

namespace tessera::formats {

inline constexpr std::size_t max_plan_mebibytes = 1;
inline constexpr std::size_t most_book_puzzles = 10'000;

/// A key that means what a flag of `sudoku book` does, with its value as that flag takes it.
struct PlanFlag {
  std::string key;
  std::string value;
  std::size_t line = 0;
};

struct PlanSection {
  std::size_t line = 0;
  std::string title;
  std::string introduction;
  std::optional<std::string> rules;
  std::vector<std::string> symbols;
  std::optional<int> per_page;
  std::optional<int> answers_per_page;
  std::string file;  ///< Empty for new puzzles.
  std::optional<int> count;
  std::vector<PlanFlag> flags;  ///< Those that say which puzzles to make, or how to read the file.
};

/// A whole sudoku book, as docs/book-plans.md describes it.
struct BookPlan {
  BookStyle style;
  std::vector<std::string> symbols;
  std::optional<std::uint64_t> seed;
  std::vector<PlanSection> sections;
};

/// Throws InputError, with the line.
BookPlan read_book_plan(std::string_view bytes);

}  // namespace tessera::formats
