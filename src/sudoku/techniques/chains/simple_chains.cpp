// A forcing chain leads from a fact to its own denial. A cycle leads back to the fact itself, so
// that either its odd marks or its even ones are true: a mark that sees one of each is false.

#include <algorithm>

#include "sudoku/techniques/chains/harvest.hpp"
#include "sudoku/techniques/chains/links.hpp"

namespace tessera::sudoku::techniques {
namespace {

struct Style {
  std::string_view technique;
  LinkSet links;
  int base;
  bool cycle;
};

constexpr Style styles[] = {
    {"X-cycle", LinkSet::one_digit, 65, true},  {"Y-cycle", LinkSet::bivalue_cells, 65, true},
    {"X-chain", LinkSet::one_digit, 66, false}, {"cycle", LinkSet::all, 70, true},
    {"forcing chain", LinkSet::all, 70, false},
};

std::vector<Mark> marks_between(const Board& board, const Branch& cycle) {
  std::vector<Mark> removed;
  for (const Fact holding : cycle) {
    if (!holding.holds) continue;
    const int digit = holding.mark.digit;
    board.for_each_rival(holding.mark.cell, digit, [&](int rival) {
      const auto is_seen_denial = [&](Fact fact) {
        return !fact.holds && fact.mark.digit == digit &&
               board.houses().sees(rival, fact.mark.cell);
      };
      const auto is_there = [&](Fact fact) { return fact.mark.cell == rival; };
      if (std::any_of(cycle.begin(), cycle.end(), is_seen_denial) &&
          std::none_of(cycle.begin(), cycle.end(), is_there)) {
        add_marks(removed, {{rival, digit}});
      }
    });
  }
  return removed;
}

void add_cycle(const Board& board, const Style& style, Branch cycle, Harvest& harvest) {
  if (std::count(cycle.begin(), cycle.end(), cycle.back()) > 1) return;
  std::vector<Mark> removed = marks_between(board, cycle);
  if (removed.empty()) return;
  const int length = static_cast<int>(cycle.size());
  cycle.push_back(cycle.front());
  harvest.add(
      removing(style.technique, chain_rating(style.base, length), std::move(removed),
               [cycle = std::move(cycle)](const Houses& houses) {
                 return Grounds{
                     "If " + branch_text(houses, cycle) +
                         " again; around this loop, all of that is true or all of it is false",
                     cells_of(cycle)};
               }),
      length);
}

/// One way round, all the facts of a cycle are true, so it is enough to start from true marks.
void find_cycles(const ChainTask& task, const Style& style, Mark mark, Links& links,
                 Harvest& harvest) {
  const int start = number_of(task.board, {mark, true});
  const std::span<const int> partners = links.implied_by(start ^ 1, style.links);
  if (!task.is_true(mark) || partners.empty()) return;
  task.work.spend(
      std::ssize(links.explore(start, style.links, harvest.longest_wanted(style.base))));
  for (const int partner : partners) {
    for (const int denial : links.implied_by(partner, style.links)) {
      const int length = links.length_to(denial ^ 1) + 1;
      if (length < 4 || length > harvest.longest_wanted(style.base)) continue;
      Branch cycle = links.chain_to(denial ^ 1);
      cycle.push_back(fact_numbered(task.board, partner ^ 1));
      add_cycle(task.board, style, std::move(cycle), harvest);
    }
  }
}

void find_forcing_chain(const ChainTask& task, const Style& style, Mark mark, Links& links,
                        Harvest& harvest) {
  const int start = number_of(task.board, {mark, !task.is_true(mark)});
  task.work.spend(
      std::ssize(links.explore(start, style.links, harvest.longest_wanted(style.base))));
  const int length = links.length_to(start ^ 1);
  if (length == 0) return;
  harvest.add(
      refuting(style.technique, chain_rating(style.base, length), links.chain_to(start ^ 1)),
      length);
}

/// The marks whose false side leads to its own denial by a chain of any length. Whatever a cycle
/// removes is among them.
std::vector<Mark> refutable(const ChainTask& task, const std::vector<Mark>& marks, Links& links) {
  std::vector<Mark> found;
  std::vector<std::uint8_t> stands(fact_count(task.board));
  for (const Mark mark : marks) {
    const int start = number_of(task.board, {mark, !task.is_true(mark)});
    if (stands[start] != 0 || task.work.is_spent()) continue;
    const std::span<const int> reached = links.explore(start, LinkSet::all, fact_count(task.board));
    task.work.spend(std::ssize(reached));
    if (links.length_to(start ^ 1) != 0) {
      found.push_back(mark);
    } else {
      for (const int fact : reached) stands[fact] = 1;  // Or it would bring `start` down too.
    }
  }
  return found;
}

}  // namespace

std::vector<Move> simple_chains(const ChainTask& task) {
  const std::vector<Mark> marks = all_marks(task.board);
  Links links(task.board);
  const std::vector<Mark> targets = refutable(task, marks, links);
  if (targets.empty()) return {};
  Harvest harvest(task);
  for (const Style& style : styles) {
    for (const Mark mark : style.cycle ? marks : targets) {
      if (task.work.is_spent() || harvest.longest_wanted(style.base) == 0) break;
      (style.cycle ? find_cycles : find_forcing_chain)(task, style, mark, links, harvest);
    }
  }
  return harvest.take();
}

}  // namespace tessera::sudoku::techniques
