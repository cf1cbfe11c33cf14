#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "pack/model/cover.hpp"

namespace tessera::design {

/// Hears of the work done since it last did, in units of about 20 ns, and of the memory now held.
/// It ends the search by throwing.
using Spend = std::function<void(std::uint64_t work, std::size_t bytes)>;

/// The outlines that packings pass through when the first empty cell is always filled next, and
/// the rows that lead from one to another. It knows the pieces by their sizes alone, which makes
/// it far smaller than the memo. Each solution is a path through it, but a path may use a piece
/// too often. Outlines on no whole path are left out.
class OutlineGraph {
 public:
  using Outline = std::uint32_t;

  struct Link {
    Outline outline;
    pack::Row row;
  };

  /// Kinds from `first_lone_kind` on are not pooled with others of their size.
  OutlineGraph(const pack::Cover& cover, int first_lone_kind, const Spend& spend);

  /// The outlines with this first empty cell are numbered from `first` up to, but without,
  /// `second`. The full board is the one past the last cell.
  [[nodiscard]] std::pair<Outline, Outline> at_cell(int cell) const {
    return {ends_[cell + 1], ends_[cell]};
  }

  [[nodiscard]] std::span<const Link> after(Outline outline) const { return after_.of(outline); }
  [[nodiscard]] std::span<const Link> before(Outline outline) const { return before_.of(outline); }

  [[nodiscard]] Outline outlines() const { return ends_.front(); }

  /// No link moves the first empty cell further.
  [[nodiscard]] int longest_link() const { return longest_link_; }

  [[nodiscard]] std::size_t bytes() const;

 private:
  struct Links {
    std::vector<std::uint32_t> starts = {0};
    std::vector<Link> links;

    [[nodiscard]] std::span<const Link> of(Outline outline) const {
      return {links.data() + starts[outline], links.data() + starts[outline + 1]};
    }
  };

  void link_backwards();

  std::vector<Outline> ends_;
  Links after_;
  Links before_;
  int longest_link_ = 0;
};

}  // namespace tessera::design
