#include "tessera/contest.hpp"

#include <memory>

#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/contest/input.hpp"
#include "cli/contest/jigsaw.hpp"
#include "formats/contest/lists.hpp"
#include "formats/contest/moves.hpp"

namespace tessera::cli {
namespace {

/// Gives `command` its input, and has it print what `answer` makes of that.
void set_answer(Command& command, const std::string& input_name, const std::string& help,
                const std::function<std::string(const ContestInput&)>& answer) {
  const auto input = std::make_shared<ContestInput>();
  command.texts(input_name, "", input->arguments, help);
  command.run = [input, answer] {
    print(answer(*input));
    return Exit::answered;
  };
}

void add_sawtooth(Command& problems) {
  Command& command = problems.command(
      "sawtooth", "Say whether a list has no equal neighbours and never falls twice in a row",
      {"tessera contest sawtooth 1,2,1,2,3,4,2"});
  set_answer(command, "LIST", "Whole numbers (default: standard input)", [](const auto& input) {
    return input.read([](const std::string& text) {
      return contest::is_sawtooth(formats::read_list(text)) ? "Yes\n" : "No\n";
    });
  });
}

void add_palindromes(Command& problems) {
  Command& command =
      problems.command("palindromes", "List the squares that read the same backwards",
                       {"tessera contest palindromes", "tessera contest palindromes 40"});
  set_answer(command, "N", "How many (default: 15)", [](const ContestInput& input) {
    const auto count = static_cast<int>(input.number_or(15, 1, contest::max_palindromes));
    std::string lines;
    for (const auto square : contest::palindromic_squares(count)) {
      lines += fmt::format("{}\n", square);
    }
    return lines;
  });
}

void add_score(Command& problems) {
  Command& command = problems.command("score", "Give the white and black scores of two lists",
                                      {"tessera contest score 1,2,3,4 1,2,5,3"});
  set_answer(command, "LIST", "Two lists (default: standard input)", [](const auto& input) {
    return input.read([](const std::string& text) {
      const auto [first, second] = formats::read_two_lists(text);
      const contest::Score score = contest::score(first, second);
      return fmt::format("white {}\nblack {}\n", score.white, score.black);
    });
  });
}

void add_sim(Command& problems) {
  Command& command = problems.command(
      "sim", "Say whether a game of Sim has a triangle of one colour",
      {"tessera contest sim AB AD BC CA EB DC", "tessera contest sim --can-win AB AD BC CA EB"});
  const auto bonus = std::make_shared<bool>(false);
  command.flag("--can-win", *bonus, "Print 'Can Win' if the player to move can finish a triangle");
  set_answer(command, "MOVES", "Pairs of A to F (default: standard input)", [=](const auto& input) {
    const std::vector<contest::SimMove> moves = input.read(formats::read_sim_moves);
    if (moves.empty()) print_note("tessera: warning: the input holds no move");
    const contest::SimGame game = contest::play_sim(moves);
    if (game.winning_move == 0) return *bonus && game.can_win ? "Can Win\n" : "No Triangle\n";
    if (game.winning_move < std::ssize(moves)) {
      print_note(fmt::format("tessera: warning: move {} won the game; moves after it are ignored",
                             game.winning_move));
    }
    return "Triangle\n";
  });
}

void add_fold(Command& problems) {
  Command& command = problems.command("fold", "Draw the creases of a folded sheet of paper",
                                      {"tessera contest fold H+ V+ H+ V-"});
  set_answer(command, "FOLDS", "H+, H-, V+ or V- (default: standard input)", [](const auto& input) {
    return input.read(
        [](const std::string& text) { return contest::creases(formats::read_folds(text)); });
  });
}

void add_tribonacci(Command& problems) {
  Command& command = problems.command(
      "tribonacci", "Give the last digits of a tribonacci number",
      {"tessera contest tribonacci", "tessera contest tribonacci 1000000000000 --digits 12"});
  const auto digits = std::make_shared<int>(4);
  command.number("--digits", "D", *digits, 1, contest::max_tribonacci_digits,
                 "How many digits (default: 4)");
  set_answer(command, "N", "Which term (default: 1000)", [digits](const ContestInput& input) {
    const std::uint64_t term = input.number_or(1000, 1, contest::max_tribonacci_term);
    return contest::tribonacci(term, *digits) + '\n';
  });
}

}  // namespace

void add_contest(Command& root) {
  Command& problems =
      root.command("contest", "Solve one of seven contest problems",
                   {"tessera contest sawtooth 5,4,7", "echo H+ V+ | tessera contest fold"});
  add_sawtooth(problems);
  add_palindromes(problems);
  add_score(problems);
  add_sim(problems);
  add_jigsaw(problems);
  add_fold(problems);
  add_tribonacci(problems);
}

}  // namespace tessera::cli
