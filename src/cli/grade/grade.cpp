#include <algorithm>
#include <filesystem>
#include <memory>

#include "cli/commands.hpp"
#include "cli/grade/case_files.hpp"
#include "cli/grade/report.hpp"
#include "cli/grade/runner.hpp"
#include "cli/io/stop.hpp"
#include "cli/limits.hpp"

namespace tessera::cli {
namespace {

constexpr double shrinking_seconds = 5;

struct GradeOptions {
  std::vector<std::string> program;
  std::vector<std::string> folders;
  std::optional<std::string> cases_folder;
  std::string subject{grading::course_01_edu.name};
  std::string format = "text";
  std::string save_folder = "tessera-failures";
  int required_pieces = grading::default_required_pieces;
  std::uint64_t seed = 1;
  double timeout = 10;
  double warm_up = 20;
};

void show(const std::string& text) {
  print(text);
  flush_output();
}

/// Puts any number of solvers through the same cases.
class Grader {
 public:
  explicit Grader(const GradeOptions& options)
      : options_(options),
        course_(grading::course_named(options.subject)),
        cases_(grading::cases_for(course_, options.seed, options.required_pieces,
                                  options.cases_folder
                                      ? read_own_cases(*options.cases_folder, course_)
                                      : std::vector<grading::Case>())) {}

  [[nodiscard]] const std::vector<grading::Case>& cases() const { return cases_; }

  /// An empty `folder` is the current one. Where a class is graded, a solver that cannot be run
  /// fails; otherwise that is thrown.
  [[nodiscard]] GradeReport grade(const std::string& folder, const std::string& save_folder) const {
    GradeReport report{course_, options_.seed, options_.required_pieces, folder};
    try {
      run_and_shrink(report);
    } catch (const Abandoned&) {
      print_note("tessera: interrupted; the grade is incomplete");
      return report;
    } catch (const CannotRun& error) {
      if (options_.folders.empty()) throw;
      report.error = error.what();
      for (const grading::Case& test : std::span(cases_).subspan(report.results.size())) {
        report.results.push_back({test, {}, {grading::Verdict::skipped, report.error}});
      }
    }
    if (may_save_in(save_folder)) save_failures(report.failures, save_folder);
    report.complete = true;
    return report;
  }

 private:
  void run_and_shrink(GradeReport& report) const {
    const Program program{options_.program, report.folder};
    const grading::Solver solver = [&](const std::string& text) {
      return run_solver(program, text, options_.timeout, signals_);
    };
    const grading::TestFile two_blocks{{0xCC00, 0xCC00}};
    run_solver(program, text_of(two_blocks), options_.timeout + options_.warm_up, signals_);
    grading::run_cases(course_, cases_, solver, [&](grading::Result result) {
      report.results.push_back(std::move(result));
      if (options_.format == "text" && options_.folders.empty()) show(latest_row(report));
    });

    double seconds_left = shrinking_seconds;
    for (const grading::Result& failure : grading::distinct_failures(report.results)) {
      const grading::Result shrunk = shrink_failure(course_, failure, solver, seconds_left);
      report.failures.push_back({shrunk, expected_output(course_, shrunk.test),
                                 shrunk.test.own ? shrunk.test.own->path : ""});
    }
  }

  [[nodiscard]] bool may_save_in(const std::string& folder) const {
    std::error_code absent;
    if (!std::filesystem::equivalent(folder, options_.cases_folder.value_or(""), absent))
      return true;
    print_note("tessera: warning: " + folder + " holds the cases, so no failure is saved there");
    return false;
  }

  const GradeOptions& options_;
  SignalWatch signals_;
  grading::Course course_;
  std::vector<grading::Case> cases_;
};

Exit grade_one(const GradeOptions& options, const Grader& grader) {
  const GradeReport report = grader.grade("", options.save_folder);
  print(options.format == "json"    ? to_json(report)
        : options.format == "junit" ? to_junit({&report, 1})
        : options.format == "csv"   ? to_csv(report)
                                    : conclusion(report));
  if (!report.complete) return Exit::cut_short;
  return report.passed() ? Exit::answered : Exit::failed;
}

std::string class_ending(const GradeOptions& options, const ClassTable& table,
                         std::span<const GradeReport> reports) {
  const Reprieve reprieve;  // Hours of grading may be in the reports.
  if (options.format == "json") return class_json(reports);
  if (options.format == "junit") return to_junit(reports);
  return options.format == "text" ? table.conclusion(reports) : "";
}

Exit grade_class(const GradeOptions& options, const Grader& grader) {
  const ClassTable table(options.folders, grader.cases());
  const std::vector<std::string> names = short_names(options.folders);
  if (options.format == "text") show(table.heading());
  if (options.format == "csv") show(class_csv_heading());
  std::vector<GradeReport> reports;
  bool passed = true;
  for (const std::string& folder : options.folders) {
    reports.push_back(grader.grade(folder, options.save_folder + '/' + names[reports.size()]));
    if (options.format == "text") show(table.row(reports.back()));
    if (options.format == "csv") show(class_csv_row(reports.back()));
    passed = passed && reports.back().passed();
    if (!reports.back().complete) break;
  }
  const bool complete = reports.back().complete;
  show(class_ending(options, table, reports));
  return !complete ? Exit::cut_short : passed ? Exit::answered : Exit::failed;
}

Exit run_grade(const GradeOptions& options) {
  // The flag library takes the separator for a folder if none comes before it.
  const auto is_missing = [](const std::string& name) { return name.empty() || name == "--"; };
  if (std::any_of(options.folders.begin(), options.folders.end(), is_missing)) {
    throw InputError("--each: a folder's name is missing");
  }
  const Grader grader(options);
  return options.folders.empty() ? grade_one(options, grader) : grade_class(options, grader);
}

}  // namespace

void add_grade(Command& root) {
  Command& command = root.command(
      "grade", "Grade someone's tetromino solver, or a class's, on good and bad files",
      {"tessera grade -- go run .", "tessera grade --subject 42 --timeout 2 -- ./fillit",
       "tessera grade --each class/* --cases exam --format csv -- go run ."});
  const auto options = std::make_shared<GradeOptions>();
  command
      .texts("PROGRAM", "", options->program,
             "The solver and its arguments, after --; a file's path is added to them")
      .required = true;
  command.choice("--subject", "NAME", options->subject, grading::course_names(),
                 "Whose rules apply (default: 01-edu)");
  command.texts("--each", "FOLDER", options->folders,
                "Run the solver in each of these folders, and give each a row");
  command.option("--cases", "FOLDER", "Add the files of this folder as cases",
                 [options](const std::string& value) { options->cases_folder = value; });
  command.number("--require", "N", options->required_pieces, 0, square::max_pieces,
                 "Good files of up to N pieces count (default: 12)");
  command.number("--seed", "S", options->seed, 0, any_number, "Picks the cases (default: 1)");
  command.option("--timeout", "TIME", "For each case, in seconds or as 250ms, 5m (default: 10)",
                 [options](const std::string& value) { options->timeout = parse_seconds(value); });
  command.option("--warm-up", "TIME", "Extra time for the first, untimed run (default: 20)",
                 [options](const std::string& value) { options->warm_up = parse_seconds(value); });
  command.text("--save", "FOLDER", options->save_folder,
               "Where failing inputs go (default: tessera-failures)");
  command.choice("--format", "FORMAT", options->format, {"text", "json", "csv", "junit"},
                 "The report's form");
  command.run = [options] { return run_grade(*options); };
}

}  // namespace tessera::cli
