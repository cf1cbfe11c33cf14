#include "render/making/print.hpp"

#include <bit>

#include "formats/pack/notation.hpp"
#include "render/making/tray.hpp"
#include "tessera/error.hpp"

namespace tessera::render {
namespace {

constexpr Colour tray_colour = 0xDDDDDD;

Vec twice_area_of(const Mesh& mesh, const std::array<int, 3>& triangle) {
  const Vec first = mesh.places[triangle[0]];
  return cross(mesh.places[triangle[1]] - first, mesh.places[triangle[2]] - first);
}

/// Rows run towards the viewer, so the lattice is left-handed when its layers go up.
Mesh right_handed(Mesh mesh, const Pose& pose) {
  for (Vec& at : mesh.places) {
    at = pose(at);
    at.y = -at.y;
  }
  for (std::array<int, 3>& triangle : mesh.triangles) std::swap(triangle[1], triangle[2]);
  return mesh;
}

Mesh mesh_of_item(const Order& order, const Order::Item& item) {
  const Making& making = order.making;
  if (order.tiling.has_balls()) {
    return joined_balls(order.tiling, item.cells, making.cell, order.clearance);
  }
  const Vec cell{making.cell, making.cell, making.thickness.value_or(making.cell)};
  return triangulated(
      bevelled(inset_solid(order.tiling, item.cells, cell, order.clearance), making.bevel));
}

/// GCC 12 drops a plain cast to float and back when it vectorises.
double as_float(double value) {
  const volatile auto rounded = static_cast<float>(value);
  return rounded;
}

/// Both formats hold floats, which far from the origin cannot tell close corners apart.
void round_to_floats(Mesh& mesh) {
  double error = 0;
  for (Vec& at : mesh.places) {
    const Vec rounded{as_float(at.x), as_float(at.y), as_float(at.z)};
    error = std::max(error, length_of(rounded - at));
    at = rounded;
  }
  for (const std::array<int, 3>& triangle : mesh.triangles) {
    const double side = length_of(mesh.places[triangle[0]] - mesh.places[triangle[1]]);
    if (side > 2 * error && length_of(twice_area_of(mesh, triangle)) > 0) continue;
    throw InputError(
        "the finest details would be lost in so large a model; give more clearance or bevel, or "
        "a smaller plate");
  }
}

/// Parts that keep their places to each other.
using PartGroup = std::vector<PrintedPart>;

std::vector<PartGroup> groups_of_parts(Order& order) {
  const bool is_assembled = order.making.assembled.has_value();
  const Pose on_board = board_pose(order.tiling, order.board);
  std::vector<PartGroup> groups;
  const auto add = [&](PrintedPart part) {
    if (groups.empty() || !is_assembled) groups.emplace_back();
    groups.back().push_back(std::move(part));
  };
  for (const Order::Item& item : order.items) {
    const Pose pose = is_assembled || (order.is_flat && order.tiling.has_prisms())
                          ? on_board
                          : resting_pose(order.tiling, item.cells);
    const Mesh mesh = right_handed(mesh_of_item(order, item), pose);
    for (int copy = 1; copy <= item.copies; ++copy) {
      add({item.name + (item.copies > 1 ? ' ' + std::to_string(copy) : ""), item.colour, mesh});
    }
  }
  if (order.making.tray) {
    add({"tray", tray_colour, right_handed(triangulated(printed_tray(order, on_board)), {})});
  }
  return groups;
}

}  // namespace

Printing plan_printing(const Puzzle& puzzle, const Making& making) {
  Order order(puzzle, making, 0.1);
  if (making.thickness && (!order.is_flat || !order.tiling.has_prisms())) {
    throw InputError("only a flat puzzle of squares, hexagons or triangles can have a thickness");
  }
  if (making.bevel > 0 && !order.tiling.lattice().has_layers) {
    throw InputError("only cubes and prisms can have a bevel");
  }
  std::vector<PartGroup> groups = groups_of_parts(order);
  std::vector<Footprint> footprints;
  for (const PartGroup& group : groups) {
    const bool is_tray = making.tray && &group == &groups.back();
    footprints.push_back({making.assembled ? "the assembly"
                          : is_tray        ? "the tray"
                                           : "piece " + formats::as_word(group[0].name),
                          {}});
    for (const PrintedPart& part : group) footprints.back().extent.add_all(part.mesh.places);
  }
  const std::vector<Berth> berths = berths_for(footprints, making);
  Printing printing{{}, std::move(order.warnings)};
  for (std::size_t i = 0; i < groups.size(); ++i) {
    printing.plates.resize(std::max(printing.plates.size(), berths[i].plate + 1));
    for (PrintedPart& part : groups[i]) {
      for (Vec& at : part.mesh.places) at = berths[i](at);
      round_to_floats(part.mesh);
      printing.plates[berths[i].plate].push_back(std::move(part));
    }
  }
  return printing;
}

std::string binary_stl(const std::vector<PrintedPart>& parts) {
  std::size_t count = 0;
  for (const PrintedPart& part : parts) count += part.mesh.triangles.size();
  std::string bytes = "Tessera, in millimetres";
  bytes.resize(80, ' ');
  bytes.reserve(84 + 50 * count);
  const auto put = [&](std::uint32_t word) {
    for (const int shift : {0, 8, 16, 24}) bytes += static_cast<char>(word >> shift);
  };
  put(static_cast<std::uint32_t>(count));
  for (const PrintedPart& part : parts) {
    const std::vector<Vec>& places = part.mesh.places;
    for (const std::array<int, 3>& triangle : part.mesh.triangles) {
      const Vec normal = unit_along(twice_area_of(part.mesh, triangle));
      for (const Vec at : {normal, places[triangle[0]], places[triangle[1]], places[triangle[2]]}) {
        for (const double value : {at.x, at.y, at.z}) {
          put(std::bit_cast<std::uint32_t>(static_cast<float>(value)));
        }
      }
      bytes.append(2, '\0');
    }
  }
  return bytes;
}

}  // namespace tessera::render
