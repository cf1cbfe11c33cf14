#!/usr/bin/env python3
"""Times `tessera count --distinct` on the other grids, beside BurrTools, and checks every count."""

import argparse
import gzip
import re
import resource
import shlex
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from timing import PROGRAMS, ROOT, print_table, run, run_with_memory

TESSERA = str(PROGRAMS / "tessera")


@dataclass(frozen=True)
class Job:
    """A puzzle file's text and its distinct solutions."""

    name: str
    text: str
    distinct: int
    is_long: bool = False


@dataclass(frozen=True)
class Timed:
    """`count` is None if the time ran out."""

    count: int | None
    seconds: float
    megabytes: float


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


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def timed(command: Sequence[str], pattern: str, timeout: float) -> Timed:
    """Processor time, which a busy machine changes least."""
    before = children_seconds()
    result, megabytes = run_with_memory(command, timeout)
    found = re.search(pattern, result.out)
    if not found and not result.timed_out:
        sys.exit(f"{shlex.join(command)}: status {result.status}, {result.out!r}, {result.err!r}")
    return Timed(int(found[1]) if found else None, children_seconds() - before, megabytes)


def ours(file: Path, *flags: str) -> Timed:
    command = [TESSERA, "count", str(file), "--distinct", "--threads", "1", *flags]
    return timed(command, r"^(\d+)\n", 3600)


def row_of(name: str, own: Timed, peer: Timed | None) -> list[str]:
    row = [name, f"{own.count:,}", f"{own.seconds:.3f} s", f"{own.megabytes:.0f} MB"]
    if peer is None or peer.count is None:
        return [*row, "" if peer is None else "unfinished", ""]
    if peer.count != own.count:
        sys.exit(f"{name}: {own.count} assemblies, but the peer finds {peer.count}")
    return [*row, f"{peer.seconds:.3f} s", f"{peer.seconds / own.seconds:.1f}x"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE",
                        help="BurrTools files, whose problems are run instead of the examples")
    parser.add_argument("--peer", metavar="COMMAND", help="such as 'burrTxt -q -r'")
    parser.add_argument("--peer-seconds", type=float, default=120, help="its time for one puzzle")
    parser.add_argument("--long", action="store_true",
                        help="also run the counts that take up to a minute, without the peer")
    arguments = parser.parse_args()

    def theirs(file: Path, problem: int) -> Timed | None:
        if not arguments.peer:
            return None
        command = [*shlex.split(arguments.peer), "-o", str(problem - 1), str(file)]
        return timed(command, r"(\d+) assemblies", arguments.peer_seconds)

    rows = [["Puzzle", "Distinct", "Time", "Memory", "Peer", "Ratio"]]
    for file in arguments.files:
        data = file.read_bytes()
        text = gzip.decompress(data) if data.startswith(b"\x1f\x8b") else data
        for problem in range(1, len(re.findall(rb"<problem[\s>]", text)) + 1):
            own = ours(file, "--problem", str(problem))
            # BurrTools gives no count where a piece fits nowhere.
            peer = theirs(file, problem) if own.count else None
            rows.append(row_of(f"{file.stem} {problem}", own, peer))
    with tempfile.TemporaryDirectory() as folder:
        for job in [] if arguments.files else jobs():
            if job.is_long and not arguments.long:
                continue
            file = Path(folder, "puzzle.toml")
            file.write_text(job.text)
            own = ours(file)
            if own.count != job.distinct:
                sys.exit(f"{job.name}: {own.count} solutions, and not {job.distinct}")
            exported = file.with_suffix(".xmpuzzle")
            run([TESSERA, "export", str(file), "-o", str(exported)])
            rows.append(row_of(job.name, own, None if job.is_long else theirs(exported, 1)))
    print_table(rows)


if __name__ == "__main__":
    main()
