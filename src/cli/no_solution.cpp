#include "cli/no_solution.hpp"

#include <exception>

#include "formats/text/escape.hpp"
#include "render/refutation_picture.hpp"
#include "tessera/apart.hpp"
#include "tessera/json.hpp"
#include "tessera/refutation.hpp"

namespace tessera::cli {
namespace {

std::string report_of(const Puzzle& puzzle, const Refutation& refutation) {
  if (refutation.reasons.empty() && refutation.notes.empty()) {
    return "No solution: the search was exhaustive, and every possibility was tried.\n";
  }
  std::string text = "No solution:\n";
  for (const std::vector<std::string>& sentences : {refutation.reasons, refutation.notes}) {
    for (const std::string& line : sentences) text += "  " + formats::escape_controls(line) + '\n';
  }
  if (refutation.evidence) text += '\n' + evidence_text(puzzle, *refutation.evidence);
  return text;
}

}  // namespace

void add_why_option(Command& command, std::string& path) {
  command.text("--why", "FILE", path,
               "If there is no solution, draw the evidence in FILE (.svg, .png or .pdf), or write "
               "it (.txt or .json)");
}

NoSolutionReport::NoSolutionReport(const Question& question, const std::string& why_path)
    : question_(question) {
  if (why_path.empty()) return;
  try {
    why_.emplace(OutputFlags{{"svg", "png", "pdf", "text", "json"}, "", why_path});
  } catch (const InputError&) {
    throw InputError("the file for --why must end in .svg, .png, .pdf, .txt or .json");
  }
  if (why_->is_picture() && std::holds_alternative<ExactCover>(question.problem)) {
    throw InputError("a DLX problem has no board to draw; give --why a .txt or .json file");
  }
}

NoSolutionReport::~NoSolutionReport() {
  if (given_ || std::uncaught_exceptions() > 0) return;
  warn_if_given("--why", "it is only for a puzzle that is shown to have no solution");
}

std::string NoSolutionReport::give(const Control& control) {
  given_ = true;
  const auto* problem = std::get_if<ExactCover>(&question_.problem);
  const Puzzle puzzle = problem != nullptr ? Puzzle{} : std::get<Puzzle>(question_.problem);
  Refutation refutation;
  if (problem != nullptr) {
    refutation.reasons = why_no_cover(*problem);
  } else if (question_.apart) {
    refutation = explain_none_apart(puzzle, control);
  } else {
    refutation = explain_no_solution(puzzle, control);
  }
  const std::string report = report_of(puzzle, refutation);
  std::string json = refutation_json(puzzle, refutation);
  print_note(report);
  if (!why_) return json;
  if (!refutation.complete) throw Abandoned();
  if (why_->is_picture()) {
    why_->draw(render::draw_refutation(puzzle, refutation));
  } else {
    why_->write(why_->format() == "json" ? json + '\n' : report);
  }
  why_->commit();
  return json;
}

}  // namespace tessera::cli
