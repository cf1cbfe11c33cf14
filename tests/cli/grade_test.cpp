#include <csignal>
#include <sstream>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "formats/pack/xml.hpp"
#include "support/program.hpp"

namespace tessera::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

/// Grades shell scripts in a folder of their own, which also holds the temporary files.
class GradeCommand : public testing::Test {
 protected:
  [[nodiscard]] std::string grade_line(const std::string& script, const std::string& flags) const {
    return "TMPDIR=tmp tessera grade " + flags + " -- sh " + scratch_.write("solver.sh", script);
  }

  [[nodiscard]] Outcome in_folder(const std::string& line) const {
    return run("cd " + scratch_.path("") + " && mkdir -p tmp; " + line, "for tessera alone");
  }

  [[nodiscard]] Outcome grade(const std::string& script, const std::string& flags = "") const {
    return in_folder(grade_line(script, flags));
  }

  /// Scripts list in "ids" the processes that they start.
  void expect_nothing_left() const {
    std::istringstream ids(contents(scratch_.path("ids")));
    int count = 0;
    for (pid_t id = 0; ids >> id; ++count) EXPECT_NE(kill(id, 0), 0) << id << " still runs";
    EXPECT_GT(count, 0);
    EXPECT_TRUE(std::filesystem::is_empty(scratch_.path("tmp")));
  }

  Scratch scratch_;
};

TEST_F(GradeCommand, EachDropInPassesItsOwnSubject) {
  for (const std::string arguments :
       {"-- tetris-optimizer", "--subject original -- tetrisoptimizre", "--subject 42 -- fillit"}) {
    const Outcome outcome = in_folder("tessera grade --format json " + arguments);
    EXPECT_EQ(outcome.exit, 0) << arguments;
    const auto report = nlohmann::json::parse(outcome.out);
    EXPECT_EQ(report["passed"], true);
    EXPECT_GT(report["cases"].size(), 30);
    for (const auto& test : report["cases"]) EXPECT_EQ(test["verdict"], "pass") << test;
  }
  EXPECT_FALSE(std::filesystem::exists(scratch_.path("tessera-failures")));
}

TEST_F(GradeCommand, AFailureIsShrunkSavedAndShown) {
  const Outcome outcome = grade("exec tetrisoptimizre \"$1\"", "--save kept");
  EXPECT_EQ(outcome.exit, 1);
  EXPECT_THAT(outcome.out, HasSubstr("  input, saved as kept/one-block.txt:\n"));
  EXPECT_THAT(outcome.out, HasSubstr("  expected:\n    AA\n    AA\n  printed:\n    ERROR\n"));
  EXPECT_EQ(contents(scratch_.path("kept/one-block.txt")), "##..\n##..\n....\n....\n");
}

TEST_F(GradeCommand, OnlyTheLatestFailuresStayInTheFolder) {
  EXPECT_EQ(grade("echo").exit, 1);
  EXPECT_TRUE(std::filesystem::exists(scratch_.path("tessera-failures/empty-file.txt")));
  scratch_.write("tessera-failures/mine.txt", "####\n");
  scratch_.write("tessera-failures/diagonal.txt", "my notes\n");
  EXPECT_EQ(grade("exec tetris-optimizer \"$1\"").exit, 0);
  EXPECT_EQ(in_folder("ls -A tessera-failures").out, "diagonal.txt\nmine.txt\n");
}

TEST_F(GradeCommand, ShowsWhatDiffersWhenOnlyTheMannerIsWrong) {
  const Outcome outcome = grade("fillit \"$1\" | sed 's/r$/r /'; exit 7", "--subject 42");
  EXPECT_THAT(outcome.out, HasSubstr("  expected:\n    error$\n  printed:\n    error $\n"));
  EXPECT_THAT(outcome.out, HasSubstr("  expected: exit status 0\n  exited with: 7\n"));
}

TEST_F(GradeCommand, TheTeachersFilesAreJudgedUnderTheSubjectAndLeftAlone) {
  std::filesystem::create_directory(scratch_.path("exam"));
  const std::string windows = "##..\r\n##..\r\n....\r\n....\r\n";
  scratch_.write("exam/one-block.txt", windows);
  scratch_.write("exam/one-block.out", "AA\nAA\n");
  scratch_.write("exam/diagonal.txt", "#...\n");
  EXPECT_EQ(grade("fillit \"$1\"", "--cases exam --subject 42").exit, 0);
  const Outcome outcome = grade("fillit \"$1\" | sed s/error/ERROR/", "--cases exam --save exam");
  EXPECT_EQ(outcome.exit, 1);
  EXPECT_THAT(outcome.out, ContainsRegex("one-block.txt .* rejects-good-file"));
  EXPECT_THAT(outcome.out, ContainsRegex("diagonal.txt [^\n]* pass"));
  EXPECT_THAT(outcome.out, HasSubstr("input, from exam/one-block.txt:\n    ##..\\x0d\n"));
  EXPECT_EQ(in_folder("cat exam/*.txt").out, "#...\n" + windows);
  EXPECT_EQ(grade("", "--cases absent").exit, 2);
}

