#include "pack/listing/presenter.hpp"

#include <algorithm>
#include <utility>

#include "pack/model/watch.hpp"

namespace tessera::pack {
namespace {

constexpr double max_contest_effort = 3e5;

}  // namespace

Presenter::Presenter(const Layout& layout, Group merged, const Group& group,
                     std::function<bool(const Solution&)> take, Isa isa, const Control& control)
    : layout_(layout),
      merged_(std::move(merged)),
      openings_(best_openings(layout, group, max_contest_effort, isa, control)),
      take_(std::move(take)) {
  if (openings_.group.size() < merged_.size()) openings_ = {};
  throw_if_stopped(control);
}

/// Whether `rows` come first among their images that are in the tree.
bool Presenter::is_least_image(const Opening& opening, const Rows& rows) const {
  return std::none_of(merged_.begin() + 1, merged_.end(), [&](const Mapping& mapping) {
    const bool in_tree =
        opening.row == no_row || image(layout_, mapping, opening.row) == opening.row;
    return in_tree && image_of(mapping, rows) < rows;
  });
}

bool Presenter::present(const Opening& opening, Rows rows) {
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

bool Presenter::present_early(const Rows& rows) {
  const bool go_on = give(rows);
  early_.insert(least_image(rows));
  return go_on;
}

Presenter::Rows Presenter::image_of(const Mapping& mapping, Rows rows) const {
  for (Row& row : rows) row = image(layout_, mapping, row);
  std::sort(rows.begin(), rows.end());
  return rows;
}

Presenter::Rows Presenter::least_image(const Rows& rows) const {
  Rows least = image_of(merged_.front(), rows);
  for (const Mapping& mapping : merged_) least = std::min(least, image_of(mapping, rows));
  return least;
}

bool Presenter::give(const Rows& rows) {
  if (!early_.empty() && early_.contains(least_image(rows))) return true;
  ++given_;
  return take_(solution_of(layout_, rows));
}

}  // namespace tessera::pack
