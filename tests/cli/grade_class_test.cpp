#include <csignal>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "support/program.hpp"

namespace tessera::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

class GradeClass : public testing::Test {
 protected:
  void add_student(const std::string& folder, const std::string& script) const {
    std::filesystem::create_directories(scratch_.path(folder));
    std::filesystem::permissions(scratch_.write(folder + "/solve", "#!/bin/sh\n" + script),
                                 std::filesystem::perms::owner_all);
  }

  [[nodiscard]] Outcome grade(const std::string& flags) const {
    return run("cd " + scratch_.path("") + " && tessera grade " + flags + " -- ./solve -x");
  }

  Scratch scratch_;
};

TEST_F(GradeClass, OneRightOneWrongAndOneThatHangs) {
  add_student("class/hangs",
              "[ -s \"$2\" ] || { echo $$ >id; exec sleep 100; }; exec ../right/solve \"$@\"");
  add_student("class/right", "exec tetris-optimizer \"$2\"");
  add_student("class/wrong", "tetris-optimizer \"$2\" | tr AB BA");
  const Outcome outcome = grade("--format json --timeout 2 --each class/*");
  EXPECT_EQ(outcome.exit, 1);
  const auto students = nlohmann::json::parse(outcome.out)["students"];
  ASSERT_EQ(students.size(), 3);
  EXPECT_EQ(students[0]["first_failure"]["verdict"], "timeout");
  EXPECT_GE(students[0]["seconds"], 2);
  EXPECT_NE(kill(std::stoi(contents(scratch_.path("class/hangs/id"))), 0), 0);
  EXPECT_EQ(students[1]["folder"], "class/right");
  EXPECT_EQ(students[1]["passed"], true);
  EXPECT_EQ(students[1]["first_failure"], nullptr);
  EXPECT_EQ(students[2]["groups"]["bad"], R"({"passed": 13, "cases": 13})"_json);
  EXPECT_EQ(students[2]["first_failure"]["name"], "one-block");
  EXPECT_EQ(students[2]["failures"][0]["file"], "tessera-failures/class_wrong/one-block.txt");
}

TEST_F(GradeClass, WhatCannotRunOrSpoilsItsInputCostsOnlyItsRow) {
  add_student("a", "rm solve");
  add_student("b", "rm \"$2\"; mkfifo \"$2\"; kill -KILL 0");
  add_student("c", "[ \"$PWD\" -ef . ] && exec tetris-optimizer \"$2\"");
  scratch_.write("notes", "");
  const Outcome outcome = grade("--each absent notes a b c");
  EXPECT_EQ(outcome.exit, 1);
  EXPECT_THAT(outcome.out, ContainsRegex("\nabsent +FAIL +0/13 [^\n]*absent: cannot enter"));
  EXPECT_THAT(outcome.out, ContainsRegex("\nnotes +FAIL [^\n]*not a folder"));
  EXPECT_THAT(outcome.out, ContainsRegex("\na +FAIL [^\n]*solve: cannot run"));
  EXPECT_THAT(outcome.out, ContainsRegex("\nb +FAIL [^\n]*crash on empty-file"));
  EXPECT_THAT(outcome.out, ContainsRegex("\nc +PASS +13/13 .*\n1 of 5 passed"));
  EXPECT_EQ(grade("--each c").exit, 0);
  EXPECT_EQ(grade("--each").exit, 2);
}

TEST_F(GradeClass, FolderNamesStayTextInASpreadsheet) {
  const std::string csv =
      grade("--format csv --each '=1+1' @a 007 1e5 Mar-1 TRUE 'a,\"b' 'x;=1' 'a\nb' 01-ann april")
          .out;
  for (const std::string field : {"'=1+1", "'@a", "'007", "'1e5", "'Mar-1", "'TRUE", R"("a,""b")",
                                  R"("x;=1")", "a\\x0ab", "01-ann", "april"}) {
    EXPECT_THAT(csv, HasSubstr('\n' + field + ",FAIL,0,"));
  }
  EXPECT_THAT(csv, HasSubstr(",skipped,\"'=1+1: cannot enter"));
}

TEST_F(GradeClass, AnInterruptionKeepsTheRowsSoFar) {
  add_student("a", "exec tetris-optimizer \"$2\"");
  add_student("b", "kill -TERM $PPID; exec sleep 100");
  const Outcome outcome = grade("--format json --each a b a");
  EXPECT_EQ(outcome.exit, 3);
  const auto report = nlohmann::json::parse(outcome.out);
  EXPECT_EQ(report["complete"], false);
  ASSERT_EQ(report["students"].size(), 2);
  EXPECT_EQ(report["students"][0]["passed"], true);
}

}  // namespace
}  // namespace tessera::test
