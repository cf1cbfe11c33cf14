#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <limits>
#include <map>
#include <vector>

namespace tessera::render {

/// A place or a direction in space.
struct Vec {
  double x = 0;
  double y = 0;
  double z = 0;

  friend Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
  friend Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
  friend Vec operator-(Vec a) { return {-a.x, -a.y, -a.z}; }
  friend Vec operator*(double k, Vec a) { return {k * a.x, k * a.y, k * a.z}; }
  friend double dot(Vec a, Vec b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
  friend Vec cross(Vec a, Vec b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
  }
  friend double length_of(Vec a) { return std::sqrt(dot(a, a)); }
  friend Vec unit_along(Vec a) { return 1 / length_of(a) * a; }
};

inline constexpr Vec z_axis{0, 0, 1};

/// Far above rounding errors, and far below any length that is meant.
inline constexpr double negligible = 1e-9;

/// The least box round some places.
struct Extent {
  static constexpr double far = std::numeric_limits<double>::infinity();
  Vec least{far, far, far};
  Vec most{-far, -far, -far};

  void add(Vec at) {
    least = {std::min(least.x, at.x), std::min(least.y, at.y), std::min(least.z, at.z)};
    most = {std::max(most.x, at.x), std::max(most.y, at.y), std::max(most.z, at.z)};
  }
  void add_all(const std::vector<Vec>& places) {
    for (const Vec at : places) add(at);
  }

  [[nodiscard]] bool empty() const { return least.x > most.x; }
  [[nodiscard]] Vec size() const { return empty() ? Vec{} : most - least; }
  [[nodiscard]] Vec middle() const { return 0.5 * (least + most); }
};

/// Numbers places from 0, with one number for those that differ only by rounding.
class Welder {
 public:
  int number_of(Vec at) {
    const auto key = [](double value) { return std::llround(value * (1 << 20)); };
    const auto [known, is_new] = numbers_.try_emplace({key(at.x), key(at.y), key(at.z)}, size());
    if (is_new) places_.push_back(at);
    return known->second;
  }

  [[nodiscard]] int size() const { return static_cast<int>(places_.size()); }
  [[nodiscard]] const std::vector<Vec>& places() const { return places_; }

 private:
  std::map<std::array<std::int64_t, 3>, int> numbers_;
  std::vector<Vec> places_;
};

}  // namespace tessera::render
