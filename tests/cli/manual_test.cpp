#include <gmock/gmock.h>

#include "support/program.hpp"

namespace tessera::test {
namespace {

using testing::HasSubstr;

const std::string in_manual = "cd \"$(dirname \"$(command -v tessera)\")/../manual\"; ";

/// What bash offers for the last of these words, on one line.
std::string completions(const std::string& words) {
  return run(in_manual + "source tessera.bash; COMP_WORDS=(" + words +
             "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _tessera; echo -n ${COMPREPLY[*]}")
      .out;
}

TEST(Manual, BashCompletesCommandsOptionsAndChoices) {
  EXPECT_EQ(completions("tessera sq"), "square");
  EXPECT_EQ(completions("tessera sudoku g"), "generate");
  EXPECT_EQ(completions("tessera count soma.toml --distinct-"), "--distinct-by-rotation");
  EXPECT_EQ(completions("tessera sudoku count --form"), "--format");
  EXPECT_EQ(completions("tessera solve --format p"), "png pdf");
  EXPECT_EQ(completions("tessera solve --format = s"), "svg");
}

TEST(Manual, BashLeavesFilesToTheShell) {
  EXPECT_EQ(completions("tessera sudoku solve ''"), "");
  EXPECT_EQ(completions("tessera solve -o ''"), "");
}

TEST(Manual, ManPagesFollowTheCommandsAndTheSubjects) {
  const std::string page = run(in_manual + "cat tessera.1").out;
  EXPECT_THAT(page, HasSubstr(".SS tessera sudoku book\n"));
  EXPECT_THAT(page, HasSubstr(R"(\fB\-o, \-\-output\fR \fIFILE\fR)"));
  EXPECT_THAT(page, HasSubstr("\n\\&./my\\-solver"));
  EXPECT_THAT(run(in_manual + "cat fillit.1").out, HasSubstr("Reads 1 to 26 tetrominoes"));
}

}  // namespace
}  // namespace tessera::test
