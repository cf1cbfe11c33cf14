// A program written against release 0.1. It passes functions by name and fills structs by position,
// so a new overload, a new parameter or a member out of place stops it from compiling.

#include <algorithm>
#include <fstream>
#include <sstream>
#include <type_traits>

#include <gtest/gtest.h>

#include "tessera/tessera.hpp"

namespace {

using namespace tessera;
using std::string;
using std::string_view;
using std::uint64_t;
using std::vector;

/// Compiles only for a name that has no overload.
template <class Signature, class Function>
constexpr bool is(Function* /*function*/) {
  return std::is_same_v<Signature, Function>;
}

/// Compiles only if one of the overloads has just this signature.
template <class Signature>
constexpr bool has(Signature* /*function*/) {
  return true;
}

template <class Value>
using Take = const std::function<bool(const Value&)>&;
using Numbers = std::span<const std::int64_t>;
using Tetrominoes = std::span<const Tetromino>;

static_assert(is<string_view() noexcept>(version));
static_assert(is<vector<Tetromino>(string_view)>(read_tetrominoes));
static_assert(is<Square(Tetrominoes, const Control&)>(smallest_square));
static_assert(is<Square(Tetrominoes, const Control&)>(any_smallest_square));
static_assert(has<string(const Square&)>(to_text));

static_assert(is<Puzzle(string_view)>(read_puzzle));
static_assert(is<Puzzle(string_view, int)>(read_burrtools));
static_assert(is<ExactCover(string_view)>(read_dlx));
static_assert(is<vector<Piece>(string_view)>(built_in_pieces));
static_assert(is<string(const Puzzle&)>(to_toml));
static_assert(has<string(const Puzzle&, const Solution&)>(to_text));
static_assert(is<vector<Placement>(const Puzzle&, string_view)>(read_placements));
static_assert(is<Cell(const Puzzle&, string_view)>(find_cell));
static_assert(has<Count(const Puzzle&, Symmetry, const Control&)>(count));
static_assert(has<Count(const ExactCover&, const Control&)>(count));
static_assert(has<Listing(const Puzzle&, Take<Solution>, Symmetry, const Control&)>(solve));
static_assert(has<Listing(const ExactCover&, Take<vector<int>>, const Control&)>(solve));
static_assert(is<vector<string>(const Puzzle&)>(why_no_solution));
static_assert(is<Square(const vector<Piece>&, const Control&)>(smallest_square_for));

using sudoku::Grid;
static_assert(is<std::optional<sudoku::Box>(int)>(sudoku::usual_box));
static_assert(has<void(sudoku::Box)>(sudoku::validate));
static_assert(has<void(const Grid&)>(sudoku::validate));
static_assert(has<sudoku::Answer(const Grid&, const Control&)>(sudoku::solve));
static_assert(has<vector<sudoku::Answer>(std::span<const Grid>, const Control&)>(sudoku::solve));
static_assert(is<sudoku::Count(const Grid&, uint64_t, const Control&)>(sudoku::count));
static_assert(is<vector<Grid>(string_view)>(sudoku::read_grids));
static_assert(is<string(const Grid&)>(sudoku::to_text));
static_assert(is<string_view(sudoku::Level)>(sudoku::level_name));
static_assert(is<sudoku::Difficulty(const Grid&)>(sudoku::rate));
static_assert(is<vector<sudoku::Step>(const Grid&)>(sudoku::explain));
static_assert(is<std::optional<sudoku::Step>(const Grid&)>(sudoku::hint));
static_assert(
    is<sudoku::Generation(const sudoku::Recipe&, uint64_t, const std::function<void(const Grid&)>&,
                          const Control&)>(sudoku::generate));
static_assert(is<pseudoku::Generated(const pseudoku::Recipe&)>(pseudoku::generate));
static_assert(is<string(const pseudoku::Grid&)>(pseudoku::show));

static_assert(is<bool(Numbers)>(contest::is_sawtooth));
static_assert(is<vector<uint64_t>(int)>(contest::palindromic_squares));
static_assert(is<contest::Score(Numbers, Numbers)>(contest::score));
static_assert(is<contest::SimGame(std::span<const contest::SimMove>)>(contest::play_sim));
static_assert(is<bool(std::span<const contest::JigsawPiece>, int, int, Take<string>,
                      const Control&)>(contest::fit_jigsaw));
static_assert(is<string(std::span<const contest::Fold>)>(contest::creases));
static_assert(is<string(uint64_t, int)>(contest::tribonacci));
static_assert(contest::max_palindromes >= 100 && contest::max_jigsaw_side >= 32 &&
              contest::max_jigsaw_pieces >= 26 && contest::max_folds >= 20 &&
              contest::max_tribonacci_term >= 1'000'000'000'000'000'000 &&
              contest::max_tribonacci_digits >= 1000);

template <class Enum>
constexpr bool count_from_zero(std::initializer_list<Enum> enumerators) {
  int next = 0;
  return std::ranges::all_of(enumerators, [&](Enum value) { return int(value) == next++; });
}

static_assert(count_from_zero({Turn::fixed, Turn::rotate, Turn::flip}));
static_assert(count_from_zero({Symmetry::none, Symmetry::rotations, Symmetry::all}));
static_assert(count_from_zero({pseudoku::Method::shift, pseudoku::Method::reverse,
                               pseudoku::Method::any}));
static_assert(count_from_zero({sudoku::Verdict::none, sudoku::Verdict::unique,
                               sudoku::Verdict::multiple, sudoku::Verdict::unknown}));
static_assert(count_from_zero({sudoku::Level::easy, sudoku::Level::medium, sudoku::Level::hard,
                               sudoku::Level::expert, sudoku::Level::extreme}));
static_assert(count_from_zero({sudoku::Symmetry::none, sudoku::Symmetry::rotate180,
                               sudoku::Symmetry::rotate90, sudoku::Symmetry::mirror,
                               sudoku::Symmetry::flip, sudoku::Symmetry::diagonal,
                               sudoku::Symmetry::dihedral}));
static_assert(count_from_zero({sudoku::Generation::complete, sudoku::Generation::ran_out,
                               sudoku::Generation::gave_up, sudoku::Generation::stopped}));

// Results, which programs also build, as for a cache or a mock.
static_assert(Progress{0.5, 2, 3}.solutions == 3);
static_assert(Listing{1, true, 3}.nodes == 3);
static_assert(sudoku::Count{1, false}.solutions == 1);
static_assert(sudoku::Difficulty{1.5, sudoku::Level::easy, 7}.effort == 7);
static_assert(sudoku::Candidate{1, 2, 3}.digit == 3);
static_assert(contest::Score{1, 2}.black == 2);
static_assert(contest::SimGame{5, false}.winning_move == 5);

string file(const string& name) {
  std::ostringstream bytes;
  bytes << std::ifstream("tests/released/files/" + name, std::ios::binary).rdbuf();
  return bytes.str();
}

TEST(ReleasedLibrary, PacksTheSmallestSquare) {
  const vector<Tetromino> pieces = read_tetrominoes(file("sample.txt"));
  const Square square = smallest_square(pieces);
  EXPECT_EQ(to_text(square), "ABBBB.\nACCCEE\nAFFCEE\nA.FFGG\nHHHDDG\n.HDD.G\n");
  EXPECT_TRUE(square.proven && square.complete);
  EXPECT_EQ(any_smallest_square(pieces).lower_bound, 6);
  EXPECT_EQ(smallest_square_for(built_in_pieces("tetrominoes")).side, 5);
  const Square made{2, 2, true, true, {{0, {{0, 0}, {0, 1}, {1, 0}, {1, 1}}}}, 0};
  EXPECT_EQ(to_text(made), "AA\nAA\n");
}

TEST(ReleasedLibrary, SolvesAPuzzleFilledInByPosition) {
  const Piece domino{"D", {{0, 0, 0}, {0, 1, 0}}, Turn::rotate, 0, unlimited, {}};
  vector<BoardCell> board(8);
  for (int cell = 0; cell < 8; ++cell) board[cell] = {{cell / 4, cell % 4}, false, 0, ""};
  const vector<Placement> pinned = {{0, {{0, 0}, {1, 0}}}};
  const Puzzle puzzle{"Dominoes", board, {domino}, std::nullopt, {}, {{0, 3}, {1, 3}}, pinned};
  const std::atomic<bool> stop = false;
  const Control control{&stop, std::nullopt, 1 << 26, 2, [](const Progress&) {}};

  const Count counted = count(puzzle, Symmetry::none, control);
  EXPECT_EQ(counted.solutions, (Count{"2", true, 0}.solutions));
  EXPECT_TRUE(counted.complete);
  const Listing listed = solve(puzzle, [&](const Solution& solution) {
    EXPECT_EQ(solution.front(), pinned.front());
    return true;
  });
  EXPECT_EQ(listed.solutions, 2U);
  EXPECT_EQ(count(ExactCover{{"a", "b", "x"}, 2, {{0, 2}, {1, 2}, {1}, {0, 1}}}).solutions, "2");
}

TEST(ReleasedLibrary, ReadsItsFiles) {
  EXPECT_EQ(count(read_puzzle(to_toml(read_puzzle(file("soma.toml")))), Symmetry::all).solutions,
            "240");
  EXPECT_EQ(count(read_burrtools(file("two-problems.xmpuzzle"))).solutions, "3");
  EXPECT_EQ(count(read_dlx(file("queens.dlx"))).solutions, "4");
  EXPECT_EQ(find_cell(read_puzzle(file("calendar.toml")), "May"), (Cell{0, 4}));
  EXPECT_FALSE(why_no_solution(read_puzzle("board = '6x11'\npieces = 'pentominoes'")).empty());
  try {
    read_puzzle("pieces = 'soma'\nboard = '3x0'\n");
    FAIL();
  } catch (const InputError& error) {
    EXPECT_EQ(error.line(), InputError("cause", 2).line());
  }
}

TEST(ReleasedLibrary, SolvesRatesAndMakesSudoku) {
  const vector<Grid> puzzles = sudoku::read_grids("1..4.41.2..3.32.\n");
  const Grid solution{{2, 2}, {1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1}};
  EXPECT_EQ(sudoku::solve(puzzles[0]).solution,
            (sudoku::Answer{sudoku::Verdict::unique, solution}.solution));
  EXPECT_EQ(sudoku::solve(puzzles).at(0).verdict, sudoku::Verdict::unique);
  EXPECT_EQ(sudoku::count(Grid{{2, 2}, vector<std::uint8_t>(16)}, 1000).solutions, 288U);

  vector<sudoku::Difficulty> ratings(1);
  std::transform(puzzles.begin(), puzzles.end(), ratings.begin(), sudoku::rate);
  EXPECT_EQ(ratings[0].level, sudoku::all_levels[0]);
  EXPECT_EQ(sudoku::explain(puzzles[0]).size(), 8U);
  EXPECT_FALSE(sudoku::hint(solution));
  EXPECT_EQ((sudoku::Step{"fish", 3.2, std::nullopt, {{0, 1, 2}}, "Why."}.sentence), "Why.");

  const sudoku::Recipe recipe{{2, 3}, {sudoku::Level::easy}, sudoku::Symmetry::rotate180, false, 1};
  vector<Grid> made;
  EXPECT_EQ(sudoku::generate(recipe, 2, [&](const Grid& grid) { made.push_back(grid); }),
            sudoku::Generation::complete);
  EXPECT_EQ(sudoku::solve(made).at(1).verdict, sudoku::Verdict::unique);

  const pseudoku::Generated small =
      pseudoku::generate({{1, 3, 4, 2}, 1, vector<Cell>{{0, 0}}, pseudoku::Method::shift, true, 1});
  EXPECT_EQ(small.puzzle[0], (pseudoku::Row{0, 3, 4, 2}));
  EXPECT_EQ(small.solution[0][0], 1);
}

TEST(ReleasedLibrary, AnswersTheContestProblems) {
  const vector<contest::SimMove> moves = {{'A', 'B'}, {'D', 'E'}, {'B', 'C'}, {'E', 'F'}};
  EXPECT_TRUE(contest::play_sim(moves).can_win);
  EXPECT_NE(contest::creases(vector<contest::Fold>{{true, false}}),
            contest::creases(vector<contest::Fold>{{true, true}}));
  int fits = 0;
  const vector<contest::JigsawPiece> pieces = {{'A', {{0, 0}}}};
  EXPECT_TRUE(contest::fit_jigsaw(pieces, 1, 2, [&](const string&) { return ++fits > 0; }));
  EXPECT_EQ(fits, 2);
}

}  // namespace
