#include "pack/tree/walker.hpp"

#include <algorithm>
#include <utility>

#include "core/jobs.hpp"

namespace tessera::pack {
namespace {

std::size_t batch_size_for(const Tree& tree, std::size_t memory_bytes) {
  const auto lengths = std::span(tree.rows_with_item()).first(tree.primary_items());
  const std::uint64_t children =
      lengths.empty() ? 0 : *std::min_element(lengths.begin(), lengths.end());
  const std::uint64_t node_bytes =
      tree.state_words() * sizeof(Tree::Word) + children * sizeof(Step);
  return std::clamp<std::uint64_t>(memory_bytes / 2 / (node_bytes * tree.max_depth()), 1,
                                   lane_count);
}

}  // namespace

Walker::Walker(const Tree& tree, Isa isa, std::size_t memory_bytes)
    : tree_(tree),
      expander_(tree, isa),
      batch_size_(batch_size_for(tree, memory_bytes)),
      levels_(1) {}

void Walker::start(Range range) {
  range_ = std::move(range);
  depth_ = 0;
  Level& root = levels_.front();
  root.rows = tree_.usable_rows();
  root.children.clear();
  for (Row opening = 0; opening < tree_.openings().size(); ++opening) {
    root.children.push_back({0, opening});
  }
  clip_children(root, !range_.from.empty(), !range_.to.empty());
  climb_past_finished_levels();
}

int Walker::advance() {
  if (std::ssize(levels_) == depth_ + 1) levels_.emplace_back();
  Level& above = levels_[depth_];
  Level& level = levels_[++depth_];

  // Batches of equal size have fewer live rows in all than full ones and a remnant.
  const std::size_t waiting = above.children.size() - above.next_child;
  const std::size_t batches = (waiting + batch_size_ - 1) / batch_size_;
  const bool on_from = above.starts_on_from && above.next_child == 0;
  level.steps = std::span(above.children).subspan(above.next_child, waiting / batches);
  above.next_child += level.steps.size();

  level.nodes.reach(tree_, depth_ == 1 ? nullptr : &above.nodes, level.steps);
  level.children.clear();
  const int solved = expander_.expand(level.nodes, 0, above.rows, level.children);
  const bool only_solutions = solved == std::ssize(level.children);
  nodes_ += level.steps.size();
  effort_ += above.rows.size() + 2 * tree_.items() + level.children.size();
  clip_children(level, on_from, above.ends_on_to && batches == 1);

  // A solution among unfinished nodes is carried down with them, and so keeps its turn.
  if (only_solutions) {
    found_ = &level;
    found_depth_ = depth_;
    level.next_child = level.children.size();
  } else {
    keep_live_rows(level, above);
  }
  climb_past_finished_levels();
  return only_solutions ? static_cast<int>(level.children.size()) : 0;
}

void Walker::clip_children(Level& level, bool on_from, bool on_to) const {
  std::vector<Step>& children = level.children;
  const std::size_t depth = depth_;
  level.next_child = 0;
  level.starts_on_from = level.ends_on_to = false;
  if (on_from) {
    const Step first{0, range_.from[depth]};
    children.erase(children.begin(), std::lower_bound(children.begin(), children.end(), first));
    level.starts_on_from =
        depth + 1 < range_.from.size() && !children.empty() && children[0] == first;
  }
  if (on_to) {
    const Step last{depth == 0 ? 0U : level.nodes.size() - 1U, range_.to[depth]};
    auto end = std::lower_bound(children.begin(), children.end(), last);
    level.ends_on_to = depth + 1 < range_.to.size() && end != children.end() && *end == last;
    children.erase(level.ends_on_to ? end + 1 : end, children.end());
  }
}

// A list is kept only once it has shrunk by an eighth, so all levels together hold a few times the
// rows of the root, however deep the tree is.
void Walker::keep_live_rows(Level& level, const Level& above) {
  const std::span<const Row> live = expander_.live_rows();
  if (live.size() > above.rows.size() - above.rows.size() / 8) {
    level.rows = above.rows;
    level.own_rows = std::vector<Row>();
  } else {
    level.own_rows.assign(live.begin(), live.end());
    level.rows = level.own_rows;
  }
}

void Walker::climb_past_finished_levels() {
  while (depth_ >= 0 && levels_[depth_].next_child == levels_[depth_].children.size()) --depth_;
}

Path Walker::path_to(int depth, Step step) const {
  Path path(depth + 1);
  for (; depth > 0; --depth) {
    path[depth] = step.row;
    step = levels_[depth].steps[step.parent];
  }
  path[0] = step.row;
  return path;
}

Path Walker::path_of(int solution) const {
  return path_to(found_depth_, found_->children[solution]);
}

Path Walker::position() const {
  const Level& level = levels_[depth_];
  if (level.starts_on_from && level.next_child == 0) return range_.from;
  return path_to(depth_, level.children[level.next_child]);
}

unsigned walkers_for(const Tree& tree, const Control& control) {
  const std::size_t affordable = control.memory_bytes / 2 / (Expander::bytes_for(tree) + 1);
  return std::clamp<std::size_t>(affordable, 1, thread_count(control));
}

}  // namespace tessera::pack
