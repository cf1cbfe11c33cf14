#pragma once

#include <cstddef>
#include <exception>
#include <optional>
#include <string>
#include <vector>

#include "cli/io/files.hpp"
#include "cli/sudoku/input.hpp"
#include "formats/sudoku/reader.hpp"

namespace tessera::cli {

/// Consecutive entries of a file.
struct Batch {
  struct Place {
    std::size_t line;
    std::string error;
  };

  std::vector<Place> places;
  std::vector<sudoku::Grid> puzzles;  ///< One for each place without an error, but for a variant.
  std::optional<sudoku::variants::Puzzle> variant;  ///< It ends a batch, so its place is the last.
  std::string warning;                              ///< About the variant.
};

/// Reads puzzles a batch at a time, and never waits for more while it holds one.
class BatchReader {
 public:
  BatchReader(const SudokuInput& input, std::size_t batch_size);
  BatchReader(const BatchReader&) = delete;
  BatchReader& operator=(const BatchReader&) = delete;

  /// Waits for an entry, and adds those that are ready. Nullopt at the end.
  std::optional<Batch> await();

  /// Nullopt at the end, and if no entry is ready.
  std::optional<Batch> take_ready();

  /// True if the last batch ended because no more input was ready.
  [[nodiscard]] bool is_idle() const { return idle_; }

  /// What ended the reading early is raised only after the puzzles before it have been answered.
  void raise_failure() const;

 private:
  std::size_t read(std::span<char> buffer);
  std::optional<formats::SudokuEntry> ready_entry();
  std::optional<Batch> batch_from(std::optional<formats::SudokuEntry> entry);

  InputFile file_;
  formats::SudokuReader reader_;
  std::size_t batch_size_;
  int patience_milliseconds_ = 0;
  bool may_wait_ = false;  ///< For the next read alone.
  bool idle_ = false;
  std::exception_ptr failure_;
};

}  // namespace tessera::cli
