#include "render/making/stl_checker.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <map>
#include <numeric>
#include <set>

namespace tessera::test {
namespace {

constexpr std::size_t stl_header_bytes = 84;
constexpr std::size_t stl_facet_bytes = 50;
constexpr double far_apart = 1e9;

Xyz less(const Xyz& a, const Xyz& b) {
  return {a[0] - b[0], a[1] - b[1], a[2] - b[2]};
}

Xyz between(const Xyz& a, const Xyz& b, double share) {
  return {std::lerp(a[0], b[0], share), std::lerp(a[1], b[1], share), std::lerp(a[2], b[2], share)};
}

double inner(const Xyz& a, const Xyz& b) {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

Xyz outer(const Xyz& a, const Xyz& b) {
  return {a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]};
}

double norm(const Xyz& a) {
  return std::sqrt(inner(a, a));
}

Xyz twice_area(const Facet& facet) {
  return outer(less(facet[1], facet[0]), less(facet[2], facet[0]));
}

/// Field 0 is the normal.
Xyz stored(std::string_view stl, std::size_t facet, std::size_t field) {
  std::array<float, 3> values{};
  std::memcpy(values.data(), &stl.at(stl_header_bytes + stl_facet_bytes * facet + 12 * field), 12);
  return {values[0], values[1], values[2]};
}

std::vector<Facet> facets_in(std::string_view stl) {
  std::vector<Facet> facets((stl.size() - stl_header_bytes) / stl_facet_bytes);
  for (std::size_t i = 0; i < facets.size(); ++i) {
    facets[i] = {stored(stl, i, 1), stored(stl, i, 2), stored(stl, i, 3)};
  }
  return facets;
}

double height_over(const Facet& facet, const Xyz& at) {
  const Xyz normal = twice_area(facet);
  return inner(less(at, facet[0]), normal) / norm(normal);
}

bool is_over(const Facet& facet, const Xyz& at) {
  const Xyz normal = twice_area(facet);
  for (int i = 0; i < 3; ++i) {
    if (inner(outer(less(facet[(i + 1) % 3], facet[i]), less(at, facet[i])), normal) < 0) {
      return false;
    }
  }
  return true;
}

/// Whether a side goes through the facet, from more than `margin` on each side of it.
bool pierces(const Xyz& from, const Xyz& to, const Facet& facet, double margin) {
  const double start = height_over(facet, from);
  const double end = height_over(facet, to);
  return std::min(start, end) < -margin && std::max(start, end) > margin &&
         is_over(facet, between(from, to, start / (start - end)));
}

double distance_to_side(const Xyz& at, const Xyz& from, const Xyz& to) {
  const Xyz way = less(to, from);
  const double share = std::clamp(inner(less(at, from), way) / inner(way, way), 0.0, 1.0);
  return norm(less(at, between(from, to, share)));
}

/// From the corners and sides of one facet to another.
double distance_from_rim(const Facet& one, const Facet& other) {
  double least = far_apart;
  for (int i = 0; i < 3; ++i) {
    const Xyz& from = one[i];
    const Xyz& to = one[(i + 1) % 3];
    if (pierces(from, to, other, 0)) return 0;
    if (is_over(other, from)) least = std::min(least, std::abs(height_over(other, from)));
    for (int j = 0; j < 3; ++j) {
      const Xyz& start = other[j];
      const Xyz& end = other[(j + 1) % 3];
      least = std::min(least, distance_to_side(from, start, end));
      const Xyz across = outer(less(end, start), outer(less(to, from), less(end, start)));
      const double share = inner(less(start, from), across) / inner(less(to, from), across);
      if (share > 0 && share < 1) {
        least = std::min(least, distance_to_side(between(from, to, share), start, end));
      }
    }
  }
  return least;
}

double distance_between(const Facet& one, const Facet& other) {
  return std::min(distance_from_rim(one, other), distance_from_rim(other, one));
}

/// Visits the pairs whose boxes are within `reach` of each other, which the visit may lessen.
template <class Visit>
void for_near_pairs(const std::vector<Facet>& facets, const double& reach, Visit visit) {
  struct Bounds {
    Xyz least;
    Xyz most;
    std::size_t facet;
  };
  std::vector<Bounds> boxes;
  for (const Facet& facet : facets) {
    Bounds box{facet[0], facet[0], boxes.size()};
    for (int axis = 0; axis < 3; ++axis) {
      box.least[axis] = std::min({facet[0][axis], facet[1][axis], facet[2][axis]});
      box.most[axis] = std::max({facet[0][axis], facet[1][axis], facet[2][axis]});
    }
    boxes.push_back(box);
  }
  std::sort(boxes.begin(), boxes.end(),
            [](const Bounds& a, const Bounds& b) { return a.least[0] < b.least[0]; });
  for (auto a = boxes.begin(); a != boxes.end(); ++a) {
    for (auto b = a + 1; b != boxes.end() && b->least[0] <= a->most[0] + reach; ++b) {
      const auto is_near = [&](int axis) {
        return b->least[axis] <= a->most[axis] + reach && a->least[axis] <= b->most[axis] + reach;
      };
      if (is_near(1) && is_near(2)) visit(a->facet, b->facet);
    }
  }
}

bool collide(const Facet& one, const Facet& other) {
  const auto is_shared = [&](const Xyz& at) { return std::count(one.begin(), one.end(), at) > 0; };
  const auto shared = std::count_if(other.begin(), other.end(), is_shared);
  if (shared == 0) return distance_between(one, other) < 1e-5;
  if (shared > 1) {
    const Xyz a = twice_area(one);
    const Xyz b = twice_area(other);
    return inner(a, b) < -0.999 * norm(a) * norm(b);
  }
  for (int i = 0; i < 3; ++i) {
    if (pierces(one[i], one[(i + 1) % 3], other, 1e-3)) return true;
    if (pierces(other[i], other[(i + 1) % 3], one, 1e-3)) return true;
  }
  return false;
}

void measure(Shell& shell) {
  shell.least = shell.most = shell.facets[0][0];
  for (const Facet& facet : shell.facets) {
    shell.volume += inner(less(facet[0], shell.facets[0][0]), twice_area(facet)) / 6;
    for (const Xyz& corner : facet) {
      for (int axis = 0; axis < 3; ++axis) {
        shell.least[axis] = std::min(shell.least[axis], corner[axis]);
        shell.most[axis] = std::max(shell.most[axis], corner[axis]);
      }
    }
  }
  for (const Facet& facet : shell.facets) {
    if (std::max({facet[0][2], facet[1][2], facet[2][2]}) < shell.least[2] + 1e-4) {
      shell.base += norm(twice_area(facet)) / 2;
    }
  }
}

}  // namespace

std::vector<Shell> shells_in(std::string_view stl) {
  const std::vector<Facet> facets = facets_in(stl);
  std::vector<std::size_t> leaders(facets.size());
  std::iota(leaders.begin(), leaders.end(), 0);
  const auto leader_of = [&](std::size_t facet) {
    while (leaders[facet] != facet) facet = leaders[facet] = leaders[leaders[facet]];
    return facet;
  };
  std::map<Xyz, std::size_t> first_facets;
  for (std::size_t i = 0; i < facets.size(); ++i) {
    for (const Xyz& corner : facets[i]) {
      const std::size_t earlier = leader_of(first_facets.try_emplace(corner, i).first->second);
      leaders[leader_of(i)] = earlier;
    }
  }
  std::vector<Shell> shells;
  std::map<std::size_t, std::size_t> numbers;
  for (std::size_t i = 0; i < facets.size(); ++i) {
    const std::size_t number = numbers.try_emplace(leader_of(i), shells.size()).first->second;
    if (number == shells.size()) shells.emplace_back();
    shells[number].facets.push_back(facets[i]);
  }
  for (Shell& shell : shells) measure(shell);
  return shells;
}

std::string flaw_in(std::string_view stl) {
  if (stl.size() <= stl_header_bytes || stl.starts_with("solid")) return "not a binary STL";
  std::uint32_t count = 0;
  std::memcpy(&count, &stl[stl_header_bytes - 4], 4);
  if (stl.size() != stl_header_bytes + stl_facet_bytes * count) return "a wrong count of facets";
  const std::vector<Facet> facets = facets_in(stl);
  std::set<std::pair<Xyz, Xyz>> sides;
  for (std::size_t i = 0; i < facets.size(); ++i) {
    const Xyz area = twice_area(facets[i]);
    if (!(norm(area) > 1e-9)) return "a facet with no area";
    if (inner(area, stored(stl, i, 0)) < 0.999 * norm(area)) return "a wrong normal";
    for (int j = 0; j < 3; ++j) {
      if (!sides.emplace(facets[i][j], facets[i][(j + 1) % 3]).second) return "a doubled side";
    }
  }
  for (const auto& [from, to] : sides) {
    if (!sides.contains({to, from})) return "an open side";
  }
  bool collided = false;
  for_near_pairs(facets, 1e-5, [&](std::size_t a, std::size_t b) {
    collided = collided || collide(facets[a], facets[b]);
  });
  return collided ? "facets that collide" : "";
}

double least_gap(const std::vector<Shell>& shells) {
  std::vector<Facet> facets;
  std::vector<const Shell*> owners;
  for (const Shell& shell : shells) {
    facets.insert(facets.end(), shell.facets.begin(), shell.facets.end());
    owners.resize(facets.size(), &shell);
  }
  double least = far_apart;
  for_near_pairs(facets, least, [&](std::size_t a, std::size_t b) {
    if (owners[a] != owners[b]) least = std::min(least, distance_between(facets[a], facets[b]));
  });
  return least;
}

}  // namespace tessera::test
