#include "cli/sudoku/book_plan.hpp"

#include <algorithm>
#include <filesystem>

#include <fmt/format.h>

#include "cli/io/files.hpp"
#include "cli/seed.hpp"
#include "core/random.hpp"
#include "formats/text/lines.hpp"
#include "render/book/setting.hpp"

namespace tessera::cli {
namespace {

/// A section's keys go through the flags' own parsing, so that the two cannot differ.
void apply_flags(const std::vector<formats::PlanFlag>& flags, PuzzleSource& source) {
  Command command;
  add_source_options(command, source);
  for (const formats::PlanFlag& flag : flags) {
    if (flag.key == "kind" && formats::lower_case(flag.value) == "classic") continue;
    const std::string name = flag.key == "kind" ? "--variant" : "--" + flag.key;
    try {
      for (const Option& option : command.options) {
        if (option.names == name) option.take(flag.value);
      }
    } catch (const InputError& error) {
      throw InputError(flag.key + ": " + error.what(), flag.line);
    }
  }
}

void choose_symbols(PlannedSection& planned, const std::vector<std::string>& symbols) {
  render::SudokuSection& section = planned.section;
  section.symbols = render::symbols_of(planned.source.input.alphabet);
  section.lists_symbols = !symbols.empty() && symbols.front() != "1";
  if (!symbols.empty()) section.symbols.clear();
  for (const std::string& symbol : symbols) section.symbols.push_back({symbol});
}

PlannedSection plan_section(const formats::PlanSection& part, const formats::BookPlan& plan,
                            const std::string& path) {
  PlannedSection planned{
      {{}, {{}, part.title, part.introduction, part.per_page, part.answers_per_page}, part.rules},
      {},
      part.line};
  apply_flags(part.flags, planned.source);
  planned.source.count = part.count;
  if (!part.file.empty()) {
    const std::filesystem::path folder = std::filesystem::path(path).parent_path();
    planned.source.input.path = (part.file == "-" ? "-" : folder / part.file).string();
  }
  choose_symbols(planned, part.symbols.empty() ? plan.symbols : part.symbols);
  return planned;
}

}  // namespace

std::vector<PlannedSection> sections_of(const formats::BookPlan& plan, const std::string& path,
                                        const PuzzleSource& flags) {
  std::optional<std::uint64_t> seed = flags.recipe.seed ? flags.recipe.seed : plan.seed;
  if (plan.sections.empty()) {
    PlannedSection only{{}, flags};
    only.source.recipe.seed = seed;
    choose_symbols(only, plan.symbols);
    return {only};
  }

  if (flags.is_file()) throw InputError("the plan has sections, so it takes no FILE");
  for (const char* flag : {"--count", "--size", "--box", "--alphabet", "--variant", "--level",
                           "--symmetry", "--clues", "--effort", "--minimal"}) {
    warn_if_given(flag, "the plan's sections choose the puzzles");
  }
  std::vector<PlannedSection> sections;
  bool uses_seed = false;
  for (const formats::PlanSection& part : plan.sections) {
    PuzzleSource& source =
        sections.emplace_back(blaming_file(path, [&] { return plan_section(part, plan, path); }))
            .source;
    source.input.limits = flags.input.limits;
    if (source.is_file() || source.recipe.seed) continue;
    seed = seed_or_fresh(seed);
    source.recipe.seed = Random(*seed, sections.size()).next();
    uses_seed = true;
  }
  if (!uses_seed) warn_if_given("--seed", "each section has a file or a seed of its own");
  return sections;
}

void warn_of_english(const formats::BookStyle& style,
                     const std::vector<render::SudokuSection>& sections) {
  if (render::book::is_in_english(style)) return;
  std::vector<std::string> places;
  if (!style.rules) places.emplace_back("the plan");
  const auto is_variant = [](const render::BookPuzzle& entry) {
    return !std::holds_alternative<sudoku::Grid>(entry.puzzle);
  };
  for (std::size_t index = 0; index < sections.size(); ++index) {
    const std::vector<render::BookPuzzle>& puzzles = sections[index].puzzles;
    if (sections[index].rules || std::none_of(puzzles.begin(), puzzles.end(), is_variant)) continue;
    places.push_back(fmt::format("section {}", index + 1));
  }
  if (places.empty()) return;
  print_note(fmt::format("tessera: warning: the stock rules are in English; set rules in {}",
                         fmt::join(places, " and in ")));
}

}  // namespace tessera::cli
