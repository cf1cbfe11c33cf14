#include "pack/model/cnf.hpp"

#include <fmt/format.h>

#include "formats/export/statement.hpp"

namespace tessera::formats {

void write_cnf(Problem problem, ExportFile& file) {
  const Statement statement = statement_of(problem, file.control());
  const auto encode = [&](const pack::TakeClause& take) {
    return pack::value_or_stop(pack::encode_cnf(statement.cover, take, file.control()));
  };
  // The header needs the size, so the clauses are made twice rather than held.
  pack::Watch watch(file.control());
  const pack::CnfSize size =
      encode([&](std::span<const int> clause) { watch.step(clause.size()); });

  for (const std::string& remark : statement.remarks) file.print("c {}\n", remark);
  file.print("c A solution is the true ones among these variables, which settle all others:\n");
  for (pack::Row row = 0; row < statement.cover.rows(); ++row) {
    file.print("c {} {}\n", pack::variable_of(row), statement.meaning_of(row));
  }
  file.print("p cnf {} {}\n", size.variables, size.clauses);
  encode([&](std::span<const int> clause) {
    file.print("{}{}0\n", fmt::join(clause, " "), clause.empty() ? "" : " ");
  });
}

}  // namespace tessera::formats
