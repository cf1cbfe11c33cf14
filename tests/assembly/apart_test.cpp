#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include <gmock/gmock.h>

#include "assembly/blocking.hpp"
#include "assembly/naive.hpp"
#include "assembly/plan.hpp"
#include "pack/counting/tally.hpp"
#include "pack/puzzles.hpp"
#include "support/rounds.hpp"
#include "tessera/error.hpp"

namespace tessera::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Verdict = Disassembly::Verdict;

constexpr int tangles = test::rounds(60);
constexpr int burrs = test::rounds(12);

/// A letter for each piece's cells, with a space between rows and a slash between layers. Each
/// piece may lie only as it is drawn, or elsewhere in the box.
Assembled drawn(const std::string& drawing) {
  Assembled made;
  std::map<char, std::vector<Cell>> cells;
  Cell at;
  for (const char symbol : drawing) {
    if (symbol == ' ' || symbol == '/') {
      at = symbol == ' ' ? Cell{at.row + 1, 0, at.layer} : Cell{0, 0, at.layer + 1};
      continue;
    }
    made.puzzle.board.push_back({at, symbol == '.'});
    if (symbol != '.') cells[symbol].push_back(at);
    ++at.column;
  }
  for (const auto& [letter, owned] : cells) {
    made.solution.push_back({static_cast<int>(made.solution.size()), owned});
    made.puzzle.pieces.push_back({std::string(1, letter), owned, Turn::fixed});
  }
  return made;
}

const std::string linked_rings = "..... .BBB. ...../AAA.. ABAB. AAA../..... .BBB. .....";

/// A hollow cube with loose cubes on its floor. With a `door`, one cell of its roof is open.
Assembled rattle(int side, int cubes, bool door = false) {
  Assembled made;
  made.solution.resize(1);
  for (int i = 0; i < side * side * side; ++i) {
    const Cell cell = {i / side % side, i % side, i / side / side};
    const auto [least, most] = std::minmax({cell.row, cell.column, cell.layer});
    made.puzzle.board.push_back({cell, true});
    if (door && cell == Cell{side - 2, side - 2, side - 1}) continue;
    if (least == 0 || most == side - 1) {
      made.solution[0].cells.push_back(cell);
    } else if (std::ssize(made.solution) <= cubes) {
      made.solution.push_back({1, {cell}});
    }
  }
  made.puzzle.pieces = {{"box", made.solution[0].cells}, {"c", {{}}, Turn::flip, cubes, cubes}};
  return made;
}

Pieces pieces_of(const Solution& solution) {
  Pieces pieces;
  for (const Placement& placement : solution) pieces.push_back(placement.cells);
  return pieces;
}

using Found = std::vector<std::pair<Solution, std::string>>;

TakeDisassembly noting(Found& found, const Puzzle& puzzle) {
  return [&](const Solution& solution, const Disassembly& disassembly) {
    EXPECT_EQ(fault_in(puzzle, solution, disassembly, false), "");
    found.emplace_back(solution, disassembly.level);
    return true;
  };
}

Found listed(const Puzzle& puzzle, Symmetry symmetry, const Control& control = {}) {
  Found found;
  const Listing listing = solve_apart(puzzle, noting(found, puzzle), symmetry, control);
  EXPECT_TRUE(listing.complete);
  EXPECT_EQ(listing.solutions, found.size());
  return found;
}

/// Few tangles have a high level by chance, so this keeps each change that does not lower it.
Assembled hard_tangle(Random& random, GridKind grid, int changes) {
  Assembled best = random_tangle(random, grid);
  for (int level = 0; changes > 0; --changes) {
    const Assembled other = with_a_cell_changed(best, random);
    const int its_level = take_apart(other.puzzle, other.solution).first_level;
    if (its_level < level) continue;
    best = other;
    level = its_level;
  }
  return best;
}

/// The same prisms and moves on the grid where the naive search knows them.
void cut_into_triangles(Puzzle& puzzle, Solution& solution, Disassembly& disassembly) {
  puzzle.grid = GridKind::triangle;
  for (Placement& placement : solution) {
    for (const Cell hexagon : std::exchange(placement.cells, {})) {
      std::ranges::copy(geometry::triangles_of(hexagon), std::back_inserter(placement.cells));
    }
  }
  for (Disassembly::Move& move : disassembly.moves) {
    const Cell shift =
        geometry::minus(geometry::triangles_of(move.step)[0], geometry::triangles_of({})[0]);
    EXPECT_EQ(shift.row % move.divisor + shift.column % move.divisor, 0);
    move.step = {shift.row / move.divisor, shift.column / move.divisor, shift.layer / move.divisor};
  }
}

