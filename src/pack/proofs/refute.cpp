#include "pack/proofs/refute.hpp"

#include <algorithm>
#include <utility>

#include "pack/proofs/contest.hpp"
#include "pack/proofs/crowd.hpp"
#include "pack/proofs/obstacles.hpp"

namespace tessera::pack {
namespace {

/// Narrows a board's supplies to its area. False if no choice of copies has it.
bool narrow(Room& board) {
  const std::optional<Counts> counts = narrowed_to_area(board.supplies(), board.area());
  if (!counts) return false;
  for (Pool& pool : board.pools) pool.supply = (*counts)[pool.number];
  return true;
}

class Prover {
 public:
  Prover(std::uint64_t effort, std::uint64_t polish, const Control& control)
      : effort_(effort, control), polish_(polish, control), examiner_(effort_, polish_) {}

  bool refutes(const Layout& layout, std::span<const Row> placed) {
    std::uint64_t entries = 0;
    for (int kind = 0; kind <= layout.hole_kind(); ++kind) {
      entries += std::uint64_t{layout.rows_of_kind(kind)} * layout.as_stated[kind].size;
    }
    if (!effort_.spend(3 * entries)) return false;
    board_ = board_after(layout, placed);
    if (!narrow(board_)) {
      findings_ = {{&board_, {}, board_.supplies(), std::nullopt}};
      return true;
    }
    if (board_.cells.empty() || !effort_.spend(2 * board_.work())) return false;
    // A reader who is told of a colouring expects to see one, though a room may be simpler.
    const bool is_coloured = polish_.left() > 0 && forbidding_colouring(layout);
    if (is_coloured && refutes_room(board_, Means::colourings)) return true;
    split_board();
    if (refutes_by(Means::areas) || refutes_by(Means::colourings)) return true;
    crowd_ = find_crowd(board_, effort_);
    // A reader would rather have weights, if they can be found soon.
    if (!crowd_.empty()) effort_.limit_to(polish_.left());
    return refutes_by(Means::weights) || !crowd_.empty();
  }

  /// Once it has refuted.
  [[nodiscard]] Proof proof() const {
    if (findings_.empty()) return {std::nullopt, "", crowd_};
    Evidence evidence;
    evidence.contest = terms_;
    for (const Finding& finding : findings_) {
      evidence.rooms.push_back(simplified(finding));
      if (terms_) evidence.rooms.back().limit = limit_of(finding);
    }
    const std::optional<Weighing>& weighing = findings_.front().weighing;
    return {std::move(evidence), weighing ? weighing->colouring : "", {}};
  }

 private:
  void split_board() {
    rooms_ = rooms_of(board_);
    if (rooms_.empty()) return;
    by_size_ = pooled_by_size(board_);
    if (by_size_.pools.size() == board_.pools.size()) return;
    narrow(by_size_);
    rooms_by_size_ = rooms_of(by_size_);
  }

  bool refutes_room(const Room& room, Means means) {
    std::optional<Finding> finding = examiner_.refute(room, {}, means);
    if (finding) findings_ = {std::move(*finding)};
    return finding.has_value();
  }

  bool refutes_by(Means means) {
    const auto is_unfillable = [&](const Room& room) { return refutes_room(room, means); };
    const auto is_contested = [&](const Room& board, const std::vector<Room>& rooms) {
      std::optional<Contest> contest = find_contest(board, rooms, means, examiner_);
      if (!contest) return false;
      terms_ = std::move(contest->terms);
      findings_ = std::move(contest->findings);
      return true;
    };
    return is_unfillable(board_) || std::any_of(rooms_.begin(), rooms_.end(), is_unfillable) ||
           is_contested(by_size_, rooms_by_size_) || is_contested(board_, rooms_);
  }

  Effort effort_;
  Effort polish_;
  Examiner examiner_;
  Room board_;
  std::vector<Room> rooms_;
  Room by_size_;
  std::vector<Room> rooms_by_size_;
  std::vector<Finding> findings_;
  std::optional<Evidence::Contest> terms_;
  std::vector<int> crowd_;
};

}  // namespace

bool is_refuted(const Layout& layout, std::uint64_t effort, const Control& control,
                std::span<const Row> placed) {
  return Prover(effort, 0, control).refutes(layout, placed);
}

std::optional<Proof> find_proof(const Layout& layout, const Control& control) {
  Prover prover(max_proof_effort, max_proof_effort / 4, control);
  if (!prover.refutes(layout, {})) return std::nullopt;
  return prover.proof();
}

}  // namespace tessera::pack
