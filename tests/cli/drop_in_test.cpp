#include <gmock/gmock.h>

#include "formats/tetromino/file.hpp"
#include "support/program.hpp"

namespace tessera::formats {

/// Without this, a test's name would show the subject's bytes.
void PrintTo(const Subject& subject, std::ostream* out) {
  *out << subject.program;
}

}  // namespace tessera::formats

namespace tessera::test {
namespace {

using formats::Subject;
using testing::HasSubstr;
using testing::StartsWith;

const std::string sample_answer = "ABBBB.\nACCCEE\nAFFCEE\nA.FFGG\nHHHDDG\n.HDD.G\n";

class DropIn : public testing::TestWithParam<Subject> {
 protected:
  static std::string program() { return std::string(GetParam().program) + " "; }

  static void expect_refusal(const Outcome& outcome, const std::string& cause) {
    EXPECT_EQ(outcome.exit, 1);
    EXPECT_EQ(outcome.out, std::string(GetParam().error_word) + "\n");
    EXPECT_THAT(outcome.err, HasSubstr(cause));
  }
};

INSTANTIATE_TEST_SUITE_P(Programs, DropIn,
                         testing::Values(formats::subject_original, formats::subject_01_edu,
                                         formats::subject_42),
                         [](const auto& test) {
                           return std::string(
                               test.param.program.substr(test.param.program.find('-') + 1));
                         });

TEST_P(DropIn, SolvesTheSample) {
  const Outcome outcome = run(program() + "examples/sample.txt");
  EXPECT_EQ(outcome.exit, 0);
  EXPECT_EQ(outcome.out, sample_answer);
  EXPECT_EQ(outcome.err, "");
}

TEST_P(DropIn, NamesTheFileAndLineOfAFault) {
  const Scratch scratch;
  const std::string file =
      scratch.write("bad.txt", formats::write_tetrominoes(std::vector<Tetromino>{0xCC00, 0xCE00}));
  expect_refusal(run(program() + file), file + ":6: piece B has 5 cells; a tetromino has 4\n");
}

TEST_P(DropIn, RefusesWhatIsNotAFileOfPieces) {
  expect_refusal(run(program() + "no-such-file"), "No such file");
  expect_refusal(run(program() + "examples"), "folder");
  expect_refusal(run(program() + "/dev/null"), "no piece");
  expect_refusal(run(program() + "/dev/zero"), "limit");
  expect_refusal(run("yes '' | " + program() + "/dev/stdin"), "limit");
}

TEST_P(DropIn, WantsExactlyOneArgument) {
  for (const char* arguments : {"", "examples/sample.txt examples/sample.txt"}) {
    const Outcome outcome = run(program() + arguments);
    EXPECT_NE(outcome.exit, 0);
    EXPECT_THAT(outcome.out, StartsWith("usage: " + program()));
  }
}

TEST_P(DropIn, AFailedWriteIsNotSuccess) {
  EXPECT_EQ(run(program() + "examples/sample.txt >/dev/full").exit, 1);
}

TEST(DropIns, DifferAsTheirSubjectsDo) {
  const std::string one_piece = "##..\n##..\n....\n....\n";
  EXPECT_EQ(run("tetrisoptimizre /dev/stdin", one_piece).out, "ERROR\n");
  EXPECT_EQ(run("tetris-optimizer /dev/stdin", one_piece + "\n").out, "AA\nAA\n");
  EXPECT_EQ(run("fillit /dev/stdin", one_piece).out, "AA\nAA\n");
  EXPECT_EQ(run("fillit /dev/stdin", one_piece + "\n").out, "error\n");
}

TEST(DropIns, LettersGoOnInLowerCase) {
  const std::string file = formats::write_tetrominoes(std::vector<Tetromino>(28, 0xCC00));
  EXPECT_THAT(run("tetris-optimizer /dev/stdin", file).out, HasSubstr("\nYYZZaabb....\n"));
}

TEST(DropIns, PassTheAudit) {
  const auto folder = outside_data("square/audit");
  if (!folder) GTEST_SKIP() << "no outside data";
  int files = 0;
  for (const auto& entry : std::filesystem::directory_iterator(*folder)) {
    std::filesystem::path file = entry.path();
    if (file.extension() != ".txt") continue;
    const std::string out = run("tetris-optimizer " + file.string()).out;
    const bool is_bad = file.filename().string().starts_with("bad");
    EXPECT_EQ(out, is_bad ? "ERROR\n" : contents(file.replace_extension(".out"))) << file;
    ++files;
  }
  EXPECT_GT(files, 0);
}

TEST(DropIns, PassTheFillitSuites) {
  const auto folder = outside_data("square/fillit-suites");
  if (!folder) GTEST_SKIP() << "no outside data";
  int files = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(*folder)) {
    std::filesystem::path file = entry.path();
    if (file.extension() != ".in") continue;
    const std::string out = run("fillit " + file.string()).out;
    EXPECT_EQ(out, contents(file.replace_extension(".expected"))) << file;
    ++files;
  }
  EXPECT_GT(files, 0);
}

}  // namespace
}  // namespace tessera::test
