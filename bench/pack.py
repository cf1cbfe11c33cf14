#!/usr/bin/env python3
"""Times `tessera count` and `tessera solve` on well-known puzzles, and checks every count."""

import argparse
import json
import re
import shlex
import statistics
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from pack_variations import variations
from timing import PROGRAMS, ROOT, Run, print_table, run, run_with_memory

TESSERA = str(PROGRAMS / "tessera")
SHARDS = 64


@dataclass(frozen=True)
class Job:
    """An example and its published counts. `distinct` is None where none is published."""

    name: str
    total: int
    distinct: int | None = None
    distinct_flag: str = "--distinct"

    def count(self, *flags: str) -> list[str]:
        return [TESSERA, "count", example(self.name), "--stats", *flags]


TETRIS_CUBE = Job("tetris-cube", 24 * 9839, 9839, "--distinct-by-rotation")
BEDLAM = Job("bedlam", 24 * 19186, 19186, "--distinct-by-rotation")
JOBS = [
    Job("pentominoes-6x10", 9356, 2339),
    Job("pentominoes-3x4x5", 31520, 3940),
    Job("kanoodle", 371020, 92755),
    BEDLAM,
    TETRIS_CUBE,
    Job("one-sided-pentominoes-3x30", 184, 46),
    Job("any-tetrominoes-8x8", 19077209438),
    Job("any-pentominoes-6x10", 7845888732),
    Job("any-dominoes-16x16", 2444888770250892795802079170816),
]


@dataclass(frozen=True)
class Stall:
    """A file in stalls/, the command that it is hard for, and a pattern that the answer matches."""

    name: str
    command: str = "solve"
    answer: str = "."
    status: int = 0


STALLS = [
    *(Stall(name, answer="^$", status=1)
      for name in ["two-big-squares", "fifty-squares", "odd-rooms", "pentomino-rooms",
                   "tetromino-door", "t-20x22"]),
    Stall("two-big-squares-no-board", "square --format json", '"side": *12,.*"proven": *true'),
    *map(Stall, ["three-wings", "cut-20x20", "t-and-singles-21", "sixty-of-each"]),
    Stall("one-domino", "count", "^8064$"),
    Stall("y-cube", "count --distinct", "^1264$"),
]


def example(name: str) -> str:
    return str(ROOT / "examples" / f"{name}.toml")


def checked(command: Sequence[str], answer: int | None = None) -> Run:
    """Runs a command, and ends the benchmark if it fails or prints another answer."""
    result = run(command)
    if result.status != 0 or (answer is not None and result.out != f"{answer}\n"):
        sys.exit(f"{shlex.join(command)}: status {result.status}, {result.out!r}, {result.err!r}")
    return result


def median_seconds(command: Sequence[str], answer: int | None = None) -> float:
    """Repeats a command for about a second, up to 15 times."""
    times = [checked(command, answer).seconds]
    while len(times) < 15 and sum(times) < 1:
        times.append(checked(command, answer).seconds)
    return statistics.median(times)


def shown(seconds: float) -> str:
    return f"{seconds * 1000:.0f} ms" if seconds < 1 else f"{seconds:.2f} s"


def count_row(job: Job, peers: Sequence[str]) -> list[str]:
    total = job.count("--threads", "1")
    times = [median_seconds(total, job.total)]
    if job.distinct is not None:
        times.append(median_seconds([*total, job.distinct_flag], job.distinct))
    row = [job.name, shown(times[0]), shown(times[1]) if len(times) > 1 else ""]
    result, megabytes = run_with_memory(total)
    row += [f"{int(result.err.split()[1]):,}", f"{megabytes:.0f} MB"]
    if not peers:
        return [*row, "", ""]
    fastest = min(median_seconds(shlex.split(peer)) for peer in peers)
    return [*row, shown(fastest), f"{fastest / max(times):.1f}x"]


def bench_counts(names: Sequence[str], peers: Sequence[Sequence[str]]) -> None:
    rows = [["Puzzle", "Total", "Distinct", "Nodes", "Memory", "Fastest peer", "Ratio"]]
    for job in JOBS:
        if not names or job.name in names:
            rows.append(count_row(job, [command for name, command in peers if name == job.name]))
    print_table(rows)


