#include <algorithm>
#include <cassert>
#include <set>
#include <utility>

#include "pack/listing/listing.hpp"
#include "pack/listing/side_searches.hpp"
#include "pack/model/watch.hpp"
#include "pack/proofs/obstacles.hpp"
#include "pack/search/openings.hpp"
#include "tessera/pack.hpp"

namespace tessera {
namespace pack {
namespace {

using Rows = std::vector<Row>;

constexpr double max_contest_effort = 3e5;

/// Lists a tree's solutions, with the side searches' help until the first.
Listing list_with_help(const Tree& tree, const Layout* layout, const TakePath& take_path,
                       const TakeRows& take_early, const Solving& solving, const Control& control) {
  Control for_tree = control;
  Control for_sides = control;
  SideSearches sides(tree, layout, take_early, solving, for_sides);
  Progress walked;
  const auto report = [&] {
    control.on_progress({walked.fraction, walked.nodes + sides.nodes(), walked.solutions});
  };
  if (control.on_progress) {
    for_sides.on_progress = [&](const Progress&) { report(); };
    for_tree.on_progress = [&](const Progress& progress) {
      walked = progress;
      report();
    };
  }
  Listing listing = list_paths(
      tree, take_path, [&] { return sides.take_turn(); }, solving, for_tree);
  listing.nodes += sides.nodes();
  return listing;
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
    early_.insert(least_image(rows));
    return go_on;
  }

  [[nodiscard]] std::uint64_t given() const { return given_; }

 private:
  [[nodiscard]] Rows image_of(const Mapping& mapping, Rows rows) const {
    for (Row& row : rows) row = image(layout_, mapping, row);
    std::sort(rows.begin(), rows.end());
    return rows;
  }

  [[nodiscard]] Rows least_image(const Rows& rows) const {
    Rows least = image_of(merged_.front(), rows);
    for (const Mapping& mapping : merged_) least = std::min(least, image_of(mapping, rows));
    return least;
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
    if (!early_.empty() && early_.contains(least_image(rows))) return true;
    ++given_;
    return take_(solution_of(layout_, rows));
  }

  const Layout& layout_;
  const Openings& openings_;
  const Group& merged_;
  const std::function<bool(const Solution&)>& take_;
  std::set<Rows> early_;
  std::uint64_t given_ = 0;
};

/// Throws Stopped, but only before the search begins.
Listing list_packings(const Solving& solving, const Puzzle& puzzle,
                      const std::function<bool(const Solution&)>& take, Symmetry symmetry,
                      const Control& control) {
  const Layout layout = lay_out(puzzle, control);
  if (!obstacles(puzzle, layout).empty()) return {0, true, 0};
  const Group merged = symmetries(layout, symmetry, control);
  const Group group = merged.size() > 1 ? merged : symmetries(layout, Symmetry::all, control);
  Openings openings = best_openings(layout, group, max_contest_effort, solving.isa, control);
  if (openings.group.size() < merged.size()) openings = {};

  throw_if_stopped(control);
  const Tree tree(layout.cover, openings.list);
  Presenter presenter(layout, openings, merged, take);
  const auto present = [&](const Path& path) {
    return presenter.present(openings.list[path.front()], tree.rows_of(path));
  };
  const auto present_early = [&](const Rows& rows) { return presenter.present_early(rows); };
  Listing listing = list_with_help(tree, &layout, present, present_early, solving, control);
  listing.solutions = presenter.given();
  return listing;
}

}  // namespace

Listing solve_with(const Solving& solving, const Puzzle& puzzle,
                   const std::function<bool(const Solution&)>& take, Symmetry symmetry,
                   const Control& control) {
  return unless_stopped([&] { return list_packings(solving, puzzle, take, symmetry, control); })
      .value_or(Listing{});
}

Listing solve_with(const Solving& solving, const ExactCover& problem,
                   const std::function<bool(const std::vector<int>&)>& take,
                   const Control& control) {
  const OptionCover options = cover_of(problem);
  const Tree tree(options.cover);
  std::optional<std::vector<int>> early;
  std::uint64_t given = 0;
  const auto options_of = [&](const Rows& rows) {
    std::vector<int> chosen;
    for (const Row row : rows) chosen.push_back(options.option_of_row[row]);
    std::sort(chosen.begin(), chosen.end());
    return chosen;
  };
  const auto give = [&](const std::vector<int>& chosen) {
    ++given;
    return take(chosen);
  };
  const auto present = [&](const Path& path) {
    const std::vector<int> chosen = options_of(tree.rows_of(path));
    return chosen == early || give(chosen);
  };
  const auto present_early = [&](const Rows& rows) {
    assert(!early);
    return give(early.emplace(options_of(rows)));
  };
  Listing listing = list_with_help(tree, nullptr, present, present_early, solving, control);
  listing.solutions = given;
  return listing;
}

}  // namespace pack

Listing solve(const Puzzle& puzzle, const std::function<bool(const Solution&)>& take,
              Symmetry symmetry, const Control& control) {
  return pack::solve_with({}, puzzle, take, symmetry, control);
}

Listing solve(const ExactCover& problem, const std::function<bool(const std::vector<int>&)>& take,
              const Control& control) {
  return pack::solve_with({}, problem, take, control);
}

}  // namespace tessera
