#include "pack/evidence_checker.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <stdexcept>

#include "pack/naive.hpp"

namespace tessera::test {
namespace {

using Cells = std::vector<Cell>;
using Weights = std::map<Cell, int>;
using Rule = Evidence::Rule;

void require(bool holds, const char* flaw) {
  if (!holds) throw std::domain_error(flaw);
}

bool has(const std::vector<int>& pieces, int piece) {
  return std::count(pieces.begin(), pieces.end(), piece) > 0;
}

/// A piece, or the hole, once the pins are on the board.
struct Stock {
  int size = 1;
  std::int64_t min = 0;
  std::int64_t max = 0;
  std::vector<Cells> places = {};
};

class Checker {
 public:
  explicit Checker(const Puzzle& puzzle) {
    for (const BoardCell& cell : puzzle.board) open_[cell.at] = 1;
    for (const Cell cell : puzzle.left_empty) open_.erase(cell);
    for (const Placement& pin : puzzle.pinned) {
      for (const Cell cell : pin.cells) open_.erase(cell);
    }
    const std::vector<std::set<Cells>> placements = naive_placements(puzzle);
    for (int kind = 0; kind < std::ssize(puzzle.pieces); ++kind) {
      const Piece& piece = puzzle.pieces[kind];
      const auto pins = std::count_if(puzzle.pinned.begin(), puzzle.pinned.end(),
                                      [&](const Placement& pin) { return pin.piece == kind; });
      stocks_[kind] = {static_cast<int>(piece.cells.size()),
                       std::max<std::int64_t>(0, piece.min_count - pins), piece.max_count - pins};
      for (const Cells& cells : placements[kind]) add_place(kind, cells);
    }
    stocks_[Evidence::hole] = {1, 0, puzzle.max_holes.value_or(unlimited)};
    for (const BoardCell& cell : puzzle.board) {
      if (cell.optional) add_place(Evidence::hole, {cell.at});
    }
  }

  void check(const Evidence& evidence) const {
    require(evidence.contest ? !evidence.rooms.empty() : evidence.rooms.size() == 1, "rooms");
    Weights unclaimed = open_;
    for (const Evidence::Room& room : evidence.rooms) {
      require(room.cells.size() == room.weights.size(), "a cell has no weight");
      Weights weights;
      std::int64_t total = 0;
      for (std::size_t i = 0; i < room.cells.size(); ++i) {
        require(unclaimed.erase(room.cells[i]) == 1, "a cell is not open, or is there twice");
        require(room.rule != Rule::area || room.weights[i] == 1, "an area is not of ones");
        total += weights[room.cells[i]] = room.weights[i];
      }
      require(total == room.total, "the total is wrong");
      check_takes(room, weights);
      check_counts(room, weights, evidence.contest);
      check_rule(room);
    }
    if (evidence.contest) check_contest(evidence, *evidence.contest, unclaimed);
  }

 private:
  static std::ptrdiff_t cells_among(const Cells& cells, const Weights& room) {
    return std::count_if(cells.begin(), cells.end(), [&](Cell at) { return room.contains(at); });
  }

  static std::ptrdiff_t places_in(const Stock& stock, const Weights& room) {
    return std::count_if(stock.places.begin(), stock.places.end(),
                         [&](const Cells& cells) { return cells_among(cells, room) > 0; });
  }

  void add_place(int piece, const Cells& cells) {
    Stock& stock = stocks_[piece];
    if (stock.max > 0 && cells_among(cells, open_) == stock.size) stock.places.push_back(cells);
  }

  void check_takes(const Evidence::Room& room, const Weights& weights) const {
    for (const auto& [piece, stock] : stocks_) {
      std::vector<Evidence::Share> own;
      for (const Evidence::Share& share : room.shares) {
        if (has(share.pieces, piece)) own.push_back(share);
      }
      require(own.size() <= 1, "a piece is in two shares");
      for (const Cells& cells : stock.places) {
        if (cells_among(cells, weights) == 0) continue;
        require(cells_among(cells, weights) == stock.size, "a piece lies partly in the room");
        require(!own.empty() && own[0].size == stock.size, "a piece that fits has no share");
        std::int64_t over = -own[0].least;
        for (const Cell cell : cells) over += weights.at(cell);
        require(over >= 0 && own[0].least + over <= own[0].most, "a piece takes more or less");
        require(over == 0 || (own[0].step != 0 && over % own[0].step == 0), "a step is wrong");
      }
    }
  }

