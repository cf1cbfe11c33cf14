#include <algorithm>
#include <initializer_list>
#include <map>
#include <set>

#include <fmt/core.h>

#include "formats/pack/board_text.hpp"
#include "formats/pack/built_in.hpp"
#include "formats/pack/limits.hpp"
#include "formats/pack/toml_file.hpp"
#include "formats/pack/words.hpp"
#include "formats/text/lines.hpp"
#include "geometry/lattice.hpp"
#include "tessera/error.hpp"
#include "tessera/puzzle_file.hpp"

namespace tessera {
namespace {

using formats::in_quotes;

constexpr int newest_version = 1;

using Keys = std::initializer_list<std::string_view>;
const Keys puzzle_keys = {"version",   "title",  "grid",     "board",  "labels", "fill",
                          "max_holes", "pieces", "defaults", "groups", "piece"};

[[noreturn]] void refuse(const toml::node& node, const std::string& cause) {
  throw InputError(cause, node.source().begin.line);
}

/// Refuses the first key in the file that is not among `known`.
void check_keys(const toml::table& table, Keys known, std::string_view place) {
  const auto is_among = [](std::string_view key, Keys keys) {
    return std::find(keys.begin(), keys.end(), key) != keys.end();
  };
  const toml::key* first = nullptr;
  for (const auto& [key, value] : table) {
    if (is_among(key.str(), known)) continue;
    if (first == nullptr || key.source().begin < first->source().begin) first = &key;
  }
  if (first == nullptr) return;

  std::string advice;
  for (const std::string_view key : known) {
    advice.append(advice.empty() ? "the keys are " : ", ").append(key);
  }
  if (is_among(first->str(), puzzle_keys)) advice = "put it above the first [table]";
  throw InputError(fmt::format("unknown key {}{}; {}", in_quotes(first->str()), place, advice),
                   first->source().begin.line);
}

formats::Passage passage_of(const toml::node& node, std::string_view key) {
  if (!node.is_string()) refuse(node, fmt::format("{} must be text in quotes", key));
  const std::string& text = node.as_string()->get();
  // Count back from the end, as TOML drops a line break that follows the opening quotes.
  const std::size_t breaks = std::count(text.begin(), text.end(), '\n');
  const std::size_t first = node.source().begin.line;
  const std::size_t last = node.source().end.line;
  return {text, last - std::min(breaks, last - first), last};
}

std::string text_of(const toml::node& node, std::string_view key) {
  return std::string(passage_of(node, key).text);
}

int number_of(const toml::node& node, std::string_view key) {
  const std::int64_t value = node.is_integer() ? node.as_integer()->get() : -1;
  if (value < 0 || value >= unlimited) {
    refuse(node, fmt::format("{} must be a whole number from 0 to {}", key, unlimited - 1));
  }
  return static_cast<int>(value);
}

void check_version(const toml::node& node) {
  const int version = number_of(node, "version");
  if (version == 0) refuse(node, "there is no version 0; the first is 1");
  if (version > newest_version) {
    refuse(node, fmt::format("the file is of version {}, and this Tessera reads up to version {}; "
                             "it needs a newer one",
                             version, newest_version));
  }
}

Turn turn_of(const toml::node& node) {
  const std::string word = formats::lower_case(text_of(node, "turn"));
  if (const std::optional<Turn> turn = formats::turn_named(word)) return *turn;
  refuse(node, "turn must be fixed, rotate or flip, not " + in_quotes(word));
}

std::pair<int, int> counts_of(const toml::node& node) {
  if (node.is_integer()) return {number_of(node, "count"), number_of(node, "count")};
  const std::string text = formats::lower_case(node.value_or(std::string_view()));
  if (formats::trim(text) == "any") return {0, unlimited};
  const std::size_t dots = text.find("..");
  const std::string upper = dots == std::string::npos ? text : text.substr(dots + 2);
  const std::optional<int> low = formats::whole_number(text.substr(0, dots));
  const std::optional<int> high =
      formats::trim(upper) == "any" ? unlimited : formats::whole_number(upper);
  if (!low || !high) refuse(node, R"(count must be a whole number, "low..high" or "any")");
  if (*low > *high) refuse(node, fmt::format("the count {} runs backwards", in_quotes(text)));
  return {*low, *high};
}

void read_turn_and_count(const toml::table& table, Piece& piece) {
  if (const toml::node* turn = table.get("turn")) piece.turn = turn_of(*turn);
  if (const toml::node* count = table.get("count")) {
    std::tie(piece.min_count, piece.max_count) = counts_of(*count);
  }
}

std::string paint_of(const toml::node& node) {
  std::string paint = formats::lower_case(text_of(node, "colour"));
  if (paint.size() != 7 || paint[0] != '#' ||
      paint.find_first_not_of("0123456789abcdef", 1) != std::string::npos) {
    refuse(node, R"(colour must be "#rrggbb", such as "#ff8800", not )" + in_quotes(paint));
  }
  return paint;
}

/// A number puts all copies in that group; a list has [group, most copies] pairs.
std::vector<std::pair<int, int>> groups_of(const toml::node& node, const Piece& piece) {
  const auto group_of = [](const toml::node& number) {
    if (number.value_or(0) < 1) refuse(number, "a group is a whole number from 1");
    return number_of(number, "a group");
  };
  if (!node.is_array()) return {{group_of(node), piece.max_count}};
  std::vector<std::pair<int, int>> groups;
  for (const toml::node& entry : *node.as_array()) {
    const toml::array* pair = entry.as_array();
    if (pair == nullptr || pair->size() != 2) {
      refuse(entry, "group must be a number, or a list of [group, most copies] pairs");
    }
    groups.emplace_back(group_of(pair->front()), number_of(pair->back(), "the most copies"));
  }
  return groups;
}

int weight_of(const toml::node& node) {
  const std::optional<int> weight = node.is_integer() ? node.value<int>() : std::nullopt;
  if (!weight) refuse(node, "weight must be a whole number");
  return *weight;
}

GridKind grid_of(const toml::node& node) {
  const std::string word = formats::lower_case(text_of(node, "grid"));
  std::string names;
  for (const geometry::Lattice* lattice : geometry::all_lattices()) {
    if (lattice->name == word) return lattice->kind;
    names.append(names.empty() ? "" : ", ").append(lattice->name);
  }
  refuse(node, in_quotes(word) + " is not a grid; those are " + names);
}

/// In the order of the file.
std::vector<LabelGroup> label_groups_of(const toml::node& node,
                                        const std::vector<BoardCell>& board) {
  if (!node.is_table()) refuse(node, "groups must be a table: write [groups]");
  std::map<std::string_view, int> cells_labelled;
  for (const BoardCell& cell : board) cells_labelled[cell.label] += cell.label.empty() ? 0 : 1;
  std::map<toml::source_position, LabelGroup> by_place;
  for (const auto& [key, value] : *node.as_table()) {
    LabelGroup& group = by_place[key.source().begin] = {std::string(key.str()), {}};
    const std::string name = "the group " + in_quotes(group.name);
    if (!value.is_array() || value.as_array()->empty()) {
      refuse(value, name + R"( must be a list of labels, such as ["Jan", "Feb"])");
    }
    std::set<std::string> seen;
    for (const toml::node& entry : *value.as_array()) {
      const std::string& label =
          group.labels.emplace_back(entry.is_integer() ? std::to_string(entry.as_integer()->get())
                                                       : text_of(entry, "a label"));
      const auto found = cells_labelled.find(label);
      if (const int cells = found == cells_labelled.end() ? 0 : found->second; cells != 1) {
        refuse(entry, fmt::format("{} has {}, which labels {} of the board", name, in_quotes(label),
                                  cells == 0 ? "no cell" : "several cells"));
      }
      if (!seen.insert(label).second) refuse(entry, name + " has " + in_quotes(label) + " twice");
    }
  }
  std::vector<LabelGroup> groups;
  groups.reserve(by_place.size());
  for (auto& [place, group] : by_place) groups.push_back(std::move(group));
  return groups;
}

std::vector<BoardCell> board_of(const toml::table& file, GridKind grid) {
  std::vector<BoardCell> board;
  if (const toml::node* node = file.get("board")) {
    board = formats::read_board(passage_of(*node, "board"), grid);
  } else if (grid != GridKind::square) {
    refuse(*file.get("grid"), "this grid needs a board; only squares ask for the smallest square");
  }
  if (const toml::node* labels = file.get("labels")) {
    if (board.empty()) refuse(*labels, "labels need a board");
    formats::read_labels(passage_of(*labels, "labels"), board, grid);
  }
  if (const toml::node* fill = file.get("fill")) {
    if (!fill->is_boolean()) refuse(*fill, "fill must be true or false, without quotes");
    for (BoardCell& cell : board) cell.optional = cell.optional || !fill->as_boolean()->get();
  }
  return board;
}

/// Gathers the pieces of a file, each under a name of its own.
class PieceList {
 public:
  PieceList(const toml::table& file, const std::vector<BoardCell>& board, GridKind grid)
      : grid_(grid),
        flat_(board.empty() || (geometry::lattice_of(grid).has_layers &&
                                board.front().at.layer == board.back().at.layer)),
        surface_(board.empty() ? "a file without a board asks for a flat square"
                               : "the board is flat") {
    const toml::node* defaults = file.get("defaults");
    if (defaults == nullptr) return;
    defaults_ = defaults->as_table();
    if (defaults_ == nullptr) refuse(*defaults, "defaults must be a table: write [defaults]");
    check_keys(*defaults_, {"turn", "count"}, " in [defaults]");
    Piece checked;
    read_turn_and_count(*defaults_, checked);
  }

  /// `node` is one name or a list of them.
  void add_built_in(const toml::node& node) {
    if (!node.is_array()) return add_named(node);
    if (node.as_array()->size() > pack::max_kinds) {
      refuse(node, fmt::format("pieces has more than the limit of {} names", pack::max_kinds));
    }
    for (const toml::node& name : *node.as_array()) add_named(name);
  }

  void add_table(const toml::table& table) {
    check_keys(table, {"name", "shape", "turn", "count", "colour", "group", "weight"},
               " in [[piece]]");
    const toml::node* shape = table.get("shape");
    if (shape == nullptr) refuse(table, "this piece has no shape");
    Piece piece{"", formats::read_shape(passage_of(*shape, "shape"), grid_)};
    if (const toml::node* name = table.get("name")) piece.name = claim_name(*name);
    add(std::move(piece), *shape);
    Piece& added = pieces_.back();
    read_turn_and_count(table, added);
    if (const toml::node* colour = table.get("colour")) added.paint = paint_of(*colour);
    if (const toml::node* group = table.get("group")) added.groups = groups_of(*group, added);
    if (const toml::node* weight = table.get("weight")) added.weight = weight_of(*weight);
  }

  /// Pieces without a name take the letters that are left, and then numbers.
  std::vector<Piece> finish() {
    for (const Piece& piece : pieces_) names_.insert(piece.name);
    int next = 0;
    for (Piece& piece : pieces_) {
      while (piece.name.empty()) {
        const std::string name = next < 52
                                     ? std::string(1, next < 26 ? 'A' + next : 'a' + next - 26)
                                     : std::to_string(next + 1);
        if (!names_.contains(name)) piece.name = name;
        ++next;
      }
    }
    return std::move(pieces_);
  }

 private:
  void add_named(const toml::node& node) {
    if (!node.is_string()) {
      refuse(node, "pieces must name built-in sets or pieces; your own go under [[piece]]");
    }
    try {
      for (Piece& piece : formats::built_in_pieces_on(grid_, text_of(node, "pieces"))) {
        add(std::move(piece), node);
        settle_namesakes();
      }
    } catch (const InputError& error) {
      refuse(node, error.what());
    }
  }

  /// The last piece adds its copies to an equal one of its name, or else takes a prime.
  void settle_namesakes() {
    Piece& last = pieces_.back();
    const auto sum = [](int a, int b, int most) { return std::min(a, most - b) + b; };
    for (Piece& other : std::span(pieces_).first(pieces_.size() - 1)) {
      if (other.name != last.name) continue;
      if (other.cells == last.cells && other.turn == last.turn) {
        other.min_count = sum(other.min_count, last.min_count, unlimited - 1);
        other.max_count = sum(other.max_count, last.max_count, unlimited);
        return pieces_.pop_back();
      }
      last.name += '\'';
    }
  }

  std::string claim_name(const toml::node& node) {
    std::string name = text_of(node, "name");
    if (!name.empty() && !names_.insert(name).second) {
      refuse(node, "a second piece is named " + in_quotes(name) + "; for copies, give a count");
    }
    // The user's name wins over a built-in set's.
    for (Piece& piece : pieces_) {
      if (piece.name == name) piece.name.clear();
    }
    return name;
  }

  void add(Piece piece, const toml::node& node) {
    if (flat_ && geometry::extent(piece.cells).layer > 1) {
      const std::string name = piece.name.empty() ? "this piece" : "piece " + in_quotes(piece.name);
      refuse(node, fmt::format("{} has several layers, but {}", name, surface_));
    }
    if (pieces_.size() == pack::max_kinds) {
      refuse(node, fmt::format("more than the limit of {} kinds of piece", pieces_.size()));
    }
    if (defaults_ != nullptr) read_turn_and_count(*defaults_, piece);
    pieces_.push_back(std::move(piece));
  }

  GridKind grid_;
  bool flat_;
  std::string_view surface_;
  const toml::table* defaults_ = nullptr;
  std::vector<Piece> pieces_;
  std::set<std::string> names_;
};

std::vector<Piece> pieces_of(const toml::table& file, const Puzzle& puzzle) {
  PieceList list(file, puzzle.board, puzzle.grid);
  if (const toml::node* set = file.get("pieces")) list.add_built_in(*set);
  if (const toml::node* tables = file.get("piece")) {
    if (!tables->is_array_of_tables()) refuse(*tables, "start each piece with a line [[piece]]");
    for (const toml::node& table : *tables->as_array()) list.add_table(*table.as_table());
  }
  return list.finish();
}

}  // namespace

Puzzle read_puzzle(std::string_view bytes) {
  const toml::table file = formats::parse_toml(bytes, formats::max_toml_mebibytes);
  // A newer file may well have keys that are unknown here, so its version is the better complaint.
  if (const toml::node* version = file.get("version")) check_version(*version);
  check_keys(file, puzzle_keys, "");

  Puzzle puzzle;
  if (const toml::node* title = file.get("title")) puzzle.title = text_of(*title, "title");
  if (const toml::node* holes = file.get("max_holes")) {
    puzzle.max_holes = number_of(*holes, "max_holes");
  }
  if (const toml::node* grid = file.get("grid")) puzzle.grid = grid_of(*grid);
  puzzle.board = board_of(file, puzzle.grid);
  if (const toml::node* groups = file.get("groups")) {
    puzzle.label_groups = label_groups_of(*groups, puzzle.board);
  }
  puzzle.pieces = pieces_of(file, puzzle);
  if (puzzle.pieces.empty()) {
    throw InputError(R"(the puzzle has no pieces; add a [[piece]], or pieces = "pentominoes")");
  }
  return puzzle;
}

}  // namespace tessera
