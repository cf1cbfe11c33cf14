#include <algorithm>
#include <memory>

#include <sys/stat.h>

#include "cli/commands.hpp"
#include "cli/grade/report.hpp"
#include "cli/grade/runner.hpp"
#include "cli/io/files.hpp"
#include "cli/limits.hpp"

namespace tessera::cli {
namespace {

constexpr double shrinking_seconds = 5;

struct GradeOptions {
  std::vector<std::string> program;
  std::string subject{grading::course_01_edu.name};
  std::string format = "text";
  std::string save_folder = "tessera-failures";
  std::uint64_t seed = 1;
  double timeout = 10;
  double warm_up = 20;
};

const grading::Course& course_named(std::string_view name) {
  return *std::find_if(grading::courses.begin(), grading::courses.end(),
                       [&](const grading::Course& course) { return course.name == name; });
}

/// Returns the file's path. A folder that cannot be written must not cost the grader the report.
std::string save(const grading::Case& test, const std::string& folder) {
  std::string path = folder + "/" + test.name + ".txt";
  mkdir(folder.c_str(), 0777);
  try {
    write_file(path, text_of(test.file));
  } catch (const FileError& error) {
    print_note(error.what());
    return "";
  }
  return path;
}

void grade(const GradeOptions& options, GradeReport& report) {
  const grading::Course& course = report.course;
  const std::vector<grading::Case> cases = grading::cases_for(course, options.seed);
  Runner runner(options.program);
  const grading::Solver solver = [&](const std::string& text) {
    return runner.run(text, options.timeout);
  };

  const grading::TestFile two_blocks{{0xCC00, 0xCC00}};
  runner.run(text_of(two_blocks), options.timeout + options.warm_up);
  grading::run_cases(course, cases, solver, [&](grading::Result result) {
    report.results.push_back(std::move(result));
    if (options.format != "text") return;
    print(latest_row(report));
    flush_output();
  });

  double seconds_left = shrinking_seconds;
  for (const grading::Result& failure : grading::distinct_failures(report.results)) {
    const grading::Result shrunk = grading::shrink_failure(course, failure, solver, seconds_left);
    report.failures.push_back({shrunk, grading::expected_output(course, shrunk.test.file),
                               save(shrunk.test, options.save_folder)});
  }
  report.complete = true;
}

Exit run_grade(const GradeOptions& options) {
  GradeReport report{course_named(options.subject), options.seed};
  try {
    grade(options, report);
  } catch (const Interrupted&) {
    print_note("tessera: interrupted; the grade is incomplete");
  }
  print(options.format == "json" ? to_json(report) : conclusion(report));
  if (!report.complete) return Exit::cut_short;
  return report.passed() ? Exit::answered : Exit::failed;
}

}  // namespace

void add_grade(Command& root) {
  Command& command = root.command(
      "grade", "Grade someone's tetromino solver on good and bad files",
      {"tessera grade -- go run .", "tessera grade --subject 42 --timeout 2 -- ./fillit"});
  const auto options = std::make_shared<GradeOptions>();
  std::vector<std::string> subjects(grading::courses.size());
  std::transform(grading::courses.begin(), grading::courses.end(), subjects.begin(),
                 [](const grading::Course& course) { return course.name; });

  command
      .texts("PROGRAM", "", options->program,
             "The solver and its arguments, after --; a file's path is added to them")
      .required = true;
  command.choice("--subject", "NAME", options->subject, subjects,
                 "Whose rules apply (default: 01-edu)");
  command.number("--seed", "S", options->seed, 0, any_number, "Picks the cases (default: 1)");
  command.option("--timeout", "TIME", "For each case, in seconds or as 250ms, 5m (default: 10)",
                 [options](const std::string& value) { options->timeout = parse_seconds(value); });
  command.option("--warm-up", "TIME", "Extra time for the first, untimed run (default: 20)",
                 [options](const std::string& value) { options->warm_up = parse_seconds(value); });
  command.text("--save", "FOLDER", options->save_folder,
               "Where failing inputs go (default: tessera-failures)");
  command.choice("--format", "FORMAT", options->format, {"text", "json"}, "The report's form");
  command.run = [options] { return run_grade(*options); };
}

}  // namespace tessera::cli