class OnGrid : public testing::TestWithParam<GridKind> {};

TEST_P(OnGrid, VerdictsAndLevelsAreThoseOfANaiveSearch) {
  std::map<int, int> levels;
  const bool is_hex = GetParam() == GridKind::hex;
  const int seeds = is_hex ? tangles / 4 : tangles;
  for (int seed = 0; seed < seeds; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    auto [puzzle, solution] = hard_tangle(random, GetParam(), seed % 4 * 40);
    Disassembly found = take_apart(puzzle, solution);
    if (is_hex) cut_into_triangles(puzzle, solution, found);
    ++levels[std::min(found.first_level, 4)];
    if (found.verdict == Verdict::apart) {
      ASSERT_EQ(fault_in(puzzle, solution, found, true), "");
      continue;
    }
    ASSERT_EQ(found.verdict, Verdict::stuck);
    ASSERT_FALSE(naive_comes_apart(puzzle.grid, pieces_of(solution)));
    Pieces stuck;
    for (const int piece : found.stuck) stuck.push_back(solution[piece].cells);
    ASSERT_GE(stuck.size(), 2);
    ASSERT_EQ(naive_level(puzzle.grid, stuck), 0);
  }
  for (int level = 0; level <= 4; ++level) EXPECT_GE(levels[level], seeds / 20) << level;
}

INSTANTIATE_TEST_SUITE_P(Apart, OnGrid,
                         testing::Values(GridKind::square, GridKind::hex, GridKind::triangle));

TEST(Apart, TheCheckerRefusesWrongMoves) {
  const Puzzle puzzle = example("burr");
  const auto [solution, level] = listed(puzzle, Symmetry::all).front();
  const Disassembly right = take_apart(puzzle, solution);
  EXPECT_EQ(fault_in(puzzle, solution, right, true), "");
  Disassembly wrong = right;
  wrong.moves[0].steps += 3;
  EXPECT_EQ(fault_in(puzzle, solution, wrong, false), "pieces collide");
  wrong = right;
  wrong.moves.pop_back();
  EXPECT_EQ(fault_in(puzzle, solution, wrong, false), "a part is left whole");
  wrong = right;
  wrong.level += ".2";
  EXPECT_EQ(fault_in(puzzle, solution, wrong, false), "its level is " + level);
}

TEST(Apart, EachInstructionSetFindsTheSameGroups) {
  const auto [puzzle, solution] = rattle(6, 20);
  assembly::Contacts contacts(geometry::lattice_of(puzzle.grid), 1 << 16);
  std::vector<assembly::Body> bodies;
  for (const Placement& placement : solution) bodies.push_back(contacts.body_of(placement.cells));
  for (const Isa isa : available_isas()) {
    assembly::Blocking blocking(contacts, isa);
    blocking.load(bodies);
    ASSERT_FALSE(blocking.find_exit());
    // The first cube has another above it, and its row and column are full.
    EXPECT_EQ(blocking.dragged_by(1)[0], 0x73);
    EXPECT_EQ(blocking.dragged_by(1)[17] & assembly::at_once(2), assembly::at_once(2));
    EXPECT_EQ(blocking.leads(17) & assembly::at_once(2), assembly::at_once(2));
  }
}

TEST(Apart, LinkedRingsAndASealedCubeAreStuck) {
  for (const Assembled& made : {drawn(linked_rings), rattle(3, 1)}) {
    const Disassembly found = take_apart(made.puzzle, made.solution);
    EXPECT_EQ(found.verdict, Verdict::stuck);
    EXPECT_THAT(found.stuck, ElementsAre(0, 1));
    EXPECT_NE(count(made.puzzle).solutions, "0");
    EXPECT_EQ(count_apart(made.puzzle).solutions, "0");
    EXPECT_THAT(explain_none_apart(made.puzzle).reasons.at(0), HasSubstr("sliding moves"));
  }
}

TEST(Apart, LoosePiecesInASealedBoxDoNotStallIt) {
  const auto [puzzle, solution] = rattle(7, 30);
  const Disassembly found = take_apart(puzzle, solution, {.memory_bytes = 16 << 20});
  EXPECT_EQ(found.verdict, Verdict::stuck);
  EXPECT_EQ(found.stuck.size(), 2);
}

