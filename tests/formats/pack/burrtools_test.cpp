#include <gmock/gmock.h>

#include "formats/pack/refusal.hpp"
#include "support/program.hpp"
#include "tessera/pack.hpp"
#include "tessera/puzzle_file.hpp"

namespace tessera::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

std::string fixture() {
  return contents("tests/formats/pack/two-problems.xmpuzzle");
}

std::string refusal_with(const std::string& original, const std::string& replacement) {
  std::string text = fixture();
  text.replace(text.find(original), original.size(), replacement);
  return refusal([&] { read_burrtools(text); });
}

TEST(BurrTools, ReadsRangesOptionalCellsAndTheHoleLimit) {
  const Puzzle puzzle = read_burrtools(fixture());
  EXPECT_EQ(puzzle.title, "Tray & holes");
  EXPECT_EQ(puzzle.max_holes, 1);
  EXPECT_EQ(to_text(puzzle, {}), "...\n...\n");
  EXPECT_TRUE(puzzle.board[2].optional);
  EXPECT_FALSE(puzzle.board[3].optional);
  ASSERT_EQ(puzzle.pieces.size(), 1);
  const Piece& piece = puzzle.pieces[0];
  EXPECT_EQ(std::tuple(piece.name, piece.min_count, piece.max_count), std::tuple("Peg", 1, 3));
  EXPECT_THAT(piece.cells, ElementsAre(Cell{0, 0}, Cell{1, 0})) << "laid flat for the flat board";
}

TEST(BurrTools, ReadsColoursAndIgnoresTheHoleLimitOfAFixedVolume) {
  const Puzzle puzzle = read_burrtools(fixture(), 2);
  EXPECT_EQ(puzzle.max_holes, std::nullopt);
  EXPECT_EQ(puzzle.board[0].colour, 2);
  EXPECT_EQ(puzzle.board[1].colour, 0);
  EXPECT_EQ(puzzle.board.back().at, (Cell{1, 1, 1}));
  EXPECT_EQ(puzzle.pieces[0].name, "S3");
  EXPECT_THAT(puzzle.pieces[0].colours, ElementsAre(1, 1));
  EXPECT_THAT(puzzle.colour_pairs, ElementsAre(std::pair(1, 1)));
}

TEST(BurrTools, ReadsGzipUpToALimit) {
  const std::string packed = run("gzip", fixture()).out;
  EXPECT_EQ(to_toml(read_burrtools(packed)), to_toml(read_burrtools(fixture())));
  EXPECT_THAT(refusal([&] { read_burrtools(packed.substr(0, 99)); }), HasSubstr("cut short"));
  const std::string large = run("head -c 34000000 /dev/zero | gzip -1").out;
  EXPECT_THAT(refusal([&] { read_burrtools(large); }), HasSubstr("limit of 32 MiB"));
}

TEST(BurrTools, ReadsEveryMemberOfAGzipFile) {
  const std::string packed = run("gzip", fixture().substr(0, 200)).out + run("gzip", "").out +
                             run("gzip", fixture().substr(200)).out;
  const PuzzleFile file = read_puzzle_file(packed + std::string(9, '\0'));
  EXPECT_EQ(to_toml(std::get<Puzzle>(file.content)), to_toml(read_burrtools(fixture())));
  EXPECT_EQ(file.problems, 2);
}

TEST(BurrTools, AShapeWithoutACountHasOneCopy) {
  const Puzzle puzzle =
      read_burrtools(R"(<puzzle><shapes><voxel x="1" y="1" z="1">#</voxel></shapes>
      <problems><problem><shapes><shape id="0"/></shapes><result id="0"/></problem></problems></puzzle>)");
  EXPECT_EQ(std::pair(puzzle.pieces.at(0).min_count, puzzle.pieces.at(0).max_count),
            std::pair(1, 1));
}

TEST(BurrTools, NamesTheLineAndCauseOfAFault) {
  const std::array<const char*, 3> cases[] = {
      {R"(puzzle version="2")", R"(puzzle version="3")", "2: the file is of version 3"},
      {R"(type="0")", R"(type="5")", "3: the puzzle is on a grid of type 5"},
      {"</shapes>", "</shape>", "13: not valid XML"},
      {">##<", ">#<", "9: the shape has 1 symbols for its 2 cells"},
      {">##<", ">#x<", "9: 'x' is not _, # or +"},
      {">##<", ">#+<", "9: piece 'Peg' has a variable cell"},
      {">##<", ">__<", "9: the shape has no cells"},
      {R"(x="1")", R"(x="-1")", "9: <voxel> needs a whole number as its x"},
      {R"(x="1")", R"(x="2000000000")", "9: the shape spans more than the limit"},
      {R"(min="1")", R"(min="4")", "17: the piece's min is above its max"},
      {R"(result id="1")", R"(result id="4")", "19: there is no shape of id 4"},
      {R"(result id="1")", R"(result id="4294967295")", "19: the problem has no result shape set"},
      {R"(min="1")", "", "17: <shape> needs a whole number as its min"},
  };
  for (const auto& [original, replacement, expected] : cases) {
    EXPECT_THAT(refusal_with(original, replacement), StartsWith(expected));
  }
  EXPECT_EQ(refusal([] { read_burrtools(fixture(), 3); }),
            "0: there is no problem 3: the file has 2");
  EXPECT_THAT(refusal([] { read_burrtools("<svg/>"); }), HasSubstr("not a BurrTools file"));
}

TEST(BurrTools, ItsExamplesHaveTheirPublishedAssemblies) {
  const auto folder = outside_data("pack/burrtools");
  if (!folder) GTEST_SKIP() << "no outside data";
  const auto assemblies = [&](const std::string& name) {
    const Puzzle puzzle = read_burrtools(contents(*folder / (name + ".xmpuzzle")));
    return count(puzzle, Symmetry::all, {.threads = 2}).solutions;
  };
  EXPECT_EQ(assemblies("CubeInCage"), "96");
  EXPECT_EQ(assemblies("DemoPieceGenerator"), "928");
  EXPECT_EQ(assemblies("DraculasDentalDesaster"), "84");
  EXPECT_EQ(assemblies("SolidSixPieceBurrs"), "588");
}

}  // namespace
}  // namespace tessera::test
