#include <algorithm>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "support/program.hpp"

namespace tessera::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

const std::string calendar = " examples/calendar.toml --leave May --leave 1 ";

std::string dominoes_on(const std::string& size) {
  return "board = '" + size + "'\npieces = 'dominoes'\ndefaults.count = 'any'\n";
}

void expect_refusal(const Outcome& outcome, const std::string& cause) {
  EXPECT_EQ(outcome.exit, 2) << cause;
  EXPECT_EQ(outcome.out, "") << cause;
  EXPECT_THAT(outcome.err, HasSubstr(cause));
}

TEST(Count, PrintsOneInteger) {
  const std::pair<std::string, std::string> cases[] = {
      {calendar, "57\n"},
      {"examples/calendar.toml --leave 0,4 --leave 2,0 --leave may", "57\n"},
      {"examples/soma.toml", "11520\n"},
      {"examples/soma.toml --distinct", "240\n"},
      {"examples/soma.toml --distinct-by-rotation --threads 3", "480\n"},
      {"examples/queens.dlx", "4\n"},
      {"- < examples/queens.dlx", "4\n"},
  };
  for (const auto& [arguments, expected] : cases) {
    const Outcome outcome = run("tessera count " + arguments);
    EXPECT_EQ(std::tuple(outcome.exit, outcome.out), std::tuple(0, expected));
    // A solid has the note on --apart.
    EXPECT_EQ(outcome.err.empty(), !arguments.starts_with("examples/soma")) << outcome.err;
  }
}

TEST(Count, ZeroIsAnAnswerWithAReason) {
  const Outcome outcome = run("tessera count -", "board = '6x11'\npieces = 'pentominoes'");
  EXPECT_EQ(outcome.exit, 0);
  EXPECT_EQ(outcome.out, "0\n");
  EXPECT_THAT(outcome.err, HasSubstr("66"));
}

TEST(Count, ALimitLeavesNoNumberOnStandardOutput) {
  const Outcome outcome =
      run("tessera count examples/one-sided-pentominoes-9x10.toml --time-limit 50ms");
  EXPECT_EQ(outcome.exit, 3);
  EXPECT_EQ(outcome.out, "");
  EXPECT_THAT(outcome.err, HasSubstr("incomplete: the time limit was reached; there are at least"));
}

TEST(Count, ReadsEitherProblemOfABurrToolsFile) {
  const std::string file = "tests/formats/pack/two-problems.xmpuzzle";
  const Outcome first = run("gzip <" + file + " | tessera count -");
  // Two or three dominoes on 2x3 with at most one hole: only the three full tilings.
  EXPECT_EQ(first.out, "3\n");
  EXPECT_THAT(first.err, HasSubstr("--distinct"));
  // Each of the cube's nine tilings has three dominoes clear of the corner with the other colour.
  EXPECT_EQ(run("tessera count --problem 2 " + file).out, "27\n");
}

TEST(Count, AgreesWithBurrTools) {
  const auto folder = outside_data("pack/burrtools");
  if (!folder) GTEST_SKIP() << "needs the BurrTools examples";
  const auto count = [&](const std::string& name) {
    return run("tessera count --distinct '" + (*folder / name).string() + ".xmpuzzle'");
  };
  EXPECT_EQ(count("CubeInCage").out, "96\n");
  EXPECT_EQ(count("DemoPieceGenerator").out, "928\n");
  EXPECT_EQ(count("DraculasDentalDesaster").out, "84\n");
  EXPECT_EQ(count("SolidSixPieceBurrs").out, "588\n");
  EXPECT_EQ(count("Bermuda").out, "1\n");
}

TEST(Solve, PrintsOneSolutionAndLeavesTheCellsAskedFor) {
  const Outcome outcome = run("tessera solve" + calendar);
  EXPECT_EQ(outcome.exit, 0);
  EXPECT_THAT(outcome.out, testing::MatchesRegex("[A-Z]{4}\\.[A-Z]\\.\n[A-Z]{6}\\.\n\\.[A-Z]{6}\n"
                                                 "([A-Z]{7}\n){3}[A-Z]{3}\\.{4}\n"));
}

TEST(Solve, StreamsInTheSameOrderOnAnyThreads) {
  const std::string all = run("tessera solve --all --threads 1" + calendar).out;
  EXPECT_EQ(std::count(all.begin(), all.end(), '\n'), 57 * 8 - 1);
  EXPECT_EQ(run("tessera solve --all --threads 3" + calendar).out, all);
  EXPECT_EQ(run("tessera solve --limit 2" + calendar).out, all.substr(0, 2 * 57 - 1));
  EXPECT_EQ(run("tessera solve" + calendar).out, all.substr(0, 56));
}

