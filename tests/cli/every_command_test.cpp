// The rules of docs/command-line.md, for each row of the table of commands.

#include <map>
#include <regex>
#include <set>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "cli/command_table.hpp"
#include "support/program.hpp"

namespace tessera::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

/// The first group of each match of `pattern` in a section of a command's help.
std::set<std::string> in_help(const std::string& words, const std::string& section,
                              const std::string& pattern) {
  const std::string text =
      run(fmt::format("tessera {} --help | sed -n '/^{}:/,/^$/p'", words, section)).out;
  const std::regex expression(pattern);
  std::set<std::string> found;
  for (std::sregex_iterator match(text.begin(), text.end(), expression), end; match != end;
       ++match) {
    found.insert(match->str(1));
  }
  return found;
}

void add_commands(const std::string& words, std::set<std::string>& commands) {
  const std::set<std::string> inner = in_help(words, "Commands", "\n  ([a-z]+)");
  if (inner.empty()) commands.insert(words);
  for (const std::string& name : inner)
    add_commands(words.empty() ? name : fmt::format("{} {}", words, name), commands);
}

TEST(CommandTable, HasARowForEveryCommand) {
  std::set<std::string> commands;
  add_commands("", commands);
  std::set<std::string> rows;
  for (const CommandRow& row : command_table()) rows.insert(row.words);
  EXPECT_EQ(rows, commands);
}

// `ended` runs a command until it has set its handlers, sends a signal if one is named, and prints
// the exit status. A command that goes on is killed after 30 s, which shows as 137.
const std::string tools = R"sh(
export TMPDIR=$PWD
watches() { (( 0x$(awk '/^SigCgt/ { print $2 }' /proc/$1/status) & 1 << 12 )); }
ended() {
  (eval "exec env --default-signal=INT,HUP $2") &
  if [ -n "$1" ]; then
    while [ -e /proc/$! ] && ! watches $!; do sleep 0.01; done
    kill -$1 $!
  fi
  timeout 30 tail -s 0.02 --pid $! -f /dev/null || kill -KILL $!
  wait $!
  echo "$1 $?"
}
)sh";

class EveryCommand : public testing::TestWithParam<CommandRow> {
 protected:
  void SetUp() override {
    if (!row.input.empty()) {
      ASSERT_EQ(in_folder("(" + row.input + ") >in").exit, 0);
    }
  }

  [[nodiscard]] Outcome in_folder(const std::string& script) const {
    return run("export examples=$PWD/examples; cd " + scratch.path("") + tools + script);
  }

  [[nodiscard]] bool has(const std::string& flag) const { return flags.contains(flag); }

  [[nodiscard]] std::string line(const std::string& more, const std::string& arguments = "") const {
    return fmt::format("tessera {} {} {}", row.words, more,
                       arguments.empty() ? row.arguments : arguments);
  }

  /// All that a run shows and writes, but for times. Its usage must be right.
  [[nodiscard]] std::string effects_of(const std::string& command) const {
    const Outcome outcome =
        in_folder("mkdir own; cp in own 2>&-; cd own; " + command + R"sh( >../out 2>&1; status=$?
        sed -E 's/ *[0-9.]+ m?s\b//g' ../out | cksum; find . -type f -exec cksum {} + | sort
        cat ../out >&2; cd ..; rm -r own out; exit $status)sh");
    EXPECT_THAT(outcome.err, testing::Not(HasSubstr("--help"))) << command;
    return outcome.out + "exit " + std::to_string(outcome.exit);
  }

  /// Stops `arguments` in each way at once, after `setting_up`, and expects no file but `in` and
  /// `old`.
  void expect_stops(const std::string& setting_up, const std::string& arguments,
                    const std::string& output = "") const {
    std::string script = "mkdir logs; echo old >old; " + setting_up + '\n';
    for (const std::string signal : {"INT", "TERM", "HUP"}) {
      script += fmt::format("ended {0} '{1}' >logs/{0} &\n", signal, line(output, arguments));
    }
    std::string expected =
        "HUP " + std::string(row.words == "grade" ? "3" : "129") + "\nINT 3\nTERM 3\n";
    if (has("--time-limit")) {
      script += fmt::format("ended '' '{}' >logs/limit &\n",
                            line(output + " --time-limit 50ms", arguments));
      expected += " 3\n";
    }
    EXPECT_EQ(in_folder(script + "wait; export LC_ALL=C; cat logs/*; rm -r logs; ls -I in").out,
              expected + "old\n");
  }

  const CommandRow& row = GetParam();
  const std::set<std::string> flags = in_help(row.words, "Options", "\n  (?:-[a-z],)?(--[a-z-]+)");
  Scratch scratch;
};

