#!/usr/bin/env python3
"""Compares `tessera sudoku rate` with published ratings and with people's solving times."""

import argparse
import csv
import shlex
import statistics
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from timing import DATA, PROGRAMS, print_table, run

TESSERA = str(PROGRAMS / "tessera")
RATING_TARGET = 0.95
EFFORT_TARGET = 0.7
SPEED_TARGET = 1000


@dataclass(frozen=True)
class Rated:
    """What one run of `rate` on one thread said of some puzzles."""

    ratings: list[float]
    efforts: list[float]
    per_second: float


def tessera(*arguments: str) -> tuple[str, float]:
    result = run([TESSERA, "sudoku", *arguments])
    if result.status != 0:
        sys.exit(f"tessera sudoku {arguments[0]} failed: {result.err}")
    return result.out, result.seconds


def rate(puzzles: Sequence[str]) -> Rated:
    with tempfile.NamedTemporaryFile("w") as file:
        print(*puzzles, sep="\n", file=file, flush=True)
        out, seconds = tessera("rate", "--threads", "1", file.name)
    rows = [line.split() for line in out.splitlines()]
    if len(rows) != len(puzzles) or any(len(row) != 3 for row in rows):
        sys.exit("a puzzle got no rating")
    ratings = [float(row[0]) for row in rows]
    return Rated(ratings, [float(row[2]) for row in rows], len(rows) / seconds)


def peer_rows(peer: str | None, name: str, puzzles: Sequence[str]) -> list[list[str]]:
    if peer is None:
        return []
    with tempfile.NamedTemporaryFile("w") as file:
        print(*puzzles, sep="\n", file=file, flush=True)
        result = run([*shlex.split(peer), file.name])
    if result.status != 0:
        sys.exit(f"the peer failed: {result.err}")
    return [[f"{name}: the peer, a second", f"{len(puzzles) / result.seconds:,.0f}", ""]]


def ranks(values: Sequence[float]) -> list[float]:
    """Equal values share the mean of their ranks."""
    rank_of: dict[float, float] = {}
    below = 0
    for value, equals in groupby(sorted(values)):
        count = len(list(equals))
        rank_of[value] = below + count / 2
        below += count
    return [rank_of[value] for value in values]


def spearman(first: Sequence[float], second: Sequence[float]) -> float:
    return statistics.correlation(ranks(first), ranks(second))


def read_measures(path: Path, column: int) -> tuple[list[str], list[float]]:
    """The 9x9 puzzles of a CSV or TSV file, and the number in this column of each one's row."""
    with path.open(newline="") as file:
        rows = list(csv.reader(file, delimiter="\t" if path.suffix == ".tsv" else ","))
    pairs = [(field, float(row[column])) for row in rows for field in row if len(field) == 81]
    if not pairs:
        sys.exit(f"{path}: no puzzles")
    return [puzzle for puzzle, _ in pairs], [measure for _, measure in pairs]


def verdict(value: float, target: float) -> str:
    return f"{target:,}: {'met' if value >= target else 'MISSED'}"


def scale_rows(path: Path, peer: str | None) -> list[list[str]]:
    puzzles, published = read_measures(path, 1)
    rated = rate(puzzles)
    agreement = spearman(rated.ratings, published)
    equal = statistics.mean(ours == theirs for ours, theirs in zip(rated.ratings, published))
    name = f"{len(puzzles):,} rated puzzles"
    return [
        [f"{name}: Spearman of the rating", f"{agreement:.3f}", verdict(agreement, RATING_TARGET)],
        [f"{name}: the very same rating", f"{equal:.1%}", ""],
        [f"{name}: rated a second", f"{rated.per_second:,.0f}", ""],
        *peer_rows(peer, name, puzzles),
    ]


def effort_rows(path: Path, column: int) -> list[list[str]]:
    puzzles, times = read_measures(path, column)
    rated = rate(puzzles)
    agreement = spearman(rated.efforts, times)
    name = f"{len(puzzles):,} timed puzzles"
    return [
        [f"{name}: Spearman of the effort", f"{agreement:.3f}", verdict(agreement, EFFORT_TARGET)],
        [f"{name}: Spearman of the rating", f"{spearman(rated.ratings, times):.3f}", ""],
    ]


def ordinary_rows(count: int, peer: str | None) -> list[list[str]]:
    puzzles = tessera("generate", "--count", str(count), "--minimal", "--seed", "1")[0].split()
    speed = rate(puzzles).per_second
    name = f"{count:,} random minimal puzzles"
    return [
        [f"{name}: rated a second", f"{speed:,.0f}", verdict(speed, SPEED_TARGET)],
        *peer_rows(peer, name, puzzles),
    ]


def collection_row(path: Path) -> list[str]:
    lines = path.read_text().splitlines()
    rated = rate([line for line in lines if line and not line.startswith("#")])
    name = f"{path.name}, {min(rated.ratings)} to {max(rated.ratings)}: rated a second"
    return [name, f"{rated.per_second:,.0f}", ""]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("collections", nargs="*", type=Path, help="more files of puzzles to time")
    parser.add_argument(
        "--rated", type=Path, default=DATA / "sudoku" / "rated.tsv", help="puzzle, then rating"
    )
    parser.add_argument("--times", type=Path, help="a CSV file of puzzles and solving times")
    parser.add_argument("--time-column", type=int, default=2, help="counting from 0")
    parser.add_argument("--count", type=int, default=5000, help="random puzzles to time")
    parser.add_argument("--peer", help="a command that rates the file named after it")
    options = parser.parse_args()

    rows = [["Measure", "Result", "Target"], *ordinary_rows(options.count, options.peer)]
    if options.rated.exists():
        rows += scale_rows(options.rated, options.peer)
    else:
        print(f"{options.rated} is missing: the scale is not compared", file=sys.stderr)
    if options.times:
        rows += effort_rows(options.times, options.time_column)
    rows += [collection_row(path) for path in options.collections]
    print_table(rows)
    return int(any("MISSED" in row[2] for row in rows))


if __name__ == "__main__":
    sys.exit(main())
