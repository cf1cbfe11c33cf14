#include "cli/sudoku/records.hpp"

#include <algorithm>

#include "cli/io/files.hpp"

namespace tessera::cli {

RecordLayout spaced_records() {
  return {.separator = "\n"};
}

RecordLayout csv_records(const std::string& columns) {
  const std::string commas(std::count(columns.begin(), columns.end(), ','), ',');
  return {.header = columns + '\n', .error = commas + "error\n", .empty = columns + '\n'};
}

RecordLayout json_records() {
  return {"[\n", ",\n", "\n]\n", R"({"status":"error"})", "[]\n"};
}

void RecordPrinter::print(std::string_view records) {
  if (records.empty()) return;
  if (!std::exchange(started_, true)) {
    print_bytes(layout_.header);
    records.remove_prefix(layout_.separator.size());
  }
  print_bytes(records);
}

void RecordPrinter::finish() const {
  print_bytes(started_ ? layout_.footer : layout_.empty);
}

}  // namespace tessera::cli
