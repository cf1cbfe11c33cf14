#!/usr/bin/env python3
"""Times `--apart` on one thread beside BurrTools, and checks that all find the same solutions."""

import argparse
import json
import re
import resource
import shlex
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from timing import DATA, PROGRAMS, ROOT, print_table, run_with_memory

TESSERA = str(PROGRAMS / "tessera")
QUESTION = ["--apart", "--distinct", "--threads", "1"]


@dataclass(frozen=True)
class Timed:
    """One process. `out` is None if it was ended at the limit."""

    cpu_seconds: float
    megabytes: float
    out: str | None


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def timed(command: Sequence[str], limit: int) -> Timed:
    before = children_seconds()
    result, megabytes = run_with_memory(["prlimit", f"--cpu={limit}", *command], 10 * limit)
    seconds = children_seconds() - before
    if result.status not in (0, 1) and seconds < 0.9 * limit:
        sys.exit(f"{shlex.join(command)}: status {result.status}, {result.err!r}")
    return Timed(seconds, megabytes, result.out if result.status in (0, 1) else None)


def best_of(runs: int, command: Sequence[str], limit: int) -> Timed:
    return min((timed(command, limit) for _ in range(runs)), key=lambda one: one.cpu_seconds)


def peer_cells(peer: Timed, solutions: int, ours: float) -> list[str]:
    if peer.out is None:
        return [f"over {peer.cpu_seconds:.0f}", f"over {peer.cpu_seconds / ours:.0f}"]
    found = re.search(r"(\d+) solutions found", peer.out)
    if not found or int(found[1]) != solutions:
        sys.exit(f"we count {solutions} solutions, but the peer says {peer.out!r}")
    return [f"{peer.cpu_seconds:.2f}", f"{peer.cpu_seconds / ours:.0f}"]


def row_for(path: Path, options: argparse.Namespace) -> list[str]:
    count = best_of(options.runs, [TESSERA, "count", str(path), *QUESTION], options.limit)
    solve = best_of(
        options.runs,
        [TESSERA, "solve", str(path), "--all", "--format", "json", *QUESTION],
        options.limit,
    )
    if count.out is None or solve.out is None:
        sys.exit(f"{path}: not finished in {options.limit} s")
    levels = [int(one["level"].split(".")[0]) for one in json.loads(solve.out)["solutions"]]
    if len(levels) != int(count.out):
        sys.exit(f"{path}: count says {count.out.strip()}, but solve lists {len(levels)}")
    row = [
        path.stem,
        str(len(levels)),
        str(max(levels, default=0)),
        f"{count.cpu_seconds:.3f}",
        f"{solve.cpu_seconds:.3f}",
        f"{max(count.megabytes, solve.megabytes):.0f}",
    ]
    if options.peer:
        peer = timed([*shlex.split(options.peer), str(path)], options.limit)
        row += peer_cells(peer, len(levels), max(count.cpu_seconds, solve.cpu_seconds))
    return row


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="puzzles; with a peer, .xmpuzzle files")
    parser.add_argument("--peer", help="a command such as 'burrTxt -q -r -d'; it is run once")
    parser.add_argument("--runs", type=int, default=3, help="of Tessera; the best is shown")
    parser.add_argument("--limit", type=int, default=60, help="processor seconds for each run")
    options = parser.parse_args()
    files = options.files or sorted((DATA / "pack" / "burrs").glob("*.xmpuzzle"))
    head = ["Puzzle", "Solutions", "Level", "count, s", "solve --all, s", "MB"]
    if options.peer:
        head += ["Peer, s", "Ratio"]
    rows = [row_for(path, options) for path in files or [ROOT / "examples" / "burr.toml"]]
    print_table([head, *rows])


if __name__ == "__main__":
    main()
