"""Times `tessera sudoku solve` and `generate` on one thread, beside peers given as commands."""

import argparse
import shlex
import shutil
import statistics
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from timing import DATA, PROGRAMS, print_table, run, run_with_memory

SUDOKU = [str(PROGRAMS / "tessera"), "sudoku"]
SOLVE = [*SUDOKU, "solve", "--threads", "1"]
GENERATE = [*SUDOKU, "generate", "--threads", "1"]
# Each file, and how many times it is repeated so that starting a process does not count.
COLLECTIONS = {"17_clue": 2, "magictour_top1465": 20, "forum_hardest_1106": 8}
NEAREST_QQWING_LEVEL = {
    "easy": "easy",
    "medium": "easy",
    "hard": "intermediate",
    "expert": "expert",
    "extreme": "expert",
}

Peers = dict[str, list[str]]


def seconds_for(command: Sequence[str], puzzles: int, stdin: Path | None = None) -> float:
    """The time of a command that must print a line for each puzzle."""
    result = run(command, stdin=stdin)
    if result.status != 0 or len(result.out.splitlines()) != puzzles:
        sys.exit(f"{shlex.join(command)} did not print {puzzles} lines: {result.err}")
    return result.seconds


def best_rates(commands: Peers, puzzles: int, rounds: int, stdin: Path | None) -> list[float]:
    """Puzzles a second for each command. They take turns, so that all meet the same noise."""
    times = [
        [seconds_for(command, puzzles, stdin) for command in commands.values()]
        for _ in range(rounds)
    ]
    return [puzzles / min(column) for column in zip(*times)]


def comparison(name: str, rates: Sequence[float]) -> list[str]:
    """Our rate, the peers' rates, and ours over the best of theirs."""
    ratio = f"{rates[0] / max(rates[1:]):.1f}" if rates[1:] else ""
    return [name, *(f"{rate:,.0f}" for rate in rates), ratio]


def time_solving(peers: Peers, rounds: int, scratch: Path) -> None:
    commands = {"tessera": SOLVE, **peers}
    rows = [["Solved a second", *commands, "Ratio"]]
    for name, repeats in COLLECTIONS.items():
        source = DATA / "sudoku" / f"{name}.txt"
        if not source.exists():
            print(f"{source} is absent; set TESSERA_DATA", file=sys.stderr)
            continue
        text = source.read_text() * repeats
        scratch.write_text(text)
        rows.append(comparison(name, best_rates(commands, text.count("\n"), rounds, scratch)))
    print_table(rows)


def time_minimal(peers: Peers, rounds: int) -> None:
    count = 2000
    commands = {"tessera": [*GENERATE, "--minimal", "--seed", "1", "--count"], **peers}
    counted = {name: [*command, str(count)] for name, command in commands.items()}
    rates = best_rates(counted, count, rounds, None)
    print_table([["Made a second", *commands, "Ratio"], comparison("minimal", rates)])


def time_levels() -> None:
    theirs = {}
    if shutil.which("qqwing"):
        for level in set(NEAREST_QQWING_LEVEL.values()):
            command = ["qqwing", "--generate", "100", "--one-line", "--difficulty", level]
            theirs[level] = [100 / seconds_for(command, 100)]
    rows = [["Made a second", "tessera", *(["qqwing"] if theirs else []), "Ratio"]]
    for level, nearest in NEAREST_QQWING_LEVEL.items():
        ours = 500 / seconds_for([*GENERATE, "--seed=1", "--count=500", "--level", level], 500)
        rows.append(comparison(level, [ours, *theirs.get(nearest, [])]))
    print_table(rows)


def time_large() -> None:
    rows = [["Seconds to make one", "Median of 10", "Slowest"]]
    recipes = [["--size", "16", "--minimal"]]
    for size in ("16", "25"):
        recipes += [["--size", size, "--level", level] for level in NEAREST_QQWING_LEVEL]
    for flags in recipes:
        times = [seconds_for([*GENERATE, *flags, f"--seed={seed}"], 1) for seed in range(10)]
        rows.append([" ".join(flags), f"{statistics.median(times):.3f}", f"{max(times):.3f}"])
    print_table(rows)


def measure_streaming(scratch: Path) -> None:
    thousand = run([*GENERATE, "--seed=1", "--count=1000"]).out
    rows = [["Generated puzzles solved", "Threads", "Seconds", "Peak MB"]]
    for repeats, threads in ((10, "1"), (1000, "1"), (1000, "2")):
        scratch.write_text(thousand * repeats)
        result, memory = run_with_memory([*SUDOKU, "solve", "--threads", threads, str(scratch)])
        rows.append([f"{1000 * repeats:,}", threads, f"{result.seconds:.2f}", f"{memory:.1f}"])
    print_table(rows)


def named_commands(values: Sequence[str]) -> Peers:
    return {value.partition("=")[0]: shlex.split(value.partition("=")[2]) for value in values}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--solver", action="append", default=[], metavar="NAME=COMMAND",
        help="a peer that reads puzzles on standard input, checks that each has one solution, "
        "and prints a line for each",
    )
    parser.add_argument(
        "--generator", action="append", default=[], metavar="NAME=COMMAND",
        help="a peer that prints as many minimal puzzles as its last argument says, one a line",
    )
    parser.add_argument("--rounds", type=int, default=5, help="the best of so many counts")
    options = parser.parse_args()

    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder) / "puzzles.txt"
        time_solving(named_commands(options.solver), options.rounds, scratch)
        print()
        time_minimal(named_commands(options.generator), options.rounds)
        print()
        time_levels()
        print()
        time_large()
        print()
        measure_streaming(scratch)


if __name__ == "__main__":
    main()
