#include "tessera/check.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "formats/tetromino/file.hpp"
#include "grading/tiling.hpp"
#include "tessera/error.hpp"
#include "tessera/json.hpp"
#include "tessera/svg.hpp"

namespace tessera::grading {
namespace {

using Kind = AnswerCheck::Verdict;
using Pieces = std::vector<Tetromino>;
using testing::ElementsAre;
using testing::HasSubstr;

const Pieces bar_and_block = {0x8888, 0x0033};
/// Their area allows 4x4, but they need 5x5.
const Pieces crossed_bars = {0xF000, 0x8888};

AnswerCheck check(const Pieces& pieces, std::string_view answer, bool canonical = false,
                  const Control& control = {}) {
  return check_answer(formats::write_tetrominoes(pieces), answer, {canonical}, control);
}

/// "LINE: sentence".
std::string flaw(const Pieces& pieces, std::string_view answer) {
  const AnswerCheck finding = check(pieces, answer, false);
  EXPECT_EQ(finding.verdict, Kind::invalid) << answer;
  return std::to_string(finding.line) + ": " + finding.sentence;
}

TEST(Check, AcceptsAnySmallestSquareHoweverItWasSaved) {
  for (const char* answer : {"ABB.\nABB.\nA...\nA...\n", "...A\nBB.A\nBB.A\n...A",
                             "\uFEFF \r\nABB. \r\nABB.\r\nA...\t\r\nA...\r\n\r\n"}) {
    EXPECT_EQ(check(bar_and_block, answer, false).verdict, Kind::right) << answer;
  }
  EXPECT_EQ(check(crossed_bars, "AAAAB\n....B\n....B\n....B\n.....\n", true).verdict, Kind::right);
}

TEST(Check, SaysWhatIsWrongAndWhere) {
  EXPECT_EQ(flaw(bar_and_block, " \n"), "0: the answer is empty");
  EXPECT_EQ(flaw(bar_and_block, "\nABB.\nABB\nA...\nA..."),
            "3: the answer is not a square: it is 4 high, but row 2 is 3 wide");
  EXPECT_EQ(flaw(bar_and_block, "ABB.\nABB.\nA.C.\nA..."),
            "3: 'C' in column 3 names no piece; the last piece is B");
  EXPECT_EQ(flaw(bar_and_block, "A...\nA...\nA...\nA..."), "0: piece B is missing");
  EXPECT_EQ(flaw(bar_and_block, "A...\nABB.\nABBB\nA..."),
            "2: piece B, from row 2, column 2, has 5 cells, not 4");
  EXPECT_THAT(flaw(bar_and_block, "ABB.\nA...\nABB.\nA..."), HasSubstr("is not in one part"));
  EXPECT_THAT(flaw(bar_and_block, "BAA.\nBAA.\nB...\nB..."), HasSubstr("has another shape"));
  EXPECT_THAT(flaw(bar_and_block, "AAAA\nBB..\nBB..\n...."), HasSubstr("is turned"));
  EXPECT_THAT(flaw({0x6C00}, "AA.\n.AA\n..."), HasSubstr("is mirrored"));
}

TEST(Check, FindsASmallerSquare) {
  const AnswerCheck finding = check(bar_and_block, "A..BB\nA..BB\nA....\nA....\n.....", false);
  EXPECT_EQ(finding.verdict, Kind::not_smallest);
  EXPECT_EQ(finding.sentence, "the square is 5x5, but the pieces fit in 4x4");
  ASSERT_TRUE(finding.better);
  EXPECT_EQ(check(bar_and_block, to_text(*finding.better)).verdict, Kind::right);
  EXPECT_EQ(finding.flawed.size(), 25 - 16);
}

TEST(Check, CropsASquareWithAnEmptyRim) {
  const AnswerCheck finding = check({0xCC00}, "...\n.AA\n.AA\n");
  ASSERT_TRUE(finding.better);
  EXPECT_EQ(to_text(*finding.better), "AA\nAA\n");
  EXPECT_THAT(finding.flawed,
              ElementsAre(Cell{0, 0}, Cell{0, 1}, Cell{0, 2}, Cell{1, 0}, Cell{2, 0}));
}

TEST(Check, GivesTheCellsOfTheFlaw) {
  EXPECT_THAT(check({0xCC00}, "AA\nA").flawed, ElementsAre(Cell{1, 1}));
  EXPECT_THAT(check({0xCC00}, "AA..\nAA").flawed, ElementsAre(Cell{0, 2}, Cell{0, 3}));
  EXPECT_THAT(check({0xCC00}, "AA\né<").flawed, ElementsAre(Cell{1, 0}));
  EXPECT_THAT(check({0xCC00}, std::string(300, 'A')).flawed, testing::IsEmpty());
}

TEST(Check, JudgesTheErrorWordByItsSubject) {
  const std::string block = formats::write_tetrominoes(Pieces{0xCC00});
  const auto verdict = [](const std::string& file, const char* answer, const char* subject = "") {
    return check_answer(file, answer, {.subject = subject}).verdict;
  };
  EXPECT_EQ(verdict("#####\n", "\uFEFFERROR\r\n"), Kind::right);
  EXPECT_EQ(verdict("", "error"), Kind::right);
  EXPECT_EQ(verdict(block, "ERROR\n"), Kind::rejects_good_file);
  EXPECT_EQ(verdict(block, "error\n"), Kind::rejects_good_file);
  EXPECT_EQ(verdict(block, "ERROR\n", "original"), Kind::right);
  for (const std::string& file : {block + "\n", formats::write_tetrominoes(Pieces(27, 0xCC00))}) {
    EXPECT_EQ(verdict(file, "error\n"), Kind::right);
    EXPECT_EQ(verdict(file, "ERROR\n"), Kind::rejects_good_file);
  }
  EXPECT_THROW(verdict("#####\n", "AA\nAA\n"), InputError);
  EXPECT_THROW(verdict("#####\n", "ERROR\n", "42"), InputError);
  EXPECT_THROW(verdict(block, "AA\nAA\n", "43"), InputError);
}

TEST(Check, IsWrittenAsJsonAndSvg) {
  const AnswerCheck mirrored = check({0x6C00}, "AA.\n.AA\n...");
  EXPECT_EQ(nlohmann::json::parse(check_json(mirrored)), R"({"verdict": "invalid",
      "sentence": "piece A, from row 1, column 1, is mirrored", "line": 1,
      "grid": [["A", "A", "."], [".", "A", "A"], [".", ".", "."]],
      "flawed": [[0, 0], [0, 1], [1, 1], [1, 2]],
      "piece": {"name": "A", "cells": [[0, 1], [0, 2], [1, 0], [1, 1]]}, "better": null})"_json);
  EXPECT_THAT(check_svg(mirrored),
              testing::AllOf(HasSubstr("#d00000"), HasSubstr("A in the file")));
  EXPECT_THAT(check_svg(check({0xCC00}, "AA\nAA")), testing::Not(HasSubstr("#d00000")));
  EXPECT_THAT(check_svg(check({0xCC00}, "<b\n\xFF")), HasSubstr(">&lt;</text>"));
  const auto loose = nlohmann::json::parse(check_json(check({0xCC00}, "AA.\nAA.\n...")));
  EXPECT_EQ(loose["better"]["rows"], R"(["AA", "AA"])"_json);
}

TEST(Check, NamesTheFirstPieceOutOfCanonicalOrder) {
  const AnswerCheck finding = check(bar_and_block, "A...\nABB.\nABB.\nA...", true);
  EXPECT_EQ(finding.verdict, Kind::not_canonical);
  EXPECT_EQ(finding.line, 2);
  EXPECT_THAT(finding.sentence, HasSubstr("piece B starts at row 2, column 2"));
}

struct Tiled {
  Pieces pieces;
  Square square;
};

Tiled tiled(int side) {
  Random random(1);
  Tiled result;
  result.square.side = side;
  for (const square::Position& tile : random_tiling(side, square::shape_count, random)) {
    result.square.placements.push_back(
        square::to_placement(static_cast<int>(result.pieces.size()), tile));
    result.pieces.push_back(square::shapes[tile.shape].block);
  }
  return result;
}

TEST(Check, AreaAloneProvesTenThousandNumberedPiecesRightOrWrong) {
  const std::atomic<bool> stop = true;
  auto [pieces, square] = tiled(200);
  EXPECT_EQ(check(pieces, to_text(square), false, {.stop = &stop}).verdict, Kind::right);
  EXPECT_THROW(check(pieces, to_text(square), true), InputError);
  ++square.side;
  EXPECT_EQ(check(pieces, to_text(square), false, {.stop = &stop}).verdict, Kind::not_smallest);
}

TEST(Check, WithoutAProofItIsUndecided) {
  // A row of blocks under a 60x60 tiling leaves just one cell of 61x61 spare.
  const std::atomic<bool> stop = true;
  auto [pieces, square] = tiled(60);
  square.side = 62;
  for (int column = 0; column < 60; column += 2) {
    square.placements.push_back(
        square::to_placement(static_cast<int>(pieces.size()), {2, 60, column}));
    pieces.push_back(0xCC00);
  }
  EXPECT_EQ(check(pieces, to_text(square), false, {.stop = &stop}).verdict, Kind::undecided);
}

}  // namespace
}  // namespace tessera::grading
