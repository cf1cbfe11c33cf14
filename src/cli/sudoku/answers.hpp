#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>

#include "cli/sudoku/input.hpp"
#include "cli/sudoku/records.hpp"

namespace tessera::cli {

/// The record for a puzzle, or nullopt if `control` stopped the work. Called from several threads
/// at once.
using AnswerOne = std::function<std::optional<std::string>(const sudoku::Grid&, const Control&)>;
using AnswerVariant =
    std::function<std::optional<std::string>(const sudoku::variants::Puzzle&, const Control&)>;

/// Streams the file's puzzles through `answer` and prints their records in order, at once when no
/// more input is ready. A malformed puzzle gets the layout's error record, its cause goes to
/// standard error, and the rest go on.
Exit answer_each(const SudokuInput& input, const AnswerOne& answer,
                 const AnswerVariant& answer_variant, RecordLayout layout);

/// How much of a record was written before any stop.
enum class Written { whole, part, nothing };

/// Appends the record of the batch's puzzle with this index.
using WriteRecord = std::function<Written(std::size_t, std::string&)>;
using AnswerBatch = std::function<WriteRecord(std::span<const sudoku::Grid>, const Control&)>;
using WriteVariant =
    std::function<Written(const sudoku::variants::Puzzle&, const Control&, std::string&)>;

/// As `answer_each`, for work that is faster on many puzzles at once: `batch_size` of them, unless
/// they are large. On one thread, a `WriteRecord` may print the text so far and clear it.
Exit answer_batches(const SudokuInput& input, std::size_t batch_size, const AnswerBatch& answer,
                    const WriteVariant& write_variant, RecordPrinter& printer);

}  // namespace tessera::cli
