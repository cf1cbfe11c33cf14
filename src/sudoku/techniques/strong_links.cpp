// A strong link is a house that holds a digit at one of two ends. In a chain of them, each link
// starts in a house with the end of the one before, so the first end or the last holds the digit.
// Skyscrapers, two-string kites and empty rectangles are chains of two.

#include <utility>

#include <fmt/core.h>

#include "sudoku/techniques/patterns.hpp"
#include "sudoku/techniques/wording.hpp"

namespace tessera::sudoku::techniques {
namespace {

constexpr int no_house = -1;
constexpr int most_strong_links = 4;

/// One cell, or a group of cells where a box and a line cross.
struct End {
  Mask spots = 0;               ///< In the link's house.
  std::array<int, 3> houses{};  ///< Of each kind, the house that holds all of it, if any.
};

struct Link {
  int house = 0;
  End from;
  End to;
  HouseSet touched;  ///< Every house with a mark of the link.
};

End end_of(const Houses& houses, int house, Mask spots) {
  End end{spots};
  for (const Kind kind : all_kinds) {
    const int other = houses.house_of(houses.cell(house, first(spots)), kind);
    end.houses[kind] = within(spots, houses.overlap(house, other)) ? other : no_house;
  }
  return end;
}

/// Splits `spots` into two parts that each lie in one crossing house; the corner where those cross
/// is in both. Returns empty parts if there is no such split.
std::pair<Mask, Mask> split(const Houses& houses, int house, Mask spots) {
  if (exactly_two(spots)) return {only(first(spots)), without_first(spots)};
  const bool in_box = houses.kind(house) == boxes;
  const auto part_around = [&](int spot, Kind kind) {
    return spots & houses.overlap(house, houses.house_of(houses.cell(house, spot), kind));
  };
  const auto ways = {std::pair(rows, columns), {columns, rows}, {rows, rows}, {columns, columns}};
  for (const auto& [one, other] : ways) {
    const Mask part = part_around(first(spots), in_box ? one : boxes);
    if (part == spots) break;
    const Mask rest = part_around(first(spots & ~part), in_box ? other : boxes);
    if ((part | rest) == spots && rest != spots) return {part, rest};
    if (!in_box) break;
  }
  return {0, 0};
}

/// Every strong link on `digit`, once in each direction.
void find_links(const Board& board, int digit, std::vector<Link>& links) {
  const Houses& houses = board.houses();
  links.clear();
  for (int house = 0; house < houses.count(); ++house) {
    if (!several(board.spots(house, digit))) continue;
    const auto [one, other] = split(houses, house, board.spots(house, digit));
    if (one == 0) continue;
    const End from = end_of(houses, house, one);
    const End to = end_of(houses, house, other);
    HouseSet touched;
    for (const int spot : Members(one | other)) touched |= houses.set_of(houses.cell(house, spot));
    links.push_back({house, from, to, touched});
    links.push_back({house, to, from, touched});
  }
}

int shared_house(const End& one, const End& other) {
  for (const Kind kind : {columns, rows, boxes}) {
    if (one.houses[kind] != no_house && one.houses[kind] == other.houses[kind]) {
      return one.houses[kind];
    }
  }
  return no_house;
}

std::string describe(const Houses& houses, int digit, const std::vector<Link>& chain, bool ring) {
  const auto name = [&](const Link& link, const End& end) {
    const std::string cells = cell_names(houses, houses.cells(link.house, end.spots), "or");
    return several(end.spots) ? "(" + cells + ")" : cells;
  };
  std::string text =
      fmt::format("If {} is not in {}", digit_name(digit), name(chain[0], chain[0].from));
  for (const Link& link : chain) {
    if (&link != &chain.front()) text += ", then it is not in " + name(link, link.from);
    text += fmt::format("{} {} has it in {}", &link == &chain.front() ? "," : " and",
                        house_name(houses, link.house), name(link, link.to));
  }
  if (ring) return text + "; this closes a loop, which holds it at every second stop";
  return fmt::format("{}; it is in {} or in {}", text, name(chain[0], chain[0].from),
                     name(chain.back(), chain.back().to));
}

std::vector<int> cells_of(const Houses& houses, const std::vector<Link>& chain) {
  std::vector<int> cells;
  for (const Link& link : chain) {
    cells = joined(cells, houses.cells(link.house, link.from.spots | link.to.spots));
  }
  return cells;
}

class ChainSearch {
 public:
  ChainSearch(const Board& board, int length)
      : board_(board), houses_(board.houses()), length_(length) {}

  std::optional<Move> run() {
    for (digit_ = 0; digit_ < board_.size(); ++digit_) {
      find_links(board_, digit_, links_);
      if (std::ssize(links_) < 2 * length_) continue;
      find_successors();
      for (int link = 0; link < std::ssize(links_); ++link) extend(0, link, {});
    }
    return std::move(best_);
  }

