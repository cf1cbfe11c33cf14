#include "sudoku/variants/solver.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "core/jobs.hpp"
#include "sudoku/variants/search/chooser.hpp"
#include "sudoku/variants/search/sweep.hpp"

namespace tessera::sudoku::variants {
namespace {

using search::lane_count;

/// A search that starts again must not count a solution twice, so it does so only while it has few.
constexpr std::size_t remembered_solutions = 8;

// In dead ends. Finding each kind of sum costs about as much as that many do.
constexpr std::uint64_t plain_sums_after = 20;
constexpr std::uint64_t further_sums_after = 1000;
constexpr std::uint64_t first_restart = 100;

constexpr std::uint64_t whole_tree = std::uint64_t{1} << 62;

}  // namespace

/// Depth-first search. Each lane works down one branch and leaves the other on a stack, from which
/// any lane that comes to an end takes the next.
class Solver::Search {
 public:
  explicit Search(const Model& model)
      : model_(model),
        plan_(model),
        chooser_(plan_),
        slots_(2 * static_cast<std::size_t>(model.cell_count())),
        last_narrowed_(plan_.customs.size()),
        stretches_((model.cell_count() + lane_count - 1) / lane_count) {}

  Count run(const Request& request, const Control& control) {
    request_ = &request;
    solutions_ = dead_ends_ = 0;
    remembered_.clear();
    next_restart_ = first_restart;
    start();
    while (solutions_ < request.limit && fill_lanes()) {
      if (must_stop(control)) return {solutions_, false};
      if (dead_ends_ >= request.most_conflicts && dead_ends_ > 0) return {solutions_, false};
      const search::Standing standing = sweep(isa_, plan_, slots_);
      for (const int lane : Members(busy_)) {
        if (solutions_ < request.limit) advance(lane, standing);
      }
      if (busy_ != 0 || !waiting_.empty()) change_tactics();
    }
    return {solutions_, true};
  }

  [[nodiscard]] std::uint64_t conflicts() const { return conflicts_; }

 private:
  struct Branch {
    search::Guess guess = {};  ///< The one that led here, if any.
    int breadth = 0;           ///< Before that.
    std::uint64_t part = whole_tree;
    int open = -1;  ///< This and the checksum are as after the last sweep.
    int checksum = 0;
  };

  void start() {
    busy_ = 0;
    done_ = 0;
    waiting_.assign(1, {});
    const std::span<search::Lanes> sheet = top_sheet();
    for (int cell = 0; cell < model_.cell_count(); ++cell) {
      sheet[cell / lane_count].of[cell % lane_count] =
          request_->candidates[cell] & plan_.allowed[cell];
    }
  }

  std::span<search::Lanes> top_sheet() {
    const std::size_t end = waiting_.size() * stretches_;
    if (sheets_.size() < end) sheets_.resize(2 * end);
    return std::span(sheets_).subspan(end - stretches_, stretches_);
  }

  /// False if nothing is left to search. Lanes join in as branches end, since a search that goes
  /// straight to a solution would only pay for their choices.
  bool fill_lanes() {
    const auto in_use =
        static_cast<int>(std::min<std::uint64_t>(dead_ends_ + solutions_, lane_count - 1)) + 1;
    for (const int lane : Members((only(in_use) - 1) & ~busy_)) {
      if (waiting_.empty()) break;
      each_cell(top_sheet(), lane, [](std::uint16_t saved, std::uint16_t& live) { live = saved; });
      branches_[lane] = waiting_.back();
      waiting_.pop_back();
      busy_ |= only(lane);
    }
    return busy_ != 0;
  }

  template <typename Visit>
  void each_cell(std::span<search::Lanes> sheet, int lane, Visit visit) {
    const int cells = model_.cell_count();
    search::Lanes* slot = slots_.data();
    for (search::Lanes& stretch : sheet.first(cells / lane_count)) {
      for (std::uint16_t& saved : stretch.of) visit(saved, slot++->of[lane]);
    }
    for (int at = 0; at < cells % lane_count; ++at) visit(sheet.back().of[at], slot++->of[lane]);
  }

  void advance(int lane, const search::Standing& standing) {
    Branch& branch = branches_[lane];
    if (standing.failed.of[lane] != 0) return fail(lane);
    const bool has_changed =
        branch.open != standing.open.of[lane] || branch.checksum != standing.checksum.of[lane];
    branch.open = standing.open.of[lane];
    branch.checksum = standing.checksum.of[lane];
    if (has_changed) return;
    if (!run_customs(lane)) return fail(lane);
    if (branch.open > 0) split(lane);
    if (branch.open == 0) take_solution(lane);
  }

