#include "formats/text/lines.hpp"
#include "pack/model/cover.hpp"
#include "tessera/refutation.hpp"

namespace tessera {

std::vector<std::string> why_no_cover(const ExactCover& problem) {
  const pack::Cover cover = pack::cover_of(problem).cover;
  std::vector<bool> covered(cover.cells);
  for (pack::Row row = 0; row < cover.rows(); ++row) {
    for (const pack::CellIndex item : cover.cells_of(row)) covered[item] = true;
  }
  for (int item = 0; item < problem.primary_items; ++item) {
    if (covered[item]) continue;
    return {"no option has the item " + formats::in_quotes(problem.items[item])};
  }
  return {};
}

}  // namespace tessera