  /// For every way to share out the copies that gives a room and the rest their areas, how many of
  /// `first` and of `second` are in the room.
  [[nodiscard]] std::set<std::pair<int, int>> possible_copies(
      const Weights& room, const std::vector<int>& first, const std::vector<int>& second) const {
    const int area = static_cast<int>(room.size());
    std::set<std::array<int, 4>> ways = {{area, static_cast<int>(open_.size()) - area, 0, 0}};
    for (const auto& [piece, stock] : stocks_) {
      const std::ptrdiff_t inside = places_in(stock, room);
      const bool fits_outside = inside < std::ssize(stock.places);
      std::set<std::array<int, 4>> next;
      for (const auto& [here, there, firsts, seconds] : ways) {
        for (int in = 0; in * stock.size <= (inside > 0 ? here : 0); ++in) {
          for (int out = 0; out * stock.size <= (fits_outside ? there : 0); ++out) {
            if (in + out < stock.min || in + out > stock.max) continue;
            next.insert({here - in * stock.size, there - out * stock.size,
                         firsts + (has(first, piece) ? in : 0),
                         seconds + (has(second, piece) ? in : 0)});
          }
        }
      }
      ways = std::move(next);
    }
    std::set<std::pair<int, int>> copies;
    for (const auto& [here, there, firsts, seconds] : ways) {
      if (here == 0 && there == 0) copies.emplace(firsts, seconds);
    }
    return copies;
  }

  void check_counts(const Evidence::Room& room, const Weights& weights,
                    const std::optional<Evidence::Contest>& contest) const {
    const std::vector<int> contested = contest ? contest->pieces : std::vector<int>{};
    for (const Evidence::Share& share : room.shares) {
      if (counts_are_stated(share, weights)) continue;
      require(share.by_area || contest, "a count is narrowed without a word");
      for (const auto& [copies, rivals] : possible_copies(weights, share.pieces, contested)) {
        if (contest && (contest->scarce ? rivals >= room.limit : rivals <= room.limit)) continue;
        require(copies >= share.min_count && copies <= share.max_count, "a count is too narrow");
      }
    }
  }

  [[nodiscard]] bool counts_are_stated(const Evidence::Share& share, const Weights& room) const {
    std::int64_t min = 0;
    std::int64_t max = 0;
    for (const int piece : share.pieces) {
      const Stock& stock = stocks_.at(piece);
      if (places_in(stock, room) == std::ssize(stock.places)) min += stock.min;
      max += stock.max;
    }
    return share.min_count <= min && (share.max_count >= max || share.max_count == unlimited);
  }

  static void check_area(const Evidence::Room& room) {
    std::set<std::int64_t> areas = {0};
    for (const Evidence::Share& share : room.shares) {
      std::set<std::int64_t> next;
      for (const std::int64_t area : areas) {
        for (int n = share.min_count; n <= share.max_count && area + n * share.size <= room.total;
             ++n) {
          next.insert(area + n * share.size);
        }
      }
      areas = std::move(next);
    }
    require(!areas.contains(room.total), "the area can be made");
  }

  static void check_rule(const Evidence::Room& room) {
    if (room.rule == Rule::area) return check_area(room);
    std::int64_t lightest = 0;
    std::int64_t heaviest = 0;
    std::int64_t rest = room.total;
    for (const Evidence::Share& share : room.shares) {
      lightest += std::min(share.min_count * share.least, share.max_count * share.least);
      heaviest += std::max(share.min_count * share.most, share.max_count * share.most);
      rest -= share.min_count * share.least;
      if (room.rule != Rule::remainder || share.max_count == 0) continue;
      require(share.step % room.modulus == 0, "a piece has no one remainder");
      require(share.min_count == share.max_count || share.least % room.modulus == 0,
              "another copy changes the remainder");
    }
    if (room.rule == Rule::too_light) require(lightest > room.total, "it is not too light");
    if (room.rule == Rule::too_heavy) require(heaviest < room.total, "it is not too heavy");
    if (room.rule == Rule::remainder) require(rest % room.modulus != 0, "the remainders agree");
  }

  void check_contest(const Evidence& evidence, const Evidence::Contest& contest,
                     const Weights& other_cells) const {
    int sum = 0;
    for (const Evidence::Room& room : evidence.rooms) sum += room.limit;
    require(contest.scarce ? sum > contest.count : sum < contest.count, "the rooms agree");
    for (const auto& [copies, none] : possible_copies(open_, contest.pieces, {})) {
      require(contest.scarce ? copies <= contest.count : copies >= contest.count, "the count");
    }
    for (const int piece : contest.pieces) {
      require(contest.scarce || places_in(stocks_.at(piece), other_cells) == 0, "another room");
    }
  }

  Weights open_;
  std::map<int, Stock> stocks_;
};

}  // namespace

std::string flaw_in(const Puzzle& puzzle, const Evidence& evidence) {
  try {
    Checker(puzzle).check(evidence);
    return "";
  } catch (const std::domain_error& flaw) {
    return flaw.what();
  }
}

}  // namespace tessera::test
