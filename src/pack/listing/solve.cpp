#include <algorithm>
#include <utility>

#include "core/jobs.hpp"
#include "pack/counting/plan.hpp"
#include "pack/listing/listing.hpp"
#include "pack/proofs/obstacles.hpp"
#include "pack/search/openings.hpp"
#include "pack/search/scout.hpp"
#include "tessera/pack.hpp"

namespace tessera {
namespace pack {
namespace {

using Rows = std::vector<Row>;

constexpr double max_contest_effort = 3e5;
/// The scout may always make so many moves, and past that a share of the tree's nodes.
constexpr double free_moves = 1e6;
constexpr double moves_per_node = 1.0 / 32;
constexpr double max_moves = 1e8;

std::optional<Rows> scout_ahead(Scout& scout, const Tree& tree, Isa isa, const Control& control) {
  std::optional<Split> whole;
  while (scout.can_widen() && !must_stop(control)) {
    const auto moves = static_cast<double>(scout.moves());
    if (moves > free_moves) {
      if (!whole) whole = unsplit(tree, isa, control);
      if (!whole || moves > std::min(max_moves, whole->nodes * moves_per_node)) break;
    }
    if (std::optional<Rows> rows = scout.try_wider(control)) return rows;
  }
  return std::nullopt;
}

/// Turns the solutions of a tree whose symmetry is broken into those that the caller asked for.
class Presenter {
 public:
  Presenter(const Layout& layout, const Openings& openings, const Group& merged,
            const std::function<bool(const Solution&)>& take)
      : layout_(layout), openings_(openings), merged_(merged), take_(take) {}

  bool present(const Opening& opening, Rows rows) {
    std::sort(rows.begin(), rows.end());
    if (merged_.size() > 1) return !is_least_image(opening, rows) || give(rows);
    if (opening.row == no_row) return give(rows);

    // The tree holds only the solutions with the opening's row: move them to the rest of its orbit.
    Rows reached;
    for (const Mapping& mapping : openings_.group) {
      const Row moved = image(layout_, mapping, opening.row);
      if (std::find(reached.begin(), reached.end(), moved) != reached.end()) continue;
      reached.push_back(moved);
      if (!give(image_of(mapping, rows))) return false;
    }
    return true;
  }

  /// Gives a solution out of turn, and not again when the tree comes to it.
  bool present_early(const Rows& rows) {
    const bool go_on = give(rows);
    for (const Mapping& mapping : merged_) early_.push_back(image_of(mapping, rows));
    return go_on;
  }

  [[nodiscard]] std::uint64_t given() const { return given_; }

 private:
  [[nodiscard]] Rows image_of(const Mapping& mapping, Rows rows) const {
    for (Row& row : rows) row = image(layout_, mapping, row);
    std::sort(rows.begin(), rows.end());
    return rows;
  }

  /// Whether `rows` come first among their images that are in the tree.
  [[nodiscard]] bool is_least_image(const Opening& opening, const Rows& rows) const {
    return std::none_of(merged_.begin() + 1, merged_.end(), [&](const Mapping& mapping) {
      const bool in_tree =
          opening.row == no_row || image(layout_, mapping, opening.row) == opening.row;
      return in_tree && image_of(mapping, rows) < rows;
    });
  }

  bool give(const Rows& rows) {
    if (std::find(early_.begin(), early_.end(), rows) != early_.end()) return true;
    ++given_;
    return take_(solution_of(layout_, rows));
  }

  const Layout& layout_;
  const Openings& openings_;
  const Group& merged_;
  const std::function<bool(const Solution&)>& take_;
  std::vector<Rows> early_;
  std::uint64_t given_ = 0;
};

}  // namespace

Listing solve_with(const Solving& solving, const Puzzle& puzzle,
                   const std::function<bool(const Solution&)>& take, Symmetry symmetry,
                   const Control& control) {
  const Layout layout = lay_out(puzzle);
  if (!obstacles(puzzle, layout).empty()) return {0, true, 0};
  const Group merged = symmetries(layout, symmetry);
  const Group group = merged.size() > 1 ? merged : symmetries(layout, Symmetry::all);
  Openings openings = best_openings(layout, group, max_contest_effort, solving.isa, control);
  if (openings.group.size() < merged.size()) openings = {};

  const Tree tree(layout.cover, openings.list);
  Presenter presenter(layout, openings, merged, take);
  const auto present = [&](const Path& path) {
    return presenter.present(openings.list[path.front()], tree.rows_of(path));
  };
  std::uint64_t scout_moves = 0;
  const auto send_scout = [&] {
    Scout scout(layout.cover, layout.hole_kind());
    const std::optional<Rows> rows = scout_ahead(scout, tree, solving.isa, control);
    scout_moves = scout.moves();
    return !rows || presenter.present_early(*rows);
  };
  Listing listing = list_paths(tree, present, send_scout, solving, control);
  listing.nodes += scout_moves;
  listing.solutions = presenter.given();
  return listing;
}

}  // namespace pack

Listing solve(const Puzzle& puzzle, const std::function<bool(const Solution&)>& take,
              Symmetry symmetry, const Control& control) {
  return pack::solve_with({}, puzzle, take, symmetry, control);
}

Listing solve(const ExactCover& problem, const std::function<bool(const std::vector<int>&)>& take,
              const Control& control) {
  const pack::OptionCover options = pack::cover_of(problem);
  const pack::Tree tree(options.cover);
  const auto present = [&](const pack::Path& path) {
    std::vector<int> chosen;
    for (const pack::Row row : tree.rows_of(path)) chosen.push_back(options.option_of_row[row]);
    std::sort(chosen.begin(), chosen.end());
    return take(chosen);
  };
  return pack::list_paths(tree, present, nullptr, {}, control);
}

}  // namespace tessera
