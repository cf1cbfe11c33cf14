#include "cli/sudoku/batch_reader.hpp"

#include <utility>

namespace tessera::cli {
namespace {

/// Leaves the sudoku reader, which may be several lines into looking ahead, to be asked again.
struct InputNotReady : std::exception {};

/// A writer that has filled a batch is given this long to go on, rather than have the threads end.
constexpr int busy_writer_milliseconds = 2;

}  // namespace

BatchReader::BatchReader(const SudokuInput& input, std::size_t batch_size)
    : file_(input.path),
      reader_([this](std::span<char> buffer) { return read(buffer); }, input.hints()),
      batch_size_(batch_size) {}

std::optional<Batch> BatchReader::await() {
  patience_milliseconds_ = 0;
  std::optional<formats::SudokuEntry> entry = ready_entry();
  while (!entry && idle_) {
    may_wait_ = true;
    entry = ready_entry();
  }
  return batch_from(std::move(entry));
}

std::optional<Batch> BatchReader::take_ready() {
  if (idle_) return std::nullopt;
  patience_milliseconds_ = busy_writer_milliseconds;
  return batch_from(ready_entry());
}

void BatchReader::raise_failure() const {
  if (failure_) std::rethrow_exception(failure_);
}

std::size_t BatchReader::read(std::span<char> buffer) {
  if (!std::exchange(may_wait_, false) && !file_.is_ready(patience_milliseconds_)) {
    throw InputNotReady();
  }
  return file_.read(buffer);
}

std::optional<formats::SudokuEntry> BatchReader::ready_entry() {
  idle_ = false;
  try {
    if (!failure_) return reader_.next();
  } catch (const InputNotReady&) {
    idle_ = true;
    return reader_.next_in_hand();
  } catch (const std::runtime_error&) {
    failure_ = std::current_exception();
  }
  return std::nullopt;
}

std::optional<Batch> BatchReader::batch_from(std::optional<formats::SudokuEntry> entry) {
  if (!entry) return std::nullopt;
  Batch batch;
  batch.places.reserve(entry->variant ? 1 : batch_size_);
  batch.puzzles.reserve(entry->variant ? 0 : batch_size_);
  for (; entry; entry = ready_entry()) {
    if (entry->variant) {
      batch.variant = std::move(entry->variant);
      batch.warning = std::move(entry->warning);
      batch.places.push_back({entry->line, {}});
      break;
    }
    const bool large = entry->grid.box.size() > 12;
    if (entry->error.empty()) batch.puzzles.push_back(std::move(entry->grid));
    batch.places.push_back({entry->line, std::move(entry->error)});
    if (large || batch.places.size() == batch_size_) break;
  }
  return batch;
}

}  // namespace tessera::cli