  /// False on a conflict. If digits go, the lane's `open` is -1.
  bool run_customs(int lane) {
    std::array<Mask, most_cells> buffer;
    const auto hash_of = [](std::span<const Mask> digits) {
      std::uint32_t hash = 0;
      for (const Mask set : digits) hash = (hash + set) * 0x9e3779b1;
      return static_cast<std::uint16_t>(hash >> 16);
    };
    const bool is_full = branches_[lane].open == 0;
    for (std::size_t index = 0; index < plan_.customs.size(); ++index) {
      const std::vector<int>& cells = plan_.customs[index]->cells;
      const std::span digits = std::span(buffer).first(cells.size());
      for (std::size_t at = 0; at < cells.size(); ++at) digits[at] = slots_[cells[at]].of[lane];
      // A chance match only puts off some pruning, since a full grid is always checked.
      if (!is_full && last_narrowed_[index].of[lane] == hash_of(digits)) continue;
      if (!narrow(model_, *plan_.customs[index], digits)) return false;
      last_narrowed_[index].of[lane] = hash_of(digits);
      for (std::size_t at = 0; at < cells.size(); ++at) {
        if (slots_[cells[at]].of[lane] != digits[at]) branches_[lane].open = -1;
        slots_[cells[at]].of[lane] = digits[at];
      }
    }
    return true;
  }

  void end_branch(int lane) {
    busy_ &= ~only(lane);
    done_ += branches_[lane].part;
  }

  void fail(int lane) {
    ++conflicts_;
    ++dead_ends_;
    if (branches_[lane].guess.cell >= 0) chooser_.note_failure(branches_[lane].guess);
    end_branch(lane);
  }

  void take_solution(int lane) {
    end_branch(lane);
    solution_.resize(model_.cell_count());
    for (int cell = 0; cell < model_.cell_count(); ++cell) {
      solution_[cell] = first(slots_[cell].of[lane]) + 1;
    }
    if (std::find(remembered_.begin(), remembered_.end(), solution_) != remembered_.end()) return;
    if (remembered_.size() < remembered_solutions) remembered_.push_back(solution_);
    ++solutions_;
    if (request_->deliver) request_->deliver(solution_);
  }

  void split(int lane) {
    Branch& branch = branches_[lane];
    Branch& other = waiting_.emplace_back();
    const std::span<search::Lanes> sheet = top_sheet();
    each_cell(sheet, lane, [](std::uint16_t& saved, std::uint16_t live) { saved = live; });
    const auto [guess, breadth] = chooser_.choose(isa_, sheet, request_->preferred);
    if (branch.guess.cell >= 0) chooser_.note_narrowing(branch.guess, branch.breadth - breadth);

    slots_[guess.cell].of[lane] = only(guess.digit);
    const Mask rest = sheet[guess.cell / lane_count].of[guess.cell % lane_count] &=
        ~only(guess.digit);
    other = branch = {guess, breadth, branch.part / 2};
    other.guess = several(rest) ? search::Guess{} : search::Guess{guess.cell, first(rest)};
  }

  /// A puzzle that turns out to be hard gets more pruning, and a fresh start with what is known of
  /// its guesses by then, unless that would throw away much.
  void change_tactics() {
    bool is_fresh = false;
    if (!implied_ && conflicts_ >= plain_sums_after) {
      for (const search::Equation& equation : implied_.emplace(model_).plain()) plan_.add(equation);
      plan_.add_pointers();
      is_fresh = true;
    } else if (!has_further_sums_ && conflicts_ >= further_sums_after) {
      for (const search::Equation& equation : implied_->further()) plan_.add(equation);
      for (const search::Equation& equation : implied_->crowded()) plan_.add_lower_bound(equation);
      plan_.add_pointers();
      is_fresh = has_further_sums_ = true;
    } else if (dead_ends_ >= next_restart_) {
      next_restart_ *= 2;
      is_fresh = true;
    }
    if (is_fresh && remembered_.size() < remembered_solutions && done_ < whole_tree / 3) start();
  }

  const Model& model_;
  const Isa isa_ = best_isa();
  search::Plan plan_;
  search::Chooser chooser_;
  std::optional<search::ImpliedSums> implied_;
  bool has_further_sums_ = false;
  std::uint64_t conflicts_ = 0;

  std::vector<search::Lanes> slots_;
  std::vector<search::Lanes> last_narrowed_;  ///< For each custom constraint, a hash of its cells.
  std::array<Branch, lane_count> branches_;
  Mask busy_ = 0;

  std::size_t stretches_;  ///< The length of a sheet.
  std::vector<Branch> waiting_;
  std::vector<search::Lanes> sheets_;

  const Request* request_ = nullptr;
  std::uint64_t solutions_ = 0;
  std::uint64_t dead_ends_ = 0;
  std::uint64_t next_restart_ = 0;
  std::uint64_t done_ = 0;  ///< The parts of the branches that have ended.
  std::vector<Digits> remembered_;
  Digits solution_;
};

Solver::Solver(const Model& model) : search_(std::make_unique<Search>(model)) {}
Solver::~Solver() = default;

Count Solver::search(const Request& request, const Control& control) {
  return search_->run(request, control);
}

std::uint64_t Solver::conflicts() const {
  return search_->conflicts();
}

}  // namespace tessera::sudoku::variants
