#include <algorithm>
#include <map>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "pack/naive.hpp"
#include "pack/puzzles.hpp"
#include "support/rounds.hpp"
#include "tessera/design.hpp"
#include "tessera/error.hpp"

namespace tessera::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

constexpr int sweep_batches = 7;
constexpr int sweep_batches_run = test::rounds(sweep_batches);

/// Each row as its values and its count, such as "May 1: 57".
std::vector<std::string> lines_in(const Sweep& table) {
  std::vector<std::string> lines;
  lines.reserve(table.rows.size());
  for (const SweepRow& row : table.rows) {
    lines.push_back(fmt::format("{}: {}", fmt::join(row.values, " "), row.solutions));
  }
  return lines;
}

std::string counts_in(const Sweep& table) {
  std::string counts;
  for (const SweepRow& row : table.rows) counts += (counts.empty() ? "" : " ") + row.solutions;
  return counts;
}

/// Names every cell and piece, and picks up to two groups, which may share cells.
SweepOptions add_random_sweep(Puzzle& puzzle, Random& random) {
  std::vector<std::string> labels;
  for (BoardCell& cell : puzzle.board) {
    cell.label = labels.emplace_back(fmt::format("c{}", labels.size()));
  }
  for (std::size_t i = 0; i < puzzle.pieces.size(); ++i) puzzle.pieces[i].name = std::to_string(i);
  SweepOptions options;
  random.shuffle(labels);
  for (int group = random.below(3); group > 0 && labels.size() > 2; --group) {
    const int size = random.between(1, std::min<int>(4, std::ssize(labels) - 2));
    options.each.push_back(fmt::format("g{}", group));
    puzzle.label_groups.push_back({options.each.back(), {labels.end() - size, labels.end()}});
    labels.resize(labels.size() - size + (random.below(6) == 0 ? 1 : 0));
  }
  options.by_pieces = options.each.empty() || random.below(3) == 0;
  options.symmetry = static_cast<Symmetry>(random.below(3));
  return options;
}

/// What a user would get from a command for this row alone.
std::string count_of_row(Puzzle puzzle, const Sweep& table, const SweepRow& row,
                         Symmetry symmetry) {
  for (std::size_t i = 0; i < row.values.size(); ++i) {
    if (table.columns[i].kind == SweepColumn::Kind::piece) {
      Piece& piece = puzzle.pieces[std::stoi(table.columns[i].name)];
      piece.min_count = piece.max_count = std::stoi(row.values[i]);
      continue;
    }
    const Cell cell = find_cell(puzzle, row.values[i]);
    for (const Placement& pin : puzzle.pinned) {
      if (std::count(pin.cells.begin(), pin.cells.end(), cell) > 0) return "0";
    }
    puzzle.left_empty.push_back(cell);
  }
  return count(puzzle, symmetry).solutions;
}

class RandomSweeps : public testing::TestWithParam<int> {};

// Half the seeds are of squares, and the others of the five other grids.
TEST_P(RandomSweeps, AgreeWithALoopOfCounts) {
  int rows_with_solutions = 0;
  for (int seed = GetParam(); seed < 200; seed += sweep_batches) {
    SCOPED_TRACE(seed);
    Puzzle puzzle = puzzle_of_seed(seed, 100);
    Random random(seed, 1);
    const SweepOptions options = add_random_sweep(puzzle, random);
    const Sweep table = sweep(puzzle, options);
    ASSERT_TRUE(table.complete);
    std::size_t combinations = 1;
    for (const LabelGroup& group : puzzle.label_groups) combinations *= group.labels.size();
    if (!options.by_pieces) {
      EXPECT_EQ(table.rows.size(), combinations);
    }
    for (std::size_t i = 0; i < table.rows.size(); i += 1 + table.rows.size() / 20) {
      const SweepRow& row = table.rows[i];
      EXPECT_EQ(row.solutions, count_of_row(puzzle, table, row, options.symmetry)) << "row " << i;
      rows_with_solutions += row.solutions == "0" ? 0 : 1;
    }
  }
  EXPECT_GT(rows_with_solutions, 10);
}

