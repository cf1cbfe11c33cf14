#include "render/making/cut.hpp"

#include <set>

#include <fmt/core.h>

#include "formats/pack/notation.hpp"
#include "render/making/order.hpp"
#include "render/packing/panel.hpp"
#include "render/printable.hpp"
#include "tessera/error.hpp"

namespace tessera::render {
namespace {

using Paths = std::vector<CutSheet::Path>;

/// Round cells, moved outwards by so many millimetres.
Paths paths_round(const Order& order, std::span<const Cell> cells, double outwards) {
  Paths paths;
  for (Polygon& outline :
       order.tiling.outlines(cells, outwards > 0 ? Corners::joined : Corners::apart)) {
    for (Vec& at : outline) at = order.making.cell * at;
    paths.push_back({grown(outline, outwards)});
  }
  std::stable_partition(paths.begin(), paths.end(),
                        [](const CutSheet::Path& path) { return area_of(path.points).z < 0; });
  return paths;
}

/// Each side between two of `regions`, or outside one, once.
Paths shared_paths(const Order& order, const std::vector<std::vector<Cell>>& regions) {
  Welder welder;
  std::set<Link> uncut;  // Both ways round.
  for (const std::vector<Cell>& region : regions) {
    std::vector<Link> links;
    for (const Cell cell : region) add_links(order.tiling.plan(cell), welder, links);
    for (const Loop& loop : loops_of(links, welder.places(), z_axis)) {
      for (std::size_t i = 0; i < loop.size(); ++i) {
        const int next = loop[(i + 1) % loop.size()];
        uncut.insert({{loop[i], next}, {next, loop[i]}});
      }
    }
  }
  Paths paths;
  while (!uncut.empty()) {
    Polygon points = {order.making.cell * welder.places()[uncut.begin()->first]};
    for (auto next = uncut.begin(); next != uncut.end();) {
      const auto [from, to] = uncut.extract(next).value();
      uncut.erase({to, from});
      const Vec at = order.making.cell * welder.places()[to];
      if (points.size() > 1 && is_straight(points[points.size() - 2], points.back(), at)) {
        points.pop_back();
      }
      points.push_back(at);
      next = uncut.lower_bound({to, 0});
      if (next != uncut.end() && next->first != to) next = uncut.end();
    }
    paths.push_back({std::move(points), false});
  }
  return paths;
}

void add_label(const Order& order, Cell cell, const std::string& words, CutSheet& part) {
  const double room = order.making.cell * order.tiling.shape(cell).room;
  const Text text = in_cell(printable(words), {}, room, false, 0);
  const Vec centre = order.making.cell * order.tiling.centre(cell);
  part.labels.push_back({text.text, {centre.x, centre.y}, text.size});
}

void add_paths(const Paths& more, Paths& paths) {
  paths.insert(paths.end(), more.begin(), more.end());
}

/// The parts of a job, each measured from the lattice's origin.
class CutParts {
 public:
  explicit CutParts(Order& order)
      : order_(order), outwards_(order.making.kerf / 2 - order.clearance) {
    if (order.making.assembled) {
      add_assembly();
    } else {
      add_loose_pieces();
    }
    if (!order.making.tray) return;
    if (!order.making.assembled) add_frame(add_part("the tray"), true);
    add_base();
  }

  std::vector<CutSheet> parts;
  std::vector<Footprint> footprints;

 private:
  CutSheet& add_part(std::string name) {
    footprints.push_back({std::move(name), {}});
    return parts.emplace_back();
  }

  void add_loose_pieces() {
    for (const Order::Item& item : order_.items) {
      CutSheet part;
      part.cuts = paths_round(order_, item.cells, outwards_);
      add_label(order_, order_.tiling.middle_of(item.cells), item.name, part);
      for (int copy = 0; copy < item.copies; ++copy) {
        add_part("piece " + formats::as_word(item.name)) = part;
      }
    }
  }

