#include "cli/command.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <set>

#include <fmt/format.h>

#include "cli/io/files.hpp"
#include "formats/text/lines.hpp"
#include "tessera/error.hpp"

namespace tessera::cli {
namespace {

std::set<std::string> given_flags;

}  // namespace

void give(const Option& option, const std::string& value) {
  option.take(value);
  const std::string flag = option.names.substr(option.names.find(',') + 1);
  given_flags.insert(flag);
  if (value.empty() && option.value_name == "FILE" && flag.starts_with('-')) {
    warn_if_given(flag, "the file's name is empty");
  }
}

void warn_if_given(const std::string& flag, const std::string& reason) {
  if (given_flags.erase(flag) == 0) return;
  print_note(fmt::format("tessera: warning: {} has no effect: {}", flag, reason));
}

std::uint64_t parse_number(const std::string& text, std::uint64_t low, std::uint64_t high) {
  std::uint64_t value = 0;
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  if (error != std::errc{} || stop != end || value < low || value > high) {
    throw InputError(
        fmt::format("{} is not a whole number from {} to {}", formats::in_quotes(text), low, high));
  }
  return value;
}

std::pair<int, int> parse_rows_by_columns(const std::string& text, int low, int high) {
  const std::size_t cross = text.find_first_of("xX");
  if (cross == std::string::npos) {
    throw InputError(formats::in_quotes(text) + " is not rows by columns, such as 2x3");
  }
  return {static_cast<int>(parse_number(text.substr(0, cross), low, high)),
          static_cast<int>(parse_number(text.substr(cross + 1), low, high))};
}

Command& Command::command(std::string command_name, std::string command_summary,
                          std::vector<std::string> command_examples) {
  Command& added = commands.emplace_back();
  added.name = std::move(command_name);
  added.summary = std::move(command_summary);
  added.examples = std::move(command_examples);
  return added;
}

Option& Command::option(std::string names, std::string value_name, std::string help,
                        std::function<void(const std::string&)> take) {
  Option& added = options.emplace_back();
  added.names = std::move(names);
  added.value_name = std::move(value_name);
  added.help = std::move(help);
  added.take = std::move(take);
  return added;
}

Option& Command::flag(std::string names, bool& target, std::string help) {
  Option& added = option(std::move(names), "", std::move(help),
                         [&target](const std::string&) { target = true; });
  added.values = Option::Values::none;
  return added;
}

Option& Command::text(std::string names, std::string value_name, std::string& target,
                      std::string help) {
  return option(std::move(names), std::move(value_name), std::move(help),
                [&target](const std::string& value) { target = value; });
}

Option& Command::texts(std::string names, std::string value_name, std::vector<std::string>& target,
                       std::string help, Option::Values values) {
  Option& added = option(std::move(names), std::move(value_name), std::move(help),
                         [&target](const std::string& value) { target.push_back(value); });
  added.values = values;
  return added;
}

Option& Command::choice(std::string names, std::string value_name, std::string& target,
                        std::vector<std::string> choices, std::string help) {
  const auto take = [&target, choices](const std::string& value) {
    target = value;
    for (char& c : target) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
    if (std::find(choices.begin(), choices.end(), target) == choices.end()) {
      throw InputError(
          fmt::format("{} is not one of {}", formats::in_quotes(value), fmt::join(choices, ", ")));
    }
  };
  Option& added = option(std::move(names), std::move(value_name), std::move(help), take);
  added.choices = std::move(choices);
  return added;
}

}  // namespace tessera::cli
