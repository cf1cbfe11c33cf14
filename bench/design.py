#!/usr/bin/env python3
"""Times sweeps and challenges on one thread, and checks a sample of each by plain counts."""

import argparse
import csv
import json
import random
import resource
import shlex
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from timing import PROGRAMS, ROOT, print_table, run_with_memory

EIGHT_PENTOMINOES = 'board = "5x8"\npieces = "pentominoes"\n[defaults]\ncount = "0..1"\n'
CHALLENGES = [
    "pentominoes-6x10", "kanoodle", "kanoodle-pyramid", "hexiamonds-6x6", "polyhexes-4x10", "soma",
]


@dataclass(frozen=True)
class Timed:
    cpu_seconds: float
    megabytes: float
    out: str


@dataclass(frozen=True)
class Target:
    cpu_seconds: float
    megabytes: float = float("inf")


TARGETS = {"calendar-weekdays": Target(6), "pentominoes-6x10": Target(5, 200)}


def tessera(*words: str | Path) -> Timed:
    def used() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    command = [str(word) for word in (PROGRAMS / "tessera", *words, "--threads", "1")]
    before = used()
    result, megabytes = run_with_memory(command)
    if result.status != 0:
        sys.exit(f"{shlex.join(command)}: status {result.status}, {result.err!r}")
    return Timed(used() - before, megabytes, result.out)


def best_of(runs: int, *words: str | Path) -> Timed:
    return min((tessera(*words) for _ in range(runs)), key=lambda one: one.cpu_seconds)


def figures(path: Path, timed: Timed) -> list[str]:
    verdict = ""
    if target := TARGETS.get(path.stem):
        met = timed.cpu_seconds < target.cpu_seconds and timed.megabytes <= target.megabytes
        verdict = f"{target.cpu_seconds} s: {'met' if met else 'MISSED'}"
    return [f"{timed.cpu_seconds:.2f}", f"{timed.megabytes:.0f}", verdict]


def one_case(path: Path, flags: Sequence[str], row: dict[str, str], scratch: Path) -> Timed:
    """The plain count that a row of a sweep stands for."""
    values = {key: value for key, value in row.items() if key != "solutions"}
    if flags[0] == "--each":
        return tessera("count", path, *(f"--leave={label}" for label in values.values()))
    case = scratch / "case.toml"
    if flags[0] == "--board":
        case.write_text(path.read_text().replace('"8x8"', f'"{row["board"]}"'))
    else:
        used = [name for name, copies in values.items() if copies == "1"]
        case.write_text(f'board = "5x8"\npieces = {json.dumps(used)}\n')
    return tessera("count", case)


def sweep_row(
    path: Path, flags: Sequence[str], options: argparse.Namespace, scratch: Path
) -> list[str]:
    timed = best_of(options.runs, "count", path, *flags, "--format", "csv")
    rows = list(csv.DictReader(timed.out.splitlines()))
    sample = random.Random(1).sample(rows, min(options.sample, len(rows)))
    loop_seconds = 0.0
    for row in sample:
        alone = one_case(path, flags, row, scratch)
        if alone.out.strip() != row["solutions"]:
            sys.exit(f"{path}: the sweep has {row}, but a count says {alone.out.strip()}")
        loop_seconds += alone.cpu_seconds * len(rows) / len(sample)
    name = f"{path.stem} `{' '.join(flags)}`"
    return [name, str(len(rows)), f"{loop_seconds:.1f}", *figures(path, timed)]


def challenge_row(path: Path, options: argparse.Namespace, scratch: Path) -> list[str]:
    timed = best_of(options.runs, "challenges", path, "--count=100", "--seed=1", "--format=json")
    challenges = json.loads(timed.out)["challenges"]
    start = scratch / "start.txt"
    for challenge in random.Random(1).sample(challenges, min(options.sample, len(challenges))):
        start.write_text("\n".join(challenge["start"]) + "\n")
        if tessera("count", path, "--start", start).out != "1\n":
            sys.exit(f"{path}: {challenge} does not have exactly one finish")
    medians = []
    for level in range(1, 6):
        efforts = [one["effort"] for one in challenges if one["level"] == level]
        medians.append(f"{efforts[len(efforts) // 2]:.0f}")
    return [path.stem, ", ".join(medians), *figures(path, timed)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3, help="the best is shown")
    parser.add_argument("--sample", type=int, default=40, help="rows or challenges to check")
    options = parser.parse_args()
    examples = ROOT / "examples"
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        eight = scratch / "eight-pentominoes-5x8.toml"
        eight.write_text(EIGHT_PENTOMINOES)
        sweeps = [
            (examples / "calendar.toml", ["--each", "month,day"]),
            (examples / "calendar-weekdays.toml", ["--each", "month,day,weekday"]),
            (eight, ["--by-pieces"]),
            (examples / "any-dominoes-8x8.toml", ["--board", "1..12x1..12"]),
        ]
        print_table([
            ["Sweep", "Rows", "Loop, s", "s", "MB", "Target"],
            *(sweep_row(path, flags, options, scratch) for path, flags in sweeps),
        ])
        print()
        print_table([
            ["100 challenges", "Median effort by level", "s", "MB", "Target"],
            *(challenge_row(examples / f"{name}.toml", options, scratch) for name in CHALLENGES),
        ])


if __name__ == "__main__":
    main()