TEST(Apart, OnePieceIsNoSolution) {
  const auto [puzzle, solution] = drawn("AA/AA");
  EXPECT_EQ(take_apart(puzzle, solution).verdict, Verdict::stuck);
  EXPECT_EQ(count_apart(puzzle).solutions, "0");
}

TEST(Apart, HundredsOfPiecesComeApartAndTooManyAreRefused) {
  const Puzzle puzzle = read_puzzle("board = '5x5x6'\npiece = [{shape = '#', count = 150}]");
  EXPECT_EQ(listed(puzzle, Symmetry::none).at(0).second, "1");
  EXPECT_THROW(count_apart(read_puzzle("board = '9x9x9'\npiece = [{shape = '#', count = 729}]")),
               InputError);
}

TEST(Apart, GroupsExcuseAPartWithinTheirCounts) {
  Assembled made = drawn(linked_rings + "/CCCCC CCCCC CCCCC");
  const auto parts_with = [&made](const std::vector<std::pair<int, int>>& a,
                                  const std::vector<std::pair<int, int>>& b) {
    made.puzzle.pieces[0].groups = a;
    made.puzzle.pieces[1].groups = b;
    const Disassembly found = take_apart(made.puzzle, made.solution);
    EXPECT_EQ(count_apart(made.puzzle).solutions == "0", found.verdict == Verdict::stuck);
    return fault_in(made.puzzle, made.solution, found, false).empty();
  };
  EXPECT_FALSE(parts_with({}, {}));
  EXPECT_FALSE(parts_with({{1, 1}}, {}));
  EXPECT_FALSE(parts_with({{1, 1}}, {{2, 1}}));
  EXPECT_TRUE(parts_with({{1, 1}}, {{1, 1}}));
  EXPECT_TRUE(parts_with({{1, 1}, {2, 1}}, {{2, 1}, {3, 1}}));
  EXPECT_FALSE(parts_with({{1, 1}, {2, 0}}, {{2, 1}}));
}

TEST(Apart, AGroupTakesNoMoreCopiesThanItsCount) {
  auto [puzzle, solution] =
      drawn(linked_rings + "/..... .DDD. ...../CCC.. CDCD. CCC../..... .DDD. .....");
  puzzle.pieces.resize(2);
  solution[2].piece = 0;
  solution[3].piece = 1;
  for (Piece& piece : puzzle.pieces) {
    piece.min_count = piece.max_count = 2;
    piece.groups = {{1, 1}};
  }
  EXPECT_EQ(take_apart(puzzle, solution).verdict, Verdict::stuck);
  for (Piece& piece : puzzle.pieces) piece.groups.emplace_back(2, 1);
  EXPECT_EQ(take_apart(puzzle, solution).level, "1");
}

/// Gives the burr copies, spare pieces, a pin, a group or a limit on holes.
void vary(Puzzle& puzzle, int how) {
  std::vector<Piece>& pieces = puzzle.pieces;
  if (how == 1) pieces[5].max_count = 2;
  if (how == 1) pieces[4].min_count = 0;
  if (how == 2) puzzle.pinned = {{0, pieces[0].cells}};
  if (how == 3) pieces[1].groups = pieces[2].groups = {{1, 1}};
  if (how == 4) puzzle.max_holes = 20;
  if (how == 5) {
    pieces[5].min_count = 2;
    pieces[5].max_count = 3;
    for (int kind = 0; kind < 5; ++kind) pieces[kind].min_count = 0;
  }
}

class RandomBurr : public testing::TestWithParam<int> {};

TEST_P(RandomBurr, CountsAndListsAreThePlainSolutionsThatComeApart) {
  Random random(GetParam());
  Puzzle puzzle = random_burr(random);
  vary(puzzle, GetParam() % 6);
  for (const Symmetry symmetry : {Symmetry::all, Symmetry::rotations, Symmetry::none}) {
    const std::vector<Solution> plain = solutions_of(puzzle, symmetry, {}, 600);
    if (plain.size() == 600 && symmetry != Symmetry::all) break;
    std::multiset<int> wanted;
    for (const Solution& solution : plain) wanted.insert(take_apart(puzzle, solution).first_level);
    wanted.erase(0);
    std::multiset<int> levels;
    for (const auto& found : listed(puzzle, symmetry)) levels.insert(std::stoi(found.second));
    EXPECT_EQ(levels, wanted);
    EXPECT_EQ(count_apart(puzzle, symmetry).solutions, std::to_string(wanted.size()));
  }
}

INSTANTIATE_TEST_SUITE_P(Apart, RandomBurr, testing::Range(0, burrs));

