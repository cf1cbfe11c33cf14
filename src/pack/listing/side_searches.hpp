#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "pack/listing/listing.hpp"
#include "pack/search/first/learner.hpp"
#include "pack/search/first/peeler.hpp"
#include "pack/search/first/scout.hpp"
#include "pack/search/first/twins.hpp"

namespace tessera::pack {

/// Takes a solution's rows, and returns whether to go on.
using TakeRows = std::function<bool(const std::vector<Row>&)>;

/// The searches that take turns with a tree for as long as it has found nothing. Each turn is
/// measured in effort, so what they find and when is the same on every machine.
class SideSearches {
 public:
  /// `layout` is that of the tree's cover, or null for a bare exact cover. `take` may be handed one
  /// solution twice. All must outlive this.
  SideSearches(const Tree& tree, const Layout* layout, const TakeRows& take, const Solving& solving,
               const Control& control);

  /// Searches, and returns the effort of the tree's next turn. Nullopt when there is no solution,
  /// or `take` wants no more.
  std::optional<std::uint64_t> take_turn();

  [[nodiscard]] std::uint64_t nodes() const;

 private:
  std::uint64_t first_turn();
  void send_scout(double until_moves);
  [[nodiscard]] double moves_worth_making() const;
  void prove(std::uint64_t effort);
  void peel(std::uint64_t effort);
  void learn(std::uint64_t effort);
  void give(const std::vector<Row>& rows);
  [[nodiscard]] bool is_open() const;

  const Tree& tree_;
  const Layout* layout_;
  const TakeRows& take_;
  const Solving& solving_;
  const Control& control_;
  std::optional<Scout> scout_;
  std::optional<Twins> twins_;
  std::optional<Peeler> peeler_;
  std::optional<Learner> learner_;
  std::uint64_t round_effort_ = 0;
  std::uint64_t peeling_allowed_ = 0;
  std::uint64_t proof_effort_ = 0;
  std::uint64_t rows_given_ = 0;
  bool over_ = false;
};

/// Lists a tree's solutions, with the side searches' help until the first.
Listing list_with_help(const Tree& tree, const Layout* layout, const TakePath& take_path,
                       const TakeRows& take_early, const Solving& solving, const Control& control);

}  // namespace tessera::pack
