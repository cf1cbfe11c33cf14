#include <fmt/format.h>

#include "sudoku/generator/ranges.hpp"
#include "sudoku/generator/run.hpp"
#include "sudoku/setting/draft.hpp"
#include "tessera/error.hpp"

namespace tessera::sudoku::variants {
namespace {

using setting::asks_for;

constexpr std::array<std::string_view, 9> variant_names = {
    "x", "windoku", "jigsaw", "killer", "thermo", "arrow", "kropki", "sandwich", "antiknight"};

/// What one puzzle may take before the recipe is given up, in the units of `Propagator::settle`.
std::int64_t work_for_a_puzzle(int size) {
  if (size <= 6) return size == 4 ? 1'000'000 : 3'000'000;
  return size <= 9 ? 15'000'000 : 150'000'000;
}

bool has_marks(Variant variant) {
  return variant >= Variant::killer && variant <= Variant::sandwich;
}

bool needs_givens(const Recipe& recipe) {
  return recipe.clues && recipe.clues->low > 0;
}

void refuse_if_out_of_reach(const Recipe& recipe) {
  if (recipe.variants.empty()) throw InputError("the recipe names no variant");
  for (const Variant variant : recipe.variants) variant_name(variant);
  const int size = blank_puzzle(recipe.size).size;
  if (asks_for(recipe, Variant::windoku) && size != 4 && size != 9 && size != 16) {
    throw InputError("a windoku needs square boxes: its size is 4, 9 or 16");
  }
  generator::check_ranges(size, recipe.symmetry, recipe.clues, recipe.effort);
  const bool above_easy = std::any_of(recipe.levels.begin(), recipe.levels.end(),
                                      [](Level level) { return level > Level::easy; });
  if (asks_for(recipe, Variant::killer) && above_easy && needs_givens(recipe)) {
    throw InputError(
        "a killer above easy has no given digits, so its range of clues must start at 0");
  }
  const bool digits_are_alike =
      std::none_of(recipe.variants.begin(), recipe.variants.end(), has_marks);
  if (digits_are_alike && recipe.clues && recipe.clues->high < size - 1) {
    throw InputError(fmt::format(
        "such a {0}x{0} puzzle needs at least {1} clues, or two digits could change places", size,
        size - 1));
  }
}

/// Makes the puzzle with one number, which depends on that and on the recipe alone.
class Setter {
 public:
  Setter(const Recipe& recipe, const Puzzle& frame, const deduction::Propagator& frame_rules,
         std::uint64_t number, const Control& control)
      : recipe_(recipe),
        frame_(frame),
        frame_rules_(frame_rules),
        control_(control),
        random_(recipe.seed, number),
        work_(work_for_a_puzzle(recipe.size), control) {
    if (!recipe.levels.empty()) level_ = recipe.levels[number % recipe.levels.size()];
  }

  std::optional<Entry> make() {
    for (int attempt = 0; !work_.is_spent(); ++attempt) {
      work_.spend(300 + std::ssize(frame_.cells) * 2);
      setting::Draft draft{recipe_, control_, random_, work_, next_aim(), !level_, {frame_, {}}};
      if (!fill(draft.entry) || !add_marks(draft, attempt)) continue;
      const bool has_no_givens = asks_for(recipe_, Variant::killer) && draft.aim > Level::easy;
      const bool is_made = has_no_givens ? fit_cages(draft) : choose_clues(draft);
      if (is_made && !work_.is_spent() && !must_stop(control_)) return std::move(draft.entry);
    }
    return std::nullopt;
  }

 private:
  Level next_aim() {
    if (level_) return *level_;
    if (asks_for(recipe_, Variant::killer) && needs_givens(recipe_)) return Level::easy;
    if (recipe_.effort) return all_levels[random_.below(all_levels.size())];
    if (recipe_.minimal || (recipe_.clues && random_.below(2) == 0)) return Level::extreme;
    return all_levels[random_.below(3)];
  }

