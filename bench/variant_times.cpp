// Reads and solves each line of a file of variants, and prints the answer, a tab and the processor
// time in milliseconds: the least of up to five runs, which end once 100 ms are spent.
// Usage: variant_times FILE

#include <algorithm>
#include <ctime>
#include <string>

#include <fmt/core.h>

#include "cli/io/files.hpp"
#include "formats/sudoku/writer.hpp"
#include "formats/text/lines.hpp"
#include "tessera/sudoku_variants.hpp"

int main(int argc, char** argv) {
  using namespace tessera;
  if (argc != 2) return 2;
  const std::string text = cli::read_file(argv[1], 64);
  for (const std::string_view line : formats::split_lines(text)) {
    sudoku::variants::Answer answer;
    double least = 0;
    double spent = 0;
    for (int run = 0; run < 5 && spent < 100; ++run) {
      const std::clock_t start = std::clock();
      answer = solve(sudoku::variants::read_puzzles(line).at(0));
      const double taken = 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
      least = run == 0 ? taken : std::min(least, taken);
      spent += taken;
    }
    cli::print(fmt::format("{}\t{:.3f}\n",
                           answer.solution.empty() ? formats::verdict_name(answer.verdict)
                                                   : sudoku::variants::to_text(answer.solution),
                           least));
  }
}
