#pragma once

#include "assembly/blocking.hpp"
#include "assembly/groups.hpp"
#include "assembly/states.hpp"
#include "pack/model/watch.hpp"

namespace tessera::assembly {

/// Throws InputError unless the puzzle is sound, and one whose solutions can be taken apart.
void check_puzzle(const Puzzle& puzzle);

/// Throws InputError for a solution of so many pieces that is past the limit.
void check_pieces(std::size_t pieces);

/// What one thread needs to take a puzzle's solutions apart. Its searches throw pack::Stopped.
struct Workbench {
  /// The puzzle and `allowance` must outlive this. `memory_bytes` is for what it remembers.
  Workbench(const Puzzle& of, Allowance& allowance, std::size_t memory_bytes,
            const Control& control);

  /// Each is named by its index. Throws InputError unless they are the puzzle's pieces on its
  /// board.
  std::vector<Body> bodies_of(const Solution& solution);

  /// A piece that is known to be on the board.
  Body body_of(int kind, std::vector<Cell> cells);

  /// Notes one state of a part of so many pieces.
  void count_state(std::size_t pieces) {
    ++nodes;
    watch.step(pieces * pieces);
    if (abandoned != nullptr && abandoned->load(std::memory_order_relaxed)) throw pack::Stopped{};
  }

  const Puzzle& puzzle;
  Cell way_home;  ///< Takes the board to the origin, where offsets are small.
  Groups groups;
  Contacts contacts;
  Blocking blocking;
  States states;
  pack::Watch watch;
  const std::atomic<bool>* abandoned = nullptr;  ///< Set when the answer is no longer wanted.
  std::uint64_t nodes = 0;
};

}  // namespace tessera::assembly
