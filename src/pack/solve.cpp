#include <algorithm>
#include <utility>

#include "pack/listing.hpp"
#include "pack/obstacles.hpp"
#include "pack/openings.hpp"
#include "tessera/pack.hpp"

namespace tessera {
namespace pack {
namespace {

using Rows = std::vector<Row>;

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
    ++given_;
    return take_(solution_of(layout_, rows));
  }

  const Layout& layout_;
  const Openings& openings_;
  const Group& merged_;
  const std::function<bool(const Solution&)>& take_;
  std::uint64_t given_ = 0;
};

}  // namespace

Listing solve_with(Isa isa, const Puzzle& puzzle, const std::function<bool(const Solution&)>& take,
                   Symmetry symmetry, const Control& control) {
  const Layout layout = lay_out(puzzle);
  if (!obstacles(puzzle, layout).empty()) return {0, true, 0};
  const Group merged = symmetries(layout, symmetry);
  const Group group = merged.size() > 1 ? merged : symmetries(layout, Symmetry::all);
  Openings openings = best_openings(layout, group, isa, control);
  if (openings.group.size() < merged.size()) openings = {};

  const Tree tree(layout.cover, openings.list);
  Presenter presenter(layout, openings, merged, take);
  const auto present = [&](const Path& path) {
    return presenter.present(openings.list[path.front()], tree.rows_of(path));
  };
  Listing listing = list_paths(tree, present, nullptr, isa, control);
  listing.solutions = presenter.given();
  return listing;
}

}  // namespace pack

Listing solve(const Puzzle& puzzle, const std::function<bool(const Solution&)>& take,
              Symmetry symmetry, const Control& control) {
  return pack::solve_with(best_isa(), puzzle, take, symmetry, control);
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
  return pack::list_paths(tree, present, nullptr, best_isa(), control);
}

}  // namespace tessera
