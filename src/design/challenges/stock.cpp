#include "design/challenges/stock.hpp"

#include <algorithm>

#include "pack/model/watch.hpp"

namespace tessera::design {
namespace {

/// A node costs more the more rows a puzzle has. This is about a tenth of a second.
constexpr double max_stock_nodes_by_rows = 3e9;
constexpr std::size_t max_stock_placements = 100'000;

constexpr std::size_t first_patch_pieces = 6;
constexpr std::size_t few_refills = 8;
constexpr std::size_t many_refills = 64;
constexpr std::uint64_t max_refill_work = 300'000;
constexpr std::size_t least_stirs = 24;
constexpr std::size_t stirs_per_piece = 8;

/// One of those that cover the most: a packing with room for another piece has no unique start.
const Rows& a_fullest(std::vector<Rows>& ways, const pack::Cover& cover, Random& random) {
  const auto area_of = [&](const Rows& rows) {
    std::size_t area = 0;
    for (const pack::Row row : rows) area += cover.cells_of(row).size();
    return area;
  };
  random.shuffle(ways);
  return *std::max_element(ways.begin(), ways.end(),
                           [&](const Rows& a, const Rows& b) { return area_of(a) < area_of(b); });
}

}  // namespace

Stock take_stock(const Puzzle& puzzle, const Prepared& prepared, std::size_t wanted,
                 const Control& control) {
  Stock stock;
  std::size_t placements = 0;
  const auto keep = [&](const Solution& solution) {
    stock.solutions.push_back(prepared.rows_of(solution));
    placements += solution.size();
    if (stock.solutions.size() >= wanted && placements > max_stock_placements) {
      throw pack::Stopped{};
    }
    return true;
  };
  // Where the listing ends must not depend on the caller's threads or memory.
  Control steady{control.stop, control.deadline};
  steady.on_progress = [&](const Progress& progress) {
    if (control.on_progress) control.on_progress({std::nullopt, progress.nodes, 0});
    const double work = static_cast<double>(progress.nodes) * prepared.layout().cover.rows();
    if (stock.solutions.size() >= wanted && work > max_stock_nodes_by_rows) throw pack::Stopped{};
  };
  stock.complete = solve(puzzle, keep, Symmetry::all, steady).complete;
  pack::throw_if_stopped(control);
  return stock;
}

// Again and again a patch is emptied and filled in another of its ways. The patch grows until it
// has several, and shrinks when they take too long to list.
Rows stirred(const Rows& solution, const Prepared& prepared, Finisher& finisher, Random& random) {
  Rows before = solution;
  std::sort(before.begin(), before.end());
  const auto has_stayed = [&](pack::Row row) {
    return std::binary_search(before.begin(), before.end(), row);
  };
  Rows rows = solution;
  std::size_t patch = first_patch_pieces;
  for (std::size_t stir = 0; stir < least_stirs + stirs_per_piece * rows.size() / patch; ++stir) {
    if (8 * std::count_if(rows.begin(), rows.end(), has_stayed) <= std::ssize(rows)) break;
    const std::vector<int> order = prepared.spreading_order(rows, random);
    Rows kept;
    for (std::size_t i = patch; i < order.size(); ++i) kept.push_back(rows[order[i]]);
    Finishes refills = finisher.finish(kept, many_refills, max_refill_work);
    if (!refills.complete) patch = std::max<std::size_t>(patch - 1, 1);
    if (refills.complete && refills.ways.size() < few_refills && !kept.empty()) ++patch;
    if (refills.ways.empty()) continue;
    const Rows& refill = a_fullest(refills.ways, prepared.layout().cover, random);
    rows = std::move(kept);
    rows.insert(rows.end(), refill.begin(), refill.end());
  }
  return rows;
}

}  // namespace tessera::design
