#include "assembly/knots.hpp"

namespace tessera::assembly {

int Knots::find_within(std::span<const int> placements) {
  ++calls_;
  for (const std::size_t placement : placements) {
    if (placement >= listed_.size()) {
      listed_.resize(placement + 1);
      last_seen_.resize(placement + 1);
    }
    last_seen_[placement] = calls_;
  }
  for (const int placement : placements) {
    for (std::vector<std::size_t>& knots = listed_[placement]; !knots.empty(); knots.pop_back()) {
      const int* member = &members_[knots.back()];
      while (*member >= 0 && last_seen_[*member] == calls_) ++member;
      if (*member < 0) return -*member;
      listed_[*member].push_back(knots.back());
    }
  }
  return 0;
}

void Knots::add(std::span<const int> knot, int cost) {
  if (members_.size() > max_members_) {
    members_.clear();
    for (std::vector<std::size_t>& knots : listed_) knots = std::vector<std::size_t>();
  }
  listed_[knot.front()].push_back(members_.size());
  members_.insert(members_.end(), knot.begin(), knot.end());
  members_.push_back(-cost);
}

}  // namespace tessera::assembly