  void add_assembly() {
    CutSheet& part = add_part("the assembly");
    const bool share_cuts = outwards_ > -negligible;
    std::vector<std::vector<Cell>> regions;
    for (const Order::Item& item : order_.items) {
      regions.push_back(item.cells);
      if (!share_cuts) add_paths(paths_round(order_, item.cells, outwards_), part.cuts);
      add_label(order_, order_.tiling.middle_of(item.cells), item.name, part);
    }
    if (order_.making.tray) regions.push_back(order_.board);
    if (share_cuts) part.cuts = shared_paths(order_, regions);
    if (order_.making.tray) add_frame(part, !share_cuts);
    if (outwards_ > negligible) {
      order_.warnings.push_back(fmt::format(
          "assembled pieces share their cuts, so each face loses half the kerf: {:.4g} mm",
          order_.making.kerf / 2));
    }
  }

  [[nodiscard]] CutSheet::Path outer_edge() const {
    std::vector<Vec> corners;
    for (const CutSheet::Path& path : paths_round(order_, order_.board, order_.clearance)) {
      corners.insert(corners.end(), path.points.begin(), path.points.end());
    }
    return {grown(tray_outline(order_, corners), order_.making.kerf / 2)};
  }

  void add_frame(CutSheet& part, bool with_opening) const {
    if (with_opening) add_paths(paths_round(order_, order_.board, -outwards_), part.cuts);
    part.cuts.push_back(outer_edge());
  }

  /// The board's outline shows where to glue the frame, and any islands of it.
  void add_base() {
    CutSheet& base = add_part("the tray");
    base.cuts = {outer_edge()};
    base.engraved = paths_round(order_, order_.board, order_.clearance);
    for (const BoardCell& cell : order_.puzzle.board) {
      if (!cell.label.empty()) add_label(order_, cell.at, cell.label, base);
    }
  }

  Order& order_;
  double outwards_;
};

void check_can_be_cut(const Order& order) {
  const geometry::Lattice& lattice = order.tiling.lattice();
  const char* advice = "print it instead, as stl or 3mf";
  if (!order.tiling.has_prisms()) {
    throw InputError(fmt::format("a laser cannot cut a puzzle of {}; {}", lattice.plural, advice));
  }
  if (!order.is_flat && (order.making.assembled || order.making.tray)) {
    throw InputError(fmt::format("a laser cannot cut a solid board's {}; {}",
                                 order.making.tray ? "tray" : "assembly", advice));
  }
  for (const Order::Item& item : order.items) {
    if (!lattice.is_solid(item.cells)) continue;
    throw InputError(fmt::format("piece {} is not flat, so a laser cannot cut it; {}",
                                 formats::as_word(item.name), advice));
  }
}

void put_on_sheet(CutSheet part, const Berth& berth, CutSheet& sheet) {
  for (Paths* paths : {&part.cuts, &part.engraved}) {
    for (CutSheet::Path& path : *paths) {
      for (Vec& at : path.points) {
        at = berth(at);
        sheet.size = {std::max(sheet.size.x, at.x + plate_border),
                      std::max(sheet.size.y, at.y + plate_border)};
      }
    }
  }
  add_paths(part.cuts, sheet.cuts);
  add_paths(part.engraved, sheet.engraved);
  for (const CutSheet::Label& label : part.labels) {
    sheet.labels.push_back({label.text, berth(label.middle), label.size, berth.turned});
  }
}

}  // namespace

Cutting plan_cutting(const Puzzle& puzzle, const Making& making) {
  Order order(puzzle, making, 0);
  check_can_be_cut(order);
  CutParts job(order);
  for (std::size_t i = 0; i < job.parts.size(); ++i) {
    for (const CutSheet::Path& path : job.parts[i].cuts)
      job.footprints[i].extent.add_all(path.points);
  }
  const std::vector<Berth> berths = berths_for(job.footprints, making);
  Cutting cutting{{}, std::move(order.warnings)};
  const CutSheet blank{{}, {}, {}, {making.plate_width, making.plate_depth}};
  for (std::size_t i = 0; i < berths.size(); ++i) {
    cutting.sheets.resize(std::max(cutting.sheets.size(), berths[i].plate + 1), blank);
    put_on_sheet(std::move(job.parts[i]), berths[i], cutting.sheets[berths[i].plate]);
  }
  return cutting;
}

}  // namespace tessera::render
