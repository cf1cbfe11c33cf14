#include <gmock/gmock.h>

#include "core/random.hpp"
#include "formats/pack/chart.hpp"
#include "formats/pack/refusal.hpp"
#include "tessera/puzzle_file.hpp"

namespace tessera::test {
namespace {

using testing::StartsWith;

const char* const small_puzzle = R"(board = "####\n####\n###."
labels = "May b b x\n. . . .\n0,0 . ."
piece = [{name = "D", shape = "##", count = 2}, {name = "V", shape = "##\n#.", turn = "fixed"}])";

TEST(SolutionText, NumbersCopiesAndOtherwiseHasALetterACell) {
  const Puzzle puzzle = read_puzzle(small_puzzle);
  const Placement corner{1, {{0, 0}, {0, 1}, {1, 0}}};
  EXPECT_EQ(to_text(puzzle, {corner}), "VV..\nV...\n....\n");
  EXPECT_EQ(to_text(puzzle, {corner, {0, {{0, 2}, {1, 2}}}, {0, {{0, 3}, {1, 3}}}}),
            " V  V D1 D2\n V  . D1 D2\n .  .  .  .\n");
  EXPECT_THROW(to_text(puzzle, {corner, corner}), InputError);
}

TEST(SolutionText, ASquareLooksAsItsOwnWriterShowsIt) {
  for (const int pieces : {3, 60}) {
    Square square;
    square.side = 8;
    for (int i = 0; i < pieces; ++i) square.placements.push_back({i, {{i / 8, i % 8}}});
    EXPECT_EQ(formats::write_chart(formats::chart_of(square)), to_text(square));
  }
}

TEST(SolutionText, ReadsBackWhateverTheNamesCopiesAndLayers) {
  const std::vector<std::string> names = {"A",  "A",   "A1", "1",    "A:1", "",  ".",     "..",
                                          "#",  "_",   "é",  "a b",  "\n",  "-", "A'",    "\xFF",
                                          "12", "1:2", "ÿ",  "\r\t", ":",   "B", "\uFEFF"};
  Random random(4);
  for (int round = 0; round < 500; ++round) {
    Puzzle puzzle;
    const int copies = random.below(2) == 0 ? 1 : unlimited;
    for (int kinds = random.between(1, 4); kinds > 0; --kinds) {
      puzzle.pieces.push_back({names[random.below(names.size())], {Cell{}}, Turn::flip, 0, copies});
    }
    Solution solution;
    std::vector<int> used(puzzle.pieces.size());
    const Cell size{random.between(1, 3), random.between(1, 4), random.between(1, 3)};
    for (int at = 0; at < size.row * size.column * size.layer; ++at) {
      if (random.below(4) == 0) continue;
      const Cell cell{at / size.column % size.row, at % size.column, at / size.column / size.row};
      puzzle.board.push_back({cell});
      const int piece = random.below(used.size());
      if (random.below(4) > 0 && used[piece]++ < copies) solution.push_back({piece, {cell}});
    }
    const std::string text = to_text(puzzle, solution);
    EXPECT_EQ(read_placements(puzzle, text), solution) << text;
  }
}

TEST(SolutionText, ReadsWhatPeopleType) {
  const Puzzle puzzle = read_puzzle(small_puzzle);
  const Solution apart = {{0, {{0, 0}, {0, 1}}}, {0, {{0, 3}, {1, 3}}}};
  for (const char* text : {"DD.D\n...D\n....\n", "\n  DD#D\r\n  ###D\r\n  ###\r\n\r\n",
                           "D7 D7 .. D\n_ _ _ D", "D\tD\t-\tD\n?\t?\t?\tD\n"}) {
    EXPECT_EQ(read_placements(puzzle, text), apart) << text;
  }
}

TEST(SolutionText, NamesTheLineAndCauseOfAFault) {
  Puzzle puzzle = read_puzzle(small_puzzle);
  puzzle.left_empty = {{2, 1}};
  const std::pair<const char*, const char*> cases[] = {
      {"\n", "0: the file is empty"},
      {"....\n.Q..", "2: 'Q' is no piece"},
      {"....\n...D\n...D", "3: 'D' at 2,3 is off the board"},
      {"....\n  DD", "2: this row has 2 cells where the board has 4"},
      {"....\n\n....", "3: this starts a layer past"},
      {"VV..", "1: 'V' marks 2 cells, and that piece has 3"},
      {"VVV.", "1: the cells marked 'V' do not have that piece's shape"},
      {"VV..\n.V..", "1: 'V' is turned in a way"},
      {"DDDD", "1: the cells marked 'D' do not have that piece's shape; give copies that touch"},
      {"D1 D1 D2 D2\nD3 D3 . .", "2: more copies of 'D' than the 2"},
      {"....\n....\nDD..", "3: 'D' covers 2,1, which is to be left empty"},
  };
  for (const auto& fault : cases) {
    EXPECT_THAT(refusal([&] { read_placements(puzzle, fault.first); }), StartsWith(fault.second));
  }
}

TEST(FindCell, TakesALabelOrElseNumbers) {
  const Puzzle puzzle = read_puzzle(small_puzzle);
  EXPECT_EQ(find_cell(puzzle, "May"), (Cell{0, 0}));
  EXPECT_EQ(find_cell(puzzle, "may"), (Cell{0, 0}));
  EXPECT_EQ(find_cell(puzzle, "0,0"), (Cell{2, 0}));
  EXPECT_EQ(find_cell(puzzle, "1, 3"), (Cell{1, 3}));
  EXPECT_EQ(find_cell(puzzle, "1,3,0"), (Cell{1, 3}));
  for (const char* name : {"", "b", "June", "2,3", "1,3,1", "-1,0", "1", "1,2,0,0"}) {
    EXPECT_THROW(find_cell(puzzle, name), InputError) << name;
  }
}

}  // namespace
}  // namespace tessera::test
