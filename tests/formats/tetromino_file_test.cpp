#include <gmock/gmock.h>

#include "formats/tetromino/file.hpp"
#include "tessera/error.hpp"

namespace tessera::formats {
namespace {

using testing::HasSubstr;

const std::string bar = "#...\n#...\n#...\n#...\n";
const std::string block = "....\n....\n..##\n..##\n";
const std::string clean = bar + "\n" + block;
const std::vector<Tetromino> pieces = {0x8888, 0x0033};

std::string with_line_ends(const std::string& end) {
  std::string text;
  for (const char c : clean) text += c == '\n' ? end : std::string(1, c);
  return text;
}

std::string as_utf16(const std::string& text, bool big_endian) {
  std::string bytes;
  for (const char c : text) bytes += big_endian ? std::string{'\0', c} : std::string{c, '\0'};
  return bytes;
}

/// "LINE: cause", or "read" if the file is accepted.
std::string complaint(const std::string& bytes, const TetrominoRules& rules = {}) {
  try {
    read_tetrominoes(bytes, rules);
    return "read";
  } catch (const InputError& error) {
    return std::to_string(error.line()) + ": " + error.what();
  }
}

TEST(TetrominoFile, ReadsWhatItWrites) {
  EXPECT_EQ(write_tetrominoes(pieces), clean);
  EXPECT_EQ(read_tetrominoes(clean, subject_42.rules), pieces);
}

TEST(TetrominoFile, ForgivesWhatEditorsDoUnlessStrict) {
  for (const std::string& bytes :
       {with_line_ends("\r\n"), with_line_ends("\r"), with_line_ends(" \t\n"),
        "\xEF\xBB\xBF" + clean, "\xFF\xFE" + as_utf16(with_line_ends("\r\n"), false),
        "\xFE\xFF" + as_utf16(clean, true), as_utf16(clean, false), as_utf16(clean, true),
        clean.substr(0, clean.size() - 1), "\n \n" + clean, clean + "\n", clean + "\n\n \n"}) {
    EXPECT_EQ(read_tetrominoes(bytes, {}), pieces) << bytes;
    EXPECT_NE(complaint(bytes, subject_42.rules), "read") << bytes;
  }
}

TEST(TetrominoFile, NamesTheLineAndTheCause) {
  EXPECT_EQ(complaint(""), "1: the file holds no piece");
  EXPECT_EQ(complaint(bar + "\n#...\n#...\n#...\n##..\n"),
            "6: piece B has 5 cells; a tetromino has 4");
  EXPECT_EQ(complaint("....\n....\n....\n....\n"), "1: piece A has 0 cells; a tetromino has 4");
  EXPECT_THAT(complaint("#...\n.#..\n..#.\n...#\n"), HasSubstr("1: the cells of piece A are not"));
  EXPECT_THAT(complaint("..##\n##..\n....\n....\n"), HasSubstr("1: the cells of piece A are not"));
  EXPECT_THAT(complaint("##..\n##.\n"), HasSubstr("2: a row of piece A has 3 characters"));
  EXPECT_THAT(complaint("##...\n"), HasSubstr("1: a row of piece A has 5 characters"));
  EXPECT_THAT(complaint("##..\n##..\n....\n"), HasSubstr("3: piece A has 3 rows"));
  EXPECT_THAT(complaint("##..\n##..\n\n....\n"), HasSubstr("3: piece A has 2 rows"));
  EXPECT_THAT(complaint("##..\n#X..\n"), HasSubstr("2: unexpected 'X' in column 2"));
  EXPECT_THAT(complaint(" ##..\n"), HasSubstr("1: unexpected ' ' in column 1"));
  EXPECT_THAT(complaint(bar + block), HasSubstr("5: a blank line must follow"));
  EXPECT_THAT(complaint(bar + "\n\n" + block), HasSubstr("6: 2 blank lines come before piece B"));
}

TEST(TetrominoFile, HoldsEachSubjectToItsNumberOfPieces) {
  const auto file_of = [](int count) {
    return write_tetrominoes(std::vector<Tetromino>(count, 0xCC00));
  };
  EXPECT_THAT(complaint(file_of(1), subject_original.rules), HasSubstr("at least 2"));
  EXPECT_EQ(complaint(file_of(1), subject_01_edu.rules), "read");
  EXPECT_EQ(complaint(file_of(52), subject_01_edu.rules), "read");
  EXPECT_EQ(complaint(file_of(53), subject_01_edu.rules),
            "261: the file holds more than 52 pieces");
  EXPECT_EQ(complaint(file_of(26), subject_42.rules), "read");
  EXPECT_EQ(complaint(file_of(27), subject_42.rules), "131: the file holds more than 26 pieces");
}

}  // namespace
}  // namespace tessera::formats