TEST_P(RandomSweeps, ByPiecesSortTheNaiveSolutions) {
  int sets = 0;
  for (int seed = GetParam(); seed < 140; seed += sweep_batches) {
    SCOPED_TRACE(seed);
    Puzzle puzzle = puzzle_of_seed(seed, 70);
    for (Piece& piece : puzzle.pieces) piece.colours.clear();
    const std::optional<std::set<Packing>> solutions = naive_solutions(puzzle, 4000);
    if (!solutions) continue;
    const Sweep table = sweep(puzzle, {.by_pieces = true});
    std::map<std::vector<std::string>, int> expected;
    for (const Packing& packing : *solutions) {
      std::vector<std::string> copies;
      for (const SweepColumn& column : table.columns) {
        const auto is_its = [&](const auto& one) {
          return one.first + 1 == std::stoi(column.name);
        };
        copies.push_back(std::to_string(std::count_if(packing.begin(), packing.end(), is_its)));
      }
      ++expected[copies];
    }
    std::map<std::vector<std::string>, int> found;
    for (const SweepRow& row : table.rows) {
      if (row.solutions != "0") found[row.values] += std::stoi(row.solutions);
    }
    EXPECT_EQ(found, expected);
    sets += static_cast<int>(expected.size());
  }
  EXPECT_GT(sets, 3);
}

INSTANTIATE_TEST_SUITE_P(, RandomSweeps, testing::Range(0, sweep_batches_run));

TEST(Sweeps, TheCalendarHasItsKnownCounts) {
  Puzzle calendar = example("calendar");
  calendar.label_groups = {{"month", {"Jan", "May", "Oct"}}, {"day", {"1", "6", "25"}}};
  EXPECT_THAT(lines_in(sweep(calendar, {.each = {"month", "day"}})),
              testing::IsSupersetOf({"Jan 25: 216", "May 1: 57", "Oct 6: 7"}));
}

TEST(Sweeps, TheExamplesGroupEveryDate) {
  const std::atomic<bool> stop = true;
  EXPECT_EQ(
      sweep(example("calendar-weekdays"), {.each = {"month", "day", "weekday"}}, {&stop}).cases,
      2604);
}

TEST(Sweeps, BoardsGiveKnownSequences) {
  const Puzzle dominoes = example("any-dominoes-8x8");
  EXPECT_EQ(counts_in(sweep(dominoes, {.boards = "2x1..12"})), "1 2 3 5 8 13 21 34 55 89 144 233");
  EXPECT_EQ(counts_in(sweep(dominoes, {.boards = "2x2x1..5"})), "2 9 32 121 450");
  EXPECT_THAT(lines_in(sweep(dominoes, {.boards = "3..4x3..4"})),
              ElementsAre("3x3: 0", "3x4: 11", "4x3: 11", "4x4: 36"));
  EXPECT_EQ(counts_in(sweep(dominoes, {.boards = "2x3..7", .symmetry = Symmetry::all})),
            "2 4 5 9 12");
  // MacMahon's formula gives the lozenge tilings of a hexagon.
  const Puzzle lozenges =
      read_puzzle("grid = 'triangle'\nboard = '1x1'\npiece = [{shape = '^v', count = 'any'}]");
  EXPECT_EQ(counts_in(sweep(lozenges, {.boards = "hexagon 1..4"})), "2 20 980 232848");
}

TEST(Sweeps, CountsPassSixtyFourBits) {
  Puzzle puzzle = boxed("2x101", "dominoes", "'any'");
  puzzle.board[0].label = "a";
  puzzle.board[1].label = "b";
  puzzle.board[101].label = "c";
  puzzle.label_groups = {{"first", {"a"}}, {"second", {"b", "c"}}};
  EXPECT_EQ(counts_in(sweep(puzzle, {.each = {"first", "second"}})),
            "354224848179261915075 573147844013817084101");
}

TEST(Sweeps, BoardsAndPiecesVaryTogether) {
  const Puzzle puzzle = read_puzzle(R"(piece = [{name = "M", shape = "#", count = "any"},
                                                {name = "D", shape = "##", count = "0..1"}])");
  EXPECT_THAT(lines_in(sweep(puzzle, {.by_pieces = true, .boards = "1x1..3"})),
              ElementsAre("1x1 1 0: 1", "1x2 2 0: 1", "1x2 0 1: 1", "1x3 3 0: 1", "1x3 1 1: 2"));
}

