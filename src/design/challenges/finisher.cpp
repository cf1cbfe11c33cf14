#include "design/challenges/finisher.hpp"

#include <algorithm>

namespace tessera::design {
namespace {

constexpr double cost_of_a_glance = 0.25;
constexpr std::size_t max_frame_words = 2048;
/// So many rows that are not live are passed over in one unit of work.
constexpr std::size_t dead_rows_per_work = 8;

}  // namespace

Finisher::Finisher(const Prepared& prepared, const Control& control)
    : prepared_(prepared),
      tree_(prepared.tree()),
      control_(control),
      expander_(tree_, best_isa(), control),
      frame_size_(
          std::clamp<std::size_t>(max_frame_words / tree_.state_words(), 1, pack::lane_count)),
      frames_(1) {}

Finishes Finisher::finish(const Rows& given, std::size_t most, std::uint64_t max_work) {
  pack::throw_if_stopped(control_);
  const std::uint64_t enough = work() + max_work;
  Finishes found;
  open(given);
  expand(0, found);
  for (std::size_t depth = 0; depth > 0 || frames_[0].next_child < frames_[0].children.size();) {
    if (frames_[depth].next_child == frames_[depth].children.size()) {
      --depth;
      continue;
    }
    if (found.ways.size() >= most || work() >= enough) return found;
    descend(++depth);
    expand(depth, found);
  }
  found.complete = true;
  if (found.ways.size() == 1) {
    const auto wrong = static_cast<double>(open_positions_ - (solved_depth_ + 1));
    const auto glances = static_cast<double>(positions_ - open_positions_);
    found.effort =
        static_cast<double>(found.ways[0].size()) + (wrong + cost_of_a_glance * glances) / 2;
  }
  return found;
}

void Finisher::open(const Rows& given) {
  Frame& root = frames_[0];
  root.states.resize(tree_.state_words());
  tree_.open({pack::no_row, 1, given}, root.states.data());
  root.live_rows = tree_.usable_rows();
  positions_ = open_positions_ = 0;
  own_work_ += given.size() + tree_.cover().rows() / dead_rows_per_work;
}

void Finisher::descend(std::size_t depth) {
  if (frames_.size() == depth) frames_.emplace_back();
  Frame& above = frames_[depth - 1];
  Frame& frame = frames_[depth];
  const std::size_t words = tree_.state_words();
  const std::size_t count = std::min(frame_size_, above.children.size() - above.next_child);
  frame.first = above.next_child;
  frame.states.resize(count * words);
  for (std::size_t position = 0; position < count; ++position) {
    const auto [parent, row] = above.children[above.next_child++];
    tree_.place(&above.states[parent * words], row, &frame.states[position * words]);
  }
  frame.live_rows = above.live_rows;
}

void Finisher::expand(std::size_t depth, Finishes& found) {
  Frame& frame = frames_[depth];
  std::vector<pack::Step>& children = frame.children;
  const int count = static_cast<int>(frame.states.size()) / tree_.state_words();
  children.clear();
  frame.next_child = 0;
  const int solved = expander_.expand({frame.states.data(), 0, count, frame.live_rows}, children);
  positions_ += count;
  for (std::size_t i = 0; i < children.size(); ++i) {
    open_positions_ += i == 0 || children[i].parent != children[i - 1].parent ? 1 : 0;
  }
  if (solved == 0) return;
  solved_depth_ = depth;
  const auto is_solved = [](pack::Step step) { return step.row == pack::no_row; };
  for (const pack::Step step : children) {
    if (is_solved(step)) found.ways.push_back(pieces_down_to(depth, step.parent));
  }
  std::erase_if(children, is_solved);
}

Rows Finisher::pieces_down_to(std::size_t depth, std::size_t position) const {
  Rows rows;
  for (; depth > 0; --depth) {
    const pack::Step step = frames_[depth - 1].children[frames_[depth].first + position];
    if (tree_.cover().kind_of(step.row) != prepared_.layout().hole_kind()) rows.push_back(step.row);
    position = step.parent;
  }
  return rows;
}

}  // namespace tessera::design
