#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "design/challenges/finisher.hpp"

namespace tessera::design {

/// Some pieces of a solution that lead to no other.
struct Start {
  std::vector<bool> given;  ///< For each piece of the solution.
  double effort = 0;
  bool in_doubt = false;  ///< Whether a given piece could go took too long to settle.

  [[nodiscard]] Rows rows_in(const Rows& solution) const;
};

/// Efforts from `low` up to, but without, `high`.
struct Band {
  double low = 0;
  double high = 0;
};

/// Looks among the starts of one solution. Each rival solution that it meets rules out, with no
/// search, all the starts that the two have in common. Every function throws Stopped.
class Starts {
 public:
  /// All three must outlive it.
  Starts(const Prepared& prepared, Finisher& finisher, const Rows& solution);

  /// Opens a patch of a flat board, or a solid from the top, until the effort reaches `aim`, or as
  /// near as the band allows.
  std::optional<Start> within(Band band, double aim, Random& random);

  /// One from which no piece can go.
  std::optional<Start> sparse(Random& random);

  /// Of those with the fewest pieces and then the least overhang, the hardest: as far as a bounded
  /// search shows.
  std::optional<Start> sparsest(Random& random);

  /// Hands over each that lacks fewer than `max_missing` pieces, until `take` returns false.
  /// Returns whether that was all of them.
  bool each(double max_missing, const std::function<bool(const Start&)>& take);

  [[nodiscard]] bool has_spare_piece(const Start& start);
  [[nodiscard]] Overhang overhang(const Start& start) const;

 private:
  /// Nullopt unless the start is shown to have one finish.
  std::optional<double> effort_of(const std::vector<bool>& given);

  /// Of the known rivals that these pieces allow, the one that moves the fewest.
  const std::vector<int>* closest_rival(const std::vector<bool>& given);

  void note_rival(const std::vector<bool>& given, Rows added);
  bool take_out(int piece, double below, Start& start);
  void thin(Start& start, Random& random);
  void improve(std::vector<bool>& given, std::vector<bool> barred, Start& best);
  [[nodiscard]] Start whole() const { return {std::vector<bool>(solution_.size(), true)}; }
  [[nodiscard]] std::uint64_t work() const { return finisher_.work() + own_work_; }

  const Prepared& prepared_;
  Finisher& finisher_;
  const Rows& solution_;
  std::vector<std::vector<int>> rivals_;  ///< Each as the pieces of the solution that it moves.
  int doubts_ = 0;                        ///< Searches that were given up.
  std::uint64_t own_work_ = 0;
  std::uint64_t work_allowed_ = 0;
};

}  // namespace tessera::design
