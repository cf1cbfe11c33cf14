#include <algorithm>
#include <array>
#include <map>
#include <memory>
#include <numeric>
#include <set>

#include <fmt/core.h>

#include "core/jobs.hpp"
#include "design/challenges/scale.hpp"
#include "pack/model/watch.hpp"
#include "pack/search/tree/walker.hpp"
#include "tessera/design.hpp"
#include "tessera/error.hpp"

namespace tessera {
namespace design {
namespace {

/// Random tries at a level end after so many in a row, or so much work, that brought nothing.
constexpr int max_misses = 200;
constexpr std::uint64_t max_missed_work = 150'000'000;
/// Stirring ends after so many solutions in a row that were taken.
constexpr int max_repeats = 12;
/// So many starts in a row are passed over for a piece in mid-air, where solutions are plenty.
constexpr int max_floating_starts = 12;
/// Going through all starts ends after so much work that brought nothing: about 3 s.
constexpr std::uint64_t max_census_work = 150'000'000;
/// All challenges are held at once: their number, times the cells of the board.
constexpr std::size_t max_challenge_cells = 4'000'000;
/// Levels get what cannot be shared evenly in this order.
constexpr std::array<int, challenge_levels> dealing_order = {1, 5, 3, 2, 4};

constexpr const char* no_solution_note = "the puzzle has no solution, and so no challenges";

using ByLevel = std::array<int, challenge_levels + 1>;

/// Where the solution of a challenge comes from.
enum class Source {
  stirred,  ///< One that no challenge has, from anywhere among the puzzle's.
  unused,   ///< One of the stock that no challenge has.
  any,      ///< One of the stock.
};

/// One try at a challenge.
struct Draft {
  Rows solution;
  std::optional<Start> start = {};
  std::uint64_t work = 0;
};

class Maker {
 public:
  Maker(const Puzzle& puzzle, pack::Layout layout, const ChallengeOptions& options,
        const Control& control, ChallengeSet& set)
      : puzzle_(puzzle),
        options_(options),
        control_(control),
        set_(set),
        prepared_(puzzle, std::move(layout), control),
        stock_(take_stock(puzzle, prepared_, 1, control)),
        finishers_(
            std::min<std::size_t>(pack::walkers_for(prepared_.tree(), control), options.count)) {}

  /// Returns false if it gave up on challenges that may exist. Throws Stopped.
  bool make() {
    if (stock_.solutions.empty()) {
      set_.notes.emplace_back(no_solution_note);
      return true;
    }
    scale_.emplace(prepared_, stock_, finisher(0));
    deal(&Maker::gather_unshared, false);
    if (has_solutions(options_.count)) deal(&Maker::gather_unshared, true);
    deal(&Maker::gather_shared, true);
    add_notes();
    return missing() == 0 || !may_be_more_;
  }

 private:
  [[nodiscard]] int missing() const {
    return options_.count - static_cast<int>(set_.challenges.size());
  }

  [[nodiscard]] bool has_solutions(int count) const {
    return !stock_.complete || std::ssize(stock_.solutions) >= count;
  }

  Finisher& finisher(unsigned worker) {
    if (!finishers_[worker]) finishers_[worker] = std::make_unique<Finisher>(prepared_, control_);
    return *finishers_[worker];
  }

  /// Shares what is missing among the levels, and has them gathered: the choosiest first. If
  /// `makes_up`, the others then make up for a level that falls short.
  void deal(void (Maker::*gather)(int), bool makes_up) {
    std::vector<int> levels(dealing_order.begin(), dealing_order.end());
    if (options_.level) levels = {*options_.level};
    while (missing() > 0 && !levels.empty()) {
      wanted_ = made_;
      const auto has_fewer = [&](int a, int b) { return wanted_[a] < wanted_[b]; };
      for (int left = missing(); left > 0; --left) {
        ++wanted_[*std::min_element(levels.begin(), levels.end(), has_fewer)];
      }
      for (int level = challenge_levels; level > 0; --level) {
        if (lacks(level)) (this->*gather)(level);
        if (lacks(level)) std::erase(levels, level);
      }
      if (!makes_up) return;
    }
  }

  [[nodiscard]] bool lacks(int level) const { return made_[level] < wanted_[level]; }

  void gather_unshared(int level) {
    if (!stock_.complete && !try_solutions(level, Source::stirred)) return;
    while (lacks(level) && try_solutions(level, Source::unused) && !stock_.complete) {
      const std::size_t wanted = 2 * (stock_.solutions.size() + missing());
      stock_ = take_stock(puzzle_, prepared_, wanted, control_);
    }
  }

  void gather_shared(int level) {
    for (int before = -1; lacks(level) && made_[level] > before;) {
      before = made_[level];
      try_solutions(level, Source::any);
    }
    if (lacks(level) && !take_census(level)) may_be_more_ = true;
  }

