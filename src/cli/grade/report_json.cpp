#include <algorithm>

#include <nlohmann/json.hpp>

#include "cli/grade/report.hpp"

namespace tessera::cli {
namespace {

using grading::max_shown_bytes;
using grading::Result;
using Json = nlohmann::ordered_json;

Json or_null(const std::string& text) {
  return text.empty() ? Json() : Json(text);
}

Json summary_of(const Result& result) {
  const bool ran = result.judgement.verdict != grading::Verdict::skipped;
  return {{"name", result.test.name},
          {"pieces", result.test.file.blocks.size()},
          {"verdict", name_of(result.judgement.verdict)},
          {"detail", result.judgement.detail},
          {"seconds", ran ? Json(result.run.seconds) : Json()}};
}

Json json_of(const Failure& failure) {
  Json entry = summary_of(failure.shrunk);
  entry["input"] = failure.shrunk.test.text();
  entry["file"] = or_null(failure.path);
  entry["expected"] = failure.expected;
  entry["stdout"] = failure.shrunk.run.out.substr(0, max_shown_bytes);
  entry["stderr"] = failure.shrunk.run.err.substr(0, max_shown_bytes);
  return entry;
}

void add_results(const GradeReport& report, Json& json) {
  json["cases"] = Json::array();
  for (const Result& result : report.results) {
    Json& entry = json["cases"].emplace_back(summary_of(result));
    entry["required"] = result.test.is_required();
    entry["group"] = name_of(result.test.group);
  }
  json["failures"] = Json::array();
  for (const Failure& failure : report.failures) json["failures"].push_back(json_of(failure));
  for (const grading::Group group : grading::groups) {
    const Tally tally = report.tally(group);
    json["groups"][std::string(name_of(group))] = {{"passed", tally.passed},
                                                   {"cases", tally.cases}};
  }
  json["first_failure"] = report.first_failure() ? summary_of(*report.first_failure()) : Json();
  json["seconds"] = report.seconds();
}

Json heading_of(const GradeReport& report, bool passed, bool complete) {
  return {{"subject", report.course.name},
          {"seed", report.seed},
          {"passed", passed},
          {"complete", complete},
          {"require", report.required_pieces}};
}

std::string dump(const Json& json) {
  return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace

std::string to_json(const GradeReport& report) {
  Json json = heading_of(report, report.passed(), report.complete);
  add_results(report, json);
  return dump(json);
}

std::string class_json(std::span<const GradeReport> reports) {
  const bool passed = std::all_of(reports.begin(), reports.end(),
                                  [](const GradeReport& report) { return report.passed(); });
  Json json = heading_of(reports[0], passed, reports.back().complete);
  for (const GradeReport& report : reports) {
    Json row = {{"folder", report.folder},
                {"passed", report.passed()},
                {"complete", report.complete},
                {"error", or_null(report.error)}};
    add_results(report, row);
    json["students"].push_back(std::move(row));
  }
  return dump(json);
}

}  // namespace tessera::cli
