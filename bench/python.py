#!/usr/bin/env python3
"""Times the installed Python package beside the command line and the C++ library."""

import argparse
import time
import timeit
from pathlib import Path

import tessera
from timing import DATA, PROGRAMS, ROOT, print_table, run

PUZZLE = 'board = "3x4"\npieces = ["L", "P", "dominoes"]'
SUDOKU = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"


def small_calls() -> None:
    pieces = (ROOT / "examples" / "sample.txt").read_text()
    puzzle = tessera.read_puzzle(PUZZLE)
    calls = {
        "smallest_square, 8 pieces": lambda: tessera.smallest_square(pieces),
        "count, 3x4": lambda: tessera.count(puzzle),
        "sudoku.solve": lambda: tessera.sudoku.solve(SUDOKU),
    }
    native = run([str(ROOT / "build" / "bench" / "small_calls"), pieces, PUZZLE, SUDOKU])
    rows = [["Call", "C++, µs", "Python, µs", "More by"]]
    for (name, call), cpp in zip(calls.items(), map(float, native.out.split()), strict=True):
        ours = min(timeit.repeat(call, number=100, repeat=50)) * 1e4
        rows.append([name, f"{cpp:.1f}", f"{ours:.1f}", f"{ours - cpp:.1f}"])
    print_table(rows)


def batches(files: list[Path], runs: int) -> None:
    rows = [["File", "Puzzles", "Command line, ms", "solve_all, ms", "Ratio"]]
    for file in files:
        theirs = ours = float("inf")
        for _ in range(runs):
            printed = run([str(PROGRAMS / "tessera"), "sudoku", "solve", "--threads=1", str(file)])
            started = time.perf_counter()
            solved = tessera.sudoku.solve_all(file.read_bytes())
            ours = min(ours, time.perf_counter() - started)
            theirs = min(theirs, printed.seconds)
        if solved != [line if line[0].isdigit() else None for line in printed.out.split()]:
            raise SystemExit(f"{file}: the answers differ")
        times = (f"{seconds * 1000:.1f}" for seconds in (theirs, ours))
        rows.append([file.name, str(len(solved)), *times, f"{ours / theirs:.2f}"])
    print_table(rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="sudoku, one a line")
    parser.add_argument("--runs", type=int, default=9, help="the best of so many is taken")
    options = parser.parse_args()
    small_calls()
    print()
    batches(options.files or sorted((DATA / "sudoku").glob("*.txt")), options.runs)


if __name__ == "__main__":
    main()
