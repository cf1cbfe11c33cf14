// Usage: small_calls TETROMINO_TEXT PUZZLE_TEXT SUDOKU_TEXT
// Prints the least microseconds that each of three small calls takes, for bench/python.py.

#include <algorithm>
#include <chrono>
#include <limits>

#include <fmt/core.h>

#include "tessera/pack.hpp"
#include "tessera/puzzle_file.hpp"
#include "tessera/square.hpp"
#include "tessera/sudoku_file.hpp"

namespace {

template <class Call>
void print_time(const Call& call) {
  constexpr int rounds = 50;
  constexpr int calls = 100;
  double least = std::numeric_limits<double>::infinity();
  for (int round = 0; round < rounds; ++round) {
    const auto start = std::chrono::steady_clock::now();
    for (int made = 0; made < calls; ++made) call();
    const std::chrono::duration<double, std::micro> taken =
        std::chrono::steady_clock::now() - start;
    least = std::min(least, taken.count() / calls);
  }
  fmt::print("{}\n", least);
}

}  // namespace

int main(int count, char** texts) {
  using namespace tessera;
  if (count != 4) return 2;
  const Puzzle puzzle = read_puzzle(texts[2]);
  print_time([&] { smallest_square(read_tetrominoes(texts[1])); });
  print_time([&] { tessera::count(puzzle); });
  print_time([&] { sudoku::solve(sudoku::read_grids(texts[3]).front()); });
}
