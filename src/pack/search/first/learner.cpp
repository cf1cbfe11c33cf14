#include "pack/search/first/learner.hpp"

#ifdef TESSERA_CADICAL
#include <algorithm>

#include <cadical.hpp>

#include "core/jobs.hpp"
#include "pack/model/cnf.hpp"
#endif

namespace tessera::pack {

#ifdef TESSERA_CADICAL

class Learner::Solver : CaDiCaL::Terminator {
 public:
  explicit Solver(const Cover& cover) : cover_(cover) {
    sat_.set("quiet", 1);
    sat_.connect_terminator(this);
  }

  std::optional<Verdict> run(std::uint64_t effort, const Control& control) {
    control_ = &control;
    if (!loaded_ && !load(effort)) return std::nullopt;
    const std::uint64_t conflicts = effort / (min_conflict_effort + clauses_ / clauses_per_effort);
    sat_.limit("conflicts", static_cast<int>(std::min<std::uint64_t>(conflicts, unlimited)));
    const int status = sat_.solve();
    if (status == 0) return std::nullopt;
    Verdict verdict{status == satisfiable, {}};
    for (Row row = 0; verdict.solvable && row < cover_.rows(); ++row) {
      if (sat_.val(variable_of(row)) > 0) verdict.rows.push_back(row);
    }
    return verdict;
  }

 private:
  static constexpr int satisfiable = 10;
  /// About 200 MB. It is fixed so that answers are.
  static constexpr std::uint64_t max_clauses = 800'000;
  // Measured: a clause takes 250 ns to add, and adds 1.5 ns to each conflict.
  static constexpr std::uint64_t effort_per_clause = 12;
  static constexpr std::uint64_t clauses_per_effort = 13;
  static constexpr std::uint64_t min_conflict_effort = 500;

  /// Or some number past the limit.
  std::uint64_t count_clauses() {
    std::uint64_t entries = 0;
    for (Row row = 0; row < cover_.rows(); ++row) entries += cover_.cells_of(row).size();
    if (entries > max_clauses) return entries;
    return encode_cnf(
               cover_, [](std::span<const int>) {}, *control_)
        .value_or(CnfSize{})
        .clauses;
  }

  bool load(std::uint64_t effort) {
    if (clauses_ == 0) clauses_ = count_clauses();
    if (clauses_ > max_clauses || clauses_ * effort_per_clause > effort) return false;
    const auto add = [this](std::span<const int> clause) {
      for (const int literal : clause) sat_.add(literal);
      sat_.add(0);
    };
    sat_.reserve(static_cast<int>(cover_.rows()));
    loaded_ = encode_cnf(cover_, add, *control_).has_value();
    return loaded_;
  }

  bool terminate() override {
    if (control_->on_progress && ++polls_ % 16 == 0) control_->on_progress({});
    return must_stop(*control_);
  }

  const Cover& cover_;
  const Control* control_ = nullptr;
  CaDiCaL::Solver sat_;
  std::uint64_t clauses_ = 0;
  std::uint64_t polls_ = 0;
  bool loaded_ = false;
};

bool Learner::is_built_in() {
  return true;
}

#else

class Learner::Solver {
 public:
  explicit Solver(const Cover&) {}
  std::optional<Verdict> run(std::uint64_t, const Control&) { return std::nullopt; }
};

bool Learner::is_built_in() {
  return false;
}

#endif

Learner::Learner(const Cover& cover) : solver_(std::make_unique<Solver>(cover)) {}

Learner::~Learner() = default;

std::optional<Learner::Verdict> Learner::run(std::uint64_t effort, const Control& control) {
  return solver_->run(effort, control);
}

}  // namespace tessera::pack