  /// The stock in a random order, but those that have the fewest challenges first.
  std::vector<int> order_of_stock(Source source, Random& random) const {
    std::vector<int> order(stock_.solutions.size());
    std::iota(order.begin(), order.end(), 0);
    random.shuffle(order);
    if (source == Source::stirred || uses_.empty()) return order;
    std::vector<int> uses;
    for (const Rows& solution : stock_.solutions) {
      const auto used = uses_.find(prepared_.likeness(solution));
      uses.push_back(used == uses_.end() ? 0 : used->second);
    }
    if (source == Source::unused) std::erase_if(order, [&](int index) { return uses[index] > 0; });
    std::stable_sort(order.begin(), order.end(), [&](int a, int b) { return uses[a] < uses[b]; });
    return order;
  }

  /// Makes one try with each solution, until the level has enough. Returns false if it gave up
  /// for want of starts, and not of solutions.
  bool try_solutions(int level, Source source) {
    Random shuffler(options_.seed, ++streams_);
    const std::vector<int> order = order_of_stock(source, shuffler);
    const std::uint64_t seed = shuffler.next();
    std::size_t jobs = 0;
    const auto next = [&] {
      return jobs < order.size() || source == Source::stirred ? std::optional(jobs++)
                                                              : std::nullopt;
    };
    const auto work = [&](std::size_t job, unsigned worker) {
      Random random(seed, job);
      Finisher& own = finisher(worker);
      const std::uint64_t before = own.work();
      Draft draft{stock_.solutions[order[job % order.size()]]};
      if (source == Source::stirred) {
        draft.solution = stirred(draft.solution, prepared_, own, random);
      }
      Starts starts(prepared_, own, draft.solution);
      draft.start = scale_->find(level, source != Source::any, starts, random);
      draft.work = own.work() - before;
      return draft;
    };
    int repeats = 0;
    int misses = 0;
    std::uint64_t missed_work = 0;
    const auto has_hope = [&] { return misses < max_misses && missed_work < max_missed_work; };
    const auto deliver = [&](const Draft& draft) {
      if (source != Source::any && uses_.contains(prepared_.likeness(draft.solution))) {
        return ++repeats < max_repeats || source == Source::unused;
      }
      repeats = 0;
      const bool is_choosy = misses < max_floating_starts && has_solutions(2 * options_.count);
      const bool added = draft.start && !(is_choosy && floats(draft.solution, *draft.start)) &&
                         add(level, draft.solution, *draft.start);
      misses = added ? 0 : misses + 1;
      missed_work = added ? 0 : missed_work + draft.work;
      return lacks(level) && has_hope();
    };
    run_in_order(finishers_.size(), next, work, deliver);
    return lacks(level) && has_hope();
  }

  /// Goes through every start until the level has enough. Returns whether it saw them all.
  bool take_census(int level) {
    Finisher& own = finisher(0);
    std::uint64_t enough = own.work() + max_census_work;
    Random shuffler(options_.seed, ++streams_);
    bool saw_all = stock_.complete;
    for (const int index : order_of_stock(Source::any, shuffler)) {
      const Rows& solution = stock_.solutions[index];
      Starts starts(prepared_, own, solution);
      const auto goes_on = [&] { return lacks(level) && own.work() < enough; };
      saw_all &= starts.each(scale_->too_many_missing(level), [&](const Start& start) {
        if (scale_->level_of(start, starts) == level && add(level, solution, start)) {
          enough = own.work() + max_census_work;
        }
        return goes_on();
      });
      if (!goes_on()) return !lacks(level);
    }
    return saw_all;
  }

  /// Returns false if there is a challenge like it.
  bool add(int level, const Rows& solution, const Start& start) {
    if (!starts_.insert(prepared_.likeness(start.rows_in(solution))).second) return false;
    ++uses_[prepared_.likeness(solution)];
    ++made_[level];
    in_doubt_ |= start.in_doubt;
    const Rows shown = turned(solution, start);
    const pack::Layout& layout = prepared_.layout();
    set_.challenges.push_back({level, pack::solution_of(layout, start.rows_in(shown)),
                               pack::solution_of(layout, shown), start.effort});
    if (control_.on_progress) {
      const std::size_t made = set_.challenges.size();
      control_.on_progress({static_cast<double>(made) / options_.count, 0, made});
    }
    return true;
  }