 private:
  /// Lists, for each link, those that start in a house with its end and share no mark with it.
  void find_successors() {
    std::array<int, 3 * max_size> last_from;
    last_from.fill(-1);
    earlier_from_.resize(links_.size());
    for (int link = 0; link < std::ssize(links_); ++link) {
      for (const Kind kind : all_kinds) {
        const int house = links_[link].from.houses[kind];
        if (house != no_house && house != links_[link].house) {
          earlier_from_[link][kind] = std::exchange(last_from[house], link);
        }
      }
    }
    successors_.clear();
    starts_.assign(1, 0);
    for (const Link& link : links_) {
      for (const Kind kind : all_kinds) {
        const int house = link.to.houses[kind];
        if (house == no_house || house == link.house) continue;
        for (int next = last_from[house]; next >= 0; next = earlier_from_[next][kind]) {
          if (!link.touched.has(links_[next].house)) successors_.push_back(next);
        }
      }
      starts_.push_back(static_cast<int>(successors_.size()));
    }
  }

  void extend(int depth, int link, HouseSet touched) {
    if (touched.has(links_[link].house)) return;
    chain_[depth] = &links_[link];
    if (depth + 1 < length_) {
      touched |= links_[link].touched;
      for (int next = starts_[link]; next < starts_[link + 1]; ++next) {
        extend(depth + 1, successors_[next], touched);
      }
    } else if (chain_[0]->house < links_[link].house) {  // Or it is found from its other end.
      conclude();
    }
  }

  /// Adds the marks that see both ends. The scale counts none in the houses of the links, nor,
  /// unless the chain is a ring, in those that join them.
  void add_victims(const End& one, const End& other, bool ring, std::vector<Mark>& victims) const {
    for (const int house : one.houses) {
      if (house == no_house) continue;
      Mask spots = 0;
      for (const int seen : other.houses) {
        if (seen != no_house) spots |= board_.spots(house, digit_) & houses_.overlap(house, seen);
      }
      for (int link = 0; link < length_ && spots != 0; ++link) {
        spots &= ~houses_.overlap(house, chain_[link]->house);
        if (ring || link == 0) continue;
        spots &= ~houses_.overlap(house, shared_house(chain_[link - 1]->to, chain_[link]->from));
      }
      if (spots != 0) add_marks(victims, marks_in(board_, house, spots, only(digit_)));
    }
  }

  void conclude() {
    const End& start = chain_[0]->from;
    const End& finish = chain_[length_ - 1]->to;
    const bool ring = shared_house(start, finish) != no_house;
    std::vector<Mark> victims;
    add_victims(start, finish, ring, victims);
    for (int link = 1; ring && link < length_; ++link) {
      add_victims(chain_[link - 1]->to, chain_[link]->from, ring, victims);
    }
    if (!victims.empty()) keep_better(best_, move_of(std::move(victims), ring));
  }

  [[nodiscard]] Move move_of(std::vector<Mark> victims, bool ring) const {
    std::vector<Link> chain(length_);
    Mask kinds = 0;
    bool grouped = false;
    for (int index = 0; index < length_; ++index) {
      const Link& link = chain[index] = *chain_[index];
      kinds |= only(houses_.kind(link.house));
      grouped = grouped || several(link.from.spots) || several(link.to.spots);
    }
    const int variety = grouped ? 3 : size_of(kinds) - (kinds == only(boxes) ? 0 : 1);
    constexpr std::array ratings = {40, 54, 58};
    constexpr std::array names = {"turbot fish", "three strong links", "four strong links"};
    const char* name = names[length_ - 2];
    if (length_ == 2 && !grouped && within(kinds, only(rows) | only(columns))) {
      name = several(kinds) ? "two-string kite" : "skyscraper";
    }
    return removing(name, ratings[length_ - 2] + variety, std::move(victims),
                    [digit = digit_, chain = std::move(chain), ring](const Houses& houses) {
                      return Grounds{describe(houses, digit, chain, ring), cells_of(houses, chain)};
                    });
  }

  const Board& board_;
  const Houses& houses_;
  int length_;
  int digit_ = 0;
  std::vector<Link> links_;
  std::vector<int> successors_;  ///< Those of link i run from starts_[i] to starts_[i + 1].
  std::vector<int> starts_;
  std::vector<std::array<int, 3>> earlier_from_;  ///< Chains the links that start in each house.
  std::array<const Link*, most_strong_links> chain_{};
  std::optional<Move> best_;
};

}  // namespace

std::optional<Move> strong_links(const Board& board, int length) {
  return ChainSearch(board, length).run();
}

}  // namespace tessera::sudoku::techniques