TEST(Solve, WhatItPrintsIsAStart) {
  const Scratch scratch;
  for (const std::string& puzzle :
       {std::string("examples/soma.toml"), scratch.write("dominoes.toml", dominoes_on("2x3x4"))}) {
    const std::string solution = run("tessera solve " + puzzle).out;
    EXPECT_EQ(run("tessera count --start - " + puzzle, solution).out, "1\n");
    EXPECT_EQ(run("tessera solve --start - " + puzzle, solution).out, solution);
  }
}

TEST(Solve, FillsTheRestOfAStart) {
  const Scratch scratch;
  const std::string start = " --start " + scratch.write("start.txt", ".DD.\n....\n");
  const Outcome outcome = run("tessera solve --all -" + start, dominoes_on("2x4"));
  EXPECT_EQ(outcome.out, "D1 D2 D2 D3\nD1 D4 D4 D3\n");
  expect_refusal(run("tessera solve -" + start, dominoes_on("2x2")), "start.txt:1: 'D' at 0,2");
}

TEST(Solve, NoSolutionSaysWhyAndKeepsAnOldFile) {
  const Scratch scratch;
  const std::string file = scratch.write("old.svg", "old");
  const std::string puzzle = "board = '2x1'\npieces = 'dominoes'\ndefaults.turn = 'fixed'";
  const Outcome outcome = run("tessera solve - -o " + file, puzzle);
  EXPECT_EQ(outcome.exit, 1);
  EXPECT_THAT(outcome.err, StartsWith("No solution"));
  EXPECT_THAT(outcome.err, HasSubstr("turn"));
  EXPECT_EQ(contents(file), "old");

  const json listing = json::parse(run("tessera solve - --format json", puzzle).out);
  EXPECT_TRUE(listing["solutions"].empty());
  EXPECT_FALSE(listing["reasons"].empty());
}

TEST(Solve, WritesOneJsonDocument) {
  const Outcome one = run("tessera solve - --format json", "title = '\"'\n" + dominoes_on("1x1x2"));
  EXPECT_EQ(json::parse(one.out),
            json::parse(R"({"title": "\"", "solutions": [{"rows": ["D1", "D1"],
      "placements": [{"piece": "D", "mark": "D1", "cells": [[0, 0, 0], [0, 0, 1]]}]}],
      "complete": true, "reasons": []})"));
  const Outcome all = run("tessera solve examples/soma.toml --all --distinct --format json");
  EXPECT_EQ(json::parse(all.out)["solutions"].size(), 240);
}

TEST(Solve, PrintsTheOptionsOfAnExactCover) {
  const std::string problem = "a b c | x\na x\nb x\nb c\n";
  EXPECT_EQ(run("tessera solve --all -", problem).out, "a x\nb c\n");
  EXPECT_EQ(json::parse(run("tessera solve - --format json", problem).out)["solutions"],
            json::parse(R"([{"options": [0, 2], "items": [["a", "x"], ["b", "c"]]}])"));
  const Outcome none = run("tessera solve -", "a b\na\n");
  EXPECT_EQ(none.exit, 1);
  EXPECT_THAT(none.err, HasSubstr("no option has the item 'b'"));
}

TEST(Solve, ALimitEndsTheListingAsIncomplete) {
  const Outcome outcome =
      run("tessera solve - --all --format json --time-limit 50ms", dominoes_on("12x12"));
  EXPECT_EQ(outcome.exit, 3);
  EXPECT_THAT(outcome.out, testing::EndsWith("\"complete\":false,\"reasons\":[]}\n"));
  EXPECT_THAT(outcome.err, HasSubstr("incomplete"));
}

TEST(Solve, AClosedPipeEndsItQuietly) {
  const Outcome outcome = run("tessera solve - --all | head -n 1", dominoes_on("12x12"));
  EXPECT_THAT(outcome.out, HasSubstr("D1"));
  EXPECT_EQ(outcome.err, "");
}

TEST(Pictures, TheExtensionChoosesTheFormat) {
  const Scratch scratch;
  const std::pair<std::string, std::string> files[] = {
      {"a.svg", "<svg "}, {"a.PNG", "\x89PNG"}, {"a.pdf", "%PDF"}, {"a.json", "{"}};
  for (const std::string command : {"solve examples/soma.toml", "square examples/sample.txt"}) {
    for (const auto& [name, start] : files) {
      const Outcome outcome = run("tessera " + command + " -o " + scratch.path(name));
      EXPECT_EQ(std::pair(outcome.exit, outcome.out), std::pair(0, std::string()));
      EXPECT_THAT(contents(scratch.path(name)), StartsWith(start)) << command;
    }
    EXPECT_EQ(run("tessera " + command + " --format png").out, contents(scratch.path("a.PNG")));
  }
}

