#!/usr/bin/env python3
"""Times `tessera sudoku generate --variant` on one thread, beside Solo given as a command."""

import argparse
import resource
import shlex
import sys
from collections.abc import Sequence

from timing import PROGRAMS, print_table, run

GENERATE = [str(PROGRAMS / "tessera"), "sudoku", "generate", "--threads", "1"]
KINDS = "x windoku jigsaw killer thermo arrow kropki sandwich antiknight x+killer".split()
LEVELS = ["easy", "medium", "hard", "expert", "extreme"]
# Solo's parameters for each kind. It gives all but a killer's clues a half turn of symmetry.
SOLO_KINDS = {"killer": "3x3ka", "jigsaw": "9j", "x": "3x3x"}
# Its basic puzzles need singles, and its advanced ones subsets.
SOLO_LEVELS = {"easy": "db", "medium": "db", "hard": "da"}


def processor_ms(command: Sequence[str], puzzles: int) -> float:
    """User and system time for each puzzle, of a command that must print a line for each."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    result = run(command)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if result.status != 0 or len(result.out.splitlines()) != puzzles:
        sys.exit(f"{shlex.join(command)} did not print {puzzles} lines: {result.err}")
    return (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime) * 1000 / puzzles


def our_ms(kind: str, level: str, puzzles: int, flags: Sequence[str]) -> float:
    """The same for one of our recipes."""
    recipe = ["--variant", kind, "--level", level, "--count", str(puzzles), *flags]
    return processor_ms([*GENERATE, *recipe], puzzles)


def compare(solo: Sequence[str], puzzles: int) -> None:
    """Prints both programs' times. Ours makes ten times as many, as it is the quicker."""
    rows = [["Kind", "Level", "Tessera, ms", "Solo, ms", "Ratio"]]
    for kind, parameters in SOLO_KINDS.items():
        symmetry = "none" if kind == "killer" else "rotate180"
        for level, difficulty in SOLO_LEVELS.items():
            ours = our_ms(kind, level, 10 * puzzles, ["--seed", "1", "--symmetry", symmetry])
            command = [*solo, "--generate", str(puzzles), f"{parameters}{difficulty}#1"]
            theirs = processor_ms(command, puzzles)
            rows.append([kind, level, f"{ours:.2f}", f"{theirs:.1f}", f"{theirs / ours:.1f}"])
    print_table(rows)


def survey(seeds: int) -> None:
    """Prints the mean and the longest time of a whole run for one puzzle."""
    rows = [["Kind", *LEVELS]]
    for kind in KINDS:
        rows.append([kind])
        for level in LEVELS:
            times = [our_ms(kind, level, 1, ["--seed", str(seed)]) for seed in range(seeds)]
            rows[-1].append(f"{sum(times) / seeds:.0f}; {max(times):.0f}")
    print_table(rows)


def main() -> None:
    """Runs the parts that were asked for."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--solo", type=shlex.split, metavar="COMMAND", help="such as sgt-solo")
    parser.add_argument("--count", type=int, default=100, help="puzzles for each row of Solo's")
    parser.add_argument("--seeds", type=int, default=10, help="runs for each kind and level")
    arguments = parser.parse_args()
    if arguments.solo:
        compare(arguments.solo, arguments.count)
    if arguments.seeds > 0:
        survey(arguments.seeds)


if __name__ == "__main__":
    main()
