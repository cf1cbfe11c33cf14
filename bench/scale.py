#!/usr/bin/env python3
"""Times each command, and takes its peak memory, at a usual input and at ten times that.

A row that grows much more than its job is a fault. Runs are on one thread.
"""

import argparse
import random
import shlex
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from timing import PROGRAMS, ROOT, print_table, run, run_with_memory

TESSERA = str(PROGRAMS / "tessera")


class NoAnswer(Exception):
    """A command failed or ran out of time."""


def tessera(arguments: str) -> str:
    """The standard output of a command that must succeed."""
    result = run([TESSERA, *shlex.split(arguments)])
    if result.status != 0:
        raise NoAnswer(f"tessera {arguments}: {result.err}")
    return result.out


def pieces(count: int) -> str:
    return tessera(f"random {count} --seed 1")


def answer(count: int) -> str:
    with tempfile.NamedTemporaryFile("w") as file:
        file.write(pieces(count))
        file.flush()
        return tessera(f"square --any {file.name}")


def sudokus(count: int) -> str:
    """The same hundred puzzles over and over, so that ten times as many are ten times the work."""
    return tessera("sudoku generate --count 100 --seed 1") * (count // 100)


def domino_strip(columns: int) -> str:
    return f'board = "8x{columns}"\npiece = [{{shape = "##", count = "any"}}]\n'


def domino_cover(columns: int) -> str:
    """Dominoes on two rows, as DLX text."""
    items = " ".join(f"a{column} b{column}" for column in range(columns))
    upright = [f"a{column} b{column}" for column in range(columns)]
    flat = [f"{row}{column} {row}{column + 1}" for row in "ab" for column in range(columns - 1)]
    return "\n".join([items, *upright, *flat]) + "\n"


def two_lists(length: int) -> str:
    draw = random.Random(1)
    return "".join(f"{[draw.randrange(length) for _ in range(length)]}\n" for _ in range(2))


@dataclass(frozen=True)
class Job:
    """In `arguments`, {n} is the size and {0}, {1} are the files that `inputs` make of it."""

    name: str
    arguments: str
    size: int
    unit: str
    inputs: tuple[Callable[[int], str], ...] = ()


def listing(form: str, size: int) -> Job:
    puzzle = shlex.quote(str(ROOT / "examples" / "any-trominoes-6x6.toml"))
    arguments = f"solve {puzzle} --limit {{n}} --format {form} --threads 1"
    return Job(f"solve --format {form}", arguments, size, "solutions")


def per_sudoku(command: str, size: int) -> Job:
    name = f"sudoku {command}"
    return Job(name, name + " {0} --threads 1", size, "puzzles", (sudokus,))


JOBS = [
    Job("square", "square {0} --threads 1", 5, "pieces", (pieces,)),
    Job("square --any", "square --any {0} --threads 1", 1000, "pieces", (pieces,)),
    Job("random", "random {n} --seed 1", 1000, "pieces"),
    Job("check", "check {0} {1} --threads 1", 1000, "pieces", (pieces, answer)),
    listing("text", 5000),
    listing("json", 5000),
    listing("svg", 100),
    listing("png", 20),
    listing("pdf", 100),
    Job("solve, dominoes on 8 rows", "solve {0} --threads 1", 50, "columns", (domino_strip,)),
    Job("count, dominoes on 8 rows", "count {0} --threads 1", 50, "columns", (domino_strip,)),
    Job("solve, DLX of 2 rows", "solve {0} --threads 1", 500, "columns", (domino_cover,)),
    per_sudoku("solve", 20000),
    per_sudoku("count", 10000),
    per_sudoku("rate", 100),
    per_sudoku("explain", 100),
    per_sudoku("book", 100),
    Job("sudoku generate", "sudoku generate --count {n} --seed 1 --threads 1", 300, "puzzles"),
    Job("contest sawtooth", "contest sawtooth", 200000, "numbers", (lambda n: "1 2 " * (n // 2),)),
    Job("contest score", "contest score", 50000, "numbers", (two_lists,)),
    Job("contest palindromes", "contest palindromes {n}", 10, "squares"),
    Job("contest fold", "contest fold", 2, "folds", (lambda n: "H+ V- " * (n // 2),)),
    Job("contest tribonacci", "contest tribonacci 1000000000000 --digits {n}", 100, "digits"),
]


def measure(job: Job, size: int, folder: Path) -> tuple[float, float]:
    """Milliseconds and megabytes. The first input is also the standard input."""
    files = [folder / str(index) for index in range(len(job.inputs))]
    for file, make in zip(files, job.inputs):
        file.write_text(make(size))
    arguments = [word.format(*files, n=size) for word in shlex.split(job.arguments)]
    result, megabytes = run_with_memory([TESSERA, *arguments], 60, files[0] if files else None)
    if result.status != 0:
        cause = "no answer within a minute" if result.timed_out else result.err
        raise NoAnswer(f"{job.name} with {size} {job.unit}: {cause}")
    return 1000 * result.seconds, megabytes


def row_for(job: Job) -> list[str]:
    with tempfile.TemporaryDirectory() as folder:
        usual, tenfold = (measure(job, job.size * times, Path(folder)) for times in (1, 10))
    figures = [f"{figure:,.0f}" for pair in zip(usual, tenfold) for figure in pair]
    return [f"`{job.name}`", f"{job.size:,} {job.unit}", *figures]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("start", nargs="?", default="", help="only commands that start with this")
    start = parser.parse_args().start
    rows = [["Command", "Usual input", "ms", "ms at 10x", "MB", "MB at 10x"]]
    status = 0
    for job in (job for job in JOBS if job.name.startswith(start)):
        try:
            rows.append(row_for(job))
        except NoAnswer as failure:
            print(str(failure).strip(), file=sys.stderr)
            status = 1
    print_table(rows)
    return status


if __name__ == "__main__":
    sys.exit(main())
