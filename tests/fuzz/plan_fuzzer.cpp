#include <set>
#include <string>
#include <vector>

#include "formats/book/plan.hpp"
#include "fuzz.hpp"

namespace tessera::fuzz {
namespace {

void require_different(const std::vector<std::string>& symbols) {
  const std::set<std::string> different(symbols.begin(), symbols.end());
  require(different.size() == symbols.size() && !different.contains(""), "symbols differ");
}

}  // namespace

void try_input(std::string_view bytes) {
  const auto plan = attempt([&] { return formats::read_book_plan(bytes); });
  if (!plan) return;
  const formats::BookStyle& style = plan->style;
  for (const double side : {style.page.width, style.page.height}) {
    require(side >= 3 * 72 && side <= 48 * 72, "a page is within the limits");
  }
  for (const double length : {style.margin.value_or(0), style.gutter.value_or(0)}) {
    require(length >= 0 && length <= 2 * 72, "a margin is within the limits");
  }
  require_different(plan->symbols);
  for (const formats::PlanSection& section : plan->sections) {
    require_different(section.symbols);
    require(section.line > 0, "a section has a line");
    require(section.per_page.value_or(1) > 0 && section.count.value_or(1) > 0, "counts are not 0");
    require(section.file.empty() || !section.count, "a file has no count");
  }
}

}  // namespace tessera::fuzz
