#include <sstream>

#include <fmt/core.h>
#include <pugixml.hpp>

#include "cli/grade/report.hpp"
#include "formats/text/escape.hpp"
#include "formats/text/lines.hpp"
#include "render/printable.hpp"

namespace tessera::cli {
namespace {

using grading::Verdict;
using pugi::xml_node;

/// XML cannot hold every character, even escaped.
void set(xml_node node, const char* attribute, std::string_view text) {
  node.append_attribute(attribute) = render::printable(formats::escape_controls(text)).c_str();
}

void set_time(xml_node node, double seconds) {
  set(node, "time", fmt::format("{:.3f}", seconds));
}

xml_node add_case(xml_node suite, std::string_view name, std::string_view group, double seconds) {
  xml_node test = suite.append_child("testcase");
  set(test, "name", name);
  set(test, "classname", fmt::format("{}.{}", suite.attribute("name").value(), group));
  set_time(test, seconds);
  return test;
}

/// What does not count toward the grade is at worst skipped, so that CI agrees with the exit
/// status.
void add_result(xml_node suite, const grading::Result& result, const GradeReport& report) {
  const auto& [test, run, judgement] = result;
  xml_node added = add_case(suite, test.name, name_of(test.group), run.seconds);
  if (judgement.verdict == Verdict::pass) return;
  if (judgement.verdict == Verdict::skipped) {
    return set(added.append_child("skipped"), "message", judgement.detail);
  }
  if (!test.is_required()) {
    return set(added.append_child("skipped"), "message",
               fmt::format("not required; {}: {}", name_of(judgement.verdict), judgement.detail));
  }
  xml_node failure = added.append_child("failure");
  set(failure, "type", name_of(judgement.verdict));
  set(failure, "message", judgement.detail);
  const std::string text = describe({result, expected_output(report.course, test), ""});
  std::string shown;
  for (const auto line : formats::split_lines(text)) shown += render::printable(line) + '\n';
  failure.text() = shown.c_str();
}

void add_totals(xml_node node, double seconds) {
  for (const auto& [attribute, element] : {std::pair{"tests", ".//testcase"},
                                           {"failures", ".//failure"},
                                           {"errors", ".//error"},
                                           {"skipped", ".//skipped"}}) {
    set(node, attribute, std::to_string(node.select_nodes(element).size()));
  }
  set_time(node, seconds);
}

void add_suite(xml_node suites, const GradeReport& report) {
  xml_node suite = suites.append_child("testsuite");
  set(suite, "name", report.folder.empty() ? report.course.name : report.folder);
  for (const grading::Result& result : report.results) add_result(suite, result, report);
  if (!report.complete || (!report.error.empty() && !report.passed())) {
    set(add_case(suite, "run", "grade", 0).append_child("error"), "message",
        report.complete ? report.error : "interrupted; the grade is incomplete");
  }
  add_totals(suite, report.seconds());
}

}  // namespace

std::string to_junit(std::span<const GradeReport> reports) {
  pugi::xml_document document;
  xml_node suites = document.append_child("testsuites");
  set(suites, "name", "tessera grade");
  double seconds = 0;
  for (const GradeReport& report : reports) {
    add_suite(suites, report);
    seconds += report.seconds();
  }
  add_totals(suites, seconds);
  std::ostringstream xml;
  xml << R"(<?xml version="1.0" encoding="UTF-8"?>)" << '\n';
  document.save(xml, "  ", pugi::format_default | pugi::format_no_declaration);
  return xml.str();
}

}  // namespace tessera::cli
