// Things go on shelves across a plate: the deepest first, each on the first shelf that has room.

#include <numeric>

#include <fmt/core.h>

#include "render/making/order.hpp"
#include "tessera/error.hpp"

namespace tessera::render {
namespace {

constexpr double berth_gap = 3;

struct Shelf {
  std::size_t plate = 0;
  Vec free;  ///< Where the next thing goes.
};

/// The width and depth inside a plate's border. A plate of any size comes out about square.
Vec room_on_plate(const std::vector<Footprint>& things, const Making& making) {
  if (making.plate_width > 0) {
    return Vec{making.plate_width, making.plate_depth} - 2 * Vec{plate_border, plate_border};
  }
  double area = 0;
  double widest = 0;
  for (const Footprint& thing : things) {
    const Vec size = thing.extent.size();
    area += (size.x + berth_gap) * (size.y + berth_gap);
    widest = std::max(widest, size.x);
  }
  return {std::max(widest, 1.1 * std::sqrt(area)), Extent::far};
}

}  // namespace

std::vector<Berth> berths_for(const std::vector<Footprint>& things, const Making& making) {
  const Vec room = room_on_plate(things, making);
  const auto fits = [&](Vec far_corner) {
    return far_corner.x < room.x + negligible && far_corner.y < room.y + negligible;
  };
  std::vector<Berth> berths;
  std::vector<Vec> sizes;
  for (const auto& [name, extent] : things) {
    const Vec size = extent.size();
    const Vec turned{size.y, size.x};
    if (!fits(size) && !fits(turned)) {
      throw InputError(fmt::format("{} needs a plate of {:.0f}x{:.0f} mm", name,
                                   std::ceil(size.x + 2 * plate_border),
                                   std::ceil(size.y + 2 * plate_border)));
    }
    // Shelves waste least if things lie along them. One thing alone stays as it is drawn.
    const bool had_better = things.size() > 1 && size.y > 1.3 * size.x && fits(turned);
    const bool turn = had_better || !fits(size);
    const Vec least = turn ? Vec{-extent.most.y, extent.least.x, extent.least.z} : extent.least;
    berths.push_back({0, turn, Vec{plate_border, plate_border} - least});
    sizes.push_back(turn ? turned : size);
  }

  std::vector<std::size_t> order(things.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) {
    return std::llround(sizes[a].y * 1e4) > std::llround(sizes[b].y * 1e4);
  });
  std::vector<Shelf> shelves;
  std::vector<double> depths_used;  // For each plate.
  for (const std::size_t thing : order) {
    const Vec size = sizes[thing];
    auto shelf = std::find_if(shelves.begin(), shelves.end(),
                              [&](const Shelf& known) { return fits(known.free + size); });
    if (shelf == shelves.end()) {
      std::size_t plate = 0;
      while (plate < depths_used.size() && !fits(Vec{0, depths_used[plate]} + size)) ++plate;
      if (plate == max_plates) {
        throw InputError(
            fmt::format("the pieces need more than the limit of {} plates", max_plates));
      }
      if (plate == depths_used.size()) depths_used.push_back(0);
      shelf = shelves.insert(shelf, {plate, {0, depths_used[plate]}});
      depths_used[plate] += size.y + berth_gap;
    }
    berths[thing].plate = shelf->plate;
    berths[thing].shift = berths[thing].shift + shelf->free;
    shelf->free.x += size.x + berth_gap;
  }
  return berths;
}

}  // namespace tessera::render
