// The deepest things go first, each in the corner of the first vacancy that holds it. That leaves
// one vacancy beside it and one behind.

#include <numeric>

#include <fmt/core.h>

#include "render/making/order.hpp"
#include "tessera/error.hpp"

namespace tessera::render {
namespace {

constexpr double berth_gap = 3;

struct Vacancy {
  std::size_t plate = 0;
  Vec corner;
  Vec size;
};

bool fits_in(Vec size, Vec room) {
  return size.x < room.x + negligible && size.y < room.y + negligible;
}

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
  std::vector<Berth> berths;
  std::vector<Vec> sizes;
  for (const auto& [name, extent] : things) {
    const Vec size = extent.size();
    const Vec turned{size.y, size.x};
    if (!fits_in(size, room) && !fits_in(turned, room)) {
      throw InputError(fmt::format("{} needs a plate of {:.0f}x{:.0f} mm", name,
                                   std::ceil(size.x + 2 * plate_border),
                                   std::ceil(size.y + 2 * plate_border)));
    }
    // Rows waste least if things lie along them. One thing alone stays as it is drawn.
    const bool had_better = things.size() > 1 && size.y > 1.3 * size.x && fits_in(turned, room);
    const bool turn = had_better || !fits_in(size, room);
    const Vec least = turn ? Vec{-extent.most.y, extent.least.x, extent.least.z} : extent.least;
    berths.push_back({0, turn, Vec{plate_border, plate_border} - least});
    sizes.push_back(turn ? turned : size);
  }

  std::vector<std::size_t> order(things.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) {
    return std::llround(sizes[a].y * 1e4) > std::llround(sizes[b].y * 1e4);
  });
  Extent all_sizes;
  all_sizes.add_all(sizes);
  std::vector<Vacancy> vacancies;
  std::size_t plates = 0;
  for (const std::size_t thing : order) {
    const Vec size = sizes[thing];
    auto found = std::find_if(vacancies.begin(), vacancies.end(),
                              [&](const Vacancy& vacancy) { return fits_in(size, vacancy.size); });
    if (found == vacancies.end()) {
      if (plates == max_plates) {
        throw InputError(
            fmt::format("the pieces need more than the limit of {} plates", max_plates));
      }
      found = vacancies.insert(found, {plates++, {}, room});
    }
    const auto [plate, corner, free] = *found;
    berths[thing].plate = plate;
    berths[thing].shift = berths[thing].shift + corner;
    const Vec across{size.x + berth_gap};
    const Vec along{0, size.y + berth_gap};
    found = vacancies.erase(found);
    for (const Vacancy& left : {Vacancy{plate, corner + along, free - along},
                                Vacancy{plate, corner + across, Vec{free.x, size.y} - across}}) {
      if (fits_in(all_sizes.least, left.size)) found = vacancies.insert(found, left);
    }
  }
  return berths;
}

}  // namespace tessera::render
