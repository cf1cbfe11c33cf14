#include <set>

#include "formats/contest/jigsaw.hpp"
#include "fuzz.hpp"

void tessera::fuzz::try_input(std::string_view bytes) {
  const auto pieces = attempt([&] { return formats::read_jigsaw(bytes); });
  if (!pieces) return;
  require(!pieces->empty() && pieces->size() <= contest::max_jigsaw_pieces, "1 to 26 pieces");
  for (const auto& [letter, cells] : *pieces) {
    require(letter >= 'A' && letter <= 'Z', "a piece has a capital letter");
    require(!cells.empty() && std::set(cells.begin(), cells.end()).size() == cells.size(),
            "a piece is a set of cells");
  }
}
