#include "formats/design/challenges.hpp"

#include <algorithm>
#include <memory>

#include <fmt/core.h>

#include "cli/book_output.hpp"
#include "cli/commands.hpp"
#include "cli/io/files.hpp"
#include "cli/limits.hpp"
#include "cli/picture.hpp"
#include "cli/puzzle_input.hpp"
#include "cli/seed.hpp"
#include "render/design/booklet.hpp"

namespace tessera::cli {
namespace {

struct ChallengeFlags {
  PuzzleFlags puzzle;
  ChallengeOptions options{10};
  std::optional<std::uint64_t> seed;
  OutputFlags output{{"text", "json", "pdf"}};
  PageFlags pages;
  Limits limits;
};

bool has_colours(const Puzzle& puzzle) {
  return std::any_of(puzzle.board.begin(), puzzle.board.end(),
                     [](const BoardCell& cell) { return cell.colour != 0; });
}

/// With no challenge to show, an older file stays, and only JSON makes a new one.
void write_challenges(const Puzzle& puzzle, const ChallengeSet& set,
                      const formats::BookStyle& style, Output& output) {
  if (set.challenges.empty() && (output.format() != "json" || output.replaces_a_file())) return;
  if (output.format() == "pdf") {
    if (has_colours(puzzle)) {
      print_note(
          "tessera: warning: the booklet does not show the board's colours, which restrict its "
          "pieces");
    }
    print_book(output, render::booklet_of(puzzle, set), style);
  } else {
    output.write(output.format() == "json" ? challenges_json(puzzle, set)
                                           : formats::challenges_text(puzzle, set));
  }
  output.commit();
}

Exit run_challenges(const ChallengeFlags& flags) {
  const Question question = load_question(flags.puzzle);
  const Puzzle* puzzle = std::get_if<Puzzle>(&question.problem);
  if (puzzle == nullptr) throw InputError("a DLX problem has no board to make challenges on");
  Output output(flags.output);
  const formats::BookStyle style = flags.pages.over(render::booklet_style(*puzzle));
  if (output.format() == "pdf") {
    // The bare board shows at once whether the pages are too small.
    Puzzle bare = *puzzle;
    bare.pieces.clear();
    bare.pinned.clear();
    const ChallengeSet stand_in{{Challenge{}}, true, {}};
    render::check_pages_fit(render::booklet_of(bare, stand_in), style, typesetter_of(style));
  } else {
    warn_of_page_flags("only a PDF has pages");
  }
  ChallengeOptions options = flags.options;
  options.seed = seed_or_fresh(flags.seed);
  Supervisor supervisor(flags.limits);
  const ChallengeSet set = blaming_file(
      flags.puzzle.path, [&] { return make_challenges(*puzzle, options, supervisor.control()); });
  supervisor.clear_progress();

  write_challenges(*puzzle, set, style, output);
  for (const std::string& note : set.notes) print_note("note: " + note);
  if (std::ssize(set.challenges) == options.count) return Exit::answered;
  if (set.complete && set.challenges.empty()) return Exit::failed;
  print_note(fmt::format("incomplete: {}challenges made: {} of {}",
                         set.complete ? "" : supervisor.cause_of_stop() + "; ",
                         set.challenges.size(), options.count));
  return Exit::cut_short;
}

}  // namespace

void add_challenges(Command& root) {
  const auto flags = std::make_shared<ChallengeFlags>();
  Command& command = root.command(
      "challenges", "Make starting positions that can each be finished in one way",
      {"tessera challenges examples/kanoodle.toml --count 40 --seed 1 -o booklet.pdf",
       "tessera challenges examples/pentominoes-6x10.toml --count 5 --level 2 --format json"});
  add_problem_options(command, flags->puzzle);
  command.number("--count", "N", flags->options.count, 1, max_challenges,
                 "How many to make (default: 10)");
  command.number("--level", "N", flags->options.level, 1, challenge_levels,
                 "From 1, a few pieces missing, to 5, the fewest given (default: all, evenly)");
  add_seed_option(command, flags->seed);
  add_output_options(command, flags->output);
  add_page_options(command, flags->pages, "the puzzle's", "up to 6");
  add_limit_options(command, flags->limits);
  command.run = [flags] { return run_challenges(*flags); };
}

}  // namespace tessera::cli
