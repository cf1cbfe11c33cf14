#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "formats/export/statement.hpp"
#include "pack/proofs/areas.hpp"
#include "tessera/error.hpp"

// Knuth's DLX1 covers an item once or at most once, so only a piece of one copy can be an item. Any
// other is left uncounted, which is right if it is unlimited or the area settles its count.

namespace tessera::formats {
namespace {

using pack::Supply;

constexpr std::size_t max_name_bytes = 8;

bool is_item(const Supply& supply) {
  return supply.max == 1;
}

std::string count_of(const Supply& supply) {
  if (supply.min == supply.max) return fmt::format("exactly {}", supply.min);
  if (supply.max == unlimited) return fmt::format("at least {}", supply.min);
  return supply.min == 0 ? fmt::format("at most {}", supply.max)
                         : fmt::format("from {} to {}", supply.min, supply.max);
}

void refuse_counts(const Statement& statement) {
  const pack::Cover& cover = statement.cover;
  pack::Counts uncounted = cover.kinds;
  for (Supply& supply : uncounted) {
    if (!is_item(supply)) supply.min = supply.max = 0;
  }
  for (pack::Row row = 0; row < cover.rows(); ++row) {
    const Supply& supply = cover.kinds[cover.kind_of(row)];
    if (supply.max > 1) uncounted[cover.kind_of(row)].max = unlimited;
  }
  const std::optional<pack::Counts> possible = pack::narrowed_to_area(uncounted, cover.area);
  for (int kind = 0; possible && kind < std::ssize(cover.kinds); ++kind) {
    const Supply& supply = cover.kinds[kind];
    if ((*possible)[kind].min >= supply.min && (*possible)[kind].max <= supply.max) continue;
    const bool is_hole = kind == std::ssize(statement.pieces);
    throw InputError(fmt::format(
        "DLX cannot count to more than 1, so it cannot state {} {}; the formats cnf and lp can",
        count_of(supply), is_hole ? "holes" : "of " + statement.name_of(kind)));
  }
}

/// Keeps a name that DLX1 can read, and numbers the others.
class ItemNamer {
 public:
  explicit ItemNamer(ExportFile& file) : file_(file) {}

  std::string item_for(const std::string& name, const std::string& meaning) {
    const bool is_plain = std::all_of(name.begin(), name.end(), [](unsigned char byte) {
      return byte < 0x7F && byte != ':' && byte != '|';
    });
    if (is_plain && name.size() <= max_name_bytes && name[0] != '#' && used_.insert(name).second) {
      return name;
    }
    std::string item = fmt::format("#{}", ++numbered_);
    file_.print("| {} is {}\n", item, meaning);
    return item;
  }

 private:
  ExportFile& file_;
  std::set<std::string> used_;
  int numbered_ = 0;
};

/// The items of each cell, and of each kind that has one.
struct Items {
  std::vector<std::string> of_cell;
  std::vector<std::string> of_kind;
};

Items write_items(const Statement& statement, ExportFile& file) {
  const pack::Cover& cover = statement.cover;
  ItemNamer namer(file);
  Items items;
  std::vector<std::string> primary;
  std::vector<std::string> secondary;
  for (const std::string& name : statement.cells) {
    const bool required = std::ssize(items.of_cell) < cover.required_cells;
    items.of_cell.push_back(namer.item_for(name, (statement.has_board ? "cell " : "item ") + name));
    (required ? primary : secondary).push_back(items.of_cell.back());
  }
  items.of_kind.resize(cover.kinds.size());
  for (int kind = 0; kind < std::ssize(cover.kinds); ++kind) {
    if (!is_item(cover.kinds[kind])) continue;
    const std::string name = kind < std::ssize(statement.pieces) ? statement.pieces[kind] : "hole";
    items.of_kind[kind] = namer.item_for(name, statement.name_of(kind));
    (cover.kinds[kind].min == 1 ? primary : secondary).push_back(items.of_kind[kind]);
  }
  // A line of items cannot be empty or start with the bar.
  const std::string filler = primary.empty() ? namer.item_for("done", "nothing") : "";
  file.print("{}{}{}{}\n", filler, fmt::join(primary, " "), secondary.empty() ? "" : " | ",
             fmt::join(secondary, " "));
  if (!filler.empty()) file.print("{}\n", filler);
  return items;
}

}  // namespace

void write_dlx(Problem problem, ExportFile& file) {
  const Statement statement = statement_of(problem, file.control());
  const pack::Cover& cover = statement.cover;
  if (statement.has_board) refuse_counts(statement);
  for (const std::string& remark : statement.remarks) file.print("| {}\n", remark);
  const Items items = write_items(statement, file);
  for (pack::Row row = 0; row < cover.rows(); ++row) {
    const int kind = cover.kind_of(row);
    if (cover.kinds[kind].max == 0) continue;
    if (statement.has_board && (row == 0 || kind != cover.kind_of(row - 1))) {
      file.print("| {}\n", statement.name_of(kind));
    }
    std::string option = items.of_kind[kind];
    for (const pack::CellIndex cell : cover.cells_of(row)) {
      (option += option.empty() ? "" : " ") += items.of_cell[cell];
    }
    file.print("{}\n", option);
  }
}

}  // namespace tessera::formats
