#include <algorithm>
#include <atomic>
#include <map>
#include <set>

#include <gtest/gtest.h>

#include "sudoku/variant_checker.hpp"
#include "tessera/error.hpp"
#include "tessera/sudoku_variant_setting.hpp"

namespace tessera::sudoku::variants {
namespace {

using CellGroup = std::set<Cell>;

/// Each is checked for its one solution.
std::vector<Entry> entries_of(std::string_view kinds, Recipe recipe, std::uint64_t count,
                              unsigned threads = 1) {
  recipe.variants = parse_variants(kinds);
  std::vector<Entry> entries;
  const auto keep = [&](const Entry& entry) { entries.push_back(entry); };
  EXPECT_EQ(generate(recipe, count, keep, {.threads = threads}), Generation::complete) << kinds;
  for (const Entry& entry : entries) {
    EXPECT_TRUE(test::keeps_rules(entry.puzzle, entry.solution)) << kinds;
    EXPECT_EQ(solve(entry.puzzle).solution, entry.solution) << kinds;
  }
  return entries;
}

int givens_in(const Puzzle& puzzle) {
  return static_cast<int>(
      std::count_if(puzzle.cells.begin(), puzzle.cells.end(), [](int clue) { return clue != 0; }));
}

bool is_one_piece(CellGroup cells) {
  std::vector<Cell> waiting = {*cells.begin()};
  cells.erase(cells.begin());
  while (!waiting.empty()) {
    const Cell at = waiting.back();
    waiting.pop_back();
    for (const Cell step : {Cell{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
      const Cell next{at.row + step.row, at.column + step.column};
      if (cells.erase(next) > 0) waiting.push_back(next);
    }
  }
  return cells.empty();
}

/// A motion that the symmetry has.
Cell image_under(Symmetry symmetry, Cell cell, int size) {
  const int last = size - 1;
  if (symmetry == Symmetry::rotate180) return {last - cell.row, last - cell.column};
  if (symmetry == Symmetry::mirror) return {cell.row, last - cell.column};
  if (symmetry == Symmetry::flip) return {last - cell.row, cell.column};
  if (symmetry == Symmetry::diagonal) return {cell.column, cell.row};
  return {cell.column, last - cell.row};
}

class VariantKinds : public testing::TestWithParam<std::pair<const char*, const char*>> {};

TEST_P(VariantKinds, ComeAtEveryLevelThatRateGives) {
  const auto [kinds, heading] = GetParam();
  const std::vector<Entry> entries =
      entries_of(kinds, {.variants = {}, .levels = {all_levels.begin(), all_levels.end()}}, 5);
  for (std::size_t at = 0; at < entries.size(); ++at) {
    EXPECT_EQ(entries[at].level, all_levels[at]);
    EXPECT_EQ(rate(entries[at].puzzle).difficulty.level, all_levels[at]);
    EXPECT_EQ(kind_name(entries[at].puzzle), heading);
  }
}

INSTANTIATE_TEST_SUITE_P(
    Kinds, VariantKinds,
    testing::Values(std::pair{"x", "X"}, std::pair{"windoku", "Windoku"},
                    std::pair{"jigsaw", "Jigsaw"}, std::pair{"killer", "Killer"},
                    std::pair{"thermo", "Thermo"}, std::pair{"arrow", "Arrow"},
                    std::pair{"kropki", "Kropki"}, std::pair{"sandwich", "Sandwich"},
                    std::pair{"antiknight", "Anti-knight"}, std::pair{"x+killer", "X + Killer"}),
    [](const auto& kind) { return std::to_string(kind.index); });

TEST(VariantGenerator, MakesOtherSizesAndTellsTheirLevels) {
  for (const int size : {4, 5, 6, 7, 8, 10}) {
    for (const char* kinds : {"x", "jigsaw", "killer", "thermo+arrow", "kropki", "sandwich"}) {
      for (const Entry& entry : entries_of(kinds, {.variants = {}, .size = size}, 1)) {
        EXPECT_EQ(entry.puzzle.size, size);
        EXPECT_EQ(rate(entry.puzzle).difficulty.level, entry.level) << kinds << size;
      }
    }
  }
}

TEST(VariantGenerator, MakesSixteens) {
  for (const char* kinds : {"x", "killer"}) {
    EXPECT_EQ(entries_of(kinds,
                         {.variants = {}, .size = 16, .levels = {Level::easy}, .generous = true}, 1)
                  .size(),
              1U);
  }
}

TEST(VariantGenerator, KillersHaveNoGivensAndSmallConnectedCagesThatCoverTheGrid) {
  for (const Entry& entry :
       entries_of("killer", {.variants = {}, .levels = {Level::medium, Level::hard}}, 20)) {
    EXPECT_EQ(givens_in(entry.puzzle), 0);
    std::multiset<Cell> covered;
    for (const Rule& cage : entry.puzzle.rules) {
      EXPECT_TRUE(cage.cells.size() >= 2 && cage.cells.size() <= 5);
      EXPECT_TRUE(is_one_piece({cage.cells.begin(), cage.cells.end()}));
      covered.insert(cage.cells.begin(), cage.cells.end());
    }
    EXPECT_EQ(covered.size(), 81U);
    EXPECT_EQ(CellGroup(covered.begin(), covered.end()).size(), 81U);
  }
}

TEST(VariantGenerator, JigsawRegionsAreConnectedAndFarFromBoxes) {
  for (const Entry& entry : entries_of("jigsaw", {.variants = {}, .levels = {Level::easy}}, 20)) {
    std::map<int, CellGroup> regions;
    for (int cell = 0; cell < 81; ++cell)
      regions[entry.puzzle.regions[cell]].insert({cell / 9, cell % 9});
    for (const auto& [number, cells] : regions) {
      EXPECT_TRUE(is_one_piece(cells));
      for (int corner = 0; corner < 49; ++corner) {
        int in_square = 0;
        for (int at = 0; at < 9; ++at)
          in_square += cells.contains({corner / 7 + at / 3, corner % 7 + at % 3}) ? 1 : 0;
        EXPECT_LE(in_square, 7);
      }
    }
  }
}

TEST(VariantGenerator, LinesShareNoCellAndDoNotCross) {
  for (const Entry& entry :
       entries_of("thermo+arrow", {.variants = {}, .levels = {Level::easy}}, 30)) {
    // Cells, and the middles of the steps between them, in half cells.
    CellGroup points;
    for (const Rule& line : entry.puzzle.rules) {
      EXPECT_GE(line.cells.size(), 3U);
      for (std::size_t at = 0; at < line.cells.size(); ++at) {
        const Cell cell = line.cells[at];
        EXPECT_TRUE(points.insert({2 * cell.row, 2 * cell.column}).second);
        if (at == 0) continue;
        const Cell from = line.cells[at - 1];
        EXPECT_EQ(std::max(std::abs(cell.row - from.row), std::abs(cell.column - from.column)), 1);
        EXPECT_TRUE(points.insert({cell.row + from.row, cell.column + from.column}).second);
      }
    }
  }
}

TEST(VariantGenerator, GivensAndCagesHaveTheSymmetry) {
  for (const Symmetry symmetry : {Symmetry::rotate180, Symmetry::rotate90, Symmetry::mirror,
                                  Symmetry::flip, Symmetry::diagonal, Symmetry::dihedral}) {
    const Recipe recipe{
        .variants = {}, .levels = {Level::easy, Level::medium}, .symmetry = symmetry};
    for (const char* kinds : {"x", "killer"}) {
      for (const Entry& entry : entries_of(kinds, recipe, symmetry == Symmetry::dihedral ? 1 : 2)) {
        std::set<CellGroup> groups;
        std::set<CellGroup> images;
        const auto add = [&](const std::vector<Cell>& cells) {
          CellGroup image;
          for (const Cell cell : cells) image.insert(image_under(symmetry, cell, 9));
          groups.emplace(cells.begin(), cells.end());
          images.insert(image);
        };
        for (const Rule& rule : entry.puzzle.rules) add(rule.cells);
        for (int cell = 0; cell < 81; ++cell) {
          if (entry.puzzle.cells[cell] != 0) add({{cell / 9, cell % 9}});
        }
        EXPECT_EQ(groups, images);
      }
    }
  }
}

TEST(VariantGenerator, KeepsToItsRanges) {
  for (const Entry& entry : entries_of(
           "x", {.variants = {}, .levels = {Level::easy, Level::medium}, .clues = Range{26, 30}},
           4)) {
    EXPECT_TRUE((Range{26, 30}.contains(givens_in(entry.puzzle))));
    EXPECT_EQ(rate(entry.puzzle).difficulty.level, entry.level);
  }
  for (const Entry& entry :
       entries_of("jigsaw", {.variants = {}, .size = 6, .effort = Range{40, 80}}, 3)) {
    EXPECT_TRUE((Range{40, 80}.contains(rate(entry.puzzle).difficulty.effort)));
  }
  for (const Entry& entry :
       entries_of("windoku", {.variants = {}, .levels = {Level::easy}, .generous = true}, 3)) {
    EXPECT_TRUE((Range{36, 45}.contains(givens_in(entry.puzzle))));
  }
}

TEST(VariantGenerator, MinimalPuzzlesHaveNoSpareClue) {
  for (Entry& entry : entries_of("x+thermo", {.variants = {}, .size = 6, .minimal = true}, 5)) {
    for (std::uint8_t& clue : entry.puzzle.cells) {
      const std::uint8_t digit = std::exchange(clue, 0);
      EXPECT_EQ(count(entry.puzzle, 2).solutions, digit == 0 ? 1U : 2U);
      clue = digit;
    }
  }
}

TEST(VariantGenerator, ThreadsChangeNothing) {
  const Recipe recipe{.variants = {}, .size = 6, .seed = 4};
  const std::vector<Entry> alone = entries_of("jigsaw+killer", recipe, 12);
  const std::vector<Entry> together = entries_of("jigsaw+killer", recipe, 8, 3);
  for (std::size_t at = 0; at < together.size(); ++at)
    EXPECT_EQ(together[at].puzzle, alone.at(at).puzzle);
  EXPECT_NE(entries_of("jigsaw+killer", {.variants = {}, .size = 6}, 1).at(0).puzzle,
            alone.at(0).puzzle);
}

TEST(VariantGenerator, ASeedMeansTheSameEverywhere) {
  const auto text_of = [](const Digits& digits) {
    std::string text;
    for (const int digit : digits) text += ".123456789"[digit];
    return text;
  };
  const Recipe small{.variants = {}, .size = 6, .levels = {Level::medium}, .seed = 1};
  EXPECT_EQ(text_of(entries_of("jigsaw+killer+thermo", small, 1).at(0).solution),
            "451623235461624135163254316542542316");
  const Recipe hard{.variants = {}, .levels = {Level::hard}, .seed = 1};
  EXPECT_EQ(text_of(entries_of("x", hard, 1).at(0).puzzle.cells),
            "........7..285.......9.7...8.....374....9.8..1.......93....9..1..4.3..65...6....3");
}

TEST(VariantGenerator, RefusesWhatIsOutOfReach) {
  const auto make = [](const Recipe& recipe) { generate(recipe, 1, [](const Entry&) {}); };
  EXPECT_THROW(make({.variants = {}}), InputError);
  EXPECT_THROW(make({.variants = {Variant::x}, .size = 25}), InputError);
  EXPECT_THROW(make({.variants = {Variant::windoku}, .size = 6}), InputError);
  EXPECT_THROW(make({.variants = {Variant::x}, .clues = Range{0, 7}}), InputError);
  EXPECT_THROW(make({.variants = {Variant::killer}, .levels = {Level::hard}, .clues = Range{5, 9}}),
               InputError);
  for (const char* names : {"", "x+", "killers", "x,killer"})
    EXPECT_THROW(parse_variants(names), InputError);
  EXPECT_EQ(parse_variants("X + Anti-knight+x"), (std::vector{Variant::x, Variant::antiknight}));

  EXPECT_THROW(make({.variants = {Variant::x, Variant::antiknight}, .size = 4}), InputError);
  Puzzle frame = blank_puzzle(4);
  frame.rules = {{RuleKind::rising_diagonal}, {RuleKind::falling_diagonal}, {RuleKind::antiknight}};
  EXPECT_TRUE(test::naive_variant_solutions(frame).empty());
}

TEST(VariantGenerator, StopsWhenAsked) {
  std::atomic<bool> stop = false;
  EXPECT_EQ(generate({.variants = {Variant::killer}}, UINT64_MAX,
                     [&](const Entry&) { stop = true; }, {.stop = &stop}),
            Generation::stopped);
}

}  // namespace
}  // namespace tessera::sudoku::variants
