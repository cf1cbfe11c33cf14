#!/usr/bin/env python3
"""Times `tessera count --distinct` on the other grids, beside BurrTools, and checks every count."""

import argparse
import gzip
import re
import shlex
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from timing import PROGRAMS, ROOT, Cost, cost_of, least_cost, print_table, run

TESSERA = str(PROGRAMS / "tessera")


@dataclass(frozen=True)
class Job:
    """A puzzle file's text and its distinct solutions."""

    name: str
    text: str
    distinct: int
    is_long: bool = False


def example(name: str) -> str:
    return (ROOT / "examples" / f"{name}.toml").read_text()


def jobs() -> list[Job]:
    hexiamonds = example("hexiamonds-6x6")
    polyhexes = example("polyhexes-4x10")
    one_sided = ", ".join(f'"tetrahexes:{letter}"' for letter in "IJOSUY")
    return [
        Job("tetrahexes-4x7", example("tetrahexes-4x7"), 9),
        Job("hexiamonds-6x6", hexiamonds, 156),
        Job("hexiamonds-4x9", hexiamonds.replace("6x6", "4x9"), 74),
        Job("hexiamonds-3x12", hexiamonds.replace("6x6", "3x12"), 0),
        Job("kanoodle-pyramid", example("kanoodle-pyramid"), 306),
        Job("iq-puzzler-pro-pyramid", example("iq-puzzler-pro-pyramid"), 3340),
        Job("polyhexes-4x10", polyhexes, 7404530, is_long=True),
        Job("polyhexes-4x10-one-sided-p",
            polyhexes.replace('"tetrahexes"', one_sided)
            + '[[piece]]\nname = "P"\nturn = "rotate"\nshape = "  #\\n # # #"\n',
            3665348, is_long=True),
        Job("obeirne-hexagon", example("obeirne-hexagon"), 124519, is_long=True),
    ]


def ours(file: Path, *flags: str) -> tuple[int, Cost]:
    cost = least_cost([TESSERA, "count", str(file), "--distinct", "--threads", "1", *flags], 3600)
    return int(str(cost.out)), cost


def row_of(name: str, count: int, own: Cost, peer: Cost | None) -> list[str]:
    row = [name, f"{count:,}", f"{own.cpu_seconds:.3f} s", f"{own.megabytes:.0f} MB"]
    if peer is None:
        return [*row, "", ""]
    if peer.out is not None and not re.search(rf"^{count} assemblies", peer.out, re.MULTILINE):
        sys.exit(f"{name}: {count} assemblies, but the peer says {peer.out!r}")
    over = "over " if peer.out is None else ""
    ratio = peer.cpu_seconds / own.cpu_seconds
    return [*row, f"{over}{peer.cpu_seconds:.3f} s", f"{over}{ratio:.1f}x"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE",
                        help="BurrTools files, whose problems are run instead of the examples")
    parser.add_argument("--peer", metavar="COMMAND", help="such as 'burrTxt -q -r'")
    parser.add_argument("--limit", type=int, default=60, help="its processor seconds a puzzle")
    parser.add_argument("--long", action="store_true",
                        help="also run the counts that take up to a minute, without the peer")
    arguments = parser.parse_args()

    def theirs(file: Path, problem: int) -> Cost | None:
        if not arguments.peer:
            return None
        command = [*shlex.split(arguments.peer), "-o", str(problem - 1), str(file)]
        return cost_of(command, arguments.limit)

    rows = [["Puzzle", "Distinct", "Time", "Memory", "Peer", "Ratio"]]
    for file in arguments.files:
        data = file.read_bytes()
        text = gzip.decompress(data) if data.startswith(b"\x1f\x8b") else data
        for problem in range(1, len(re.findall(rb"<problem[\s>]", text)) + 1):
            count, own = ours(file, "--problem", str(problem))
            # BurrTools gives no count where a piece fits nowhere.
            peer = theirs(file, problem) if count else None
            rows.append(row_of(f"{file.stem} {problem}", count, own, peer))
    with tempfile.TemporaryDirectory() as folder:
        for job in [] if arguments.files else jobs():
            if job.is_long and not arguments.long:
                continue
            file = Path(folder, "puzzle.toml")
            file.write_text(job.text)
            count, own = ours(file)
            if count != job.distinct:
                sys.exit(f"{job.name}: {count} solutions, and not {job.distinct}")
            exported = file.with_suffix(".xmpuzzle")
            run([TESSERA, "export", str(file), "-o", str(exported)])
            peer = None if job.is_long else theirs(exported, 1)
            rows.append(row_of(job.name, count, own, peer))
    print_table(rows)


if __name__ == "__main__":
    main()
