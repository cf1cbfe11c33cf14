#include <csignal>

#include <gmock/gmock.h>

#include "support/program.hpp"

namespace tessera::test {
namespace {

using testing::HasSubstr;

// Each of these succeeds when it can write.
const std::vector<std::string> printing = {
    "tetrisoptimizre examples/sample.txt",
    "tetris-optimizer examples/sample.txt",
    "fillit examples/sample.txt",
    "tessera --help",
    "tessera --version",
    "tessera square examples/sample.txt",
    "tessera solve examples/pentominoes-4x15.toml --limit 500",
    "tessera count examples/queens.dlx",
    "tessera count examples/pentominoes-3x20.toml --shard 1/2",
    "tessera count examples/pentominoes-3x20.toml --estimate",
    "tessera merge <(tessera count examples/pentominoes-3x20.toml --shard 1/1)",
    "tessera sudoku solve examples/sudoku.txt",
    "tessera sudoku count examples/sudoku.txt",
    "tessera sudoku generate --count 200 --seed 1",
    "tessera sudoku rate examples/sudoku.txt",
    "tessera sudoku explain examples/sudoku.txt",
    "tessera sudoku book examples/sudoku.txt",
    "tessera pseudoku 1,2,3,4 7",
    "tessera contest sawtooth 1,2",
    "tessera contest palindromes 5",
    "tessera contest score 1,2 2,1",
    "tessera contest sim AB",
    "tessera contest jigsaw examples/jigsaw.txt",
    "tessera contest fold H+",
    "tessera contest tribonacci 5",
    "tessera random 3",
    "tessera check examples/sample.txt <(fillit examples/sample.txt)",
    "tessera grade --subject 42 -- fillit",
};

// Each of these writes more than a kilobyte.
const std::vector<std::string> saving = {
    "tessera square examples/sample.txt --format png",
    "tessera solve examples/soma.toml --limit 500 --format text",
    "tessera solve examples/soma.toml --limit 500 --format json",
    "tessera solve examples/soma.toml --format svg",
    "tessera solve examples/soma.toml --limit 50 --format pdf",
    "tessera sudoku book examples/sudoku.txt --format pdf",
};

void expect_reported(const std::string& redirection) {
  for (const std::string& command : printing) {
    const Outcome outcome = run(command + redirection);
    EXPECT_EQ(outcome.exit, command.starts_with("tessera") ? 2 : 1) << command;
    EXPECT_THAT(outcome.err, HasSubstr("standard output: cannot write")) << command;
  }
}

TEST(FailedWrite, AFullDiskIsReported) {
  expect_reported(" >/dev/full");
}

TEST(FailedWrite, AClosedOutputIsReported) {
  expect_reported(" >&-");
}

TEST(FailedWrite, AClosedPipeEndsTheProgramQuietly) {
  for (const std::string& command : printing) {
    const Outcome outcome =
        run("exec 3> >(true); wait $!; env --default-signal " + command + " >&3");
    EXPECT_EQ(outcome.exit, 128 + SIGPIPE) << command;
    EXPECT_EQ(outcome.err, "") << command;
  }
}

TEST(FailedWrite, NotesForAClosedErrorStreamStayOutOfTheFile) {
  const Scratch scratch;
  const std::string file = scratch.path("solution.txt");
  EXPECT_EQ(run("tessera solve examples/soma.toml --stats -o " + file + " 2>&-").exit, 0);
  EXPECT_EQ(contents(file), run("tessera solve examples/soma.toml").out);
}

TEST(FailedWrite, AFullDeviceGivenAsTheFileIsReported) {
  for (const std::string& command : saving) {
    const Outcome outcome = run(command + " -o /dev/full");
    EXPECT_EQ(outcome.exit, 2) << command;
    EXPECT_THAT(outcome.err, HasSubstr("/dev/full: cannot write")) << command;
  }
}

TEST(FailedWrite, AFileThatCannotGrowLeavesTheOldOneAndNothingElse) {
  for (const std::string& command : saving) {
    const Scratch scratch;
    const std::string file = scratch.write("result", "old");
    const Outcome outcome = run(std::string("ulimit -f 1; ").append(command).append(" -o " + file));
    EXPECT_EQ(outcome.exit, 2) << command;
    EXPECT_THAT(outcome.err, HasSubstr("result: cannot write")) << command;
    EXPECT_EQ(contents(file), "old") << command;
    EXPECT_EQ(run("ls " + scratch.path("")).out, "result\n") << command;
  }
}

}  // namespace
}  // namespace tessera::test
