#include "tessera/sudoku_json.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "tessera/error.hpp"

namespace tessera::sudoku {
namespace {

using nlohmann::json;

const Grid puzzle = {{2, 2}, {1, 0, 0, 4, 0, 4, 0, 0, 2, 0, 0, 3, 0, 0, 2, 0}};
const Grid clashing = {{2, 2}, {1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0}};

TEST(SudokuJson, WritesEachResultOnOneLine) {
  const std::string start = R"({"puzzle":"1..4.4..2..3..2.",)";
  EXPECT_EQ(answer_json(puzzle, solve(puzzle)),
            start + R"("solution":"1234341221434321","status":"unique"})");
  EXPECT_EQ(generated_json(puzzle), start + R"("solution":"1234341221434321","level":"easy"})");
  EXPECT_EQ(count_json(puzzle, {7, true}, 7), start + R"("count":"7","status":"limit"})");
  EXPECT_EQ(count_json(puzzle, {3, false}, 7), start + R"("count":"3","status":"unknown"})");
  EXPECT_EQ(rating_json(puzzle, {Verdict::unique, {2, Level::medium, 30}}),
            start + R"("rating":2.0,"level":"medium","effort":30,"status":"unique"})");
  EXPECT_EQ(rating_json(puzzle, {}),
            start + R"("rating":null,"level":null,"effort":null,"status":"unknown"})");
  EXPECT_EQ(
      listing_json(puzzle, std::vector{puzzle, clashing}, {Verdict::multiple, 2, ListEnd::limit}),
      start +
          R"("solutions":["1..4.4..2..3..2.","11.............."],"status":"multiple","complete":false})");
  EXPECT_THROW(generated_json(clashing), InputError);
  EXPECT_THROW(answer_json({{2, 2}, {}}, {}), InputError);
}

TEST(SudokuJson, CountsRowsAndColumnsFromOneAndKeepsTextAsText) {
  const Step step{"a \"wing\"", 4.2, std::nullopt, {{0, 1, 3}}, "one\ntwo", {{2, 3}}};
  EXPECT_EQ(json::parse(advice_json({Verdict::unique, std::nullopt, {step}})), json::parse(R"(
      {"status": "unique", "flaw": null, "steps": [{"technique": "a \"wing\"", "rating": 4.2,
       "placed": null, "removed": [{"row": 1, "column": 2, "digit": 3}], "sentence": "one\ntwo",
       "rests_on": [{"row": 3, "column": 4}]}]})"));
  const json diagnosis = json::parse(diagnosis_json(clashing, diagnose(clashing)));
  EXPECT_EQ(diagnosis.at("status"), "none");
  EXPECT_EQ(diagnosis.at("flaw").at("cells"),
            json::parse(R"([{"row": 1, "column": 1}, {"row": 1, "column": 2}])"));
}

TEST(SudokuJson, APseudokuIsWrittenAsASudoku) {
  EXPECT_EQ(pseudoku::pseudoku_json(pseudoku::generate(
                {.row = {1, 3, 4, 2}, .blanks = 1, .at = std::vector{Cell{0, 1}}})),
            R"({"puzzle":"1.42421334212134","solution":"1342421334212134"})");
}

}  // namespace
}  // namespace tessera::sudoku
