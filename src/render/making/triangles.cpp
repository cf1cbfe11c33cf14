// Cuts facets into triangles. Each open side takes the corner in sight from which it looks widest,
// which gives the constrained Delaunay triangulation: holes need no special care, and slivers are
// as few as they can be.

#include <set>
#include <stdexcept>

#include "render/making/mesh.hpp"

namespace tessera::render {
namespace {

class FacetCutter {
 public:
  FacetCutter(const Polyhedron::Facet& facet, const std::vector<Vec>& places)
      : places_(places), normal_(facet.normal) {
    std::vector<Link> links;
    for (const Loop& loop : facet.loops) add_links(loop, links);
    open_.insert(links.begin(), links.end());
  }

  void cut_into(Mesh& mesh) {
    while (!open_.empty()) {
      const Link side = open_.extract(open_.begin()).value();
      const int apex = apex_for(side);
      mesh.triangles.push_back({side.first, side.second, apex});
      for (const Link& next : {Link{side.second, apex}, Link{apex, side.first}}) {
        if (open_.erase(next) == 0) open_.emplace(next.second, next.first);
      }
    }
  }

 private:
  /// 1 if `corner` is to the left of the line, -1 if to the right, and 0 if on it.
  [[nodiscard]] int side_of(int from, int to, int corner) const {
    const double twice_area =
        dot(cross(places_[to] - places_[from], places_[corner] - places_[from]), normal_);
    return twice_area > negligible ? 1 : twice_area < -negligible ? -1 : 0;
  }

  [[nodiscard]] bool is_clear(Link side, int apex) const {
    const int a = side.first;
    const int b = side.second;
    return std::none_of(open_.begin(), open_.end(), [&](Link link) {
      const auto crosses = [&](int end) {
        return side_of(end, apex, link.first) * side_of(end, apex, link.second) < 0 &&
               side_of(link.first, link.second, end) * side_of(link.first, link.second, apex) < 0;
      };
      const int corner = link.first;
      const bool is_inside = corner != a && corner != b && corner != apex &&
                             side_of(a, b, corner) >= 0 && side_of(b, apex, corner) >= 0 &&
                             side_of(apex, a, corner) >= 0;
      return is_inside || crosses(a) || crosses(b);
    });
  }

  [[nodiscard]] int apex_for(Link side) const {
    std::vector<std::pair<double, int>> choices;
    for (const Link& link : open_) {
      const Vec one = places_[side.first] - places_[link.first];
      const Vec other = places_[side.second] - places_[link.first];
      const double twice_area = dot(cross(one, other), normal_);
      // The wider the angle, the less its cotangent.
      if (twice_area > negligible) choices.emplace_back(-dot(one, other) / twice_area, link.first);
    }
    std::make_heap(choices.begin(), choices.end());
    for (; !choices.empty(); choices.pop_back()) {
      std::pop_heap(choices.begin(), choices.end());
      if (is_clear(side, choices.back().second)) return choices.back().second;
    }
    throw std::logic_error("a face of a solid crosses itself");
  }

  const std::vector<Vec>& places_;
  Vec normal_;
  std::set<Link> open_;  ///< What is still to be cut lies to their left.
};

}  // namespace

Mesh triangulated(const Polyhedron& solid) {
  Mesh mesh{solid.places, {}};
  for (const Polyhedron::Facet& facet : solid.facets)
    FacetCutter(facet, solid.places).cut_into(mesh);
  return mesh;
}

}  // namespace tessera::render
