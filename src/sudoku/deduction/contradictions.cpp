// A digit is false if singles and ties lead from it to a breach. The classic chains know only which
// cells differ; this is the one kind that follows the other rules.

#include <algorithm>

#include <fmt/core.h>

#include "sudoku/deduction/scene.hpp"
#include "sudoku/rules/rule.hpp"
#include "sudoku/techniques/chains/harvest.hpp"
#include "sudoku/techniques/wording.hpp"

namespace tessera::sudoku::variants::deduction {
namespace {

/// A digit that is placed stands for this many facts of a chain: itself, and marks that it rules
/// out.
constexpr int facts_for_a_placing = 4;

std::string breach_text(const Scene& scene, Breach breach) {
  if (breach.of == Breach::Of::cell) {
    return techniques::cell_name(scene.houses, breach.index) + " has no digit left";
  }
  if (breach.of == Breach::Of::house) {
    return scene.house_name(breach.index) + " has no room for " +
           techniques::digit_name(breach.digit);
  }
  const Tie& tie = scene.propagator.ties().list[breach.index];
  if (tie.constraint == nullptr) return "the rule of 45 fails for " + scene.area_name(tie.area);
  return name_of(scene.puzzle.rules[tie.constraint->rule]) + " cannot hold";
}

Grounds grounds_of(const Scene& scene, const techniques::Branch& branch, Breach breach) {
  const std::string start = branch.size() == 1
                                ? techniques::fact_text(scene.houses, branch[0]) + ", then"
                                : techniques::branch_text(scene.houses, branch) + "; after that";
  Grounds grounds{fmt::format("If {} {}", start, breach_text(scene, breach)), cells_of(branch)};
  if (breach.of == Breach::Of::cell) grounds.cells.push_back(breach.index);
  if (breach.of == Breach::Of::tie) {
    const Ties& ties = scene.propagator.ties();
    for (const int cell : ties.cells(ties.list[breach.index])) grounds.cells.push_back(cell);
  }
  return grounds;
}

}  // namespace

std::vector<Move> contradictions(const Scene& scene, const Marks& marks,
                                 const techniques::ChainTask& task, Level level) {
  const Propagator& propagator = scene.propagator;
  const int base = level == Level::medium ? 72 : 85;
  techniques::Harvest harvest(task);
  Marks tried;
  // A person starts with the cells that have few marks, and goes no further than is needed.
  std::vector<Mark> all = all_marks(task.board);
  const auto width = [&](Mark mark) { return size_of(marks.open[mark.cell]); };
  std::stable_sort(all.begin(), all.end(),
                   [&](Mark one, Mark other) { return width(one) < width(other); });
  int widest = 0;
  for (const Mark mark : all) {
    if (task.work.is_spent() || (width(mark) > widest && harvest.has_free_move())) break;
    widest = width(mark);
    if (task.is_true(mark)) continue;
    tried = marks;
    propagator.peers().place(tried, mark.cell, only(mark.digit));
    const std::optional<Breach> breach = propagator.settle(tried, level, task.work);
    const int length = facts_for_a_placing * (tried.filled_count - marks.filled_count);
    if (!breach || length > harvest.longest_wanted(base)) continue;
    techniques::Branch branch;
    for (int at = marks.filled_count; at < tried.filled_count; ++at) {
      branch.push_back({{tried.order[at], first(tried.filled[tried.order[at]])}, true});
    }
    const auto reason = [&scene, branch, breach](const Houses&) {
      return grounds_of(scene, branch, *breach);
    };
    harvest.add(removing("contradiction", techniques::chain_rating(base, length), {mark}, reason),
                length);
  }
  return harvest.take();
}

}  // namespace tessera::sudoku::variants::deduction
