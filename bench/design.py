#!/usr/bin/env python3
"""Times sweeps and challenges on one thread, and checks a sample of each by plain counts."""

import argparse
import csv
import json
import math
import random
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from timing import PROGRAMS, ROOT, Cost, cost_of, least_cost, print_table

LIMIT = 120
TARGETS = {"calendar-weekdays": (6, None), "pentominoes-6x10": (5, 200)}  # Seconds and MB.
EIGHT_PENTOMINOES = 'board = "5x8"\npieces = "pentominoes"\n[defaults]\ncount = "0..1"\n'
CHALLENGES = [
    "pentominoes-6x10", "kanoodle", "kanoodle-pyramid", "hexiamonds-6x6", "polyhexes-4x10", "soma",
]


def command(*words: str | Path) -> list[str]:
    return [str(word) for word in (PROGRAMS / "tessera", *words, "--threads", "1")]


def figures(path: Path, cost: Cost) -> list[str]:
    verdict = ""
    if path.stem in TARGETS:
        seconds, megabytes = TARGETS[path.stem]
        met = cost.cpu_seconds < seconds and cost.megabytes <= (megabytes or math.inf)
        verdict = f"{seconds} s{f', {megabytes} MB' if megabytes else ''}: "
        verdict += "met" if met else "MISSED"
    return [f"{cost.cpu_seconds:.2f}", f"{cost.megabytes:.0f}", verdict]


def count(*words: str | Path) -> Cost:
    return cost_of(command("count", *words), LIMIT)


def one_case(path: Path, flags: Sequence[str], row: dict[str, str], scratch: Path) -> Cost:
    """The plain count that a row of a sweep stands for."""
    values = {key: value for key, value in row.items() if key != "solutions"}
    if flags[0] == "--each":
        return count(path, *(f"--leave={label}" for label in values.values()))
    case = scratch / "case.toml"
    if flags[0] == "--board":
        case.write_text(path.read_text().replace('"8x8"', f'"{row["board"]}"'))
    else:
        used = [name for name, copies in values.items() if copies == "1"]
        case.write_text(f'board = "5x8"\npieces = {json.dumps(used)}\n')
    return count(case)


def sweep_row(path: Path, flags: Sequence[str], checks: int, scratch: Path) -> list[str]:
    cost = least_cost(command("count", path, *flags, "--format=csv"), LIMIT)
    rows = list(csv.DictReader((cost.out or "").splitlines()))
    sample = random.Random(1).sample(rows, min(checks, len(rows)))
    loop_seconds = 0.0
    for row in sample:
        alone = one_case(path, flags, row, scratch)
        if alone.out != row["solutions"] + "\n":
            sys.exit(f"{path}: the sweep has {row}, but a count says {alone.out!r}")
        loop_seconds += alone.cpu_seconds * len(rows) / len(sample)
    name = f"{path.stem} `{' '.join(flags)}`"
    return [name, str(len(rows)), f"{loop_seconds:.1f}", *figures(path, cost)]


def challenge_row(path: Path, checks: int, scratch: Path) -> list[str]:
    flags = ["--count=100", "--seed=1", "--format=json"]
    cost = least_cost(command("challenges", path, *flags), LIMIT)
    challenges = json.loads(cost.out or "")["challenges"]
    start = scratch / "start.txt"
    for challenge in random.Random(1).sample(challenges, min(checks, len(challenges))):
        start.write_text("\n".join(challenge["start"]) + "\n")
        if count(path, "--start", start).out != "1\n":
            sys.exit(f"{path}: {challenge} does not have exactly one finish")
    medians = []
    for level in range(1, 6):
        efforts = [one["effort"] for one in challenges if one["level"] == level]
        medians.append(f"{efforts[len(efforts) // 2]:.0f}")
    return [path.stem, ", ".join(medians), *figures(path, cost)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sample", type=int, default=40, help="rows or challenges to check")
    checks = parser.parse_args().sample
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
            *(sweep_row(path, flags, checks, scratch) for path, flags in sweeps),
        ])
        print()
        print_table([
            ["100 challenges", "Median effort by level", "s", "MB", "Target"],
            *(challenge_row(examples / f"{name}.toml", checks, scratch) for name in CHALLENGES),
        ])


if __name__ == "__main__":
    main()
