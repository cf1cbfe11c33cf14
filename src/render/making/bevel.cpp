// Each facet draws back from its outer edges, a strip joins the two facets of each, and what is
// then open at a corner gets a lid.

#include "render/making/mesh.hpp"

namespace tessera::render {
namespace {

Link reverse_of(Link link) {
  return {link.second, link.first};
}

class Beveller {
 public:
  Beveller(const Polyhedron& solid, double width) : old_(solid), offspring_(solid.places.size()) {
    for (const Polyhedron::Facet& facet : old_.facets) {
      for (const Loop& loop : facet.loops) {
        for (const Link& link : links_of(loop)) sides_[link].normal = facet.normal;
      }
    }
    for (const Polyhedron::Facet& facet : old_.facets) {
      for (const Loop& loop : facet.loops) draw_back(loop, facet.normal, width);
    }
  }

  Polyhedron finish() && {
    for (const Polyhedron::Facet& facet : old_.facets) {
      made_.facets.push_back({facet.normal, {}});
      for (const Loop& loop : facet.loops) made_.facets.back().loops.push_back(redrawn(loop));
    }
    for (const auto& [link, side] : sides_) {
      if (link.first > link.second || !is_outer(link)) continue;
      const Side& other = sides_.at(reverse_of(link));
      add_facet({side.end, side.start, other.end, other.start});
    }
    add_lids();
    return std::move(made_);
  }

 private:
  /// An old side in its facet, and where its ends have gone.
  struct Side {
    Vec normal;
    int start = 0;
    int end = 0;
  };

  static std::vector<Link> links_of(const Loop& loop) {
    std::vector<Link> links;
    add_links(loop, links);
    return links;
  }

  [[nodiscard]] Vec along(Link link) const {
    return old_.places[link.second] - old_.places[link.first];
  }

  [[nodiscard]] bool is_outer(Link link) const {
    return dot(cross(sides_.at(link).normal, sides_.at(reverse_of(link)).normal), along(link)) > 0;
  }

  /// As far as a rounding of this radius would reach. A sharp edge that ends just short of another
  /// then stays clear of that one's bevel.
  [[nodiscard]] double setback(Link link, double radius) const {
    if (!is_outer(link)) return 0;
    const double cosine = dot(sides_.at(link).normal, sides_.at(reverse_of(link)).normal);
    return radius * std::sqrt((1 - cosine) / (1 + cosine));
  }

  int number_of(int parent, Vec at) {
    for (const int known : offspring_[parent]) {
      if (length_of(made_.places[known] - at) < 1e-6) return known;
    }
    made_.places.push_back(at);
    return offspring_[parent].emplace_back(static_cast<int>(made_.places.size()) - 1);
  }

  void draw_back(const Loop& loop, Vec normal, double width) {
    const std::vector<Link> links = links_of(loop);
    Link in = links.back();
    for (const Link& out : links) {
      const Vec at = mitred(old_.places[in.first], old_.places[out.first], old_.places[out.second],
                            setback(in, width), setback(out, width), normal);
      sides_.at(in).end = sides_.at(out).start = number_of(out.first, at);
      in = out;
    }
  }

  /// Two facets share an inner edge from where both have reached it.
  [[nodiscard]] int start_of_inner(Link link) const {
    const int own = sides_.at(link).start;
    const int other = sides_.at(reverse_of(link)).end;
    return dot(made_.places[other] - made_.places[own], along(link)) > 0 ? other : own;
  }

  [[nodiscard]] Loop redrawn(const Loop& loop) const {
    Loop drawn;
    const std::vector<Link> links = links_of(loop);
    Link in = links.back();
    for (const Link& out : links) {
      // A wall follows the bevel of an edge that ends on it.
      const bool is_cut_off = !is_outer(in) && !is_outer(out) &&
                              dot(cross(along(in), along(out)), sides_.at(out).normal) < 0;
      if (!is_cut_off) drawn.push_back(sides_.at(out).start);
      if (!is_outer(out)) {
        drawn.insert(drawn.end(), {start_of_inner(out), start_of_inner(reverse_of(out))});
      }
      in = out;
    }
    return drawn;
  }

  [[nodiscard]] Polygon corners_of(const Loop& loop) const {
    Polygon corners;
    for (const int place : loop) corners.push_back(made_.places[place]);
    return corners;
  }

  void add_facet(const Loop& loop) {
    made_.facets.push_back({unit_along(area_of(corners_of(loop))), {loop}});
  }

  void add_lids() {
    std::vector<Link> links;
    for (const Polyhedron::Facet& facet : made_.facets) {
      for (const Loop& loop : facet.loops) add_links(loop, links);
    }
    for (Link& link : links) link = reverse_of(link);
    for (const Loop& lid : loops_of(std::move(links), made_.places, z_axis)) {
      if (lid.size() == 3) {
        add_facet(lid);
        continue;
      }
      const int middle = static_cast<int>(made_.places.size());
      made_.places.push_back(mean_of(corners_of(lid)));
      for (const Link& link : links_of(lid)) add_facet({link.first, link.second, middle});
    }
  }

  const Polyhedron& old_;
  std::map<Link, Side> sides_;
  std::vector<std::vector<int>> offspring_;  ///< The new places of each old one.
  Polyhedron made_;
};

}  // namespace

Polyhedron bevelled(const Polyhedron& solid, double width) {
  return width > 0 ? Beveller(solid, width).finish() : solid;
}

}  // namespace tessera::render
