#include "cli/manual/completions.hpp"

#include <fmt/format.h>

namespace tessera::cli {
namespace {

// Each script first works out which command the words so far name, by the list of all of them.

constexpr std::string_view bash_script = R"sh(_tessera() {{
  local current=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD - 1]}}
  local named=tessera word words= options=
  for word in "${{COMP_WORDS[@]:1:COMP_CWORD-1}}"; do
    case "$named $word" in {commands}) named+=" $word" ;; esac
  done
  # Bash makes three words of --option=value.
  [[ $current == = ]] && current=
  [[ $previous == = ]] && previous=${{COMP_WORDS[COMP_CWORD - 2]}}
  case "$named $previous" in
{cases}  esac
  [[ $current == -* ]] && words=$options
  COMPREPLY=($(compgen -W "$words" -- "$current"))
}}
complete -o default -F _tessera tessera
)sh";

constexpr std::string_view zsh_script = R"sh(#compdef tessera
local named=tessera
while ((CURRENT > 2)); do
  case "$named $words[2]" in
    ({commands}) named+=" $words[2]"; shift words; ((CURRENT--)) ;;
    (*) break ;;
  esac
done
case $named in
{cases}esac
)sh";

constexpr std::string_view fish_script = R"sh(function __tessera_names
    set -l named tessera
    for word in (commandline -opc)
        contains -- "$named $word" {commands}; and set named "$named $word"
    end
    test "$named" = "$argv"
end
{cases})sh";

std::string spaced(const std::vector<std::string>& words) {
  return fmt::format("{}", fmt::join(words, " "));
}

/// `text` as one word, for all three shells.
std::string shell_word(const std::string& text) {
  std::string word = "'";
  for (const char c : text) word += c == '\'' ? R"('"'"')" : std::string(1, c);
  return word + "'";
}

/// `script` with every command's words, parted by `separator`, and every command's cases.
std::string fill_in(std::string_view script, std::string_view separator,
                    const std::vector<Topic>& topics, std::string (*cases_of)(const Topic&)) {
  std::vector<std::string> commands;
  std::string cases;
  for (const Topic& topic : topics) {
    commands.push_back(shell_word(topic.words));
    cases += cases_of(topic);
  }
  return fmt::format(fmt::runtime(script), fmt::arg("commands", fmt::join(commands, separator)),
                     fmt::arg("cases", cases));
}

std::string bash_cases(const Topic& topic) {
  std::string cases;
  std::vector<std::string> options;
  for (const Option& option : topic.options) {
    for (const std::string& name : names_of(option)) {
      options.push_back(name);
      if (!needs_value(option) || takes_path(option)) continue;
      cases += fmt::format("    '{} {}') words='{}'; compopt +o default 2>/dev/null ;;\n",
                           topic.words, name, spaced(option.choices));
    }
  }
  std::vector<std::string> commands;
  for (const Command& inner : topic.command->commands) commands.push_back(inner.name);
  return cases + fmt::format("    '{} '\"$previous\") words='{}' options='{}' ;;\n", topic.words,
                             spaced(commands), spaced(options));
}

std::string zsh_option(const Option& option, const std::string& name) {
  std::string spec = option.values == Option::Values::repeated ? "*" + name : name;
  const bool has_value = option.values != Option::Values::none;
  if (has_value) spec += name.starts_with("--") ? "=" : "+";
  spec += '[' + backslashed(option.help, "[]\\") + ']';
  if (!has_value) return spec;
  const std::string action = takes_path(option)       ? "_files"
                             : option.choices.empty() ? " "
                                                      : '(' + spaced(option.choices) + ')';
  return spec + (needs_value(option) ? ":" : "::") + option.value_name + ':' + action;
}

std::string zsh_cases(const Topic& topic) {
  std::vector<std::string> specs;
  for (const Option& option : topic.options) {
    for (const std::string& name : names_of(option)) specs.push_back(zsh_option(option, name));
  }
  std::string commands;
  for (const Command& inner : topic.command->commands) {
    commands += fmt::format("{}\\:\"{}\" ", inner.name, backslashed(inner.summary, "\":"));
  }
  if (!commands.empty()) specs.push_back(":command:((" + commands + "))");
  if (!topic.arguments.empty()) specs.emplace_back("*:argument:_files");
  for (std::string& spec : specs) spec = shell_word(spec);
  return fmt::format("  ('{}') _arguments -S \\\n    {} ;;\n", topic.words,
                     fmt::join(specs, " \\\n    "));
}

std::string fish_cases(const Topic& topic) {
  const std::string start = fmt::format("complete -c tessera -n '__tessera_names {}'", topic.words);
  std::string cases = topic.arguments.empty() ? start + " -f\n" : "";
  for (const Command& inner : topic.command->commands) {
    cases += fmt::format("{} -a {} -d {}\n", start, inner.name, shell_word(inner.summary));
  }
  for (const Option& option : topic.options) {
    cases += start;
    for (const std::string& name : names_of(option)) {
      cases += name.starts_with("--") ? " -l " + name.substr(2) : " -s " + name.substr(1);
    }
    if (needs_value(option)) cases += takes_path(option) ? " -r -F" : " -x";
    if (!option.choices.empty()) cases += " -a " + shell_word(spaced(option.choices));
    cases += " -d " + shell_word(option.help) + '\n';
  }
  return cases;
}

}  // namespace

std::string bash_completions(const std::vector<Topic>& topics) {
  return fill_in(bash_script, " | ", topics, bash_cases);
}

std::string zsh_completions(const std::vector<Topic>& topics) {
  return fill_in(zsh_script, " | ", topics, zsh_cases);
}

std::string fish_completions(const std::vector<Topic>& topics) {
  return fill_in(fish_script, " ", topics, fish_cases);
}

}  // namespace tessera::cli
