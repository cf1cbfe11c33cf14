#include <span>

#include "formats/export/statement.hpp"
#include "formats/pack/words.hpp"

// The CPLEX LP format. Its readers differ, so this keeps to what all of them take: lines of under
// 255 characters, an objective, and no constraint that is empty or has two bounds.

namespace tessera::formats {
namespace {

using pack::Row;

constexpr std::size_t comment_width = 120;
constexpr std::size_t terms_per_line = 10;

void write_comment(std::string_view text, ExportFile& file) {
  std::string line;
  for (const std::string_view word : split_words(text)) {
    if (line.size() > comment_width) {
      file.print("\\{}\n", line);
      line = "  ";
    }
    (line += ' ') += word;
  }
  file.print("\\{}\n", line);
}

void write_constraint(std::string_view name, std::span<const Row> rows, std::string_view relation,
                      int bound, ExportFile& file) {
  file.print(" {}:{}", name, rows.empty() ? " x0" : "");
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const char* joint = i == 0 ? "" : i % terms_per_line == 0 ? "\n  +" : " +";
    file.print("{} x{}", joint, rows[i] + 1);
  }
  file.print(" {} {}\n", relation, bound);
}

void write_counts(int kind, const pack::Supply& supply, std::span<const Row> rows,
                  ExportFile& file) {
  const auto write = [&](const char* name, const char* relation, int bound) {
    write_constraint(fmt::format("{}{}", name, kind + 1), rows, relation, bound, file);
  };
  if (supply.min == supply.max) return write("count", "=", supply.min);
  if (supply.min > 0) write("least", ">=", supply.min);
  if (supply.max != unlimited) write("most", "<=", supply.max);
}

}  // namespace

void write_lp(Problem problem, ExportFile& file) {
  const Statement statement = statement_of(problem, file.control());
  const pack::Cover& cover = statement.cover;
  for (const std::string& remark : statement.remarks) write_comment(remark, file);
  write_comment("A solution is the variables that are 1; x0 is always 0.", file);
  std::vector<std::vector<Row>> on_cell(cover.cells);
  std::vector<std::vector<Row>> of_kind(cover.kinds.size());
  for (Row row = 0; row < cover.rows(); ++row) {
    write_comment(fmt::format("x{} {}", row + 1, statement.meaning_of(row)), file);
    for (const pack::CellIndex cell : cover.cells_of(row)) on_cell[cell].push_back(row);
    of_kind[cover.kind_of(row)].push_back(row);
  }

  file.print("Minimize\n nothing: x0\nSubject To\n zero: x0 = 0\n");
  for (int cell = 0; cell < cover.cells; ++cell) {
    write_comment((statement.has_board ? "cell " : "item ") + statement.cells[cell], file);
    write_constraint(fmt::format("cover{}", cell + 1), on_cell[cell],
                     cell < cover.required_cells ? "=" : "<=", 1, file);
  }
  for (int kind = 0; kind < std::ssize(cover.kinds); ++kind) {
    const pack::Supply& supply = cover.kinds[kind];
    if (supply.min == 0 && (supply.max == unlimited || of_kind[kind].empty())) continue;
    write_comment(statement.name_of(kind), file);
    write_counts(kind, supply, of_kind[kind], file);
  }
  file.print("Binary");
  for (Row number = 0; number <= cover.rows(); ++number) {
    file.print("{} x{}", number % terms_per_line == 0 ? "\n" : "", number);
  }
  file.print("\nEnd\n");
}

}  // namespace tessera::formats
