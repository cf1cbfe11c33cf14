#include "sudoku/variants/solver.hpp"

#include <algorithm>
#include <array>

#include "core/jobs.hpp"
#include "sudoku/variants/search/analysis.hpp"
#include "sudoku/variants/search/network.hpp"

namespace tessera::sudoku::variants {
namespace {

/// The first solutions are barred by a clause each, which leaves the search free to restart. Later
/// ones are passed by taking the other branch of the last choice, which needs no memory.
constexpr std::uint64_t barred_solutions = 4;

}  // namespace

/// Conflict-driven search with clause learning.
class Solver::Search {
 public:
  explicit Search(const Model& model)
      : model_(model), network_(model), implied_(model), analysis_(network_) {
    for (const search::Equation& equation : implied_.plain()) network_.add(equation);
  }

  Count run(const Request& request, const Control& control) {
    Count count;
    if (request.limit == 0 || !start(request)) return count;
    const std::uint64_t first_conflict = conflicts_;
    for (std::uint64_t step = 1;; ++step) {
      if (step % 256 == 1 && must_stop(control)) break;
      if (!network_.propagate()) {
        if (!learn()) return count;
        if (conflicts_ - first_conflict >= request.most_conflicts) break;
      } else if (is_restart_due()) {
        if (!restart()) return count;
      } else if (!choose()) {
        if (request.deliver) request.deliver(solution());
        if (++count.solutions == request.limit || !pass_solution(count.solutions)) return count;
      }
    }
    count.complete = false;
    return count;
  }

  [[nodiscard]] std::uint64_t conflicts() const { return conflicts_; }

 private:
  struct Leaning {
    float activity = 0;
    Mask phase = 0;  ///< The value to try first, if it is still there.
    std::array<float, 32> of_value{};
  };

  bool start(const Request& request) {
    leanings_.assign(store_.variables(), {});
    for (std::size_t cell = 0; cell < request.preferred.size(); ++cell) {
      leanings_[cell].phase = digit_of_clue(request.preferred[cell]);
    }
    bump_ = 1;
    floor_ = 0;
    since_restart_ = 0;
    recent_glue_ = usual_glue_ = 0;
    clause_limit_ = 2000;
    return network_.start(request.candidates);
  }

  /// False if every variable has its value.
  bool choose() {
    int best = -1;
    float best_score = 0;
    for (int variable = 0; variable < store_.variables(); ++variable) {
      if (!several(store_[variable])) continue;
      const int n = size_of(store_[variable]);
      float score = (leanings_[variable].activity + 0.001F) / static_cast<float>(n);
      if (score <= best_score) continue;
      best = variable;
      best_score = score;
    }
    if (best < 0) return false;
    const Mask values = store_[best];
    Mask pick = values & leanings_[best].phase;
    if (pick == 0) {
      int top = first(values);
      const auto& of = leanings_[best].of_value;
      for (const int v : Members(values))
        if (of[v] > of[top]) top = v;
      pick = only(top);
    }
    store_.choose(best, pick);
    return true;
  }

  void go_back(int level) {
    if (level >= store_.level()) return;
    for (int index = store_.start_of(level + 1); index < store_.time(); ++index) {
      const int variable = store_.change(index).variable;
      if (!several(store_[variable])) leanings_[variable].phase = store_[variable];
    }
    network_.go_back(level);
  }

  /// Takes the other branch of this level's choice, for good. False if there is no choice.
  bool turn_at(int level) {
    if (level == 0) return false;
    const search::Change choice = store_.change(store_.start_of(level));
    floor_ = level - 1;
    go_back(floor_);
    return store_.keep(choice.variable, ~choice.kept, {});
  }

  /// False if the search is over.
  bool learn() {
    ++conflicts_;
    ++since_restart_;
    const search::Lesson& lesson = analysis_.study_conflict(floor_);
    if (lesson.clause.empty()) return turn_at(lesson.level);
    for (const search::Literal& literal : analysis_.involved()) {
      leanings_[literal.variable].activity += bump_;
      for (const int v : Members(literal.values)) leanings_[literal.variable].of_value[v] += bump_;
    }
    bump_ *= 1 + 50 / 1000.F;
    if (bump_ > 1e20F) {
      for (Leaning& leaning : leanings_) {
        leaning.activity /= bump_;
        for (float& f : leaning.of_value) f = f / bump_ + 1e-9F;
      }
      bump_ = 1;
    }
    recent_glue_ += (lesson.glue * 1024 - recent_glue_) / 32;
    usual_glue_ += (lesson.glue * 1024 - usual_glue_) /
                   static_cast<int>(std::min<std::uint64_t>(conflicts_, 1024));
    go_back(std::max(lesson.jump_level, floor_));
    if (network_.clauses().count() >= clause_limit_) {
      network_.clauses().thin_out(store_);
      clause_limit_ = std::min(clause_limit_ + 100, 20'000);
    }
    force(lesson.clause, lesson.glue);
    return true;
  }

  void force(const search::Literals& clause, int glue) {
    store_.keep(clause[0].variable, clause[0].values, network_.clauses().add(clause, glue));
  }

  [[nodiscard]] bool is_restart_due() const {
    if (!has_further_sums_ && floor_ == 0 && conflicts_ >= 200) return true;
    return since_restart_ >= 50 && recent_glue_ * 100LL > usual_glue_ * 1LL * 100;
  }

  /// False if there is plainly no solution.
  bool restart() {
    since_restart_ = 0;
    go_back(floor_);
    if (has_further_sums_ || floor_ > 0 || conflicts_ < 200) return true;
    has_further_sums_ = true;
    for (const search::Equation& equation : implied_.further()) network_.add(equation);
    leanings_.resize(store_.variables());
    return !network_.is_impossible();
  }

  /// False if the search is over.
  bool pass_solution(std::uint64_t found) {
    if (found > barred_solutions || store_.level() <= 1) return turn_at(store_.level());
    search::Literals clause;
    for (int level = store_.level(); level > 0; --level) {
      const search::Change& choice = store_.change(store_.start_of(level));
      const auto same = [&](search::Literal literal) {
        return literal.variable == choice.variable;
      };
      const auto known = std::find_if(clause.begin(), clause.end(), same);
      if (known == clause.end())
        clause.push_back({choice.variable, ~choice.kept});
      else
        known->values |= ~choice.kept;
    }
    go_back(store_.level() - 1);
    force(clause, 0);
    return true;
  }

  [[nodiscard]] Digits solution() const {
    Digits digits(model_.cell_count());
    for (int cell = 0; cell < model_.cell_count(); ++cell) digits[cell] = first(store_[cell]) + 1;
    return digits;
  }

  const Model& model_;
  search::Network network_;
  search::Store& store_ = network_.store();
  search::ImpliedSums implied_;
  search::Analysis analysis_;
  std::vector<Leaning> leanings_;
  float bump_ = 1;
  int floor_ = 0;  ///< The levels up to this one have branches that are done, and must stay.
  int since_restart_ = 0;
  int recent_glue_ = 0;
  int usual_glue_ = 0;
  int clause_limit_ = 0;
  bool has_further_sums_ = false;
  std::uint64_t conflicts_ = 0;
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
