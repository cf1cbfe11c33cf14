#include "sudoku/houses.hpp"

#include <algorithm>

namespace tessera::sudoku {
namespace {

std::vector<int> boxes_of(Box box) {
  std::vector<int> box_of;
  box_of.reserve(box.size() * box.size());
  for (int row = 0; row < box.size(); ++row) {
    for (int stack = 0; stack < box.rows; ++stack) {
      box_of.insert(box_of.end(), box.columns, row / box.rows * box.rows + stack);
    }
  }
  return box_of;
}

}  // namespace

Houses::Houses(Box box) : Houses(box.size(), boxes_of(box)) {}

Houses::Houses(int size, std::span<const int> box_of, std::span<const std::vector<int>> extra)
    : size_(size),
      count_(house(extras, static_cast<int>(extra.size()))),
      homes_(cell_count()),
      cells_(count_ * size_),
      overlaps_(count_ * count_) {
  assert(size <= max_size && count_ <= HouseSet::capacity && std::ssize(box_of) == cell_count());
  std::array<int, max_size> seated{};
  for (int cell = 0; cell < cell_count(); ++cell) {
    const Cell at = position(cell);
    seat(cell, house(boxes, box_of[cell]), seated[box_of[cell]]++);
    seat(cell, house(rows, at.row), at.column);
    seat(cell, house(columns, at.column), at.row);
  }
  for (int number = 0; number < std::ssize(extra); ++number) {
    assert(std::ssize(extra[number]) == size);
    for (int spot = 0; spot < size; ++spot) seat(extra[number][spot], house(extras, number), spot);
  }
  for (int one = 0; one < count_; ++one) {
    Mask* const overlaps = &overlaps_[one * count_];
    Mask spot = 1;
    for (const int member : cells(one)) {
      for (const int other : houses_of(member)) overlaps[other] |= spot;
      spot <<= 1;
    }
  }
}

inline void Houses::seat(int cell, int house, int spot) {
  Home& home = homes_[cell];
  assert(spot < size_ && home.count < most_of_a_cell && !home.set.has(house));
  if (home.count < home.spot.size()) home.spot[home.count] = static_cast<std::int16_t>(spot);
  home.house[home.count++] = static_cast<std::int16_t>(house);
  home.set.add(house);
  cells_[house * size_ + spot] = static_cast<std::int16_t>(cell);
}

bool Houses::is_further_peer(int cell, int other) const {
  return std::binary_search(further_peers_[cell].begin(), further_peers_[cell].end(), other);
}

std::vector<int> Houses::cells(int house, Mask spots) const {
  std::vector<int> found;
  for (const int spot : Members(spots & all_digits())) found.push_back(cell(house, spot));
  return found;
}

}  // namespace tessera::sudoku
