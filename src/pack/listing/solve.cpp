#include <algorithm>
#include <cassert>
#include <utility>

#include "pack/listing/listing.hpp"
#include "pack/listing/presenter.hpp"
#include "pack/listing/side_searches.hpp"
#include "pack/model/condense.hpp"
#include "pack/model/watch.hpp"
#include "pack/proofs/obstacles.hpp"
#include "tessera/pack.hpp"

namespace tessera {
namespace pack {
namespace {

using Rows = std::vector<Row>;

/// Throws Stopped, but only before the search begins.
Listing list_packings(const Solving& solving, const Puzzle& puzzle,
                      const std::function<bool(const Solution&)>& take, Symmetry symmetry,
                      const Control& control) {
  Layout layout = lay_out(puzzle, control);
  condense(layout, control);
  if (!obstacles(puzzle, layout).empty()) return {0, true, 0};
  const Group merged = symmetries(layout, symmetry, control);
  const Group group = merged.size() > 1 ? merged : symmetries(layout, Symmetry::all, control);
  Presenter presenter(layout, merged, group, take, solving.isa, control);
  const Tree tree(layout.cover, presenter.openings());
  const auto present = [&](const Path& path) {
    return presenter.present(tree.openings()[path.front()], tree.rows_of(path));
  };
  const auto present_early = [&](const Rows& rows) { return presenter.present_early(rows); };
  Listing listing = list_with_help(tree, &layout, present, present_early, solving, control);
  listing.solutions = presenter.given();
  return listing;
}

}  // namespace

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
