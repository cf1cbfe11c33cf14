#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "support/program.hpp"

namespace tessera::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

const std::string make_killer = "tessera sudoku generate --variant x+killer --level hard --seed 1";

TEST(VariantSetting, EveryFormatHoldsTheSamePuzzle) {
  const std::string object = run(make_killer).out;
  const std::string link = run(make_killer + " --format link").out;
  const auto entry = nlohmann::json::parse(run(make_killer + " --format json").out).at(0);
  EXPECT_EQ(entry["fpuzzles"], nlohmann::json::parse(object));
  EXPECT_EQ(entry["link"].get<std::string>() + '\n', link);
  EXPECT_EQ(entry["kind"], "X + Killer");
  EXPECT_EQ(entry["level"], "hard");
  EXPECT_EQ(entry["puzzle"], std::string(81, '.'));
  const std::string answer = entry["solution"].get<std::string>() + '\n';
  EXPECT_EQ(run("tessera sudoku solve", object + link).out, answer + answer);
}

TEST(VariantSetting, AFileHasTheEffortThatWasAskedFor) {
  const Outcome outcome =
      run("tessera sudoku generate --variant kropki --level medium --effort 6000..7000 --count 6 "
          "--seed 4 | tessera sudoku rate | awk '$3 >= 6000 && $3 <= 7000' | wc -l");
  EXPECT_EQ(outcome.out, "6\n");
}

TEST(VariantSetting, RatesAndExplainsVariantsAmongClassics) {
  const std::string link = run(make_killer + " --format link").out;
  const std::string classic = run("tessera sudoku generate --seed 1").out;
  const auto ratings =
      nlohmann::json::parse(run("tessera sudoku rate --format json", link + classic).out);
  EXPECT_EQ(ratings.at(0)["level"], "hard");
  EXPECT_EQ(ratings.at(1)["status"], "unique");
  EXPECT_THAT(run("tessera sudoku rate --format csv", link).out, HasSubstr(",hard,"));
  const std::string hint = run("tessera sudoku explain --hint", link).out;
  EXPECT_THAT(run("tessera sudoku explain", link).out, StartsWith("1. " + hint));
  const auto steps = nlohmann::json::parse(run("tessera sudoku explain --format json", link).out);
  EXPECT_THAT(hint, HasSubstr(steps.at(0)["steps"].at(0)["sentence"].get<std::string>()));
}

TEST(VariantSetting, AClassicAsALinkKeepsItsRating) {
  const std::string make = "tessera sudoku generate --level expert --seed 2";
  EXPECT_EQ(run(make + " --format link | tessera sudoku rate").out,
            run(make + " | tessera sudoku rate").out);
}

TEST(VariantSetting, SaysWhyARequestCannotBeMet) {
  const std::pair<std::string, std::string> refusals[] = {
      {"--variant kiler", "'kiler' is not one of x, windoku"},
      {"--variant x --format line", "would lose a variant's rules"},
      {"--variant x --size 25", "from 4 to 16"},
      {"--variant x --box 3x2", "--size"},
      {"--variant windoku --size 6", "square boxes"},
      {"--variant x+windoku+antiknight", "no 9x9 grid keeps"},
      {"--size 25 --format link", "up to 16x16"},
      {"--clues 45..36", "ends below its start"},
      {"--clues ..16", "fewer than 17 clues"},
      {"--effort much", "is not a range"}};
  for (const auto& [flags, cause] : refusals) {
    const Outcome outcome = run("tessera sudoku generate " + flags);
    EXPECT_THAT(outcome.err, HasSubstr(cause));
    EXPECT_EQ(outcome.out, "");
    EXPECT_EQ(outcome.exit, 2) << flags;
  }
}

TEST(VariantSetting, GivesUpALevelThatTheGridIsTooSmallFor) {
  const Outcome outcome =
      run("tessera sudoku generate --variant x --size 4 --level extreme --threads 1");
  EXPECT_THAT(outcome.err, HasSubstr("made 0 of 1 puzzles"));
  EXPECT_THAT(outcome.err, HasSubstr("another level"));
  EXPECT_EQ(outcome.exit, 3);
}

}  // namespace
}  // namespace tessera::test