TEST_F(GradeCommand, JunitFailsJustWhatCounts) {
  const std::string script =
      "[ $(wc -l <\"$1\") -lt 55 ] && exec tetris-optimizer \"$1\"; printf '<\\1&'";
  const Outcome outcome = grade(script, "--format junit");
  EXPECT_EQ(outcome.exit, 1);
  const formats::XmlElement document = formats::read_xml(outcome.out, 4);
  const formats::XmlElement& suite = document.child("testsuites").child("testsuite");
  EXPECT_EQ(*suite.attribute("tests"), std::to_string(suite.children.size()));
  EXPECT_EQ(*suite.attribute("failures"), "1");
  EXPECT_EQ(*suite.attribute("skipped"), "7");
  const formats::XmlElement& failed = suite.children.at(suite.children.size() - 8);
  EXPECT_EQ(*failed.attribute("name"), "tight-12");
  EXPECT_THAT(failed.child("failure").text, HasSubstr("printed:\n    <\\x01&\n"));
}

TEST_F(GradeCommand, LargeCasesCountOnlyIfRequired) {
  const std::string script = "[ $(wc -l <\"$1\") -lt 60 ] && tetris-optimizer \"$1\"";
  EXPECT_EQ(grade(script, "--require 14").exit, 1);
  const Outcome outcome = grade(script);
  EXPECT_EQ(outcome.exit, 0);
  EXPECT_THAT(outcome.out, ContainsRegex("random-26 .* wrong-answer"));
}

TEST_F(GradeCommand, ArgumentsArriveUntouchedThenAnAbsolutePathAndNoInput) {
  const std::string script = "printf '<%s>' \"$@\" \"$(cat)\" >seen";
  EXPECT_EQ(in_folder(grade_line(script, "") + " '$HOME; *' '[a,b]' --seed '' -- -h").exit, 1);
  EXPECT_THAT(contents(scratch_.path("seen")),
              testing::MatchesRegex("<\\$HOME; \\*><\\[a,b]><--seed><><--><-h></.*\\.txt><>"));
}

TEST_F(GradeCommand, TheFirstRunMayTakeLonger) {
  const std::string script = "[ -e started ] || { : >started; sleep 0.2; : >built; }";
  EXPECT_EQ(grade(script, "--timeout 50ms").exit, 1);
  EXPECT_TRUE(std::filesystem::exists(scratch_.path("built")));
}

TEST_F(GradeCommand, ReportsAHangAndEndsItsChildren) {
  const Outcome outcome =
      grade("trap '' TERM; sleep 100 & echo $$ $! >>ids; wait", "--timeout 50ms --warm-up 200ms");
  EXPECT_EQ(outcome.exit, 1);
  EXPECT_THAT(outcome.out, ContainsRegex("empty-file .* timeout"));
  expect_nothing_left();
}

TEST_F(GradeCommand, EndsChildrenThatOutliveTheSolverOrLeaveItsGroup) {
  const std::string script =
      "sleep 100 & echo $! >>ids; setsid sleep 100 & echo $! >>ids; tetris-optimizer \"$1\"";
  EXPECT_EQ(grade(script).exit, 0);
  expect_nothing_left();
}

TEST_F(GradeCommand, ReportsACrashEvenAfterARightAnswer) {
  const Outcome outcome = grade("ulimit -c 0; tetris-optimizer \"$1\"; kill -SEGV $$");
  EXPECT_EQ(outcome.exit, 1);
  EXPECT_THAT(outcome.out, ContainsRegex("diagonal .* crash .*signal 11"));
}

TEST_F(GradeCommand, ReportsAFloodOnEitherStream) {
  for (const char* script : {"exec yes", "exec yes >&2"}) {
    const Outcome outcome = grade(script);
    EXPECT_EQ(outcome.exit, 1);
    EXPECT_THAT(outcome.out, ContainsRegex("empty-file .* flood"));
    EXPECT_LT(outcome.out.size(), 20'000);
  }
}

TEST_F(GradeCommand, ASolversBytesStayText) {
  const std::string script = R"(printf '\033[2J\377\302\233"\n')";
  EXPECT_THAT(grade(script).out, HasSubstr("printed:\n    \\x1b[2J\u00FF\\u009b\"\n"));
  const auto report = nlohmann::json::parse(grade(script, "--format json").out);
  EXPECT_EQ(report["failures"][0]["stdout"], "\033[2J\uFFFD\u009B\"\n");
}

TEST_F(GradeCommand, ASignalEndsTheSolverFirst) {
  for (const std::string signal : {"INT", "TERM", "HUP"}) {
    const Outcome outcome = grade("sleep 100 & echo $$ $! >>ids; kill -" + signal + " $PPID; wait");
    EXPECT_EQ(outcome.exit, 3);
    EXPECT_THAT(outcome.out, HasSubstr("INTERRUPTED"));
    expect_nothing_left();
  }
}

TEST_F(GradeCommand, AClosedPipeEndsItQuietly) {
  EXPECT_EQ(in_folder(grade_line("echo $$ >>ids; sleep 0.05", "") + " | true").err, "");
  expect_nothing_left();
}

TEST_F(GradeCommand, AProgramThatCannotStartIsBadUsage) {
  const Outcome outcome = in_folder("tessera grade -- ./absent");
  EXPECT_EQ(outcome.exit, 2);
  EXPECT_THAT(outcome.err, HasSubstr("./absent: cannot run"));
}

}  // namespace
}  // namespace tessera::test