TEST_P(EveryCommand, AnswersAlikeOnAnyThreadsMemoryAndProcessor) {
  const std::string usual = effects_of(line(""));
  ASSERT_THAT(usual, testing::EndsWith("exit 0"));
  EXPECT_EQ(effects_of("TESSERA_ISA=portable " + line("")), usual);
  for (const std::string flag : {"--threads 1", "--threads 3", "--threads 32", "--memory 32M"}) {
    if (!has(flag.substr(0, flag.find(' ')))) continue;
    EXPECT_EQ(effects_of(line(flag)), usual) << flag;
  }
}

TEST_P(EveryCommand, HonoursOrWarnsOfEachFlag) {
  // The other tests here would fail if one of these were ignored.
  std::set<std::string> untried = flags;
  for (const char* flag :
       {"--help", "--threads", "--memory", "--time-limit", "--output", "--seed"}) {
    untried.erase(flag);
  }
  for (const std::string& flag : row.tried_elsewhere) untried.erase(flag);
  std::map<std::string, std::string> without;
  for (const auto& [flag, arguments] : row.trials) {
    untried.erase(flag.substr(0, flag.find(' ')));
    if (!without.contains(arguments)) without[arguments] = effects_of(line("", arguments));
    EXPECT_NE(effects_of(line(flag, arguments)), without[arguments]) << flag;
  }
  EXPECT_THAT(untried, testing::IsEmpty());
}

TEST_P(EveryCommand, WritesAFileAsTheShellWouldButNotOverItsInput) {
  if (!has("--output")) return;
  const Outcome outcome = in_folder(fmt::format(
      "{}; echo old >a; chmod 604 a; ln a b; ln -s a link; {}; cmp new b && stat -c %a a;"
      "echo old >log; {} 7>>log; tail -n +2 log | cmp - new && ls",
      line("-o new") + " >/dev/null", line("-o link") + " >/dev/null",
      line("-o /dev/fd/7") + " >/dev/null"));
  EXPECT_EQ(outcome.out, "604\na\nb\nin\nlink\nlog\nnew\n") << outcome.err;

  const std::string input = contents(scratch.path("in"));
  EXPECT_THAT(in_folder("ln in alias; " + line("-o alias")).err, HasSubstr("also an input"));
  EXPECT_EQ(contents(scratch.path("in")), input);
}

TEST_P(EveryCommand, StopsWhileItWaitsForInput) {
  if (row.input.empty()) return;
  expect_stops("rm in; mkfifo in; exec 7<>in", row.arguments, has("--output") ? "-o old" : "");
  EXPECT_EQ(contents(scratch.path("old")), "old\n");
}

// Not for ThreadSanitizer, which holds a signal back until a blocked write returns.
TEST_P(EveryCommand, EndsWhileNobodyReadsItsOutput) {
  expect_stops("mkfifo full; exec 7<>full; dd if=/dev/zero of=full bs=4096 oflag=nonblock; rm full",
               row.arguments + " >&7");
}

TEST_P(EveryCommand, StopsInALongRun) {
  if (row.endless.empty()) return;
  expect_stops("", row.endless + " >/dev/null", has("--output") ? "-o old" : "");
}

INSTANTIATE_TEST_SUITE_P(, EveryCommand, testing::ValuesIn(command_table()),
                         testing::PrintToStringParamName());

TEST(Stopping, AnIgnoredInterruptStaysIgnored) {
  const Scratch scratch;
  const Outcome outcome = run("cd " + scratch.path("") + tools + R"sh(
    mkfifo in; trap '' INT HUP
    tessera contest sawtooth <in &
    exec 7>in
    until watches $!; do sleep 0.01; done
    kill -INT $!; kill -HUP $!; echo 1,2 >&7; exec 7>&-; wait $!)sh");
  EXPECT_EQ(outcome.exit, 0);
  EXPECT_EQ(outcome.out, "Yes\n");
}

TEST(Stopping, AClosedPipeForNotesLeavesNoDraft) {
  const Scratch scratch;
  const Outcome outcome =
      run("exec 7> >(true); wait $!; tessera solve examples/soma.toml --stats -o " +
          scratch.path("a") + " 2>&7; echo $?; ls -I a " + scratch.path(""));
  EXPECT_EQ(outcome.out, "141\n");
}

TEST(Flags, OneWithoutEffectIsNamedWithTheReason) {
  for (const char* command :
       {"square examples/sample.txt --any --turn", "square examples/smallest-square.toml --any",
        "solve examples/soma.toml --all --limit 2", "solve examples/soma.toml -o ''"}) {
    const Outcome outcome = run(std::string("tessera ") + command);
    EXPECT_EQ(outcome.exit, 0) << command;
    EXPECT_THAT(outcome.err, ContainsRegex("^tessera: warning: --[a-z]+ has no effect: [a-z-]"))
        << command;
  }
  EXPECT_EQ(run("tessera square examples/sample.txt --turn").err, "");
}

}  // namespace
}  // namespace tessera::test
