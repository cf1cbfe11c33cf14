#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tessera/cell.hpp"
#include "tessera/control.hpp"
#include "tessera/sudoku.hpp"
#include "tessera/sudoku_listing.hpp"

// Sudoku with any regions and further rules: killer, jigsaw, thermo and the rest. Rows and columns
// count from 0. The functions run on the calling thread, and throw InputError for a puzzle that is
// not valid.

namespace tessera::sudoku::variants {

enum class RuleKind : std::uint8_t {
  // Rules of the whole grid, which have no cells.
  rising_diagonal,   ///< No repeats from the bottom left to the top right.
  falling_diagonal,  ///< No repeats from the top left to the bottom right.
  antiknight,
  antiking,
  disjoint_groups,
  nonconsecutive,  ///< Neighbours without a dot do not differ by 1.
  negative_ratio,  ///< Neighbours without a dot are in none of the dots' ratios, or else not 1:2.
  negative_xv,     ///< Neighbours without an X or a V add up to neither 10 nor 5.

  // Rules of one cell.
  odd,
  even,
  minimum,
  maximum,
  pencil_marks,    ///< The cell holds one of `digits`.
  row_indexer,     ///< Digit X in row r: row X of that column holds r.
  column_indexer,  ///< Digit X in column c: column X of that row holds c.

  // Rules of a group of cells.
  killer_cage,  ///< `value` is the sum, or 0 for none.
  extra_region,
  difference,  ///< Two cells differ by `value`.
  ratio,       ///< One of two cells is `value` times the other.
  xv,          ///< Two cells add up to `value`, 10 or 5.
  quadruple,   ///< The cells hold all of `digits`.
  clone,       ///< `cells` equal `others`, one by one.

  // Lines, whose cells are in order.
  thermometer,  ///< From the bulb. Each branch is a rule that repeats the stem.
  slow_thermometer,
  arrow,  ///< `others` is the bulb. The line starts in it, and that first cell is not added.
  palindrome,
  between_line,
  renban,
  whispers,  ///< Neighbours on the line differ by `value` or more.
  region_sum_line,
  entropic_line,
  zipper_line,

  // Clues with a `value`. They stand `outside`, and `cells` run from there across the grid.
  little_killer,
  sandwich,
  x_sum,
  skyscraper,
};

/// One cage, line, dot or clue, or a rule of the whole grid.
struct Rule {
  RuleKind kind = RuleKind::killer_cage;
  std::vector<Cell> cells = {};
  int value = 0;
  std::vector<Cell> others = {};
  std::vector<int> digits = {};
  Cell outside = {};  ///< Its row or column is -1 or the size.

  friend bool operator==(const Rule&, const Rule&) = default;
};

/// Row by row: 1 to the size, or 0 for a blank.
using Digits = std::vector<std::uint8_t>;

inline constexpr int no_region = -1;

struct Puzzle {
  int size = 9;  ///< From 4 to 16.
  Digits cells = {};
  std::vector<int> regions = {};  ///< Row by row: from 0 to below the size, or `no_region`.
  std::vector<Rule> rules = {};
  std::string title = {};
  std::string author = {};
  std::string ruleset = {};   ///< The setter's own words. They impose nothing.
  std::string drawings = {};  ///< A file's decorations as f-puzzles JSON, kept to be written back.

  friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

/// A puzzle with no clues or rules, and boxes as near square as can be: for a prime size, the rows.
Puzzle blank_puzzle(int size);

/// The same puzzle as a variant. Throws InputError past 16x16.
Puzzle from_grid(const Grid& grid);

/// The same puzzle as a classic one, if its regions are boxes and it has no rules.
std::optional<Grid> to_grid(const Puzzle& puzzle);

/// A clue at `outside` with its cells. Only a little killer needs a `step`, such as {1, -1}.
Rule outside_clue(RuleKind kind, int size, Cell outside, int value, Cell step = {});

/// Throws InputError, naming the fault, for a cell off the grid, a broken region, a malformed rule
/// or an impossible cage, such as one of two cells that adds up to 18. Clues may clash.
void validate(const Puzzle& puzzle);

struct Answer {
  Verdict verdict = Verdict::unknown;
  Digits solution = {};  ///< From `solve`, it is empty unless the verdict is `unique`.
};

/// Finds a solution and proves that it is the only one.
Answer solve(const Puzzle& puzzle, const Control& control = {});

/// As `solve`, but an answer whose verdict is `multiple` has a solution too: the first of the list.
Answer solve_any(const Puzzle& puzzle, const Control& control = {});

/// The number of solutions, or `limit` if there are that many or more.
Count count(const Puzzle& puzzle, std::uint64_t limit, const Control& control = {});

/// Delivers the solutions one by one, at most `limit` of them, in the same order on every machine.
Listing list_solutions(const Puzzle& puzzle, std::uint64_t limit,
                       const std::function<void(const Digits&)>& deliver,
                       const Control& control = {});

/// The cells of `filled` whose digits break a rule whatever the blanks get, in reading order.
std::vector<Cell> clashes(const Puzzle& puzzle, const Digits& filled);

/// Whether `filled` is full, has no clash and keeps the puzzle's clues.
bool is_solved(const Puzzle& puzzle, const Digits& filled);

/// The rules for a player: a sentence for rows, columns and regions, then one or two for each kind.
std::vector<std::string> rules_in_words(const Puzzle& puzzle);

/// What a heading would call it: "Classic", "Killer", "Jigsaw", "X + Thermo".
std::string kind_name(const Puzzle& puzzle);

// Files. These are in the `formats` part of the library.

/// Whether the text starts as f-puzzles JSON or a link does, rather than as a classic puzzle.
bool is_variant_text(std::string_view bytes);

/// Every puzzle of a file: f-puzzles JSON, f-puzzles or SudokuPad links, or what `read_grids`
/// reads. Throws InputError for the first malformed one, and for a rule that it does not know.
std::vector<Puzzle> read_puzzles(std::string_view bytes);

/// A sentence if the puzzle has drawings, which may stand for rules that are not applied.
std::optional<std::string> drawings_warning(const Puzzle& puzzle);

/// f-puzzles JSON on one line. A `solution` lets a player's program check the answer.
std::string to_fpuzzles(const Puzzle& puzzle, const Digits& solution = {});

/// A link that opens the puzzle in SudokuPad.
std::string to_link(const Puzzle& puzzle, const Digits& solution = {});

/// The digits on one line: 1-9, then A-G, and a dot for a blank.
std::string to_text(const Digits& digits);

// Results with the keys of their twins in sudoku_json.hpp. `puzzle` is the clues as from `to_text`.

std::string answer_json(const Puzzle& puzzle, const Answer& answer);
std::string count_json(const Puzzle& puzzle, const Count& count, std::uint64_t limit);
std::string listing_json(const Puzzle& puzzle, std::span<const Digits> solutions,
                         const Listing& listing);

}  // namespace tessera::sudoku::variants
