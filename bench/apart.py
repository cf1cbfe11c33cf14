#!/usr/bin/env python3
"""Times `--apart` on one thread beside BurrTools, and checks that all find the same solutions."""

import argparse
import json
import re
import shlex
import sys
from pathlib import Path

from timing import DATA, PROGRAMS, ROOT, Cost, cost_of, least_cost, print_table

TESSERA = str(PROGRAMS / "tessera")
QUESTION = ["--apart", "--distinct", "--threads", "1"]


def peer_cells(peer: Cost, solutions: int, ours: float) -> list[str]:
    if peer.out is None:
        return [f"over {peer.cpu_seconds:.0f} s", f"over {peer.cpu_seconds / ours:.0f}x"]
    found = re.search(r"(\d+) solutions found", peer.out)
    if not found or int(found[1]) != solutions:
        sys.exit(f"we count {solutions} solutions, but the peer says {peer.out!r}")
    return [f"{peer.cpu_seconds:.2f} s", f"{peer.cpu_seconds / ours:.0f}x"]


def row_for(path: Path, peer: str | None, limit: int) -> list[str]:
    count = least_cost([TESSERA, "count", str(path), *QUESTION], limit)
    solve = least_cost([TESSERA, "solve", str(path), "--all", "--format", "json", *QUESTION], limit)
    solutions = json.loads(str(solve.out))["solutions"]
    levels = [int(solution["level"].split(".")[0]) for solution in solutions]
    if f"{len(levels)}\n" != count.out:
        sys.exit(f"{path}: count says {count.out!r}, but solve lists {len(levels)}")
    row = [
        path.stem,
        str(len(levels)),
        str(max(levels)),
        f"{count.cpu_seconds:.3f} s",
        f"{solve.cpu_seconds:.3f} s",
        f"{max(count.megabytes, solve.megabytes):.0f} MB",
    ]
    if peer:
        theirs = cost_of([*shlex.split(peer), str(path)], limit)
        row += peer_cells(theirs, len(levels), max(count.cpu_seconds, solve.cpu_seconds))
    return row


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE",
                        help="puzzles that have a solution; with a peer, BurrTools files")
    parser.add_argument("--peer", metavar="COMMAND", help="such as 'burrTxt -q -r -d'; run once")
    parser.add_argument("--limit", type=int, default=60, help="processor seconds for each run")
    options = parser.parse_args()
    files = options.files or sorted((DATA / "pack" / "burrs").glob("*.xmpuzzle"))
    rows = [["Puzzle", "Solutions", "Level", "count", "solve --all", "Memory"]]
    if options.peer:
        rows[0] += ["Peer", "Ratio"]
    for path in files or [ROOT / "examples" / "burr.toml"]:
        rows.append(row_for(path, options.peer, options.limit))
    print_table(rows)


if __name__ == "__main__":
    main()
