#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "support/program.hpp"

namespace tessera::test {
namespace {

using testing::HasSubstr;

const std::string thermo_answer = "1234341221434321\n";

std::string small_variant(const std::string& members) {
  return R"({"size":4,"grid":[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]],)" +
         members + "}\n";
}

const std::string small_x = small_variant(R"("diagonal+":true,"diagonal-":true)");

TEST(VariantSolve, ReadsJsonLinksAndClassicPuzzlesInOneFile) {
  const Outcome outcome = run(R"(
    { cat examples/thermo.json; echo 1..4.4..2..3..2.
      tessera sudoku solve --format link examples/thermo.json; cat; } | tessera sudoku solve)",
                              small_x);
  EXPECT_EQ(outcome.out, thermo_answer + thermo_answer + thermo_answer + "multiple\n");
  EXPECT_EQ(outcome.err, "");
  EXPECT_EQ(outcome.exit, 0);
}

TEST(VariantSolve, ReadsFilesAsWindowsSavesThem) {
  EXPECT_EQ(
      run(R"(sed 's/$/\r/' examples/thermo.json | iconv -t UTF-16 | tessera sudoku solve)").out,
      thermo_answer);
}

TEST(VariantSolve, WritesThePuzzleWithItsSolution) {
  const auto written =
      nlohmann::json::parse(run("tessera sudoku solve --format fpuzzles examples/thermo.json").out);
  EXPECT_EQ(written["killercage"][0]["value"], "5");
  EXPECT_EQ(written["solution"][4], 3);
  const Outcome open = run("tessera sudoku solve --format link", small_x);
  EXPECT_THAT(open.out, testing::StartsWith("https://sudokupad.app/fpuzzlesN4Ig"));
  EXPECT_THAT(open.err, HasSubstr("1 puzzle is written without a solution"));
  EXPECT_EQ(run("tessera sudoku count", open.out).out, "48\n");
}

TEST(VariantSolve, ListsAndFramesSolutions) {
  EXPECT_EQ(run("tessera sudoku solve --all | sort -u | wc -l", small_x).out, "48\n");
  EXPECT_THAT(run("tessera sudoku solve --any --format grid tests/fuzz/seeds/variant/regions").out,
              HasSubstr("\n+       +---+       +\n"));
}

TEST(VariantSolve, GoesOnAfterARefusedPuzzleAndWarnsOfDrawings) {
  const Outcome outcome = run("tessera sudoku count",
                              small_variant(R"("nabner":[1])") + R"({"size":4,"grid":[[{)" + '\n' +
                                  small_x + small_variant(R"("text":[{"cells":["R1C1"]}])"));
  EXPECT_EQ(outcome.out, "error\nerror\n48\n288\n");
  EXPECT_THAT(outcome.err, HasSubstr("standard input:1: unknown rule 'nabner'\n"));
  EXPECT_THAT(outcome.err, HasSubstr("standard input:4: warning: the puzzle has drawings"));
  EXPECT_EQ(outcome.exit, 2);
}

TEST(VariantSolve, WarnsOfAPillThatIsListedBackwards) {
  const std::string pill = R"("arrow":[{"cells":["R1C2","R1C1"],"lines":[["R1C1","R2C1"]]}])";
  EXPECT_THAT(run("tessera sudoku solve", small_variant(pill)).err, HasSubstr("not reading order"));
}

TEST(VariantSolve, ATimeLimitStopsACount) {
  const Outcome outcome = run(R"(sed '/"cells"/d' examples/killer.json |
    sed 's/"title"/"antiking": true, &/' | tessera sudoku count --limit 99999999999 --time-limit 50ms)");
  EXPECT_EQ(outcome.out, "");
  EXPECT_EQ(outcome.exit, 3);
}

/// The columns of expected.tsv are name, kinds, answer and a peer's milliseconds.
TEST(VariantSolve, AnswersTheQuickerPublishedPuzzles) {
  const auto folder = outside_data("sudoku/variants");
  if (!folder) GTEST_SKIP();
  const std::string quick = "cd '" + folder->string() +
                            R"(' && tail -n +2 expected.tsv | paste - puzzles.jsonl |
                               awk -F '\t' '$4 < 20' | cut -f )";
  const std::string expected = run(quick + "3").out;
  EXPECT_GT(expected.size(), 2500U);
  EXPECT_EQ(run(quick + "6 | tessera sudoku solve").out, expected);
  EXPECT_EQ(run(quick + "6 | TESSERA_ISA=portable tessera sudoku solve").out, expected);
}

}  // namespace
}  // namespace tessera::test
