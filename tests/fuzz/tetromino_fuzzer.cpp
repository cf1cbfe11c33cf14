#include "formats/tetromino/file.hpp"
#include "fuzz.hpp"

void tessera::fuzz::try_input(std::string_view bytes) {
  const auto lenient = attempt([&] { return read_tetrominoes(bytes); });
  const auto strict =
      attempt([&] { return formats::read_tetrominoes(bytes, formats::subject_42.rules); });
  if (strict) {
    require(strict == lenient, "the lenient rules read whatever the strict ones do");
    require(formats::write_tetrominoes(*strict) == bytes, "the strict rules take only clean files");
  }
  if (lenient) {
    require(read_tetrominoes(formats::write_tetrominoes(*lenient)) == *lenient,
            "a written file reads back");
  }
}
