#include <gmock/gmock.h>

#include "formats/pack/file_kind.hpp"
#include "formats/pack/refusal.hpp"
#include "pack/model/limits.hpp"
#include "tessera/puzzle_file.hpp"

namespace tessera::test {
namespace {

using testing::ElementsAre;

TEST(Dlx, ReadsItemsOptionsAndComments) {
  const ExactCover problem = read_dlx("| a comment\r\n a\tb | x\r\n\r\nb x\r\n|another\r\na");
  EXPECT_THAT(problem.items, ElementsAre("a", "b", "x"));
  EXPECT_EQ(problem.primary_items, 2);
  EXPECT_THAT(problem.options, ElementsAre(ElementsAre(1, 2), ElementsAre(0)));
}

TEST(Dlx, NamesTheLineAndCauseOfAFault) {
  const std::pair<const char*, const char*> cases[] = {
      {"| only a comment", "0: there is no line of items"},
      {"a b a", "1: the item 'a' is named twice"},
      {"a | b | c", "1: the line of items has a second |"},
      {"2|a b", "1: '2|a' gives a colour or a multiplicity"},
      {"a | x\na x:red", "2: 'x:red' gives a colour"},
      {"a b\n\na c", "3: 'c' is not on the line of items"},
      {"a b\na b a", "2: the option has the item 'a' twice"},
  };
  for (const auto& fault : cases) {
    EXPECT_THAT(refusal([&] { read_dlx(fault.first); }), testing::StartsWith(fault.second));
  }
}

TEST(Dlx, RefusesTooManyItems) {
  std::string items;
  for (std::size_t i = 0; i <= pack::max_items; ++i) items += std::to_string(i) + ' ';
  EXPECT_THAT(refusal([&] { read_dlx(items); }), testing::StartsWith("1: more than the limit"));
}

TEST(FileKind, GoesByExtensionAndThenByContent) {
  using formats::FileKind;
  const std::tuple<const char*, const char*, FileKind> cases[] = {
      {"A.DLX", "x=1 y\nx=1", FileKind::dlx},
      {"a.toml", "<", FileKind::toml},
      {"-", "\x1F\x8B", FileKind::burrtools},
      {"-", "\n<?xml", FileKind::burrtools},
      {"-", "| x = 1\na b\nb\n", FileKind::dlx},
      {"-", "# note\nboard = '2x2'", FileKind::toml},
      {"-", "[[piece]]", FileKind::toml},
      {"-", "....\n....\n.##.\n.##.\n", FileKind::tetrominoes},
  };
  for (const auto& [name, bytes, kind] : cases) {
    EXPECT_EQ(formats::kind_of_file(name, bytes, FileKind::toml), kind) << bytes;
    EXPECT_EQ(formats::kind_of_file(name, bytes, FileKind::tetrominoes), kind) << bytes;
  }
  EXPECT_EQ(formats::kind_of_file("-", "hello\nworld", FileKind::toml), FileKind::toml);
}

}  // namespace
}  // namespace tessera::test
