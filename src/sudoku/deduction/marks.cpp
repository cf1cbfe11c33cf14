#include "sudoku/deduction/marks.hpp"

#include <algorithm>

namespace tessera::sudoku::variants::deduction {

Peers::Peers(const Model& model)
    : width_((model.cell_count() + 7) / 8 * 8), table_(model.cell_count() * width_) {
  for (int cell = 0; cell < model.cell_count(); ++cell) {
    model.peers[cell].each([&](int peer) { table_[cell * width_ + peer] = 0xffff; });
  }
}

bool Peers::strike_seeing(Marks& marks, std::span<const int> cells, Mask digit) const {
  Sheet losers;
  const auto bit = static_cast<std::uint16_t>(digit);
  for (std::size_t cell = 0; cell < width_; ++cell) losers[cell] = marks.open[cell] & bit;
  for (const int holder : cells) {
    if ((marks.open[holder] & bit) == 0) continue;
    const std::uint16_t* peers = row(holder);
    for (std::size_t cell = 0; cell < width_; ++cell) losers[cell] &= peers[cell];
  }
  std::uint16_t lost = 0;
  for (std::size_t cell = 0; cell < width_; ++cell) {
    lost |= losers[cell];
    marks.open[cell] &= ~losers[cell];
  }
  return lost != 0;
}

}  // namespace tessera::sudoku::variants::deduction
