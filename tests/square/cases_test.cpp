#include <algorithm>
#include <sstream>

#include <gtest/gtest.h>

#include "square/naive.hpp"
#include "support/program.hpp"

namespace tessera::test {
namespace {

// The benchmark checks the `hard` family, which takes too long for a test under a sanitizer.
TEST(SmallestSquare, GivesTheKnownAnswersOfTheBenchmarkCases) {
  std::istringstream table(contents("bench/square_cases.tsv"));
  std::string family;
  std::string blocks;
  std::string answer;
  std::getline(table, family);
  int cases = 0;
  while (std::getline(table, family, '\t') && std::getline(table, blocks, '\t') &&
         std::getline(table, answer)) {
    if (family == "hard") continue;
    std::vector<Tetromino> pieces;
    std::istringstream numbers(blocks);
    for (Tetromino piece = 0; numbers >> std::hex >> piece;) pieces.push_back(piece);
    std::replace(answer.begin(), answer.end(), '/', '\n');
    const Square found = smallest_square(pieces);
    ASSERT_EQ(fault_in(found, pieces), "") << blocks;
    ASSERT_EQ(to_text(found), answer + '\n') << blocks;
    ++cases;
  }
  EXPECT_EQ(cases, 577);
}

}  // namespace
}  // namespace tessera::test
