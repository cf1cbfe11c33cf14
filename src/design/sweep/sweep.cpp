#include "design/sweep/sweep.hpp"

#include <algorithm>
#include <limits>

#include "core/jobs.hpp"
#include "design/sweep/cases.hpp"
#include "design/sweep/sorter.hpp"
#include "pack/model/symmetry.hpp"
#include "pack/model/watch.hpp"
#include "pack/search/memo/memo.hpp"
#include "tessera/apart.hpp"

namespace tessera::design {
namespace {

/// In the units of `Spend`.
constexpr double work_per_node = 3;
constexpr double work_to_plan_a_row = 40;
constexpr double sorter_head_start = 500'000;
/// Whichever way looks the faster gets so many times the work of the other.
constexpr double favourite_share = 8;
/// The sorter numbers its links in 32 bits.
constexpr std::uint64_t max_sorter_bytes = std::uint64_t{1} << 33;
/// With fewer cases for each thread, all threads share each case.
constexpr std::size_t cases_per_thread = 8;

struct SorterRetires {};

/// Counts the cases of each board in two ways, which take turns: all in one search that sorts the
/// solutions, and one by one. That bounds the loss where the sorter is hopeless, and gives a sweep
/// that is cut short some finished rows.
class Sweeper {
 public:
  Sweeper(const Cases& cases, const SweepOptions& options, const Control& control, Sweep& table)
      : cases_(cases), options_(options), control_(control), table_(table) {}

  /// Throws Stopped.
  void run() {
    const std::vector<Case>& list = cases_.list();
    while (done() < list.size()) {
      const int board = list[done()].board;
      std::size_t end = done();
      while (end < list.size() && list[end].board == board) ++end;
      if (end > done() + 1 && !options_.apart) try_sorting(board, end);
      count_up_to(end);
    }
  }

 private:
  [[nodiscard]] std::size_t done() const { return table_.rows.size(); }

  void add_row(const Count& found) {
    table_.nodes += found.nodes;
    if (!found.complete) throw pack::Stopped{};
    table_.rows.push_back({cases_.values_of(cases_.list()[done()]), found.solutions});
    report(0, 0);
  }

  void report(double share_of_a_row, std::uint64_t more_nodes) const {
    if (!control_.on_progress) return;
    const double rows = static_cast<double>(done()) + share_of_a_row;
    control_.on_progress({rows / static_cast<double>(table_.cases), table_.nodes + more_nodes, 0});
  }

  [[nodiscard]] Count count_case(std::size_t number, const Control& control) const {
    const std::optional<Puzzle> puzzle = cases_.puzzle_of(cases_.list()[number]);
    if (!puzzle) return {"0", true};
    return options_.apart ? count_apart(*puzzle, options_.symmetry, control)
                          : count(*puzzle, options_.symmetry, control);
  }

  void count_next(std::size_t memory_bytes) {
    Control whole = control_;
    whole.memory_bytes = memory_bytes;
    whole.on_progress = [this](const Progress& progress) {
      report(progress.fraction.value_or(0), progress.nodes);
    };
    add_row(count_case(done(), whole));
  }

  void count_up_to(std::size_t end) {
    const unsigned threads = thread_count(control_);
    if (threads == 1 || end - done() < cases_per_thread * threads) {
      while (done() < end) count_next(control_.memory_bytes);
      return;
    }
    const Control share{control_.stop, control_.deadline, control_.memory_bytes / threads};
    std::size_t started = done();
    run_in_order(
        threads, [&] { return started < end ? std::optional(started++) : std::nullopt; },
        [&](std::size_t number, unsigned) { return count_case(number, share); },
        [this](const Count& found) {
          // After one is cut short, later ones must not take its row.
          if (found.complete) add_row(found);
          return found.complete;
        });
    if (done() < end) throw pack::Stopped{};
  }

  void try_sorting(int board, std::size_t end) {
    const pack::Layout layout = pack::lay_out(cases_.on_board(board), control_);
    const std::size_t first = done();
    double sorting = -sorter_head_start;
    double counting = 0;
    const auto is_counting_due = [&] {
      if (done() == first) return sorting > 0;
      const double rest = counting * static_cast<double>(end - done()) / (done() - first);
      return sorting > counting * favourite_share ||
             (sorting > rest && sorting > counting / favourite_share);
    };
    const auto take_turns = [&](std::uint64_t work, std::size_t bytes) {
      pack::throw_if_stopped(control_);
      sorting += static_cast<double>(work);
      table_.nodes += work;
      if (bytes > std::min<std::uint64_t>(control_.memory_bytes / 2, max_sorter_bytes)) {
        throw SorterRetires{};
      }
      while (is_counting_due()) {
        const std::uint64_t nodes_before = table_.nodes;
        count_next(control_.memory_bytes / 2);
        if (done() == end) throw SorterRetires{};
        counting += work_per_node * static_cast<double>(table_.nodes - nodes_before) +
                    work_to_plan_a_row * layout.cover.rows();
      }
    };
    try {
      const std::optional<SortedSolutions> sorted =
          sort_solutions(layout, cases_.groups(), cases_.varied_pieces(), take_turns);
      while (sorted && done() < end) add_row(look_up(cases_.list()[done()], *sorted));
    } catch (const SorterRetires&) {
      return;
    }
  }

  /// A distinct count follows from the total by Burnside's lemma.
  [[nodiscard]] Count look_up(const Case& asked, const SortedSolutions& sorted) const {
    std::vector<int> key = asked.labels;
    key.insert(key.end(), asked.copies.begin(), asked.copies.end());
    const auto found = sorted.find(key);
    pack::BigCount sum(found == sorted.end() ? 0 : found->second);
    if (found == sorted.end() || options_.symmetry == Symmetry::none) return {sum.decimal(), true};

    const Control quiet{control_.stop, control_.deadline, control_.memory_bytes};
    const pack::Layout layout = pack::lay_out(cases_.puzzle_of(asked).value(), quiet);
    const pack::Group group = pack::symmetries(layout, options_.symmetry, quiet);
    for (const pack::FixedSolutions& fixed : pack::burnside_terms(layout, group, quiet)) {
      const pack::MemoCount counted =
          pack::count_by_memo(fixed.cover, std::numeric_limits<double>::infinity(), quiet);
      if (!counted.complete) return {};
      sum.add(counted.solutions, fixed.mappings);
    }
    return {sum.divided_by(group.size()).decimal(), true};
  }

  const Cases& cases_;
  const SweepOptions& options_;
  const Control& control_;
  Sweep& table_;
};

}  // namespace

Sweep sweep_over(const Puzzle& puzzle, const SweepOptions& options, const BoardSizes& sizes,
                 const Control& control) {
  Sweep table{puzzle.title, {}, {}};
  pack::unless_stopped([&] {
    const Cases cases(puzzle, options, sizes, control);
    table.columns = cases.columns();
    table.cases = cases.list().size();
    Sweeper(cases, options, control, table).run();
    return table.complete = true;
  });
  return table;
}

}  // namespace tessera::design