  /// A random image, since the stock has one piece always in the same corner. A solid is turned so
  /// that its start overhangs the least.
  [[nodiscard]] Rows turned(const Rows& solution, const Start& start) const {
    std::vector<Rows> images;
    for (const pack::Mapping& mapping : prepared_.symmetries()) {
      for (pack::Row& row : images.emplace_back(solution)) {
        row = pack::image(prepared_.layout(), mapping, row);
      }
    }
    Random(~options_.seed, set_.challenges.size()).shuffle(images);
    return *std::min_element(images.begin(), images.end(), [&](const Rows& a, const Rows& b) {
      return prepared_.overhang(start.rows_in(a)) < prepared_.overhang(start.rows_in(b));
    });
  }

  [[nodiscard]] bool floats(const Rows& solution, const Start& start) const {
    return prepared_.overhang(start.rows_in(turned(solution, start))).floating_pieces > 0;
  }

  void add_notes() {
    const std::size_t made = set_.challenges.size();
    if (missing() > 0) {
      const std::string what = fmt::format(
          "{} challenge{}{}", made == 0 ? "no" : fmt::format("only {}", made), made == 1 ? "" : "s",
          options_.level ? fmt::format(" of level {}", *options_.level) : "");
      set_.notes.push_back(may_be_more_ ? "the search found " + what + ", and gave up on more"
                                        : "the puzzle has " + what);
    }
    if (uses_.size() < made) {
      const std::size_t count = stock_.solutions.size();
      set_.notes.push_back("some challenges share a solution, as " +
                           (has_solutions(options_.count)
                                ? "too few solutions have a start that is fit for them"
                                : fmt::format("the puzzle has only {} distinct one{}", count,
                                              count == 1 ? "" : "s")));
    }
    const auto [fewest, most] = std::minmax_element(made_.begin() + 1, made_.end());
    if (!options_.level && missing() == 0 && *most > *fewest + 1) {
      set_.notes.push_back(fmt::format("the levels are uneven, as level {} has too few challenges",
                                       fewest - made_.begin()));
    }
    if (in_doubt_) {
      set_.notes.push_back(fmt::format(
          "level {} may give more pieces than it must, as proofs with fewer took too long",
          challenge_levels));
    }
  }

  const Puzzle& puzzle_;
  const ChallengeOptions& options_;
  const Control& control_;
  ChallengeSet& set_;
  const Prepared prepared_;
  Stock stock_;
  std::vector<std::unique_ptr<Finisher>> finishers_;  ///< By worker.
  std::optional<Scale> scale_;
  std::uint64_t streams_ = 0;
  ByLevel wanted_ = {};
  ByLevel made_ = {};
  std::set<std::uint64_t> starts_;     ///< By likeness.
  std::map<std::uint64_t, int> uses_;  ///< Of solutions, by likeness.
  bool may_be_more_ = false;
  bool in_doubt_ = false;
};

/// Whether the board may stay as it is. Each start is then a finish of itself.
bool asks_for_nothing(const pack::Layout& layout) {
  const int holes = layout.hole_kind();
  return std::all_of(layout.as_stated.begin(), layout.as_stated.end(),
                     [](const pack::Supply& supply) { return supply.min == 0; }) &&
         std::min<int>(layout.rows_of_kind(holes), layout.as_stated[holes].max) ==
             layout.cover.cells;
}

void check_options(const Puzzle& puzzle, const ChallengeOptions& options) {
  if (options.count < 1 || options.count > max_challenges) {
    throw InputError(
        fmt::format("from 1 to {} challenges can be made, not {}", max_challenges, options.count));
  }
  if (puzzle.board.size() * options.count > max_challenge_cells) {
    throw InputError(fmt::format("on a board of {} cells, the limit is {} challenges",
                                 puzzle.board.size(), max_challenge_cells / puzzle.board.size()));
  }
  if (options.level && (*options.level < 1 || *options.level > challenge_levels)) {
    throw InputError(
        fmt::format("the levels are 1 to {}, and not {}", challenge_levels, *options.level));
  }
}

}  // namespace
}  // namespace design

ChallengeSet make_challenges(const Puzzle& puzzle, const ChallengeOptions& options,
                             const Control& control) {
  design::check_options(puzzle, options);
  ChallengeSet set;
  const auto make = [&] {
    pack::Layout layout = pack::lay_out(puzzle, control);
    if (layout.areas_agree && !design::asks_for_nothing(layout)) {
      return design::Maker(puzzle, std::move(layout), options, control, set).make();
    }
    set.notes.emplace_back(layout.areas_agree ? "the puzzle has no challenges, as no cell has to "
                                                "be covered and no piece has to be placed"
                                              : design::no_solution_note);
    return true;
  };
  set.complete = pack::unless_stopped(make).value_or(false);
  std::stable_sort(set.challenges.begin(), set.challenges.end(),
                   [](const Challenge& a, const Challenge& b) {
                     return std::pair(a.level, a.effort) < std::pair(b.level, b.effort);
                   });
  return set;
}

}  // namespace tessera
