#include "render/shapes/polygon.hpp"

#include <numbers>
#include <set>
#include <tuple>

namespace tessera::render {

Vec mean_of(std::span<const Vec> places) {
  Vec sum;
  for (const Vec at : places) sum = sum + at;
  return 1.0 / static_cast<double>(places.size()) * sum;
}

Vec area_of(const Polygon& polygon) {
  Vec twice;
  for (std::size_t i = 2; i < polygon.size(); ++i) {
    twice = twice + cross(polygon[i - 1] - polygon[0], polygon[i] - polygon[0]);
  }
  return 0.5 * twice;
}

Polygon shifted(Polygon polygon, Vec by) {
  for (Vec& corner : polygon) corner = corner + by;
  return polygon;
}

Polygon hull_of(std::vector<Vec> places) {
  // Rounded, so that the places of an upright side sort from one end of it to the other.
  const auto key = [](Vec at) { return std::pair(std::llround(at.x * (1 << 20)), at.y); };
  std::sort(places.begin(), places.end(), [&](Vec a, Vec b) { return key(a) < key(b); });
  Polygon hull;
  for (int half = 0; half < 2; ++half) {
    const std::size_t start = hull.size();
    for (const Vec at : places) {
      while (hull.size() > start + 1 &&
             cross(hull.back() - hull[hull.size() - 2], at - hull.back()).z < negligible) {
        hull.pop_back();
      }
      hull.push_back({at.x, at.y});
    }
    hull.pop_back();
    std::reverse(places.begin(), places.end());
  }
  return hull;
}

Polygon ring_round(Vec centre, double radius, int corners) {
  Polygon ring;
  for (int i = 0; i < corners; ++i) {
    const double angle = std::numbers::pi * (2 * i + 1) / corners;
    ring.push_back(centre + radius * Vec{std::cos(angle), std::sin(angle)});
  }
  return ring;
}

Polygon wide_square(Vec centre, Vec normal) {
  const Vec one = 8 * unit_along(cross(normal, std::abs(normal.z) < 0.5 ? z_axis : Vec{1, 0, 0}));
  const Vec other = cross(normal, one);
  return {centre + one, centre + other, centre - one, centre - other};
}

Polygon clipped(const Polygon& polygon, Vec normal, double limit) {
  Polygon kept;
  for (std::size_t i = 0; i < polygon.size(); ++i) {
    const Vec from = polygon[i];
    const Vec to = polygon[(i + 1) % polygon.size()];
    const double start = dot(from, normal) - limit;
    const double end = dot(to, normal) - limit;
    if (start < negligible) kept.push_back(from);
    if (std::min(start, end) <= -negligible && std::max(start, end) >= negligible) {
      kept.push_back(from + start / (start - end) * (to - from));
    }
  }
  if (kept.size() < 3) kept.clear();
  return kept;
}

Vec mitred(Vec before, Vec at, Vec after, double first, double second, Vec normal) {
  const Vec in = unit_along(at - before);
  const Vec out = unit_along(after - at);
  if (is_straight(before, at, after)) return at + std::max(first, second) * cross(normal, in);
  return at + 1 / dot(cross(in, out), normal) * (first * out - second * in);
}

Polygon grown(const Polygon& polygon, double by) {
  Polygon moved;
  for (std::size_t i = 0, size = polygon.size(); i < size; ++i) {
    moved.push_back(
        mitred(polygon[(i + size - 1) % size], polygon[i], polygon[(i + 1) % size], -by, -by));
  }
  return moved;
}

bool is_straight(Vec before, Vec at, Vec after) {
  return length_of(cross(unit_along(at - before), unit_along(after - at))) < 1e-6;
}

void add_links(const Loop& loop, std::vector<Link>& links) {
  for (std::size_t i = 0; i < loop.size(); ++i) {
    const int next = loop[(i + 1) % loop.size()];
    if (loop[i] != next) links.emplace_back(loop[i], next);
  }
}

void add_links(const Polygon& polygon, Welder& welder, std::vector<Link>& links) {
  Loop loop;
  loop.reserve(polygon.size());
  for (const Vec corner : polygon) loop.push_back(welder.number_of(corner));
  add_links(loop, links);
}

std::vector<Loop> loops_of(std::vector<Link> links, std::span<const Vec> places, Vec normal) {
  std::sort(links.begin(), links.end());
  std::set<Link> open;
  for (const Link& link : links) {
    if (!std::binary_search(links.begin(), links.end(), Link{link.second, link.first})) {
      open.insert(open.end(), link);
    }
  }
  const auto turn = [&](Link from, Link to) {
    const Vec in = places[from.second] - places[from.first];
    const Vec out = places[to.second] - places[to.first];
    return std::atan2(dot(cross(in, out), normal), dot(in, out));
  };
  // As many links leave a place as reach it, so a walk can only end where it began.
  std::vector<Loop> loops;
  while (!open.empty()) {
    Loop& loop = loops.emplace_back();
    const Link first = *open.begin();
    Link link = first;
    do {
      loop.push_back(link.first);
      const auto next = std::max_element(
          open.lower_bound({link.second, 0}), open.lower_bound({link.second + 1, 0}),
          [&](Link a, Link b) { return turn(link, a) < turn(link, b); });
      link = open.extract(next).value();
    } while (link != first);
  }
  return loops;
}

std::vector<Polygon> merged(std::span<const Polygon> polygons, Corners corners) {
  Welder welder;
  std::vector<Link> links;
  for (const Polygon& polygon : polygons) add_links(polygon, welder, links);
  const std::vector<Vec>& places = welder.places();
  std::vector<Polygon> outlines;
  for (const Loop& loop :
       loops_of(std::move(links), places, corners == Corners::apart ? z_axis : -z_axis)) {
    Polygon& outline = outlines.emplace_back();
    for (std::size_t i = 0, size = loop.size(); i < size; ++i) {
      const Vec at = places[loop[i]];
      if (!is_straight(places[loop[(i + size - 1) % size]], at, places[loop[(i + 1) % size]])) {
        outline.push_back(at);
      }
    }
  }
  return outlines;
}

}  // namespace tessera::render
