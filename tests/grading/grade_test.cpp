#include "grading/grade.hpp"

#include <set>

#include <gmock/gmock.h>

#include "grading/effort.hpp"
#include "student.hpp"
#include "support/rounds.hpp"

namespace tessera::grading {
namespace {

using test::Mistake;
using testing::ElementsAre;
using testing::IsEmpty;

Solver student(const Course& course, Mistake mistake) {
  return [=](const std::string& text) { return test::student_solver(course, mistake, text); };
}

std::vector<Result> results_of(const Course& course, const Solver& solver, std::uint64_t seed = 1) {
  std::vector<Result> results;
  run_cases(course, cases_for(course, seed), solver,
            [&](Result result) { results.push_back(std::move(result)); });
  return results;
}

std::vector<std::string_view> failures_of(const Course& course, Mistake mistake,
                                          std::uint64_t seed = 1) {
  std::vector<std::string_view> names;
  for (const Result& result :
       distinct_failures(results_of(course, student(course, mistake), seed))) {
    names.push_back(name_of(result.judgement.verdict));
  }
  return names;
}

TEST(Grade, PlainBacktrackingPassesEverySubject) {
  for (const Course& course : courses) {
    for (const std::uint64_t seed : {1, 2, 3}) {
      EXPECT_THAT(failures_of(course, Mistake::none, seed), IsEmpty()) << course.name << seed;
      if (test::slowed) break;
    }
  }
}

TEST(Grade, CatchesEachPlantedMistake) {
  const std::vector<std::pair<Mistake, std::string_view>> planted = {
      {Mistake::accepts_diagonals, "accepts-bad-file"},
      {Mistake::accepts_halves, "accepts-bad-file"},
      {Mistake::ignores_stray_characters, "accepts-bad-file"},
      {Mistake::starts_at_four, "not-smallest"},
      {Mistake::never_backtracks, "not-smallest"},
      {Mistake::turns_pieces, "wrong-answer"},
      {Mistake::forgets_a_shape, "rejects-good-file"}};
  std::uint64_t seed = 0;
  for (const auto& [mistake, verdict] : planted) {
    for (const Course& course : {course_01_edu, course_original}) {
      EXPECT_THAT(failures_of(course, mistake, ++seed), testing::Contains(verdict)) << seed;
    }
    if (test::slowed) break;
  }
}

TEST(Grade, Only01EduForgivesTheManner) {
  const std::vector<std::pair<Mistake, std::string_view>> planted = {
      {Mistake::scans_by_column, "not-canonical"},
      {Mistake::adds_a_blank_line, "wrong-format"},
      {Mistake::errors_on_stderr, "wrong-format"},
      {Mistake::always_exits_one, "wrong-exit-status"}};
  for (const auto& [mistake, verdict] : planted) {
    EXPECT_THAT(failures_of(course_01_edu, mistake), IsEmpty()) << verdict;
    EXPECT_THAT(failures_of(course_42, mistake), ElementsAre(verdict));
  }
}

TEST(Grade, TheErrorWordMayComeWithAnyExitStatus) {
  for (const Course& course : courses) {
    EXPECT_THAT(failures_of(course, Mistake::always_exits_zero), IsEmpty()) << course.name;
  }
}

TEST(Grade, Under42TwentySevenPiecesMustBeRefusedWhateverIsRequired) {
  for (const int required_pieces : {0, default_required_pieces}) {
    const std::vector<Case> cases = cases_for(course_42, 1, required_pieces);
    const auto too_many = std::find_if(
        cases.begin(), cases.end(), [](const Case& test) { return test.file.blocks.size() == 27; });
    ASSERT_NE(too_many, cases.end());
    EXPECT_TRUE(too_many->is_required());
    EXPECT_EQ(judge(course_42, *too_many, {.out = "AA\nAA\n"}).verdict, Verdict::accepts_bad_file);
  }
}

TEST(Grade, QuotesTheCauseOfACrash) {
  const std::string frames =
      "Traceback (most recent call last):\n  File \"a.py\", line 1\n    f()\n";
  const std::string long_cause = "ValueError: invalid literal for int() with base 10: '#'";
  const std::pair<std::string, std::string> cases[] = {
      {frames + long_cause + "\nmake: *** Error 1\n", long_cause},
      {frames + "KeyError: 1\n\nDuring handling:\n\n" + frames + "OSError\n", "OSError"},
      {"Exception in thread Thread-1:\n" + frames + "KeyError: 1\n", "KeyError: 1"},
      {"  File \"a.py\", line 1\n    (\n    ^\nSyntaxError: no\n", "SyntaxError: no"},
      {"\nthread 'main' panicked at a.rs:2:5:\nno file\n",
       "thread 'main' panicked at a.rs:2:5: no file"},
      {"panic: \u009B2J\n", "panic: \\u009b2J"}};
  for (const auto& [err, cause] : cases) {
    EXPECT_EQ(judge(course_01_edu, {}, {.code = 1, .err = err}).detail,
              "it ended with '" + cause + "'");
  }
}

TEST(Grade, TellsAGoPanicFromAnErrorUnderGoRun) {
  const Case empty;
  const auto verdict = [&](const std::string& out, const std::string& err) {
    return judge(course_01_edu, empty, {.code = 1, .out = out, .err = err}).verdict;
  };
  EXPECT_EQ(verdict("", "ERROR\nexit status 1\n"), Verdict::pass);
  EXPECT_EQ(verdict("", "panic: runtime error: index out of range\n"), Verdict::crash);
  EXPECT_EQ(verdict("AA\nAA\n", "ERROR\n"), Verdict::accepts_bad_file);
  EXPECT_EQ(verdict("Error\n", ""), Verdict::wrong_answer);
}

TEST(Grade, StopsRunningASolverThatAlwaysHangs) {
  int runs = 0;
  const std::vector<Result> results = results_of(course_42, [&](const std::string&) {
    ++runs;
    return grading::Run{.end = grading::Run::End::timed_out};
  });
  EXPECT_EQ(runs, max_timeouts_in_a_row);
  EXPECT_EQ(results.back().judgement.verdict, Verdict::skipped);
}

TEST(Cases, RequiredOnesHoldEveryShapeAndAreFair) {
  std::set<int> shapes;
  for (const Case& test : cases_for(course_original, 7)) {
    if (test.group != Group::good) continue;
    for (const Tetromino block : test.file.blocks) shapes.insert(square::shape_of(block).value());
    EXPECT_TRUE(plain_effort(test.file.blocks, max_required_effort)) << test.name;
  }
  EXPECT_EQ(shapes.size(), square::shape_count);
}

TEST(Cases, NoneTestsWhatTheSubjectLeavesOpen) {
  for (const Course& course : {course_01_edu, course_original}) {
    for (const Case& test : cases_for(course, 1)) {
      const std::string text = text_of(test.file);
      EXPECT_LE(test.file.blocks.size(), 26);
      EXPECT_THAT(text, testing::Not(testing::ContainsRegex("^\n|\n\n\n|\n\n$|[^\n]$|\r| ")));
    }
  }
}

Result shrunk(Mistake mistake, double seconds) {
  const Solver solver = student(course_01_edu, mistake);
  const Result first = distinct_failures(results_of(course_01_edu, solver)).front();
  return shrink_failure(course_01_edu, first, solver, seconds);
}

TEST(Shrink, KeepsOnlyWhatMakesTheSolverFail) {
  EXPECT_THAT(shrunk(Mistake::forgets_a_shape, 1).test.file.blocks, ElementsAre(0x8C40));
  const Result diagonal = shrunk(Mistake::accepts_diagonals, 1);
  EXPECT_EQ(diagonal.test.file.blocks.size(), 1);
  EXPECT_THAT(diagonal.judgement.detail, testing::StartsWith("piece A hangs together"));
}

TEST(Shrink, KeepsBothSidesOfAMissingBlankLine) {
  const Solver silent = [](const std::string&) { return grading::Run{}; };
  const Case test{"", {{0xCC00, 0xF000, 0x8888, 0xE400}, Fault::no_blank_line, 1}};
  double seconds = 1;
  const Result result =
      shrink_failure(course_01_edu, {test, {}, {Verdict::wrong_answer}}, silent, seconds);
  EXPECT_EQ(text_of(result.test.file), "####\n....\n....\n....\n#...\n#...\n#...\n#...\n");
}

TEST(Shrink, StartsNoTrialOnceItsTimeIsUp) {
  EXPECT_EQ(shrunk(Mistake::accepts_diagonals, 0).test.file.blocks.size(), 3);
}

}  // namespace
}  // namespace tessera::grading