  bool fill(Entry& entry) {
    const bool is_jigsaw = asks_for(recipe_, Variant::jigsaw);
    setting::Filling filling =
        setting::fill_grid(frame_rules_, frame_.cells, dead_ends_, random_, work_);
    if (filling.is_impossible) {
      throw InputError(fmt::format("no {0}x{0} grid{1} keeps the rules of {2}", recipe_.size,
                                   is_jigsaw ? " with boxes, from which a jigsaw is made," : "",
                                   kind_name(frame_)));
    }
    if (filling.grid.empty()) {
      dead_ends_ += dead_ends_ / 8;
      return false;
    }
    entry.solution = std::move(filling.grid);
    return !is_jigsaw || setting::shuffle_regions(entry.puzzle, entry.solution, random_, work_);
  }

  bool add_marks(setting::Draft& draft, int attempt) {
    auto& [puzzle, solution, level] = draft.entry;
    const bool is_killer = asks_for(recipe_, Variant::killer);
    const auto kinds = std::count_if(recipe_.variants.begin(), recipe_.variants.end(), has_marks);
    // Kinds share the page. The more attempts have failed, the likelier it is that marks say too
    // much.
    const int share = kinds <= 1 ? 100 : (is_killer ? 80 : 120) / static_cast<int>(kinds);
    const bool may_say_too_much = draft.aim > Level::easy && attempt >= (is_killer ? 1 : 20);
    const int percent = may_say_too_much ? random_.between(share / 4, share) : share;
    if (asks_for(recipe_, Variant::kropki)) {
      // A missing dot that is a clue leaves nothing for the hardest steps to do.
      setting::add_dots(draft.aim > Level::hard ? percent * 6 / 10 : percent, solution, random_,
                        puzzle);
    }
    if (asks_for(recipe_, Variant::sandwich))
      setting::add_sandwiches(percent, solution, random_, puzzle);
    return setting::add_lines(recipe_, percent, solution, random_, puzzle) &&
           (!is_killer || draft.aim > Level::easy || add_small_cages(draft));
  }

  const Recipe& recipe_;
  const Puzzle& frame_;
  const deduction::Propagator& frame_rules_;
  const Control& control_;
  Random random_;
  setting::Work work_;
  std::optional<Level> level_;
  int dead_ends_ = 100;
};

std::uint64_t fingerprint_of(const Entry& entry) {
  std::uint64_t hash = 0;
  const auto add = [&](int number) { hash = mix(hash + number + 2); };
  for (const int digit : entry.puzzle.cells) add(digit);
  for (const int region : entry.puzzle.regions) add(region);
  for (const Rule& rule : entry.puzzle.rules) {
    add(rule.value * 64 + static_cast<int>(rule.kind));
    for (const Cell cell : rule.cells) add(cell.row * largest_size + cell.column);
  }
  return hash;
}

}  // namespace

std::string_view variant_name(Variant variant) {
  if (static_cast<std::size_t>(variant) >= variant_names.size()) {
    throw InputError("a variant is of no known kind");
  }
  return variant_names[static_cast<std::size_t>(variant)];
}

std::vector<Variant> parse_variants(std::string_view names) {
  std::vector<Variant> variants;
  for (std::size_t start = 0, end = 0; start <= names.size(); start = end + 1) {
    end = std::min(names.find('+', start), names.size());
    const std::string_view written = names.substr(start, end - start);
    std::string name;
    for (const char letter : written) {
      if (letter == ' ' || letter == '-') continue;
      name += letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    const auto known =
        std::find(variant_names.begin(), variant_names.end(), name) - variant_names.begin();
    if (known == std::ssize(variant_names)) {
      throw InputError(
          fmt::format("'{}' is not one of {}", written, fmt::join(variant_names, ", ")));
    }
    const auto variant = static_cast<Variant>(known);
    if (std::find(variants.begin(), variants.end(), variant) == variants.end()) {
      variants.push_back(variant);
    }
  }
  return variants;
}

Generation generate(const Recipe& recipe, std::uint64_t count,
                    const std::function<void(const Entry&)>& deliver, const Control& control) {
  refuse_if_out_of_reach(recipe);
  const Puzzle frame = setting::frame_of(recipe, false);
  const deduction::Propagator frame_rules(setting::frame_of(recipe, true));
  const auto make = [&](std::uint64_t number, int) {
    std::vector<Entry> made;
    std::optional<Entry> entry = Setter(recipe, frame, frame_rules, number, control).make();
    if (entry) made.push_back(std::move(*entry));
    return made;
  };
  return generator::Run<Entry>({make, fingerprint_of}, count, deliver, control).finish();
}

}  // namespace tessera::sudoku::variants
