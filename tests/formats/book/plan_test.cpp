#include "formats/book/plan.hpp"

#include <gmock/gmock.h>

#include "tessera/error.hpp"

namespace tessera::formats {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;
using testing::HasSubstr;

TEST(BookPlan, ReadsTheBookItsLabelsAndItsSections) {
  const BookPlan plan = read_book_plan(R"(title = "Mine"
page = "6x9in"
margin = "1in"
gutter = 0
title_page = false
direction = "RTL"
seed = 5
[labels]
hard = "Schwer"
[[section]]
kind = "killer"
size = 6
level = ["easy", "hard"]
count = 3
[[section]]
file = "more.txt"
answers_per_page = 9
)");
  EXPECT_EQ(plan.style.title, "Mine");
  EXPECT_THAT(plan.style.page, FieldsAre(432, 648));
  EXPECT_EQ(plan.style.margin, 72);
  EXPECT_EQ(plan.style.gutter, 0);
  EXPECT_FALSE(plan.style.title_page);
  EXPECT_EQ(plan.style.right_to_left, true);
  EXPECT_EQ(plan.seed, 5);
  EXPECT_EQ(plan.style.labels.levels[2], "Schwer");
  ASSERT_EQ(plan.sections.size(), 2);
  EXPECT_EQ(plan.sections[0].count, 3);
  EXPECT_THAT(plan.sections[0].flags,
              ElementsAre(FieldsAre("kind", "killer", 11), FieldsAre("size", "6", 12),
                          FieldsAre("level", "easy,hard", 13)));
  EXPECT_EQ(plan.sections[1].file, "more.txt");
  EXPECT_EQ(plan.sections[1].answers_per_page, 9);
}

TEST(BookPlan, ReadsEachWayOfWritingSymbols) {
  const auto symbols = [](const std::string& value) {
    return read_book_plan("symbols = " + value).symbols;
  };
  EXPECT_THAT(symbols("'A-D'"), ElementsAre("A", "B", "C", "D"));
  EXPECT_THAT(symbols("'★ ● ▲ ♥\uFE0F'"), ElementsAre("★", "●", "▲", "♥\uFE0F"));
  EXPECT_THAT(symbols("['I', 'II', 'III', 'IV']"), ElementsAre("I", "II", "III", "IV"));
}

TEST(BookPlan, AFileFromWindowsReadsLikeAnyOther) {
  const std::string text = "introduction = \"\"\"\r\none\r\ntwo\"\"\"\r\n";
  std::string wide = "\xFF\xFE";
  for (const char c : text) wide += {c, '\0'};
  for (const std::string& bytes : {"\xEF\xBB\xBF" + text, wide}) {
    EXPECT_EQ(read_book_plan(bytes).style.introduction, "one\ntwo");
  }
}

TEST(BookPlan, AFaultHasItsLineAndItsCause) {
  struct Case {
    std::string text;
    std::size_t line;
    std::string cause;
  };
  std::string many_sections;
  for (int section = 0; section <= 200; ++section) many_sections += "[[section]]\n";
  const Case cases[] = {
      {"\ntitel = 'x'\nauthr = 'y'", 2, "unknown key 'titel'"},
      {"[labels]\neasiest = 'x'", 2, "unknown key 'easiest' in [labels]"},
      {"[[section]]\ncount = 1\npage = 'a4'", 3, "unknown key 'page' in a [[section]]"},
      {"[section]\ncount = 1", 1, "[[section]]"},
      {"title = 5", 1, "title: it must be text"},
      {"title = 'x", 1, "not valid TOML"},
      {"answers = 'no'", 1, "true or false"},
      {"per_page = 31", 1, "from 1 to 30"},
      {"page = '1x9in'", 1, "3 to 48 inches"},
      {"margin = 1", 1, "such as 10mm"},
      {"direction = 'up'", 1, "rtl"},
      {"symbols = '★●▲★'", 1, "'★' stands twice"},
      {"symbols = ['a', 'b', 'c']", 1, "4 to 25"},
      {"[[section]]\nfile = 'a'\nlevel = 'easy'", 3, "level is for new puzzles"},
      {"[[section]]\ncount = 10001", 2, "from 1 to 10000"},
      {"novelty = 1\nversion = 2", 2, "version 1"},
      {"title = '" + std::string(301, 'a') + "'", 1, "limit of 300 bytes"},
      {"rules = '" + std::string(32769, 'a') + "'", 1, "limit of 32768 bytes"},
      {many_sections, 201, "limit of 200 sections"},
      {std::string((1 << 20) + 1, ' '), 0, "limit of 1 MiB"},
  };
  for (const Case& bad : cases) {
    try {
      read_book_plan(bad.text);
      ADD_FAILURE() << "no error of: " << bad.cause;
    } catch (const InputError& error) {
      EXPECT_THAT(error.what(), HasSubstr(bad.cause));
      EXPECT_EQ(error.line(), bad.line) << bad.cause;
    }
  }
}

}  // namespace
}  // namespace tessera::formats
