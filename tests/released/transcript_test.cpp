#include <sstream>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "support/program.hpp"

namespace tessera::test {
namespace {

using Json = nlohmann::json;

/// A command, with what the release printed and its exit status.
struct Exchange {
  std::string command;
  std::string out = {};
  int exit = 0;
};

std::vector<Exchange> read_transcript(const std::string& name) {
  std::vector<Exchange> exchanges;
  std::istringstream lines(contents("tests/released/" + name));
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("$ ")) {
      exchanges.push_back({line.substr(2)});
    } else if (line.starts_with("exit ")) {
      exchanges.back().exit = std::stoi(line.substr(5));
    } else {
      exchanges.back().out += line + '\n';
    }
  }
  return exchanges;
}

/// `now` without the keys that `then` lacks: JSON may gain keys.
Json cut_to(const Json& then, Json now) {
  if (then.is_object() && now.is_object()) {
    Json kept = Json::object();
    for (const auto& item : then.items()) {
      if (now.contains(item.key())) kept[item.key()] = cut_to(item.value(), now[item.key()]);
    }
    return kept;
  }
  if (then.is_array() && now.is_array() && then.size() == now.size()) {
    for (std::size_t index = 0; index < now.size(); ++index)
      now[index] = cut_to(then[index], now[index]);
  }
  return now;
}

/// Runs the commands in order, in a copy of the release's files.
void replay(const std::string& name) {
  const Scratch scratch;
  std::filesystem::copy("tests/released/files", scratch.path(""));
  const std::vector<Exchange> exchanges = read_transcript(name);
  ASSERT_FALSE(exchanges.empty());
  for (const Exchange& then : exchanges) {
    const Outcome now = run("set -o pipefail; cd '" + scratch.path("") + "'; " + then.command);
    SCOPED_TRACE(then.command + '\n' + now.err);
    EXPECT_EQ(now.exit, then.exit);
    const Json json = Json::parse(then.out, nullptr, false);
    if (json.is_structured() && then.command.find("json") != std::string::npos) {
      EXPECT_EQ(cut_to(json, Json::parse(now.out, nullptr, false)), json);
    } else {
      EXPECT_EQ(now.out, then.out);
    }
  }
}

TEST(Released, SquareCommandsPrintTheSame) {
  replay("square.txt");
}

TEST(Released, PackingCommandsPrintTheSame) {
  replay("pack.txt");
}

TEST(Released, CheckpointsResumeAndShardsMerge) {
  replay("long-counts.txt");
}

TEST(Released, SudokuAndContestCommandsPrintTheSame) {
  replay("sudoku-and-contest.txt");
}

}  // namespace
}  // namespace tessera::test
