#include <algorithm>

#include <gmock/gmock.h>

#include "core/random.hpp"
#include "formats/contest/moves.hpp"
#include "tessera/contest.hpp"
#include "tessera/error.hpp"

namespace tessera::contest {
namespace {

using List = std::vector<std::int64_t>;
using testing::ElementsAre;

TEST(Sawtooth, GivesTheContestsAnswers) {
  for (const List& list : std::vector<List>{{1, 2, 3, 4},
                                            {1, 2, 3, 4, 1, 2, 3, 4, 1, 2, 3, 4},
                                            {1, 2, 1, 2, 3, 4, 2},
                                            {4, 6, 7, 8, 9, 8, 9, 10, 1, 2, 1, 3},
                                            {7, 6},
                                            {1},
                                            {5, 4, 7}}) {
    EXPECT_TRUE(is_sawtooth(list)) << testing::PrintToString(list);
  }
  for (const List& list : std::vector<List>{{1, 2, 3, 4, 3, 2, 1},
                                            {1, 1},
                                            {1, 2, 3, 4, 4, 5},
                                            {5, 4, 3, 6, 7},
                                            {6, 7, 5, 6, 3, 3}}) {
    EXPECT_FALSE(is_sawtooth(list)) << testing::PrintToString(list);
  }
  EXPECT_THROW(is_sawtooth({}), InputError);
}

bool is_palindrome(std::uint64_t number) {
  const std::string digits = std::to_string(number);
  return std::equal(digits.begin(), digits.end(), digits.rbegin());
}

TEST(Palindromes, TheFirstFifteen) {
  EXPECT_THAT(palindromic_squares(15), ElementsAre(1, 4, 9, 121, 484, 676, 10201, 12321, 14641,
                                                   40804, 44944, 69696, 94249, 698896, 1002001));
}

TEST(Palindromes, AgreeWithTryingEveryRoot) {
  std::vector<std::uint64_t> plain;
  for (std::uint64_t root = 1; root < 1'200'000; ++root) {
    if (is_palindrome(root * root)) plain.push_back(root * root);
  }
  EXPECT_EQ(palindromic_squares(static_cast<int>(plain.size())), plain);
}

TEST(Palindromes, ReachTheLimitWithoutOverflow) {
  const std::vector<std::uint64_t> squares = palindromic_squares(max_palindromes);
  EXPECT_TRUE(std::is_sorted(squares.begin(), squares.end()));
  EXPECT_THAT(squares, testing::Each(testing::Truly(is_palindrome)));
  EXPECT_LT(squares.back(), 10'000'000'000'000'000'000U);
  EXPECT_THROW(palindromic_squares(max_palindromes + 1), InputError);
}

TEST(Score, GivesTheContestsAnswers) {
  const auto of = [](const List& first, const List& second) { return score(first, second); };
  EXPECT_EQ(of({1, 9, 3, 8}, {3, 9, 1, 8}).black, 2);
  EXPECT_EQ(of({1, 1, 4, 4}, {1, 2, 3, 4}).black, 2);
  EXPECT_EQ(of({1, 2, 3, 4}, {4, 3, 2, 1}).black, 0);
  EXPECT_EQ(of({1, 2, 3, 4}, {1, 2, 5, 3}).white, 1);
  EXPECT_EQ(of({1, 2, 3, 4}, {5, 5, 1, 1}).white, 1);
  EXPECT_EQ(of({1, 2, 3, 4, 5}, {1, 1, 1, 1, 1}).white, 0);
  EXPECT_EQ(of({1, 1, 4, 4}, {4, 4, 1, 1}).white, 4);
  EXPECT_EQ(of({1, 1, 4}, {4, 4, 1}).white, 2);
  EXPECT_EQ(of({1, 1, 1, 4}, {3, 3, 3, 1}).white, 1);
  EXPECT_THROW(of({1, 2}, {1}), InputError);
}

SimGame play(std::string_view moves) {
  return play_sim(formats::read_sim_moves(moves));
}

TEST(Sim, GivesTheContestsAnswers) {
  EXPECT_EQ(play("AB AD BC CA EB DC FA").winning_move, 6);
  EXPECT_EQ(play("AB AD BC CA EB FB").winning_move, 0);
  EXPECT_TRUE(play("AB AD BC CA EB").can_win);
}

TEST(Sim, OnlyThePlayerToMoveCanWinAndOnlyOnAFreeLine) {
  EXPECT_TRUE(play("AB AD BC CA EB FB").can_win);
  EXPECT_FALSE(play("AB DE BC").can_win);
  EXPECT_FALSE(play("AB AC BC DE").can_win);
  EXPECT_FALSE(play("AB DE BC EF AC").can_win);
}

TEST(Sim, RefusesIllegalMoves) {
  using Moves = std::vector<SimMove>;
  for (const Moves& moves : {Moves{{'A', 'A'}}, Moves{{'A', 'G'}}, Moves{{'A', 'B'}, {'B', 'A'}}}) {
    EXPECT_THROW(play_sim(moves), InputError);
  }
}

std::string fold(std::string_view folds) {
  return creases(formats::read_folds(folds));
}

TEST(Fold, GivesTheContestsAnswers) {
  EXPECT_EQ(fold("H+ V+"), "   #\n   #\n#######\n   o\n   o\n");
  EXPECT_EQ(fold("H+ V+ H+ V-"),
            "   o   #   #\n"
            "   o   #   #\n"
            "########ooooooo\n"
            "   #   #   o\n"
            "   #   #   o\n"
            "###############\n"
            "   o   o   #\n"
            "   o   o   #\n"
            "oooooooo#######\n"
            "   #   o   o\n"
            "   #   o   o\n");
}

TEST(Fold, FoldsOneWayMakeThePaperfoldingSequence) {
  const std::string text = fold("V+ V+ V+ V+ V+ V+ V+ V+ V+ V+ V+ V+ V+ V+ V+ V+");
  ASSERT_EQ(text.find('\n'), 4 * 65535);
  for (unsigned crease = 1; crease < 65536; ++crease) {
    const unsigned odd_part = crease / (crease & -crease);
    ASSERT_EQ(text[4 * crease - 1], odd_part % 4 == 1 ? '#' : 'o') << crease;
  }
}

TEST(Fold, LeavesNoTrailingSpacesAndKeepsItsLimit) {
  EXPECT_EQ(fold("H-"), "\n\nooo\n\n\n");
  EXPECT_THROW(creases({}), InputError);
  EXPECT_THROW(creases(std::vector<Fold>(max_folds + 1)), InputError);
}

TEST(Tribonacci, GivesTheContestsAnswers) {
  EXPECT_EQ(tribonacci(1000, 4), "4431");
  std::string start;
  for (int term = 1; term <= 10; ++term) start += tribonacci(term, 3) + " ";
  EXPECT_EQ(start, "001 001 001 003 005 009 017 031 057 105 ");
}

TEST(Tribonacci, AgreesWithAddingTermByTerm) {
  constexpr std::uint64_t modulus = 1'000'000'000'000'000'000;
  std::vector<std::uint64_t> terms = {1, 1, 1};
  while (terms.size() < 5000) {
    terms.push_back((terms.end()[-1] + terms.end()[-2] + terms.end()[-3]) % modulus);
  }
  Random random(1);
  for (int trial = 0; trial < 100; ++trial) {
    const int term = random.between(1, 5000);
    EXPECT_EQ(std::stoull(tribonacci(term, 18)), terms[term - 1]) << term;
  }
}

TEST(Tribonacci, ReachesItsLimits) {
  // The last four digits repeat every 124,000 terms.
  EXPECT_EQ(tribonacci(max_tribonacci_term, 4), tribonacci(max_tribonacci_term % 124'000, 4));
  EXPECT_THAT(tribonacci(1000, max_tribonacci_digits), testing::MatchesRegex("0{735}[1-9].*4431"));
  EXPECT_THROW(tribonacci(0, 4), InputError);
  EXPECT_THROW(tribonacci(max_tribonacci_term + 1, 4), InputError);
  EXPECT_THROW(tribonacci(1, max_tribonacci_digits + 1), InputError);
}

}  // namespace
}  // namespace tessera::contest
