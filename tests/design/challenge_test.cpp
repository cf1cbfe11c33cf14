#include <algorithm>
#include <map>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "pack/naive.hpp"
#include "pack/puzzles.hpp"
#include "support/rounds.hpp"
#include "tessera/design.hpp"
#include "tessera/error.hpp"

namespace tessera::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr int challenge_batches = 7;
constexpr int challenge_batches_run = test::rounds(challenge_batches);

bool holds(const Packing& whole, const Packing& part) {
  return std::includes(whole.begin(), whole.end(), part.begin(), part.end());
}

std::ptrdiff_t finishes_among(const std::set<Packing>& solutions, const Packing& start) {
  return std::count_if(solutions.begin(), solutions.end(),
                       [&](const Packing& solution) { return holds(solution, start); });
}

std::string finishes_of(Puzzle puzzle, const Solution& start) {
  puzzle.pinned = start;
  return count(puzzle).solutions;
}

/// How many are left once images are taken as one. A player cannot tell pins from other pieces.
std::size_t unlike_among(Puzzle puzzle, const std::set<Packing>& packings) {
  puzzle.pinned.clear();
  return naive_classes(puzzle, packings, Symmetry::all).size();
}

std::size_t unlike_among(const Puzzle& puzzle, const ChallengeSet& set, Solution Challenge::*part) {
  std::set<Packing> packings;
  for (const Challenge& challenge : set.challenges) packings.insert(packing_of(challenge.*part));
  return unlike_among(puzzle, packings);
}

/// Every part of a solution, but the whole, that holds the pins and lies in no other solution.
std::set<Packing> naive_starts(const Puzzle& puzzle, const std::set<Packing>& solutions) {
  std::set<Packing> starts;
  for (const Packing& solution : solutions) {
    for (unsigned subset = 0; subset + 1 < 1U << solution.size(); ++subset) {
      Packing start;
      int bit = 0;
      for (const auto& placement : solution) {
        if ((subset >> bit++ & 1) != 0) start.insert(placement);
      }
      if (holds(start, packing_of(puzzle.pinned)) && finishes_among(solutions, start) == 1) {
        starts.insert(start);
      }
    }
  }
  return starts;
}

std::string levels_of(const ChallengeSet& set) {
  std::string levels;
  for (const Challenge& challenge : set.challenges) levels += std::to_string(challenge.level);
  return levels;
}

int missing_from(const Challenge& challenge) {
  return static_cast<int>(challenge.solution.size() - challenge.start.size());
}

class RandomChallenges : public testing::TestWithParam<int> {};

// Half the seeds are of squares, and the others of the five other grids.
TEST_P(RandomChallenges, HaveOneFinishAndNoTwins) {
  int checked = 0;
  for (int seed = GetParam(); seed < 140; seed += challenge_batches) {
    SCOPED_TRACE(seed);
    const Puzzle puzzle = puzzle_of_seed(seed, 70);
    const std::optional<std::set<Packing>> solutions = naive_solutions(puzzle, 5000);
    if (!solutions) continue;
    const ChallengeSet set = make_challenges(puzzle, {.count = 5, .seed = 1U * seed});
    ASSERT_TRUE(set.complete);
    for (const Challenge& challenge : set.challenges) {
      const Packing start = packing_of(challenge.start);
      EXPECT_EQ(fault_in(puzzle, challenge.solution), "");
      EXPECT_TRUE(holds(packing_of(challenge.solution), start));
      EXPECT_TRUE(holds(start, packing_of(puzzle.pinned)));
      EXPECT_EQ(finishes_among(*solutions, start), 1);
      EXPECT_EQ(finishes_of(puzzle, challenge.start), "1");
      EXPECT_GE(missing_from(challenge), 1);
      EXPECT_GE(challenge.effort, missing_from(challenge));
      ++checked;
    }
    EXPECT_EQ(unlike_among(puzzle, set, &Challenge::start), set.challenges.size());
    const bool shares = unlike_among(puzzle, set, &Challenge::solution) < set.challenges.size();
    EXPECT_EQ(testing::Value(set.notes, Contains(HasSubstr("share a solution"))), shares);
  }
  EXPECT_GT(checked, 5);
}

