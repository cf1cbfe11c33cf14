#include <gmock/gmock.h>

#include "formats/contest/jigsaw.hpp"
#include "formats/contest/lists.hpp"
#include "formats/contest/moves.hpp"
#include "tessera/error.hpp"

namespace tessera::formats {
namespace {

using testing::StartsWith;

/// "LINE: cause".
template <class Reader>
std::string refusal(Reader read, std::string_view text) {
  try {
    read(text);
  } catch (const InputError& error) {
    return std::to_string(error.line()) + ": " + error.what();
  }
  return "accepted";
}

TEST(ContestLists, ReadEveryUsualSpelling) {
  for (const char* text : {"1,-2,3", "1 -2 3", "[1, -2, 3]", "(+1;-2;3,)", "{ 1 -2\t3 }\r\n\r\n",
                           "1\n-2\n3", "\uFEFF1,\u00A0\u22122,03"}) {
    EXPECT_EQ(read_list(text), (NumberList{1, -2, 3})) << text;
  }
}

TEST(ContestLists, RefuseWhatIsNotOneList) {
  EXPECT_EQ(refusal(read_list, "1\n2.5"), "2: '2.5' is not a whole number");
  EXPECT_EQ(refusal(read_list, "+-1"), "1: '+-1' is not a whole number");
  EXPECT_EQ(refusal(read_list, "1,,2"), "1: a number is missing before ','");
  EXPECT_EQ(refusal(read_list, "[1,2"), "1: the list lacks its closing ']'");
  EXPECT_EQ(refusal(read_list, "(1,2]"), "1: the list lacks its closing ')'");
  EXPECT_EQ(refusal(read_list, "1,2]"), "1: ']' closes nothing");
  EXPECT_EQ(refusal(read_list, "[1]\n[2]"), "2: expected one list, but there is more");
  EXPECT_EQ(refusal(read_list, "9223372036854775808"),
            "1: '9223372036854775808' does not fit in 64 bits");
}

TEST(ContestLists, TwoListsEndWithTheirBracketsOrLines) {
  const std::pair<NumberList, NumberList> expected = {{1, 2}, {3, 4}};
  for (const char* text : {"1 2\n3 4", "\n1,2\n\n3,4\n", "[1,2] [3,4]", "[1,\n2],\n3,4"}) {
    EXPECT_EQ(read_two_lists(text), expected) << text;
  }
  EXPECT_THAT(refusal(read_two_lists, "1,2 3,4"), StartsWith("0: expected two lists"));
  EXPECT_THAT(refusal(read_two_lists, "1\n2\n3"), StartsWith("3: expected two lists"));
}

TEST(ContestMoves, NameTheLineAtFault) {
  EXPECT_EQ(refusal(read_sim_moves, "ab\ncd\nba"), "3: move 3, BA, repeats a line");
  EXPECT_THAT(refusal(read_sim_moves, "AB\nABC"), StartsWith("2: 'ABC' is not a move"));
  EXPECT_THAT(refusal(read_folds, "h+v-\nH"), StartsWith("2: 'H' is not a fold"));
  EXPECT_EQ(read_folds("[h+v-, V+]").size(), 3);
}

/// Each piece's letter and cells, the cells taken from its first.
std::string outline(std::string_view text) {
  std::string result;
  for (const auto& [letter, cells] : read_jigsaw(text)) {
    result += letter;
    for (const Cell& cell : cells) {
      result += " " + std::to_string(cell.row - cells[0].row) + "," +
                std::to_string(cell.column - cells[0].column);
    }
    result += ";";
  }
  return result;
}

TEST(JigsawFile, ReadsEveryUsualDrawing) {
  for (const char* text :
       {".A\nAA\n\nB\n.\nB\n", "\r\n.a \r\naa\r\n\r\n \r\nb\r\n.\r\nb",
        "...\n.A\nAA.\n\n.B\n..\n.B", "   A\n  AA\n\nB\n.\nB", ".A AA B . B", ".A AA\nB . B"}) {
    EXPECT_EQ(outline(text), "A 0,0 1,-1 1,0;B 0,0 2,0;") << text;
  }
}

TEST(JigsawFile, RefusesWhatItWouldHaveToGuessAt) {
  EXPECT_THAT(refusal(read_jigsaw, "AA\nBB"), StartsWith("2: A and B are mixed"));
  EXPECT_THAT(refusal(read_jigsaw, "AB BB"), StartsWith("1: A and B are mixed"));
  EXPECT_THAT(refusal(read_jigsaw, "AA BB\nA. .B"), StartsWith("2: B and A are mixed"));
  EXPECT_THAT(refusal(read_jigsaw, "A\n\n##"), StartsWith("3: unexpected '#'"));
  EXPECT_EQ(refusal(read_jigsaw, "A\n\n.."), "3: this piece has only dots");
  EXPECT_EQ(refusal(read_jigsaw, "\n"), "0: the file holds no piece");
  std::string many;
  for (int i = 0; i < 27; ++i) many += "A\n\n";
  EXPECT_EQ(refusal(read_jigsaw, many), "53: there are more than 26 pieces");
}

}  // namespace
}  // namespace tessera::formats
