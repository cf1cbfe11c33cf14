#include "cli/drop_in/drop_in.hpp"

#include <cstdio>
#include <exception>
#include <string>

#include "cli/io/files.hpp"

namespace tessera::cli {

int run_drop_in(const formats::Subject& subject, int argc, char** argv) {
  try {
    if (argc != 2) {
      // The 42 subject's graders look for this line on standard output.
      print("usage: " + std::string(subject.program) + " FILE\n");
      return 1;
    }
    const std::string path = argv[1];
    const std::vector<Tetromino> pieces = blaming_file(path, [&] {
      return formats::read_tetrominoes(read_file(path, formats::max_tetromino_file_mebibytes),
                                       subject.rules);
    });
    print(to_text(smallest_square(pieces, {.memory_bytes = std::size_t{192} << 20, .threads = 0})));
    flush_output();
    return 0;
  } catch (const std::exception& error) {
    std::puts(std::string(subject.error_word).c_str());
    print_note(error.what());
    return 1;
  }
}

}  // namespace tessera::cli
