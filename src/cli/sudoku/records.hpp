#pragma once

#include <string>
#include <string_view>
#include <utility>

namespace tessera::cli {

/// What stands around and between the records of an output, one record a puzzle.
struct RecordLayout {
  std::string header = {};
  std::string separator = {};
  std::string footer = {};
  std::string error = "error\n";  ///< The record of a malformed puzzle.
  std::string empty = {};         ///< The whole output if there is no record.
};

/// Text with a blank line between records.
RecordLayout spaced_records();

/// A table with these columns, such as "puzzle,solution". The last has a malformed puzzle's status.
RecordLayout csv_records(const std::string& columns);

/// A JSON array with a record a line. The records do not end in LF.
RecordLayout json_records();

class RecordPrinter {
 public:
  explicit RecordPrinter(RecordLayout layout) : layout_(std::move(layout)) {}

  [[nodiscard]] const RecordLayout& layout() const { return layout_; }
  [[nodiscard]] bool has_started() const { return started_; }

  /// Prints any stretch of the records, each of which starts with the layout's separator.
  void print(std::string_view records);
  void finish() const;

 private:
  RecordLayout layout_;
  bool started_ = false;
};

}  // namespace tessera::cli
