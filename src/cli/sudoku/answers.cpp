#include "cli/sudoku/answers.hpp"

#include <utility>

#include "cli/io/stop.hpp"
#include "cli/sudoku/batch_reader.hpp"
#include "core/jobs.hpp"

namespace tessera::cli {
namespace {

/// What is to be printed for a batch.
struct Answers {
  std::vector<Batch::Place> places;  ///< Up to the one at which the work was stopped.
  std::string records = {};
  Written last = Written::whole;
  std::string warning = {};  ///< About the last place.
};

Answers answers_to(Batch batch, const AnswerBatch& answer, const WriteVariant& write_variant,
                   const RecordLayout& layout, const Control& control) {
  if (must_stop(control)) return {{{batch.places[0].line, {}}}, {}, Written::nothing};
  Answers answers{std::move(batch.places)};
  const WriteRecord write = answer(batch.puzzles, control);
  std::size_t puzzle = 0;
  for (std::size_t place = 0; place < answers.places.size(); ++place) {
    const std::size_t start = answers.records.size();
    answers.records += layout.separator;
    if (batch.variant && place + 1 == answers.places.size()) {
      answers.warning = std::move(batch.warning);
      answers.last = write_variant(*batch.variant, control, answers.records);
    } else if (answers.places[place].error.empty()) {
      answers.last = write(puzzle++, answers.records);
    } else {
      answers.records += layout.error;
    }
    if (answers.last == Written::nothing) answers.records.resize(start);
    if (answers.last != Written::whole) answers.places.resize(place + 1);
  }
  return answers;
}

/// Tells of malformed puzzles and of a stop, and returns the status after `exit`.
Exit report(const Answers& answers, const std::string& path, const Supervisor& supervisor,
            Exit exit) {
  for (const Batch::Place& place : answers.places) {
    if (place.error.empty()) continue;
    print_note(FileError(path, place.error, place.line).what());
    exit = Exit::bad_input;
  }
  if (!answers.warning.empty()) {
    print_note(FileError(path, "warning: " + answers.warning, answers.places.back().line).what());
  }
  if (answers.last == Written::whole) return exit;
  const char* ending = answers.last == Written::part
                           ? "; the list of this puzzle's solutions is incomplete"
                           : "; the answers end before this puzzle";
  print_note(
      FileError(path, supervisor.cause_of_stop() + ending, answers.places.back().line).what());
  return Exit::cut_short;
}

Written append_record(const std::optional<std::string>& record, std::string& records) {
  if (record) records += *record;
  return record ? Written::whole : Written::nothing;
}

}  // namespace

Exit answer_each(const SudokuInput& input, const AnswerOne& answer,
                 const AnswerVariant& answer_variant, RecordLayout layout) {
  const auto write_variant = [&](const sudoku::variants::Puzzle& puzzle, const Control& control,
                                 std::string& records) {
    return append_record(answer_variant(puzzle, control), records);
  };
  const auto one_by_one = [&](std::span<const sudoku::Grid> puzzles, const Control& control) {
    return [&answer, &control, puzzles](std::size_t index, std::string& records) {
      if (must_stop(control)) return Written::nothing;
      return append_record(answer(puzzles[index], control), records);
    };
  };
  RecordPrinter printer(std::move(layout));
  return answer_batches(input, 16, one_by_one, write_variant, printer);
}

Exit answer_batches(const SudokuInput& input, std::size_t batch_size, const AnswerBatch& answer,
                    const WriteVariant& write_variant, RecordPrinter& printer) {
  BatchReader reader(input, batch_size);
  const Supervisor supervisor(input.limits);
  Control control = supervisor.control();
  control.on_progress = nullptr;
  const unsigned threads = thread_count(control);

  Exit exit = Exit::answered;
  std::optional<Batch> first;
  const auto next = [&] {
    return first ? std::exchange(first, std::nullopt) : reader.take_ready();
  };
  const auto work = [&](Batch batch, unsigned) {
    return answers_to(std::move(batch), answer, write_variant, printer.layout(), control);
  };
  const auto deliver = [&](const Answers& answers) {
    printer.print(answers.records);
    exit = report(answers, input.path, supervisor, exit);
    return exit != Exit::cut_short;
  };
  // Each round answers all that is ready, so that nothing is held back while the next is awaited.
  while (exit != Exit::cut_short && (first = reader.await())) {
    run_in_order(reader.is_idle() ? 1 : threads, next, work, deliver);
    flush_output();
  }
  if (printer.has_started() || stop_requested()) printer.finish();
  if (exit == Exit::cut_short) return exit;
  blaming_file(input.path, [&] { reader.raise_failure(); });
  if (!printer.has_started()) throw FileError(input.path, no_sudokus);
  return exit;
}

}  // namespace tessera::cli
