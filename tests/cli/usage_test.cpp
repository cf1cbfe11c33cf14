#include <gmock/gmock.h>

#include "support/program.hpp"
#include "tessera/version.hpp"

namespace tessera::test {
namespace {

using testing::HasSubstr;

TEST(Usage, PrintsTheVersion) {
  const Outcome outcome = run("tessera --version");
  EXPECT_EQ(outcome.exit, 0);
  EXPECT_EQ(outcome.out, "tessera " + std::string(version()) + "\n");
}

TEST(Usage, HelpHasAnExample) {
  const Outcome outcome = run("tessera --help");
  EXPECT_EQ(outcome.exit, 0);
  EXPECT_THAT(outcome.out, HasSubstr("Examples:\n  tessera "));
}

TEST(Usage, BadUsageExitsWithTwoAndNothingOnStandardOutput) {
  for (const char* command : {"tessera", "tessera nonsense", "tessera --nonsense"}) {
    const Outcome outcome = run(command);
    EXPECT_EQ(outcome.exit, 2) << command;
    EXPECT_EQ(outcome.out, "") << command;
    EXPECT_THAT(outcome.err, HasSubstr("--help")) << command;
  }
}

TEST(Usage, ControlCharactersFromAFileDoNotReachTheTerminal) {
  EXPECT_THAT(run("tessera count -", "fill = fal\n").err, HasSubstr("saw 'fal\\x0a'\n"));
  const std::string domino = R"(board = "2x2"
                                piece = [{name = "\u001b[2J", shape = "####"}])";
  EXPECT_THAT(run("tessera count -", domino).err, HasSubstr("piece \\x1b[2J fits nowhere"));
}

TEST(Usage, C1ControlsAreEscapedInResultsToo) {
  const std::string problem = "a\xC2\x9B\na\xC2\x9B\n";
  EXPECT_EQ(run("tessera solve -", problem).out, "a\\u009b\n");
  EXPECT_THAT(run("tessera solve - --format json", problem).out, HasSubstr(R"([["a\u009b"]])"));
}

TEST(Usage, TheDefaultIsOneThreadForEachCoreAllowed) {
  const Outcome outcome =
      run("taskset -c $(cut -d ' ' -f 39 /proc/self/stat) "
          "tessera count examples/soma.toml --estimate");
  EXPECT_THAT(outcome.out, HasSubstr(" on 1 thread"));
}

}  // namespace
}  // namespace tessera::test
