#pragma once

#include <bitset>
#include <optional>
#include <span>
#include <vector>

#include "assembly/contacts.hpp"
#include "core/cpu.hpp"

namespace tessera::assembly {

/// Some of a part's pieces, by their places in it.
using Side = std::bitset<max_pieces>;

/// Pieces that can slide forwards for ever, away from the rest of their part.
struct Exit {
  int axis = 0;
  Side ahead;
};

/// Who holds whom in one state of a part: a graph for each bit of a Hold, all in one matrix.
///
/// Only slides forwards are described, since to slide some pieces back is to slide the rest
/// forwards.
class Blocking {
 public:
  Blocking(Contacts& contacts, Isa isa) : contacts_(contacts), isa_(isa) {}

  [[nodiscard]] Isa isa() const { return isa_; }

  void load(std::span<const Body> part);

  /// Goes to another state of the part, looking only at pairs that have moved against each other.
  void move_to(std::span<const Offset> state);

  /// A single piece if one can leave, by direction and then by piece; or else a group.
  std::optional<Exit> find_exit();

  /// For each piece, the axes on which `piece` cannot take a step without it. This and `leads` need
  /// a `find_exit` that found nothing.
  [[nodiscard]] const Hold* dragged_by(int piece) const { return &closed_[piece * stride_]; }

  /// The axes on which `piece` is the first of a strong component that drags nothing else, and is
  /// not the whole part. Every slide is a series of single steps of those.
  [[nodiscard]] Hold leads(int piece) const;

 private:
  struct Pair {
    std::uint16_t first;
    std::uint16_t second;
  };

  void look_at(int first, int second);
  /// Works out the transitive closure, and returns the graphs that are not strongly connected.
  Hold close();
  [[nodiscard]] std::optional<Exit> single_exit() const;

  Contacts& contacts_;
  Isa isa_;
  int size_ = 0;
  int stride_ = 0;
  std::vector<int> shapes_;
  std::vector<Offset> state_;
  std::vector<Offset> moved_;
  std::vector<Pair> pairs_;
  /// A row for each piece: what each other does to it. The diagonal and the padding are all ones.
  std::vector<Hold> holds_;
  std::vector<Hold> closed_;
  Hold loose_ = 0;
};

}  // namespace tessera::assembly