TEST_P(RandomChallenges, AreAllFoundWhenThereAreNotEnough) {
  int checked = 0;
  for (int seed = GetParam(); seed < 210; seed += challenge_batches) {
    SCOPED_TRACE(seed);
    Puzzle puzzle = puzzle_of_seed(seed, 105);
    for (Piece& piece : puzzle.pieces) piece.colours.clear();
    const std::set<Packing> solutions = naive_solutions(puzzle, 2000).value_or(std::set<Packing>{});
    const auto is_large = [](const Packing& solution) { return solution.size() > 6; };
    if (solutions.empty() || solutions.size() > 40 ||
        std::any_of(solutions.begin(), solutions.end(), is_large)) {
      continue;
    }
    // Pins can leave a rest that is more symmetric than the puzzle.
    const std::size_t all =
        unlike_among(puzzle, naive_classes(puzzle, naive_starts(puzzle, solutions), Symmetry::all));
    const ChallengeSet set = make_challenges(puzzle, {.count = max_challenges});
    EXPECT_EQ(set.challenges.size(), all);
    EXPECT_THAT(set.notes, Contains(HasSubstr(all == 0 ? "the puzzle has no challenge"
                                                       : fmt::format("has only {} chall", all))));
    ++checked;
  }
  EXPECT_GT(checked, 1);
}

INSTANTIATE_TEST_SUITE_P(, RandomChallenges, testing::Range(0, challenge_batches_run));

class ChallengesOf : public testing::TestWithParam<const char*> {};

TEST_P(ChallengesOf, RiseThroughTheLevelsFromDifferentSolutions) {
  const Puzzle puzzle = example(GetParam());
  const ChallengeSet set = make_challenges(puzzle, {.count = 5, .seed = 1});
  ASSERT_EQ(levels_of(set), "12345");
  EXPECT_THAT(set.notes, IsEmpty());
  EXPECT_EQ(unlike_among(puzzle, set, &Challenge::solution), 5);
  double effort = 0;
  for (const Challenge& challenge : set.challenges) {
    EXPECT_EQ(finishes_of(puzzle, challenge.start), "1");
    EXPECT_GT(challenge.effort, std::exchange(effort, challenge.effort));
  }
  EXPECT_LE(missing_from(set.challenges.front()), 4);
  const Solution& sparsest = set.challenges.back().start;
  for (std::size_t gone = 0; gone < sparsest.size(); ++gone) {
    Puzzle fewer = puzzle;
    fewer.pinned = sparsest;
    fewer.pinned.erase(fewer.pinned.begin() + static_cast<std::ptrdiff_t>(gone));
    EXPECT_EQ(solutions_of(fewer, Symmetry::none, {}, 2).size(), 2);
  }
}

INSTANTIATE_TEST_SUITE_P(, ChallengesOf,
                         testing::Values("pentominoes-4x15", "soma", "tetrahexes-4x7",
                                         "hexiamonds-6x6", "kanoodle-pyramid",
                                         "any-trominoes-6x6"));

TEST(Challenges, AreGradedByTheSearchAndNotByThePiecesMissing) {
  const ChallengeSet set = make_challenges(example("soma"), {.count = 40, .seed = 1});
  std::map<int, std::set<int>> levels_by_missing;
  std::map<int, int> by_level;
  for (const Challenge& challenge : set.challenges) {
    levels_by_missing[missing_from(challenge)].insert(challenge.level);
    ++by_level[challenge.level];
  }
  EXPECT_THAT(by_level,
              testing::AllOf(testing::SizeIs(5), testing::Each(testing::Pair(testing::_, 8))));
  EXPECT_THAT(levels_by_missing,
              Contains(testing::Pair(testing::_, testing::SizeIs(testing::Gt(1)))));
  EXPECT_TRUE(
      std::is_sorted(set.challenges.begin(), set.challenges.end(),
                     [](const Challenge& a, const Challenge& b) { return a.effort < b.effort; }));
}

TEST(Challenges, ForcedPlacementsCostOneEach) {
  const ChallengeSet set = make_challenges(boxed("1x12", "dominoes", "6"), {.count = 100});
  // Of the 64 subsets of six dominoes, 8 are their own mirror images, and one is the answer.
  EXPECT_EQ(set.challenges.size(), (64 + 8) / 2 - 1);
  for (const Challenge& challenge : set.challenges) {
    EXPECT_EQ(challenge.effort, missing_from(challenge));
  }
}

TEST(Challenges, ALevelCanBePicked) {
  for (int level = 1; level <= challenge_levels; ++level) {
    EXPECT_EQ(levels_of(make_challenges(example("soma"), {.count = 3, .level = level})),
              std::string(3, static_cast<char>('0' + level)));
  }
}