TEST(Pictures, APdfHasPagesAndEmbeddedFontsAndNoDate) {
  const std::string pdf = run("tessera solve --all --format pdf" + calendar).out;
  EXPECT_THAT(pdf, HasSubstr("/Count 3"));
  EXPECT_THAT(pdf, HasSubstr("/FontFile"));
  EXPECT_THAT(pdf, Not(HasSubstr("/CreationDate")));
}

TEST(Pictures, AFullSheetIsWrittenAndCalledIncomplete) {
  // The board's box has 100,000 cells, so that a sheet holds two of the three tilings.
  const std::string puzzle = "pieces = 'dominoes'\ndefaults.count = 3\nboard = '''\n" +
                             std::string(49'997, '.') + "###\n" + std::string(49'997, '.') +
                             "###'''";
  const Outcome outcome = run("tessera solve - --all --format svg", puzzle);
  EXPECT_EQ(outcome.exit, 3);
  EXPECT_THAT(outcome.out, HasSubstr(">2</text>"));
  EXPECT_THAT(outcome.err, HasSubstr("the sheet is full"));
}

TEST(Pack, BadInputAndUsageAreNamed) {
  const std::pair<std::string, std::string> cases[] = {
      {"solve nowhere.toml", "nowhere.toml: cannot read"},
      {"count /dev/zero", "larger than the limit"},
      {"count examples/sample.txt", "'tessera square'"},
      {"solve examples/smallest-square.toml", "has no board"},
      {"square examples/soma.toml", "has a board"},
      {"square examples/queens.dlx", "'tessera solve'"},
      {"count examples/calendar.toml --leave Mai", "--leave 'Mai' is neither"},
      {"count examples/soma.toml --problem 2", "BurrTools files only"},
      {"count examples/soma.toml --distinct --distinct-by-rotation", "not both"},
      {"count examples/queens.dlx --distinct", "has no board"},
      {"count - --start -", "both come from standard input"},
      {"solve examples/queens.dlx --format svg", "no board to draw"},
      {"solve examples/soma.toml --limit 0", "--limit"},
      {"solve examples/soma.toml -o nowhere/a.gif", "names no format"},
      {"solve examples/soma.toml -o nowhere/a.svg --format png", "at odds"},
      {"solve examples/soma.toml -o nowhere/a.svg", "cannot write"},
      {"solve examples/soma.toml -o /dev/full --format pdf", "cannot write"},
  };
  for (const auto& [arguments, cause] : cases) expect_refusal(run("tessera " + arguments), cause);
  expect_refusal(run("tessera count -", "\nbord = 1"), "standard input:2: unknown key 'bord'");
}

TEST(SquareOfAnyPieces, TakesAPuzzleWithoutABoard) {
  const json square =
      json::parse(run("tessera square - --format json", "pieces = 'pentominoes'").out);
  EXPECT_EQ(square["side"], 8);
  EXPECT_EQ(square["proven"], true);
  EXPECT_EQ(square["placements"][0]["piece"], "F");
}

TEST(SquareOfAnyPieces, TurnsTetrominoesAndKeepsTheirLetters) {
  const std::string tee = "###.\n.#..\n....\n....\n\n";
  const std::string block = "##..\n##..\n....\n....\n\n";
  const std::string ell = "#...\n#...\n##..\n....\n\n";
  const std::string jay = ".#..\n.#..\n##..\n....\n\n";
  const auto side = [](const std::string& arguments, const std::string& file) {
    return json::parse(run("tessera square --format json " + arguments, file).out)["side"];
  };
  EXPECT_EQ(side("-", tee + tee + tee + tee), 5);
  EXPECT_EQ(side("--turn -", tee + tee + tee + tee), 4);
  EXPECT_EQ(side("- --turn", ell + ell + ell + jay), 4);
  EXPECT_EQ(side("--turn flip -", ell + ell + ell + jay), 4);
  EXPECT_EQ(side("--turn rotate -", ell + ell + ell + jay), 5);

  const json square =
      json::parse(run("tessera square --turn --format json -", ell + block + jay).out);
  const json& cells = square["placements"][1]["cells"];
  EXPECT_EQ(square["placements"][1]["piece"], "B");
  EXPECT_EQ(cells[3], json::array({cells[0][0].get<int>() + 1, cells[0][1].get<int>() + 1}));
  EXPECT_EQ(cells[1], json::array({cells[0][0], cells[0][1].get<int>() + 1}));
}

}  // namespace
}  // namespace tessera::test