def bench_first_solution() -> None:
    command = [TESSERA, "solve", example("hexominoes-15x15"), "--threads", "1"]
    print(f"First solution of hexominoes-15x15: {shown(median_seconds(command))}")


def stall_row(stall: Stall, folder: Path) -> list[str]:
    file = str(folder / f"{stall.name}.toml")
    command = [TESSERA, *stall.command.split(), file, "--threads", "1", "--time-limit", "30"]
    result, megabytes = run_with_memory(command)
    if result.status == 3:
        return [stall.name, stall.command, "unfinished", ""]
    if result.status != stall.status or not re.search(stall.answer, result.out, re.DOTALL):
        sys.exit(f"{shlex.join(command)}: status {result.status}, {result.out!r}, {result.err!r}")
    return [stall.name, stall.command, shown(result.seconds), f"{megabytes:.0f} MB"]


def print_stalls(stalls: Sequence[Stall], folder: Path) -> None:
    print_table([["Puzzle", "Command", "Time", "Memory"],
                 *(stall_row(stall, folder) for stall in stalls)])


def bench_stalls() -> None:
    print_stalls(STALLS, ROOT / "bench" / "stalls")


def bench_variations() -> None:
    with tempfile.TemporaryDirectory() as folder:
        puzzles = variations()
        for name, text in puzzles.items():
            Path(folder, f"{name}.toml").write_text(text)
        print_stalls([Stall(name) for name in puzzles], Path(folder))


def bench_threads() -> None:
    with tempfile.NamedTemporaryFile("w", suffix=".toml") as dominoes:
        dominoes.write(Path(example("any-dominoes-16x16")).read_text().replace("16x16", "20x20"))
        dominoes.flush()
        for name, path in [(BEDLAM.name, example(BEDLAM.name)),
                           (TETRIS_CUBE.name, example(TETRIS_CUBE.name)),
                           ("any-dominoes-20x20", dominoes.name)]:
            one, two = (median_seconds([TESSERA, "count", path, "--threads", n]) for n in "12")
            print(f"{name}: {shown(one)} on one thread, {shown(two)} on two: {one / two:.2f}x")


def bench_shards() -> None:
    job = TETRIS_CUBE
    command = job.count("--threads", "1", job.distinct_flag, "--shard")
    whole = checked([*command, "1/1"])
    shards = [checked([*command, f"{number}/{SHARDS}"]) for number in range(1, SHARDS + 1)]
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, f"{number}.json") for number in range(SHARDS)]
        for file, shard in zip(files, shards):
            file.write_text(shard.out)
        checked([TESSERA, "merge", *map(str, files)], job.distinct)

    def nodes(result: Run) -> float:
        return float(json.loads(result.out)["nodes"])

    def seconds(result: Run) -> float:
        return result.seconds

    rows = [[f"{SHARDS} shards of {job.name}", "Largest / mean", "Sum / one run"]]
    for measure in (nodes, seconds):
        values = [measure(shard) for shard in shards]
        rows.append([measure.__name__, f"{max(values) / statistics.mean(values):.2f}",
                     f"{sum(values) / measure(whole):.2f}"])
    print_table(rows)


def bench_long() -> None:
    command = [TESSERA, "count", example("one-sided-pentominoes-9x10"), "--distinct"]
    print(checked([*command, "--estimate"]).out, end="")
    print(f"counted in {shown(checked(command, 10440433).seconds)}")


def main() -> None:
    parts = {"first": bench_first_solution, "stalls": bench_stalls, "variations": bench_variations,
             "threads": bench_threads, "shards": bench_shards, "long": bench_long}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--part", action="append", choices=["counts", *parts],
                        help="what to run (default: all but long, which takes minutes)")
    parser.add_argument("--puzzle", action="append", default=[], choices=[j.name for j in JOBS],
                        help="count only this one")
    parser.add_argument("--peer", action="append", default=[], nargs=2,
                        metavar=("PUZZLE", "COMMAND"), help="a peer's command for one puzzle")
    arguments = parser.parse_args()
    for part in arguments.part or ["counts", *(name for name in parts if name != "long")]:
        if part == "counts":
            bench_counts(arguments.puzzle, arguments.peer)
        else:
            parts[part]()
        print(flush=True)


if __name__ == "__main__":
    main()
