#include "formats/book/plan.hpp"

#include <algorithm>
#include <functional>
#include <limits>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "formats/pack/toml_file.hpp"
#include "formats/sudoku/symbols.hpp"
#include "formats/text/lines.hpp"
#include "tessera/error.hpp"

namespace tessera::formats {
namespace {

constexpr std::size_t longest_passage = 32 << 10;
constexpr std::size_t longest_section_rules = 2000;
constexpr std::size_t longest_symbol = 32;
constexpr std::size_t most_sections = 200;
constexpr int most_to_a_page = 30;

/// What to do with a key's value. It throws InputError with a cause that follows the key's name.
using Take = std::function<void(const toml::node&)>;
using KeyTable = std::vector<std::pair<std::string_view, Take>>;

/// Reads the keys in the order of the file, so that the first fault is the one reported.
void read_table(const toml::table& table, const KeyTable& keys, std::string_view place) {
  std::vector<std::pair<const toml::key*, const toml::node*>> entries;
  for (const auto& [key, node] : table) entries.emplace_back(&key, &node);
  std::sort(entries.begin(), entries.end(), [](const auto& one, const auto& other) {
    return one.first->source().begin < other.first->source().begin;
  });
  std::vector<std::string_view> names;
  for (const auto& known : keys) names.push_back(known.first);
  for (const auto& [key, node] : entries) {
    const std::size_t line = key->source().begin.line;
    const auto name = std::find(names.begin(), names.end(), key->str());
    if (name == names.end()) {
      throw InputError(fmt::format("unknown key {}{}; the keys are {}", in_quotes(key->str()),
                                   place, fmt::join(names, ", ")),
                       line);
    }
    try {
      keys[name - names.begin()].second(*node);
    } catch (const InputError& error) {
      if (error.line() != 0) throw;
      throw InputError(fmt::format("{}: {}", *name, error.what()), line);
    }
  }
}

std::string plan_text(const toml::node& node, std::size_t longest = longest_title) {
  if (!node.is_string()) throw InputError("it must be text in quotes");
  const std::string& text = node.as_string()->get();
  if (text.size() > longest) {
    throw InputError(fmt::format("it is longer than the limit of {} bytes", longest));
  }
  return text;
}

std::int64_t plan_number(const toml::node& node, std::int64_t low, std::int64_t high) {
  const std::int64_t value = node.is_integer() ? node.as_integer()->get() : low - 1;
  if (value < low || value > high) {
    throw InputError(fmt::format("it must be a whole number from {} to {}", low, high));
  }
  return value;
}

bool plan_switch(const toml::node& node) {
  if (!node.is_boolean()) throw InputError("it must be true or false");
  return node.as_boolean()->get();
}

/// Text, a whole number, or a list of them, as it would follow a flag.
std::string flag_value(const toml::node& node, bool may_be_list) {
  if (node.is_integer()) return std::to_string(node.as_integer()->get());
  if (node.is_string()) return plan_text(node);
  if (!node.is_array() || !may_be_list) {
    throw InputError("it must be a whole number, or in quotes as it would follow a flag");
  }
  std::vector<std::string> values;
  for (const toml::node& item : *node.as_array()) values.push_back(plan_text(item));
  return fmt::format("{}", fmt::join(values, ","));
}

/// A list, or text: an alphabet such as "A-F" if it is ASCII, and else one symbol a character.
std::vector<std::string> plan_symbols(const toml::node& node) {
  std::vector<std::string> symbols;
  if (node.is_array()) {
    for (const toml::node& item : *node.as_array()) {
      symbols.emplace_back(trim(plan_text(item, longest_symbol)));
    }
  } else {
    std::string text = plan_text(node);
    std::erase(text, ' ');
    const auto is_ascii = [](unsigned char byte) { return byte < 0x80; };
    if (std::all_of(text.begin(), text.end(), is_ascii)) text = parse_alphabet(text);
    for (const std::string_view character : split_characters(text)) {
      // Emoji are often typed with this selector after them.
      if (character == "\uFE0F" && !symbols.empty()) {
        symbols.back() += character;
      } else {
        symbols.emplace_back(character);
      }
    }
  }
  std::set<std::string> seen;
  for (const std::string& symbol : symbols) {
    if (symbol.empty()) throw InputError("one of them is blank");
    if (!seen.insert(symbol).second) throw InputError(in_quotes(symbol) + " stands twice");
  }
  if (symbols.size() < 4 || symbols.size() > 25) throw InputError("there must be 4 to 25 of them");
  return symbols;
}

template <class Target>
Take text_into(Target& target, std::size_t longest = longest_title) {
  return [&target, longest](const toml::node& node) { target = plan_text(node, longest); };
}

Take switch_into(bool& target) {
  return [&target](const toml::node& node) { target = plan_switch(node); };
}

Take count_into(std::optional<int>& target, int most) {
  return [&target, most](const toml::node& node) {
    target = static_cast<int>(plan_number(node, 1, most));
  };
}

Take length_into(std::optional<double>& target) {
  return [&target](const toml::node& node) { target = parse_margin(flag_value(node, false)); };
}

Take symbols_into(std::vector<std::string>& target) {
  return [&target](const toml::node& node) { target = plan_symbols(node); };
}

void read_labels(const toml::node& node, BookLabels& labels) {
  if (!node.is_table()) throw InputError("start them with a line [labels]");
  read_table(*node.as_table(),
             {{"puzzle", text_into(labels.puzzle)},
              {"puzzles", text_into(labels.puzzles)},
              {"answer", text_into(labels.answer)},
              {"answers", text_into(labels.answers)},
              {"introduction", text_into(labels.introduction)},
              {"how_to_play", text_into(labels.how_to_play)},
              {"contents", text_into(labels.contents)},
              {"easy", text_into(labels.levels[0])},
              {"medium", text_into(labels.levels[1])},
              {"hard", text_into(labels.levels[2])},
              {"expert", text_into(labels.levels[3])},
              {"extreme", text_into(labels.levels[4])}},
             " in [labels]");
}

void check_file_section(const PlanSection& section) {
  const char* cause = "{} is for new puzzles, but this section's come from a file";
  if (section.count) throw InputError(fmt::format(fmt::runtime(cause), "count"), section.line);
  for (const auto& [key, value, line] : section.flags) {
    if (key == "size" || key == "box" || key == "alphabet") continue;
    throw InputError(fmt::format(fmt::runtime(cause), key), line);
  }
}

PlanSection read_section(const toml::table& table) {
  PlanSection section;
  section.line = table.source().begin.line;
  KeyTable keys = {{"title", text_into(section.title)},
                   {"introduction", text_into(section.introduction, longest_passage)},
                   {"rules", text_into(section.rules, longest_section_rules)},
                   {"count", count_into(section.count, most_book_puzzles)}};
  for (const char* key :
       {"kind", "size", "box", "level", "symmetry", "clues", "effort", "seed", "alphabet"}) {
    keys.emplace_back(key, [&section, key](const toml::node& node) {
      section.flags.push_back(
          {key, flag_value(node, key == std::string_view("level")), node.source().begin.line});
    });
  }
  keys.emplace_back("minimal", [&section](const toml::node& node) {
    if (plan_switch(node)) section.flags.push_back({"minimal", "", node.source().begin.line});
  });
  keys.emplace_back("file", [&section](const toml::node& node) {
    section.file = plan_text(node, 4096);
    if (section.file.empty() || section.file.find('\0') != std::string::npos) {
      throw InputError("it must be a file's name");
    }
  });
  keys.emplace_back("symbols", symbols_into(section.symbols));
  keys.emplace_back("per_page", count_into(section.per_page, most_to_a_page));
  keys.emplace_back("answers_per_page", count_into(section.answers_per_page, most_to_a_page));
  read_table(table, keys, " in a [[section]]");
  if (!section.file.empty()) check_file_section(section);
  return section;
}

void read_sections(const toml::node& node, std::vector<PlanSection>& sections) {
  if (!node.is_array_of_tables()) throw InputError("start each with a line [[section]]");
  for (const toml::node& table : *node.as_array()) {
    if (sections.size() == most_sections) {
      throw InputError(fmt::format("more than the limit of {} sections", most_sections),
                       table.source().begin.line);
    }
    sections.push_back(read_section(*table.as_table()));
  }
}

void check_plan_version(const toml::table& file) {
  const toml::node* version = file.get("version");
  if (version == nullptr || version->value_exact<std::int64_t>() == 1) return;
  throw InputError("this Tessera reads only plans of version 1", version->source().begin.line);
}

bool is_right_to_left(const toml::node& node) {
  const std::string direction = lower_case(plan_text(node));
  if (direction != "ltr" && direction != "rtl") throw InputError(R"(it must be "ltr" or "rtl")");
  return direction == "rtl";
}

}  // namespace

BookPlan read_book_plan(std::string_view bytes) {
  const toml::table file = parse_toml(bytes, max_plan_mebibytes);
  check_plan_version(file);
  BookPlan plan;
  BookStyle& style = plan.style;
  read_table(
      file,
      {{"version", [](const toml::node&) {}},
       {"title", text_into(style.title)},
       {"subtitle", text_into(style.subtitle)},
       {"author", text_into(style.author)},
       {"copyright", text_into(style.copyright, longest_passage)},
       {"introduction", text_into(style.introduction, longest_passage)},
       {"rules", text_into(style.rules, longest_passage)},
       {"title_page", switch_into(style.title_page)},
       {"contents", switch_into(style.contents)},
       {"answers", switch_into(style.answers)},
       {"page", [&](const toml::node& node) { style.page = parse_page_size(plan_text(node)); }},
       {"margin", length_into(style.margin)},
       {"gutter", length_into(style.gutter)},
       {"per_page", count_into(style.per_page, most_to_a_page)},
       {"answers_per_page", count_into(style.answers_per_page, most_to_a_page)},
       {"large_print", switch_into(style.large_print)},
       {"font", text_into(style.font)},
       {"language", text_into(style.language)},
       {"direction", [&](const toml::node& node) { style.right_to_left = is_right_to_left(node); }},
       {"symbols", symbols_into(plan.symbols)},
       {"seed",
        [&](const toml::node& node) {
          plan.seed = plan_number(node, 0, std::numeric_limits<std::int64_t>::max());
        }},
       {"labels", [&](const toml::node& node) { read_labels(node, style.labels); }},
       {"section", [&](const toml::node& node) { read_sections(node, plan.sections); }}},
      "");
  return plan;
}

}  // namespace tessera::formats
