#include "design/challenges/starts.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

namespace tessera::design {
namespace {

/// About 40 ms, and some 300,000 placements: far more than a person would try.
constexpr std::uint64_t max_proof_work = 2'000'000;
constexpr std::uint64_t max_thinning_work = 25'000'000;
constexpr std::uint64_t max_improving_work = 8'000'000;
constexpr int max_doubts = 3;
/// The search for fewer pieces is exponential in their number.
constexpr int max_improved_pieces = 32;
constexpr double any_effort = std::numeric_limits<double>::infinity();

int count_given(const std::vector<bool>& given) {
  return static_cast<int>(std::count(given.begin(), given.end(), true));
}

}  // namespace

Rows Start::rows_in(const Rows& solution) const {
  Rows rows;
  for (std::size_t piece = 0; piece < given.size(); ++piece) {
    if (given[piece]) rows.push_back(solution[piece]);
  }
  return rows;
}

Starts::Starts(const Prepared& prepared, Finisher& finisher, const Rows& solution)
    : prepared_(prepared), finisher_(finisher), solution_(solution) {}

std::optional<Start> Starts::within(Band band, double aim, Random& random) {
  Start start = whole();
  work_allowed_ = work() + max_thinning_work;
  for (const int piece : prepared_.layout().solid ? prepared_.falling_order(solution_, random)
                                                  : prepared_.spreading_order(solution_, random)) {
    if (start.effort >= aim || doubts_ >= max_doubts || work() >= work_allowed_) break;
    take_out(piece, band.high, start);
  }
  return start.effort >= band.low ? std::optional(start) : std::nullopt;
}

std::optional<Start> Starts::sparse(Random& random) {
  Start start = whole();
  thin(start, random);
  return start.effort > 0 ? std::optional(start) : std::nullopt;
}

std::optional<Start> Starts::sparsest(Random& random) {
  std::optional<Start> first = sparse(random);
  if (!first || first->in_doubt || count_given(first->given) > max_improved_pieces) return first;
  Start best = *first;
  std::vector<bool> none(solution_.size());
  work_allowed_ = work() + max_improving_work;
  improve(none, none, best);
  if (best.given != first->given) thin(best, random);
  return best;
}

bool Starts::each(double max_missing, const std::function<bool(const Start&)>& take) {
  Start start = whole();
  const int doubts_before = doubts_;
  std::vector<int> missing;
  for (int piece = 0; piece < std::ssize(solution_) || !missing.empty(); ++piece) {
    if (piece == std::ssize(solution_) || static_cast<double>(missing.size() + 1) >= max_missing) {
      if (missing.empty()) break;
      piece = missing.back();
      missing.pop_back();
      start.given[piece] = true;
    } else if (take_out(piece, any_effort, start)) {
      if (!take(start)) return false;
      missing.push_back(piece);
    }
  }
  return doubts_ == doubts_before;
}

bool Starts::has_spare_piece(const Start& start) {
  Start fewer = start;
  for (int piece = 0; piece < std::ssize(solution_); ++piece) {
    if (start.given[piece] && take_out(piece, any_effort, fewer)) return true;
  }
  return false;
}

Overhang Starts::overhang(const Start& start) const {
  return prepared_.overhang(start.rows_in(solution_));
}

std::optional<double> Starts::effort_of(const std::vector<bool>& given) {
  if (closest_rival(given) != nullptr) return std::nullopt;
  const Finishes found = finisher_.finish(Start{given}.rows_in(solution_), 2, max_proof_work);
  if (found.complete && found.ways.size() == 1) return found.effort;
  const std::size_t known = rivals_.size();
  for (const Rows& way : found.ways) note_rival(given, way);
  if (rivals_.size() == known) ++doubts_;
  return std::nullopt;
}

const std::vector<int>* Starts::closest_rival(const std::vector<bool>& given) {
  const std::vector<int>* closest = nullptr;
  own_work_ += 1 + rivals_.size();
  for (const std::vector<int>& moved : rivals_) {
    if (closest != nullptr && closest->size() <= moved.size()) continue;
    if (std::none_of(moved.begin(), moved.end(), [&](int piece) { return given[piece]; })) {
      closest = &moved;
    }
  }
  return closest;
}

void Starts::note_rival(const std::vector<bool>& given, Rows added) {
  std::sort(added.begin(), added.end());
  std::vector<int> moved;
  for (int piece = 0; piece < std::ssize(solution_); ++piece) {
    if (given[piece] || std::binary_search(added.begin(), added.end(), solution_[piece])) continue;
    moved.push_back(piece);
  }
  // A rival that moves nothing has room for more pieces.
  if (!moved.empty() || count_given(given) + added.size() > solution_.size()) {
    rivals_.push_back(std::move(moved));
  }
}

/// Leaves `start` as it is unless it keeps one finish, and an effort below the bound.
bool Starts::take_out(int piece, double below, Start& start) {
  start.given[piece] = false;
  const std::optional<double> effort = effort_of(start.given);
  const bool goes = effort && *effort < below;
  start.given[piece] = !goes;
  if (goes) start.effort = *effort;
  return goes;
}

void Starts::thin(Start& start, Random& random) {
  std::vector<int> order(solution_.size());
  std::iota(order.begin(), order.end(), 0);
  random.shuffle(order);
  doubts_ = 0;
  work_allowed_ = work() + max_thinning_work;
  for (const int piece : order) {
    if (!start.given[piece]) continue;
    start.in_doubt = doubts_ >= max_doubts || work() >= work_allowed_;
    if (start.in_doubt) return;
    take_out(piece, any_effort, start);
  }
  start.in_doubt = doubts_ > 0;
}

/// Every start that adds to `given` must hold a piece that the closest rival moves.
void Starts::improve(std::vector<bool>& given, std::vector<bool> barred, Start& best) {
  if (work() >= work_allowed_) return;
  const int to_spare = count_given(best.given) - count_given(given);
  if (to_spare < 0) return;
  if (const std::optional<double> effort = effort_of(given)) {
    const Start found{given, *effort};
    const auto rank = [this](const Start& start) {
      return std::pair(overhang(start), -start.effort);
    };
    if (to_spare > 0 || rank(found) < rank(best)) best = found;
    return;
  }
  const std::vector<int>* rival = closest_rival(given);
  if (rival == nullptr || to_spare == 0) return;
  for (const int piece : std::vector<int>(*rival)) {
    if (barred[piece]) continue;
    given[piece] = barred[piece] = true;
    improve(given, barred, best);
    given[piece] = false;
  }
}

}  // namespace tessera::design
