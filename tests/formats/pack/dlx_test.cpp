#include <gmock/gmock.h>

#include "formats/pack/file_kind.hpp"
#include "formats/pack/refusal.hpp"
#include "pack/model/limits.hpp"
#include "tessera/puzzle_file.hpp"

namespace tessera::test {
namespace {

using testing::ElementsAre;

TEST(Dlx, ReadsItemsOptionsAndComments) {
  const ExactCover problem = read_dlx("| a comment\r\n a\tb | x\r\n\r\nb x\r\n|another\r\na");
  EXPECT_THAT(problem.items, ElementsAre("a", "b", "x"));
  EXPECT_EQ(problem.primary_items, 2);
  EXPECT_THAT(problem.options, ElementsAre(ElementsAre(1, 2), ElementsAre(0)));
}

TEST(Dlx, TheBarMayTouchTheFirstSecondaryItem) {
  const ExactCover problem = read_dlx("a b |x y\nx a\n");
  EXPECT_THAT(problem.items, ElementsAre("a", "b", "x", "y"));
  EXPECT_EQ(problem.primary_items, 2);
}

TEST(Dlx, ReadsAMatrixHoweverItsEntriesAreParted) {
  for (const char* text :
       {"1 0 1\n0 0 0\n0 1 0\n", "1,0,1\r\n0,0,0\r\n0,1,0", "1, 0, 1,\n0, 0, 0,\n,,\n0, 1, 0,",
        "\uFEFF\"1\";\"0\";\"1\"\n0;0;0\n0;1;0", "# rows\n1\t0\t1\n0\t0\t0\n0\t1\t0",
        "101\n000\n010", "0,1,2\n1E+0,0,1\n0,0,0\n0,1,0", "[[1 0 1]\n [0 0 0]\n [0 1 0]]",
        "1.0 0.0 1.000e+00\n0 0 0\n0. 1. 0.", "a,b c,d\n1,0,1\n0,0,0\n0,1,0",
        "a b c\n1 0 1\n0 0 0\n0 1 0"}) {
    const auto problem = std::get<ExactCover>(read_puzzle_file(text).content);
    EXPECT_EQ(problem.primary_items, 3) << text;
    EXPECT_THAT(problem.options, ElementsAre(ElementsAre(0, 2), ElementsAre(), ElementsAre(1)))
        << text;
  }
}

TEST(Dlx, ValidDlxThatLooksLikeAMatrixStaysDlxAndSaysSo) {
  const PuzzleFile file = read_puzzle_file("1 0\n0 1\n");
  EXPECT_THAT(std::get<ExactCover>(file.content).options, ElementsAre(ElementsAre(1, 0)));
  EXPECT_THAT(file.notes, ElementsAre(testing::HasSubstr("looks like a matrix")));
  EXPECT_THAT(read_puzzle_file("0 1\n0\n1\n").notes, ElementsAre());
}

TEST(Dlx, NamesTheLineAndCauseOfAFault) {
  const std::pair<const char*, const char*> cases[] = {
      {"| only a comment", "0: there is no line of items"},
      {"a b a", "1: the item 'a' is named twice"},
      {"a | b | c", "1: the line of items has a second |"},
      {"2|a b", "1: '2|a' gives a colour or a multiplicity"},
      {"a | x\na x:red", "2: 'x:red' gives a colour"},
      {"a b\n\na c", "3: 'c' is not on the line of items"},
      {"a b\na b a", "2: the option has the item 'a' twice"},
      {"a |b |c", "1: the line of items has a second |"},
      {"0 1\n0\n1\n2", "4: '2' is not on the line of items"},
      {"1 0 1\n0 1", "2: this row of the matrix is 2 wide, but the first is 3"},
      {"1,0,1\n0,1,0\n0,2,0", "3: column 2 of the matrix has '2', not 0 or 1"},
      {"1\t\t1\n\t1\t1", "1: column 2 of the matrix has a blank"},
      {"a,a\n1,0\n", "1: column 2 needs a name of its own"},
      {"nan,0,1\n0,1,0", "1: column 1 of the matrix has 'nan'"},
      {"1,0,1\n#N/A,1,0", "2: column 1 of the matrix has '#N/A'"},
      {"0 1 2\n0 9", "2: '9' is not on the line of items"},
  };
  for (const auto& fault : cases) {
    EXPECT_THAT(refusal([&] { read_dlx(fault.first); }), testing::StartsWith(fault.second));
  }
}

TEST(Dlx, RefusesTooManyItems) {
  std::string items;
  for (std::size_t i = 0; i <= pack::max_items; ++i) items += std::to_string(i) + ' ';
  EXPECT_THAT(refusal([&] { read_dlx(items); }), testing::StartsWith("1: more than the limit"));
}

TEST(FileKind, GoesByExtensionAndThenByContent) {
  const std::tuple<const char*, const char*, FileKind> cases[] = {
      {"A.DLX", "x=1 y\nx=1", FileKind::dlx},
      {"a.toml", "<", FileKind::toml},
      {"-", "\x1F\x8B", FileKind::burrtools},
      {"-", "\n<?xml", FileKind::burrtools},
      {"-", "| x = 1\na b\nb\n", FileKind::dlx},
      {"-", "# note\nboard = '2x2'", FileKind::toml},
      {"-", "#1 #2 a\n#1 a\n#2", FileKind::dlx},
      {"-", "[0] [1]\n[1]\n[0]", FileKind::dlx},
      {"-", "x=1 x=2\nx=2\nx=3", FileKind::dlx},
      {"-", "<a> <b>\n<b>", FileKind::dlx},
      {"-", "# . a\n#\n. a", FileKind::dlx},
      {"-", "a b |x\nx a", FileKind::dlx},
      {"-", "# a note\n#\nboard = 2x2", FileKind::toml},
      {"-", "#a #b\n#a\npieces = 'soma'", FileKind::toml},
      {"-", "# pieces='F'\npieces='F'", FileKind::toml},
      {"-", "#...\n#...\n#...\n#...\n", FileKind::tetrominoes},
      {"-", "labels = '''\n0 1 1'''\nboard = '1x3'\npieces = 'I'", FileKind::toml},
      {"-", "labels='''\n0\n1'''\nboard = '2x1'\npieces = 'I'", FileKind::toml},
      {"-", "<a/>\n<a/>\n", FileKind::burrtools},
      {"-", "fill = true\nfill = true\n", FileKind::toml},
      {"-", "a = b\na\n= b", FileKind::dlx},
      {"-", "[[piece]]", FileKind::toml},
      {"-", "....\n....\n.##.\n.##.\n", FileKind::tetrominoes},
  };
  for (const auto& [name, bytes, kind] : cases) {
    EXPECT_EQ(formats::kind_of_file(name, bytes, FileKind::toml), kind) << bytes;
    EXPECT_EQ(formats::kind_of_file(name, bytes, FileKind::tetrominoes), kind) << bytes;
  }
  EXPECT_EQ(formats::kind_of_file("-", "hello\nworld", FileKind::toml), FileKind::toml);
  for (const char* typo : {"....\n....\n##x.\n", "#...\n#...\n#,..\n", "##..\n##..\n..0.\n"}) {
    EXPECT_EQ(formats::kind_of_file("-", typo, FileKind::tetrominoes), FileKind::tetrominoes);
  }
}

TEST(FileKind, OneCallReadsEachKindAndRefusesTheRest) {
  EXPECT_EQ(std::get<Puzzle>(read_puzzle_file("pieces = 'trominoes'").content).pieces.size(), 2);
  EXPECT_THAT(std::get<std::vector<Tetromino>>(read_puzzle_file("####\n....\n....\n....").content),
              ElementsAre(0xF000));
  for (const char* text : {"", "hello", "\x89PNG\r\n\x1A\n"}) {
    EXPECT_NE(refusal([&] { read_puzzle_file(text); }), "accepted") << text;
  }
}

}  // namespace
}  // namespace tessera::test
