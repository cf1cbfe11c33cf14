#include "assembly/contacts.hpp"

#include <algorithm>
#include <limits>
#include <tuple>
#include <utility>

namespace tessera::assembly {
namespace {

/// How far along an axis a cell or a translation is. One step adds `along(step, step)`.
int along(Cell cell, Cell step) {
  return cell.row * step.row + cell.column * step.column + cell.layer * step.layer;
}

/// The same for all cells that whole steps take to each other, and for no others.
Offset across(Cell cell, Cell step) {
  return offset_of(cell) * along(step, step) - offset_of(step) * along(cell, step);
}

}  // namespace

Cell translation_of(Offset offset) {
  constexpr Offset half = 1 << 20;
  const Offset above = (offset + half) >> 21;
  const Offset layer = (above + half) >> 21;
  return {static_cast<int>(above - layer * 2 * half), static_cast<int>(offset - above * 2 * half),
          static_cast<int>(layer)};
}

Contacts::Contacts(const geometry::Lattice& lattice, std::size_t memory_bytes)
    : lattice_(lattice), memory_bytes_(memory_bytes) {}

Body Contacts::body_of(std::vector<Cell> cells) {
  const Offset at = -offset_of(lattice_.way_home(cells));
  const auto [shape, is_new] =
      shapes_.try_emplace(lattice_.normalised(std::move(cells)), static_cast<int>(shapes_.size()));
  for (int axis = 0; is_new && axis < axes(); ++axis) {
    runs_.push_back(runs_of(shape->first, step(axis)));
  }
  return {at, shape->second};
}

std::vector<Contacts::Run> Contacts::runs_of(std::span<const Cell> cells, Cell step) const {
  // On prisms a line has cells of two sorts by turns, and is named after one of them.
  std::map<Cell, std::pair<Offset, int>> shifts_and_pitches;
  std::vector<Run> single;
  int pitch = 1;
  for (const Cell cell : cells) {
    const Cell home = lattice_.home(cell);
    const auto [sort, is_new] = shifts_and_pitches.try_emplace(home);
    if (is_new) {
      const std::vector<Cell> swept = lattice_.swept(home, step);
      sort->second = {std::min<Offset>(0, across(swept.front(), step) - across(home, step)),
                      along(step, step) / static_cast<int>(swept.size())};
    }
    pitch = sort->second.second;
    single.push_back({across(cell, step) + sort->second.first, along(cell, step), 0});
  }
  std::sort(single.begin(), single.end(), [](const Run& a, const Run& b) {
    return std::tie(a.line, a.first) < std::tie(b.line, b.first);
  });
  std::vector<Run> runs;
  for (const Run& cell : single) {
    if (runs.empty() || runs.back().line != cell.line || runs.back().last + pitch != cell.first) {
      runs.push_back(cell);
    }
    runs.back().last = cell.first;
  }
  return runs;
}

Contact Contacts::work_out(int first, int second, Cell apart) const {
  Contact contact;
  for (int axis = 0; axis < axes(); ++axis) {
    const Cell forwards = step(axis);
    const int period = along(forwards, forwards);
    const int lead = along(apart, forwards);
    const Offset aside = across(apart, forwards);
    const auto hold = [&](int gap) {
      return gap <= 0 ? 0 : gap <= period ? in_the_end(axis) | at_once(axis) : in_the_end(axis);
    };
    const std::vector<Run>& theirs = runs_[second * axes() + axis];
    auto start = theirs.begin();
    for (const Run& ours : runs_[first * axes() + axis]) {
      while (start != theirs.end() && start->line < ours.line + aside) ++start;
      for (auto run = start; run != theirs.end() && run->line == ours.line + aside; ++run) {
        contact.on_first |= hold(run->first - ours.last - lead);
        contact.on_second |= hold(ours.first + lead - run->last);
      }
    }
  }
  return contact;
}

const Contacts::Entry& Contacts::learn(std::uint64_t shapes, Offset apart, Contact contact) {
  if (2 * ++misses_ > known_.size() && 3 * known_.size() <= memory_bytes_ / sizeof(Entry)) {
    const std::vector<Entry> old = std::exchange(known_, std::vector<Entry>(2 * known_.size()));
    --shift_;
    for (const Entry& entry : old) {
      if (entry.shapes_and_holds == 0) continue;
      known_[slot_of(entry.shapes_and_holds >> 16, entry.apart)] = entry;
    }
  }
  return known_[slot_of(shapes, apart)] = {
             apart, shapes << 16 | contact.on_first << 8 | contact.on_second};
}

int Contacts::steps_to_clear(std::span<const Body> ahead, std::span<const Body> behind,
                             int axis) const {
  const Cell forwards = step(axis);
  const auto reach = [&](std::span<const Body> bodies, int sign) {
    int furthest = std::numeric_limits<int>::min();
    for (const Body& body : bodies) {
      const int lead = along(translation_of(body.at), forwards);
      for (const Run& run : runs_[body.shape * axes() + axis]) {
        furthest = std::max(furthest, sign * (lead + (sign > 0 ? run.last : run.first)));
      }
    }
    return furthest;
  };
  const int period = along(forwards, forwards);
  return std::max(1, (reach(behind, 1) + reach(ahead, -1) + 2 * period - 1) / period);
}

}  // namespace tessera::assembly
