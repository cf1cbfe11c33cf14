#include <map>

#include <gmock/gmock.h>

#include "support/program.hpp"

namespace tessera::test {
namespace {

using testing::HasSubstr;

TEST(Export, ChoosesTheFormatByExtensionOrFlag) {
  const Scratch scratch;
  const std::map<std::string, std::string> signs = {
      {"cnf", "\np cnf "}, {"lp", "\nSubject To\n"}, {"dlx", "\n| piece V\n"}};
  for (const auto& [format, sign] : signs) {
    const std::string path = scratch.path("soma." + format);
    EXPECT_EQ(run("tessera export examples/soma.toml -o " + path).exit, 0);
    EXPECT_THAT(contents(path), HasSubstr(sign));
    EXPECT_TRUE(run("tessera export examples/soma.toml --format " + format).out == contents(path));
  }
  EXPECT_EQ(run("tessera export examples/soma.toml -o " + scratch.path("soma.mps")).exit, 2);
}

TEST(Export, KeepsThePublishedCounts) {
  const std::string count = " --format dlx | tessera count -";
  EXPECT_EQ(run("tessera export examples/soma.toml" + count).out, "11520\n");
  EXPECT_EQ(run("tessera export examples/calendar.toml --leave May --leave 1" + count).out, "57\n");
  EXPECT_EQ(run("tessera export examples/queens.dlx" + count).out,
            run("tessera count examples/queens.dlx").out);
}

TEST(Export, ARefusalLeavesTheOldFile) {
  const Scratch scratch;
  const std::string old = scratch.write("old.dlx", "old");
  const Outcome outcome = run("tessera export - -o " + old,
                              "board = '10x12'\npieces = 'pentominoes'\n[defaults]\ncount = 2");
  EXPECT_EQ(outcome.exit, 2);
  EXPECT_THAT(outcome.err, HasSubstr("cannot state exactly 2 of piece F"));
  EXPECT_EQ(contents(old), "old");
}

}  // namespace
}  // namespace tessera::test
