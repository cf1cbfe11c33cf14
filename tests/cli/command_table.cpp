#include "cli/command_table.hpp"

namespace tessera::test {
namespace {

using Trials = std::vector<Trial>;

Trials operator+(Trials trials, const Trials& more) {
  trials.insert(trials.end(), more.begin(), more.end());
  return trials;
}

const std::string tetrominoes = "cat $examples/sample.txt";
const std::string print_calendar = "cat $examples/calendar.toml";
const std::string may_day = "in --leave May --leave 1";
const std::string soma = "$examples/soma.toml";
const std::string two_solutions = "$examples/pentominoes-3x20.toml";
const std::string sudokus = "cat $examples/sudoku.txt";
const std::string endless_sudokus = "<(yes $(tail -n 1 in))";
const std::string open_grid = "<(echo 12..............)";

const Trials problem_trials = {
    {"--leave 2", may_day},
    {"--start <(tessera solve " + may_day + " --limit 2 | tail -n 7)", may_day},
    {"--problem 2", "$examples/../tests/formats/pack/two-problems.xmpuzzle"}};

/// `all` makes a command show every solution.
Trials puzzle_trials(const std::string& all) {
  return problem_trials + Trials{{"--distinct", two_solutions + all},
                                 {"--distinct-by-rotation", two_solutions + all},
                                 {"--why why.svg", may_day}};
}

const std::string to_print = "in --format stl";

const Trials making_trials = {
    {"--cell 9", to_print},      {"--clearance 0", to_print},   {"--bevel 0.2", to_print},
    {"--thickness 3", to_print}, {"--plate 300x99", to_print},  {"--piece L", to_print},
    {"--assembled", to_print},   {"--tray", "in --format dxf"}, {"--kerf 1", "in --format dxf"}};

const Trials grid_trials = {{"--size 4"}, {"--box 2x2"}, {"--alphabet A-I"}};

const Trials page_trials = {{"--title T"},     {"--author A"},           {"--page a5"},
                            {"--gutter 0"},    {"--per-page 1"},         {"--no-answers"},
                            {"--large-print"}, {"--font 'DejaVu Serif'"}};

const Trials recipe_trials = {
    {"--count 3", "--seed 1"},         {"--size 6", "--seed 1"},
    {"--box 3x2", "--seed 1"},         {"--level hard", "--seed 1"},
    {"--symmetry mirror", "--seed 1"}, {"--minimal", "--seed 1 --level easy"},
    {"--clues 40..45", "--seed 1"},    {"--effort ..100", "--seed 1"},
    {"--variant x", "--seed 1"}};

}  // namespace

const std::vector<CommandRow>& command_table() {
  static const std::vector<CommandRow> table = {
      {"square",
       tetrominoes,
       "in",
       {{"--any"}, {"--turn flip"}, {"--stats"}, {"--format json"}},
       R"(<(echo "piece = [{shape = \"##..\n.###\n..#.\n..#.\", count = 200}]"))"},
      {"solve", print_calendar, may_day,
       puzzle_trials(" --all") + Trials{{"--all"},
                                        {"--limit 2"},
                                        {"--apart"},
                                        {"--hardest"},
                                        {"--view solid", may_day + " --format svg"},
                                        {"--format json"},
                                        {"--stats"}},
       "$examples/any-dominoes-16x16.toml --all"},
      {"count",
       print_calendar,
       may_day,
       puzzle_trials("") + Trials{{"--checkpoint saved"},
                                  {"--shard 1/2"},
                                  {"--apart", "$examples/burr.toml"},
                                  {"--format json"},
                                  {"--each day", "in --leave May"},
                                  {"--by-pieces"},
                                  {"--board 2x1..3", "$examples/any-dominoes-8x8.toml"},
                                  {"--estimate"},
                                  {"--stats"}},
       "$examples/hexominoes-15x15.toml",
       {"--checkpoint-every", "--split-version"}},
      {"merge", "tessera count " + soma + " --shard 1/1", "in", {{"--format json"}}},
      {"challenges", print_calendar, may_day + " --count 2 --seed 1 --format pdf",
       page_trials +
           Trials{{"--leave 2", "in --leave May --count 1 --seed 1"},
                  {"--start <(tessera solve " + may_day + " | tr LNPU .)"},
                  {"--problem 2", "$examples/../tests/formats/pack/two-problems.xmpuzzle --seed 1"},
                  {"--count 3", may_day + " --seed 1"},
                  {"--level 2"},
                  {"--format json", may_day + " --seed 1"}},
       "$examples/hexominoes-15x15.toml --count 10000"},
      {"export", print_calendar, may_day, problem_trials + making_trials + Trials{{"--format lp"}}},
      {"sudoku solve", sudokus, "in",
       grid_trials + Trials{{"--format csv"},
                            {"--any", open_grid},
                            {"--all", open_grid},
                            {"--limit 2", open_grid}},
       endless_sudokus},
      {"sudoku count", sudokus, "in",
       grid_trials + Trials{{"--format csv"}, {"--limit 2", open_grid}}, endless_sudokus},
      {"sudoku rate", sudokus, "in", grid_trials + Trials{{"--format json"}}, endless_sudokus},
      {"sudoku explain", sudokus, "in", grid_trials + Trials{{"--format json"}, {"--hint"}},
       endless_sudokus},
      {"sudoku generate", "", "--count 20 --seed 1", recipe_trials + Trials{{"--format csv"}},
       "--count 1000000000"},
      {"sudoku book", sudokus, "in",
       recipe_trials + page_trials +
           Trials{{"--alphabet A-F", "--size 6 --count 1 --seed 1"},
                  {"--format svg", "--seed 1"},
                  {"--plan <(echo title_page = false)"},
                  {"--solution", "--seed 1 --format svg"}},
       "--count 10000 --size 16"},
      {"pseudoku",
       "",
       "1,2,3,4 9 --seed 1",
       {{"--at 0,0", "--seed 1 1,2,3,4 1"},
        {"--reverse"},
        {"--any"},
        {"--unique", "1,2,3,4 12 --seed 1"},
        {"--solution"}}},
      {"contest sawtooth", "echo 1,2", "<in", {}},
      {"contest palindromes", "echo 5", "- <in", {}},
      {"contest score", "echo 1,2; echo 2,1", "<in", {}},
      {"contest sim", "echo AB AD BC CA EB", "<in", {{"--can-win"}}},
      {"contest jigsaw",
       "cat $examples/jigsaw.txt",
       "in",
       {{"--size 7x7"}, {"--all --size 2x2", "<(echo A)"}},
       "in --size 20x20 --all"},
      {"contest fold", "echo H+", "<in", {}},
      {"contest tribonacci", "echo 50", "- <in", {{"--digits 5"}}},
      {"random", "", "9 --seed 1", {{"--kinds 2"}, {"--perfect"}, {"--broken"}}},
      {"check",
       tetrominoes,
       "in <(fillit $examples/sample.txt)",
       {{"--canonical", "in <(tessera square --any in)"},
        {"--subject 42", "/dev/null <(echo ERROR)"},
        {"--format json"}}},
      {"grade",
       "",
       "-- tetris-optimizer",
       {{"--seed 2"},
        {"--subject original"},
        {"--each ."},
        {"--cases $examples/cluster"},
        {"--require 0"},
        {"--format csv"}},
       "",
       {"--timeout", "--warm-up", "--save"}},
  };
  return table;
}

}  // namespace tessera::test