TEST(Challenges, ShareSolutionsOnlyWhenTheyMust) {
  const Puzzle puzzle = example("tetrahexes-4x7");
  const ChallengeSet enough = make_challenges(puzzle, {.count = 9});
  EXPECT_EQ(unlike_among(puzzle, enough, &Challenge::solution), 9);
  const ChallengeSet more = make_challenges(puzzle, {.count = 20});
  EXPECT_EQ(unlike_among(puzzle, more, &Challenge::solution), 9);
  EXPECT_EQ(unlike_among(puzzle, more, &Challenge::start), 20);
  EXPECT_THAT(more.notes, ElementsAre(HasSubstr("only 9 distinct ones")));
}

TEST(Challenges, APuzzleWithoutASolutionHasNone) {
  for (const char* board : {"2x30", "6x11"}) {
    const ChallengeSet set = make_challenges(boxed(board, "pentominoes"));
    EXPECT_TRUE(set.complete);
    EXPECT_THAT(set.challenges, IsEmpty());
    EXPECT_THAT(set.notes, ElementsAre(HasSubstr("no solution")));
  }
}

TEST(Challenges, APuzzleThatAsksForNothingHasNone) {
  const ChallengeSet set = make_challenges(boxed("6x6", "pentominoes", "'0..1'", false));
  EXPECT_TRUE(set.complete);
  EXPECT_THAT(set.notes, ElementsAre(HasSubstr("no cell has to be covered")));
}

TEST(Challenges, NoPieceOfASolidHangsInTheAir) {
  const Puzzle puzzle = boxed("2x4x4", "tetracubes");
  const ChallengeSet set = make_challenges(puzzle, {.count = 15});
  ASSERT_EQ(set.challenges.size(), 15);
  for (const Challenge& challenge : set.challenges) {
    std::map<Cell, int> pieces;
    for (const auto& [piece, cells] : challenge.start) {
      for (const Cell cell : cells) pieces[cell] = piece;
    }
    std::set<int> resting;
    for (const auto& [cell, piece] : pieces) {
      const auto below = pieces.find({cell.row, cell.column, cell.layer - 1});
      if (cell.layer == 0 || (below != pieces.end() && below->second != piece))
        resting.insert(piece);
    }
    EXPECT_EQ(resting.size(), challenge.start.size());
  }
}

TEST(Challenges, DependOnTheSeedAndNotOnThreadsOrMemory) {
  // The first has too few solutions, and the last too many to list.
  for (const char* name : {"tetrahexes-4x7", "soma", "polyhexes-4x10"}) {
    const Puzzle puzzle = example(name);
    const auto made = [&](std::uint64_t seed, const Control& control) {
      return challenges_json(puzzle, make_challenges(puzzle, {.count = 12, .seed = seed}, control));
    };
    const std::string usual = made(1, {});
    EXPECT_EQ(made(1, {.memory_bytes = 1 << 24, .threads = 4}), usual) << name;
    EXPECT_NE(made(2, {}), usual) << name;
  }
}

TEST(Challenges, AStopKeepsThoseMade) {
  const Puzzle puzzle = example("soma");
  std::atomic<bool> stop = false;
  Control control{.stop = &stop, .threads = 2};
  control.on_progress = [&](const Progress& progress) { stop = progress.solutions >= 3; };
  const ChallengeSet set = make_challenges(puzzle, {.count = 200}, control);
  EXPECT_FALSE(set.complete);
  EXPECT_THAT(set.notes, IsEmpty());
  EXPECT_THAT(set.challenges.size(), testing::AllOf(testing::Ge(3), testing::Lt(20)));
  for (const Challenge& challenge : set.challenges) {
    EXPECT_EQ(finishes_of(puzzle, challenge.start), "1");
  }
}

TEST(Challenges, RefuseBadOptionsAndStrangers) {
  const Puzzle puzzle = example("soma");
  EXPECT_THROW(make_challenges(puzzle, {.count = 0}), InputError);
  EXPECT_THROW(make_challenges(puzzle, {.count = max_challenges + 1}), InputError);
  EXPECT_THROW(make_challenges(puzzle, {.level = 0}), InputError);
  EXPECT_THROW(make_challenges(puzzle, {.level = 6}), InputError);
  EXPECT_THROW(make_challenges(example("smallest-square")), InputError);

  ChallengeSet set = make_challenges(puzzle, {.count = 2, .level = 1});
  EXPECT_THROW(challenges_json(example("calendar"), set), InputError);
  EXPECT_THROW(challenge_svg(example("calendar"), set.challenges[0]), InputError);
  set.challenges[0].start = set.challenges[1].solution;
  EXPECT_THROW(challenges_json(puzzle, set), InputError);
  EXPECT_THROW(challenge_svg(puzzle, set.challenges[0]), InputError);
}

}  // namespace
}  // namespace tessera::test
