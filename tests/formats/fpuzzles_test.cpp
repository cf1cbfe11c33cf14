#include <algorithm>

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "formats/sudoku/variants/lz_string.hpp"
#include "support/program.hpp"
#include "support/variant_samples.hpp"
#include "tessera/error.hpp"
#include "tessera/sudoku_file.hpp"

namespace tessera::sudoku::variants {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const std::string blank_rows = "[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]";

std::string four_with(const std::string& members, const std::string& first_cell = "{}") {
  return R"({"size":4,"grid":[[)" + first_cell + ",{},{},{}]," + blank_rows + "]" +
         (members.empty() ? "" : ",") + members + "}";
}

Puzzle only_variant(const std::string& text) {
  const std::vector<Puzzle> puzzles = read_puzzles(text);
  EXPECT_EQ(puzzles.size(), 1U);
  return puzzles.at(0);
}

std::string variant_fault(const std::string& text) {
  try {
    read_puzzles(text);
  } catch (const InputError& error) {
    return std::to_string(error.line()) + ": " + error.what();
  }
  return "none";
}

// These two were packed by SudokuPad's own code.
const std::string knight_payload =
    "N4IgzglgXgpiBcAWANCA5gJwgEwQbT2AF9ljSTiBdZQiu86285qms9uy6kAFwh4A2ceCABaAewDXAAkAOpoBunaYF4NwAB"
    "7IVAEMAdnwDWWiGgAWPBDwwBXGESA=";
const std::string king_payload =
    "N4IgzglgXgpiBcAWANCA5gJwgEwQbT2AF9ljSTiBdZQiu86285qms9uy6kAQwDsALhADWEPmgQCMAVxhEgA=";

TEST(Fpuzzles, PacksAndUnpacksAsSudokuPadDoes) {
  EXPECT_EQ(formats::lz_pack(four_with(R"("antiking":true)")), king_payload);
  const Puzzle puzzle = only_variant("https://sudokupad.app/fpuzzles" + knight_payload);
  EXPECT_EQ(puzzle.title, "Zoë 数独 😀");
  EXPECT_THAT(puzzle.rules, ElementsAre(Rule{RuleKind::antiknight}));
}

TEST(Fpuzzles, ReadsEachFormOfLink) {
  const Puzzle expected = only_variant(four_with(R"("antiking":true)"));
  std::string escaped;
  for (const char symbol : king_payload) escaped += fmt::format("%{:02X}", symbol);
  std::string spaced = king_payload;
  std::replace(spaced.begin(), spaced.end(), '+', ' ');
  std::erase(spaced, '=');
  for (const std::string& link :
       {"https://www.f-puzzles.com/?load=" + king_payload + "&solve=1",
        "https://sudokupad.app/fpuz" + escaped, "sudokupad.app/?puzzleid=fpuzzles" + spaced,
        "<https://sudokupad.app/fpuzzles" + king_payload + "?setting=1>", "fpuzzles" + king_payload,
        king_payload}) {
    EXPECT_EQ(only_variant(link), expected) << link;
  }
}

TEST(Fpuzzles, MendsALinkThatHasLostASlash) {
  std::string link =
      "fpuzzlesN4IgzglgXgpiBcAWANCA5gJwgEwQbT2AF9ljSTiBdZQiu86285qms9uy6kAFwh4A2ceCED//yCJA";
  const Puzzle whole = only_variant(link);
  EXPECT_EQ(only_variant(link.erase(link.find("//"), 1)), whole);
}

TEST(Fpuzzles, ReadsEveryKey) {
  const Puzzle puzzle = only_variant(test::contents("tests/formats/every-key.json"));
  ASSERT_EQ(std::ssize(puzzle.rules), test::rule_kinds);
  for (const Rule& rule :
       std::vector<Rule>{{RuleKind::pencil_marks, {{0, 2}}, 0, {}, {1, 2}},
                         {RuleKind::row_indexer, {{2, 0}}},
                         {RuleKind::difference, {{0, 0}, {1, 0}}, 2},
                         {RuleKind::ratio, {{3, 0}, {3, 1}}, 2},
                         {RuleKind::xv, {{3, 2}, {3, 3}}, 5},
                         {RuleKind::arrow, {{0, 3}, {1, 3}, {2, 3}}, 0, {{0, 3}}},
                         {RuleKind::whispers, {{2, 2}, {2, 3}}, 3},
                         {RuleKind::little_killer, {{0, 1}, {1, 2}, {2, 3}}, 7, {}, {}, {-1, 0}},
                         {RuleKind::sandwich, {{0, 0}, {0, 1}, {0, 2}, {0, 3}}, 0, {}, {}, {0, -1}},
                         {RuleKind::x_sum, {{3, 1}, {2, 1}, {1, 1}, {0, 1}}, 3, {}, {}, {4, 1}}}) {
    EXPECT_THAT(puzzle.rules, testing::Contains(rule)) << static_cast<int>(rule.kind);
  }
}

TEST(Fpuzzles, EveryRuleReadsBackFromJsonAndFromALink) {
  Random random(1);
  for (const int size : {4, 11}) {
    Puzzle puzzle = test::random_full_variant(size, random);
    puzzle.title = "\"Zoë\" <&>\n";
    for (int kind = 0; kind < test::rule_kinds; ++kind) {
      test::add_random_rule(puzzle, static_cast<RuleKind>(kind), puzzle.cells, random);
    }
    const Puzzle read = only_variant(to_fpuzzles(puzzle));
    EXPECT_THAT(read.rules, testing::UnorderedElementsAreArray(puzzle.rules));
    EXPECT_EQ(std::tie(read.cells, read.regions, read.title),
              std::tie(puzzle.cells, puzzle.regions, puzzle.title));
    EXPECT_EQ(drawings_warning(read), std::nullopt);
    EXPECT_EQ(only_variant(to_link(puzzle)), read);
  }
}

TEST(Fpuzzles, DrawsTheRulesThatSudokuPadLacks) {
  const auto written = nlohmann::json::parse(to_fpuzzles(only_variant(four_with(
      R"("renban":[{"lines":[["R1C1","R1C2"]]}],"xsum":[{"cell":"R0C1","value":3}],"antiking":true)"))));
  EXPECT_EQ(written["line"][0]["lines"], written["renban"][0]["lines"]);
  EXPECT_EQ(written["circle"][0]["value"], "3");
  EXPECT_THAT(written["ruleset"].get<std::string>(), HasSubstr("Cells that touch"));
  EXPECT_THAT(written["ruleset"].get<std::string>(), HasSubstr("Each renban line is pink."));
}

TEST(Fpuzzles, WritesArrowsFromOneBulbAsOneItem) {
  const std::string arrows = R"("arrow":[{"cells":["R1C1"],)"
                             R"("lines":[["R1C1","R2C2"],["R1C1","R1C2","R1C3"]]}])";
  EXPECT_THAT(to_fpuzzles(only_variant(four_with(arrows))), HasSubstr(arrows));
}

TEST(Fpuzzles, TakesOnlyGivenValuesAsCluesAndSkipsWhatIsBlank) {
  EXPECT_EQ(only_variant(four_with("", R"({"value":3,"given":true})")).cells[0], 3);
  EXPECT_EQ(only_variant(four_with(R"("nabner":[],"antiking":false,"disabledlogic":["x"],
                                      "sandwichsum":[{"cell":"R0C1","value":""}],
                                      "xv":[{"cells":["R1C1","R1C2"]}],
                                      "betweenline":[{"lines":[["R1C1"]]}])",
                                   R"({"value":3,"centerPencilMarks":[1],"c":"#ff0"})")),
            blank_puzzle(4));
}

TEST(Fpuzzles, WarnsOfDrawingsAndKeepsThem) {
  for (const char* drawing : {R"("line":[{"lines":[["R1.5C1","R2C2"]]}])",
                              R"("circle":[{"cells":["R1C1"],"fromConstraint":"Nabner"}])",
                              R"("killercage":[{"cells":["R1C1"],"value":"<3"}])"}) {
    const Puzzle puzzle = only_variant(four_with(drawing));
    EXPECT_THAT(drawings_warning(puzzle).value_or(""), HasSubstr("is not applied")) << drawing;
    EXPECT_EQ(only_variant(to_link(puzzle)).drawings, puzzle.drawings);
  }
  EXPECT_EQ(drawings_warning(only_variant(four_with(R"("cage":[{"value":"msg: well done"}])"))),
            std::nullopt);
}

TEST(Fpuzzles, NamesEachFault) {
  const std::pair<std::string, std::string> faults[] = {
      {four_with(R"("nabner":[{"lines":[]}])"), "unknown rule 'nabner'"},
      {four_with(R"("negative":["foo"])"), "unknown rule 'foo'"},
      {four_with("", R"({"fog":true})"), "in r1c1, unknown rule 'fog'"},
      {four_with(R"("odd":[{"cell":"R1C1"}],"odd":[])"), "one key twice"},
      {four_with(R"("odd":[{"cell":"R5C1"}])"), "r5c1, which is off the 4x4 grid"},
      {four_with(R"("odd":[{"cell":"A1"}])"), "in \"odd\", 'A1' is not a cell"},
      {four_with("", R"({"region":1})"), "region 1, at r1c1, has 5 cells; it needs 4"},
      {four_with("", R"({"value":5,"given":true})"), "in r1c1, the clue is 5"},
      {four_with(R"("killercage":[{"cells":["R1C1","R1C2"],"value":8}])"),
       "the cage at r1c1 cannot add up to 8; its 2 cells make 3 to 7"},
      {four_with(R"("killercage":[{"cells":["R1C1","R1C1"]}])"), "has r1c1 twice"},
      {four_with(R"("rowindexer":[{"cell":"R1C1"}])"), "has no \"cells\""},
      {four_with(R"("arrow":[{"cells":["R1C1"],"lines":[["R1C2","R1C3"]]}])"),
       "does not start in its bulb"},
      {four_with(R"("xsum":[{"cell":"R1C1","value":3}])"), "does not stand just outside"},
      {four_with(R"("xsum":[{"cell":"R0C1","value":10000}])"), "from 0 to 9999"},
      {R"({"size":4,"grid":[)" + blank_rows + "]}", "the grid has 3 rows"},
      {R"({"size":9,"odd":[{"cell":"R1C1"}],"title":"1234567890123456"})", "has no \"grid\""},
      {"{\n\"size\": 4,\n\"grid\": [[{}]]]\n}", "3: the JSON is broken at ']'"},
      {"{\n\"size\": 4,\n\"grid\": [[{}", "the JSON is cut short"},
      {four_with(R"("title":)" + std::string(17, '[') + std::string(17, ']')), "nested too deeply"},
      {"https://sudokupad.app/abc123", "the link is short"},
      {"fpuzzles" + king_payload.substr(0, 40), "damaged or cut short"},
  };
  for (const auto& [text, fault] : faults) EXPECT_THAT(variant_fault(text), HasSubstr(fault));
}

TEST(Fpuzzles, RefusesWhatIsPastALimit) {
  std::string marks = R"("odd":[{"cell":"R1C1"})";
  for (int more = 0; more < 5000; ++more) marks += R"(,{"cell":"R1C1"})";
  EXPECT_THAT(variant_fault(four_with(marks + "]")), HasSubstr("limit of 5000 rules"));

  Puzzle puzzle = blank_puzzle(4);
  puzzle.rules.assign(40, {RuleKind::palindrome, std::vector<Cell>(512)});
  EXPECT_THROW(validate(puzzle), InputError);
  puzzle.rules.resize(1);
  EXPECT_NO_THROW(validate(puzzle));
  puzzle.rules[0].cells.emplace_back();
  EXPECT_THROW(validate(puzzle), InputError);
}

TEST(Fpuzzles, TheClassicReaderNeverDropsARule) {
  EXPECT_THAT(read_grids(four_with("")), ElementsAre(Grid{{2, 2}, Digits(16)}));
  EXPECT_THROW(read_grids(four_with(R"("antiking":true)")), InputError);
  EXPECT_TRUE(is_variant_text(four_with("")));
  EXPECT_FALSE(is_variant_text(R"({"puzzle":"1..4.4..2..3..2."})"));
}

}  // namespace
}  // namespace tessera::sudoku::variants