TEST(Apart, WhereAllComeApartTheCountsAreThePlainOnes) {
  for (const Puzzle& puzzle :
       {example("soma"), boxed("2x2x4", "tetrominoes:L", "4"), boxed("4x6", "trominoes", "'any'"),
        boxed("2x3x4", "tetrominoes:L", "'2..3'", false), boxed("3x4x2", "dominoes", "'any'")}) {
    for (const Symmetry symmetry : {Symmetry::all, Symmetry::rotations, Symmetry::none}) {
      EXPECT_EQ(count_apart(puzzle, symmetry).solutions, count(puzzle, symmetry).solutions);
    }
  }
}

TEST(Apart, TheHardestComeFirstAndTiesKeepTheirOrder) {
  const Puzzle puzzle = example("burr");
  for (const Symmetry symmetry : {Symmetry::all, Symmetry::none}) {
    Found all = listed(puzzle, symmetry);
    std::stable_sort(all.begin(), all.end(), [](const auto& a, const auto& b) {
      return std::stoi(a.second) > std::stoi(b.second);
    });
    EXPECT_EQ(all.at(0).second, "6");
    for (const std::size_t most : {1, 3, 1000}) {
      Found hardest;
      EXPECT_TRUE(solve_hardest(puzzle, noting(hardest, puzzle), most, symmetry).complete);
      EXPECT_EQ(hardest, Found(all.begin(), all.begin() + std::min(most, all.size())));
    }
  }
}

TEST(Apart, ThreadsChangeNeitherCountNorOrder) {
  for (const Puzzle& puzzle : {example("burr"), example("soma")}) {
    const Found alone = listed(puzzle, Symmetry::all);
    EXPECT_EQ(listed(puzzle, Symmetry::all, {.threads = 3}), alone);
    EXPECT_EQ(count_apart(puzzle, Symmetry::all, {.threads = 3}).solutions,
              std::to_string(alone.size()));
    int taken = 0;
    const auto take_three = [&](const Solution&, const Disassembly&) { return ++taken < 3; };
    EXPECT_TRUE(solve_apart(puzzle, take_three, Symmetry::none, {.threads = 3}).complete);
    EXPECT_EQ(taken, 3);
  }
}

TEST(Apart, ACountThatIsStoppedAtEveryReportResumesToItsTotal) {
  const Puzzle puzzle = boxed("3x3x3", "soma");
  std::atomic<bool> stop = false;
  const Control control{.stop = &stop};
  const auto plan = assembly::plan_count(puzzle, Symmetry::all, {.recorded = true}, control);
  pack::Tally tally;
  int runs = 0;
  for (; !tally.is_finished(*plan); ++runs) {
    stop = false;
    pack::run_count(*plan, tally, {.on_change = [&](const pack::Tally&) { stop = true; }}, control);
  }
  EXPECT_EQ(pack::result_of(*plan, tally).solutions, "240");
  EXPECT_GT(runs, 10);
}

TEST(Apart, ASearchThatIsStoppedOrOutOfMemoryIsNeverStuck) {
  auto [puzzle, solution] = rattle(7, 12, true);
  puzzle.pinned = solution;
  const std::atomic<bool> stop = true;
  const auto ignore = [](const Solution&, const Disassembly&) { return true; };
  for (const Control& control : {Control{.stop = &stop}, Control{.memory_bytes = 1 << 20}}) {
    EXPECT_EQ(take_apart(puzzle, solution, control).verdict, Verdict::cut_short);
    EXPECT_FALSE(solve_apart(puzzle, ignore, Symmetry::none, control).complete);
    EXPECT_FALSE(solve_hardest(puzzle, ignore, 1, Symmetry::none, control).complete);
  }
  EXPECT_FALSE(count_apart(puzzle, Symmetry::none, {.stop = &stop}).complete);
}

TEST(Apart, OtherGridsAndForeignSolutionsAreRefused) {
  auto [puzzle, solution] = drawn("AB/AB");
  Solution wrong = solution;
  wrong[0].piece = 2;
  EXPECT_THROW(take_apart(puzzle, wrong), InputError);
  wrong = {solution[0], solution[0]};
  EXPECT_THROW(take_apart(puzzle, wrong), InputError);
  wrong[0].cells[0].row = 1 << 30;
  EXPECT_THROW(take_apart(puzzle, wrong), InputError);
  puzzle.grid = GridKind::sphere;
  EXPECT_THROW(take_apart(puzzle, solution), InputError);
  EXPECT_THROW(count_apart(puzzle), InputError);
}

}  // namespace
}  // namespace tessera::test
