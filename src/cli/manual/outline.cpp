#include "cli/manual/outline.hpp"

namespace tessera::cli {
namespace {

Option flag(std::string names, std::string help) {
  Option option;
  option.names = std::move(names);
  option.help = std::move(help);
  option.values = Option::Values::none;
  return option;
}

void add_topics(const Command& command, const std::string& words, std::vector<Topic>& topics) {
  Topic topic{words, &command, {}, {}};
  for (const Option& option : command.options) {
    (option.names.starts_with('-') ? topic.options : topic.arguments).push_back(option);
  }
  topic.options.push_back(flag("-h,--help", "Print help and exit"));
  if (topics.empty()) topic.options.push_back(flag("--version", "Print the version and exit"));
  topics.push_back(std::move(topic));
  for (const Command& inner : command.commands) add_topics(inner, words + ' ' + inner.name, topics);
}

}  // namespace

std::vector<Topic> topics_of(const Command& root) {
  std::vector<Topic> topics;
  add_topics(root, root.name, topics);
  return topics;
}

std::vector<std::string> names_of(const Option& option) {
  std::vector<std::string> names(1);
  for (const char c : option.names) {
    if (c == ',') {
      names.emplace_back();
    } else {
      names.back() += c;
    }
  }
  return names;
}

bool needs_value(const Option& option) {
  return option.values != Option::Values::none && option.implied_choice.empty();
}

bool takes_path(const Option& option) {
  return option.value_name == "FILE" || option.value_name == "FOLDER";
}

std::string backslashed(const std::string& text, const std::string& special) {
  std::string result;
  for (const char c : text) {
    if (special.find(c) != std::string::npos) result += '\\';
    result += c;
  }
  return result;
}

}  // namespace tessera::cli