TEST(Sweeps, CanCountOnlyWhatComesApart) {
  const Puzzle sealed = read_puzzle(R"(board = "3x3x3"
    piece = [{shape = "###\n###\n###\n\n###\n#.#\n###\n\n###\n###\n###", count = "0..1"},
             {shape = "#", count = "any"}])");
  EXPECT_THAT(lines_in(sweep(sealed, {.by_pieces = true})), ElementsAre("1 1: 1", "0 27: 1"));
  EXPECT_THAT(lines_in(sweep(sealed, {.by_pieces = true, .apart = true})),
              ElementsAre("1 1: 0", "0 27: 1"));
}

// With so little memory the search that sorts solutions retires, and each case is counted alone.
TEST(Sweeps, AreTheSameOnAnyThreadsAndMemory) {
  const Puzzle puzzle = boxed("3x5", "pentominoes", "'0..1'");
  const Sweep usual = sweep(puzzle, {.by_pieces = true});
  ASSERT_EQ(usual.rows.size(), 220);
  for (const unsigned threads : {1, 3}) {
    const Sweep table = sweep(puzzle, {.by_pieces = true}, {.memory_bytes = 1, .threads = threads});
    EXPECT_EQ(lines_in(table), lines_in(usual));
  }
}

TEST(Sweeps, AStopKeepsTheFinishedRows) {
  const Puzzle dominoes = example("any-dominoes-8x8");
  std::atomic<bool> stop = false;
  Control control{.stop = &stop};
  control.on_progress = [&](const Progress& progress) { stop = progress.fraction >= 0.25; };
  const Sweep table = sweep(dominoes, {.boards = "2x1..20"}, control);
  EXPECT_FALSE(table.complete);
  EXPECT_EQ(table.cases, 20);
  EXPECT_THAT(counts_in(table), testing::AnyOf("1 2 3 5", "1 2 3 5 8"));

  const Sweep unbegun = sweep(example("calendar"), {.each = {"month", "day"}}, control);
  EXPECT_FALSE(unbegun.complete);
  EXPECT_EQ(unbegun.cases, 372);
  EXPECT_TRUE(unbegun.rows.empty());
}

TEST(Sweeps, RefuseWhatCannotBeVaried) {
  Puzzle calendar = example("calendar");
  calendar.label_groups.push_back({"bare", {}});
  calendar.label_groups.push_back({"lost", {"Jan", "Smarch"}});
  const std::vector<std::pair<SweepOptions, std::string>> refused = {
      {{}, "something to vary"},
      {{.each = {"year"}}, "no group 'year'; it has month, day"},
      {{.each = {"day", "day"}}, "named twice"},
      {{.each = {"bare"}}, "is empty"},
      {{.each = {"lost"}}, "'Smarch', which labels 0 cells"},
      {{.each = {"day"}, .boards = "7x7"}, "cannot vary too"},
      {{.boards = "2x5..3"}, "ranges that rise"},
      {{.boards = "2x0..3"}, "ranges that rise"},
      {{.boards = "2x1.."}, "ranges that rise"},
      {{.boards = "1..3"}, "is not a size"},
      {{.boards = "hexagon 1..3"}, "not a board of the square grid"},
      {{.boards = "1..100x1..100"}, "limit of 4096 sizes"},
      {{.boards = "64x60..65"}, "on 64x65, the board has more than the limit"}};
  for (const auto& one : refused) {
    EXPECT_THAT([&] { sweep(calendar, one.first); },
                ThrowsMessage<InputError>(HasSubstr(one.second)));
  }
}

TEST(Sweeps, WritersRefuseRowsThatDoNotMatchTheColumns) {
  const std::vector<SweepColumn> columns = {{SweepColumn::Kind::piece, "L"}};
  for (const SweepRow& row : {SweepRow{{}, "1"}, SweepRow{{"x"}, "1"}, SweepRow{{"1"}, "-1"}}) {
    const Sweep table{"", columns, {row}, 1, true};
    EXPECT_THROW(sweep_csv(table), InputError);
    EXPECT_THROW(sweep_json(table), InputError);
    EXPECT_THROW(sweep_svg(table), InputError);
  }
}

}  // namespace
}  // namespace tessera::test
