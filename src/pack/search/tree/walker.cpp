#include "pack/search/tree/walker.hpp"

#include <algorithm>
#include <utility>

#include "core/jobs.hpp"

namespace tessera::pack {
namespace {

/// A frame's children fill their batches better the more batches it has.
constexpr std::size_t max_frame_size = 16 * lane_count;
/// A frame looks at no more rows than this, so that a large puzzle soon reaches a solution.
constexpr std::size_t max_frame_rows = 100'000;

std::size_t frame_size_for(const Tree& tree, std::size_t frame_bytes) {
  const auto lengths = std::span(tree.rows_with_item()).first(tree.primary_items());
  const std::size_t children =
      lengths.empty() ? 0 : *std::min_element(lengths.begin(), lengths.end());
  const std::size_t node_bytes = tree.state_words() * sizeof(Tree::Word) + children * sizeof(Step);
  const std::size_t batches = 1 + max_frame_rows / (tree.cover().rows() + 1);
  return std::clamp<std::size_t>(frame_bytes / node_bytes, 1,
                                 std::min(max_frame_size, batches * lane_count));
}

}  // namespace

Walker::Walker(const Tree& tree, Isa isa, std::size_t memory_bytes, const Control& control)
    : tree_(tree), expander_(tree, isa, control), frames_(1) {
  const std::size_t frame_bytes = memory_bytes / 4 / (tree.cover().max_depth() + 1);
  frame_size_ = frame_size_for(tree, frame_bytes);
  keeps_rows_ = Level::row_bytes(tree) <= frame_bytes;
}

void Walker::start(Range range) {
  range_ = std::move(range);
  depth_ = 0;
  frames_[0].become_root(tree_);
  clip_children(frames_[0], !range_.from.empty(), !range_.to.empty());
  climb_past_finished_frames();
}

int Walker::advance() {
  if (std::ssize(frames_) == depth_ + 1) frames_.emplace_back();
  Frame& above = frames_[depth_];
  Frame& frame = frames_[++depth_];

  const std::size_t waiting = above.children.size() - above.next_child;
  const std::size_t turns = (waiting + frame_size_ - 1) / frame_size_;
  const std::size_t count =
      turns == 1
          ? waiting
          : std::min(frame_size_, (waiting / turns + lane_count - 1) / lane_count * lane_count);
  const bool on_from = above.starts_on_from && above.next_child == 0;
  frame.descend(above, std::span(above.children).subspan(above.next_child, count), expander_,
                keeps_rows_);
  above.next_child += count;
  nodes_ += count;

  // A solution among unfinished nodes is carried down with them, and so keeps its turn.
  const bool only_solutions = frame.solved() == std::ssize(frame.children);
  clip_children(frame, on_from, above.ends_on_to && count == waiting);
  if (only_solutions) {
    found_depth_ = depth_;
    frame.next_child = frame.children.size();
  }
  climb_past_finished_frames();
  return only_solutions ? static_cast<int>(frame.children.size()) : 0;
}

void Walker::clip_children(Frame& frame, bool on_from, bool on_to) const {
  std::vector<Step>& children = frame.children;
  const std::size_t depth = depth_;
  frame.next_child = 0;
  frame.starts_on_from = frame.ends_on_to = false;
  if (on_from) {
    const Step first{0, range_.from[depth]};
    children.erase(children.begin(), std::lower_bound(children.begin(), children.end(), first));
    frame.starts_on_from =
        depth + 1 < range_.from.size() && !children.empty() && children[0] == first;
  }
  if (on_to) {
    const Step last{depth == 0 ? 0U : static_cast<std::uint32_t>(frame.steps().size()) - 1,
                    range_.to[depth]};
    auto end = std::lower_bound(children.begin(), children.end(), last);
    frame.ends_on_to = depth + 1 < range_.to.size() && end != children.end() && *end == last;
    children.erase(frame.ends_on_to ? end + 1 : end, children.end());
  }
}

void Walker::climb_past_finished_frames() {
  while (depth_ >= 0 && frames_[depth_].next_child == frames_[depth_].children.size()) --depth_;
}

Path Walker::path_to(int depth, Step step) const {
  Path path(depth + 1);
  for (; depth > 0; --depth) {
    path[depth] = step.row;
    step = frames_[depth].steps()[step.parent];
  }
  path[0] = step.row;
  return path;
}

int Walker::weight_of(int solution) const {
  const Frame& frame = frames_[found_depth_];
  return frame.weight(frame.children[solution].parent);
}

Path Walker::path_of(int solution) const {
  return path_to(found_depth_, frames_[found_depth_].children[solution]);
}

Path Walker::position() const {
  const Frame& frame = frames_[depth_];
  if (frame.starts_on_from && frame.next_child == 0) return range_.from;
  return path_to(depth_, frame.children[frame.next_child]);
}

unsigned walkers_for(const Tree& tree, const Control& control) {
  const std::size_t affordable = control.memory_bytes / 2 / (Expander::bytes_for(tree) + 1);
  return std::clamp<std::size_t>(affordable, 1, thread_count(control));
}

}  // namespace tessera::pack
