#include <algorithm>

#include "formats/pack/notation.hpp"
#include "formats/text/escape.hpp"
#include "tessera/error.hpp"
#include "tessera/refutation.hpp"

namespace tessera {

std::string evidence_text(const Puzzle& puzzle, const Evidence& evidence) {
  formats::Chart chart = formats::Notation(puzzle).board();
  for (const Evidence::Room& room : evidence.rooms) {
    for (std::size_t i = 0; i < room.cells.size(); ++i) {
      if (!chart.contains(room.cells[i])) throw InputError("the evidence is of another board");
      chart.owners[chart.index_of(room.cells[i])] = static_cast<int>(chart.names.size());
      chart.names.push_back(std::to_string(room.weights.at(i)));
    }
  }
  // A width above 1 puts spaces between the numbers.
  chart.name_width = std::max(2, formats::widest(chart.names));
  std::string text = formats::write_chart(chart) + '\n';
  for (const std::string& step : evidence.argument) text += formats::escape_controls(step) + '\n';
  return text;
}

}  // namespace tessera
