#include "fuzz.hpp"
#include "grading/submission.hpp"

void tessera::fuzz::try_input(std::string_view bytes) {
  // Four pieces are lettered in an answer, and 53 are numbered.
  static const std::vector<Tetromino> few = {0xF000, 0x4E00, 0x88C0, 0x6C00};
  static const std::vector<Tetromino> many(53, 0xCC00);
  for (const std::vector<Tetromino>* pieces : {&few, &many}) {
    grading::grid_of(bytes, static_cast<int>(pieces->size()));
    const auto layout = attempt([&] { return grading::read_submission(bytes, *pieces); });
    if (!layout) continue;
    const std::string text =
        to_text(Square{.side = layout->side, .placements = layout->placements});
    require(grading::read_submission(text, *pieces).placements == layout->placements,
            "an answer reads back");
  }
}
