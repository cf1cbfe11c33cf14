#include "assembly/images.hpp"

#include <algorithm>

namespace tessera::assembly {

pack::Row Images::image(std::size_t mapping, pack::Row row) {
  pack::Row& known = images_.try_emplace(row, group_.size(), pack::no_row).first->second[mapping];
  if (known == pack::no_row) known = pack::image(layout_, group_[mapping], row);
  return known;
}

bool Images::keeps(std::size_t mapping, const std::vector<pack::Row>& rows) {
  return std::all_of(rows.begin(), rows.end(), [&](pack::Row row) {
    return std::find(rows.begin(), rows.end(), image(mapping, row)) != rows.end();
  });
}

void Images::move(std::size_t mapping, const std::vector<pack::Row>& rows) {
  moved_.clear();
  for (const pack::Row row : rows) moved_.push_back(image(mapping, row));
  std::sort(moved_.begin(), moved_.end());
}

int Images::symmetries_of(const pack::Opening& opening) {
  if (opening_ != &opening) {
    opening_ = &opening;
    std::vector<pack::Row> rows = opening.more;
    if (opening.row != pack::no_row) rows.push_back(opening.row);
    keeping_.clear();
    for (std::size_t mapping = 1; mapping < group_.size(); ++mapping) {
      if (keeps(mapping, rows)) keeping_.push_back(mapping);
    }
  }
  return 1 + static_cast<int>(keeping_.size());
}

int Images::stands_for(const pack::Opening& opening, const std::vector<pack::Row>& rows) {
  const int symmetries = symmetries_of(opening);
  if (symmetries == 1) return 1;
  sorted_ = rows;
  std::sort(sorted_.begin(), sorted_.end());
  int same = 1;
  for (const std::size_t mapping : keeping_) {
    move(mapping, rows);
    if (moved_ < sorted_) return 0;
    same += moved_ == sorted_ ? 1 : 0;
  }
  return symmetries / same;
}

std::vector<pack::Row> Images::first_of(const pack::Opening& opening, std::vector<pack::Row> rows) {
  symmetries_of(opening);
  std::sort(rows.begin(), rows.end());
  sorted_ = rows;
  for (const std::size_t mapping : keeping_) {
    move(mapping, sorted_);
    if (moved_ < rows) rows = moved_;
  }
  return rows;
}

int Images::symmetries_of(const std::vector<pack::Row>& rows) {
  int same = 1;
  for (std::size_t mapping = 1; mapping < group_.size(); ++mapping) {
    same += keeps(mapping, rows) ? 1 : 0;
  }
  return same;
}

}  // namespace tessera::assembly
