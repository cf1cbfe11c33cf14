#!/usr/bin/env python3
"""Times `tessera solve` and `count` on puzzles that have no solution, evidence included."""

import argparse
import json
import sys
import tempfile
from pathlib import Path

from timing import PROGRAMS, print_table, run

TESSERA = str(PROGRAMS / "tessera")
CROSS = ".#.\n###\n.#."
TEE = "###\n.#."
SKEW = ".##\n##."


def box(rows: int, columns: int, layers: int = 1) -> str:
    return "\n\n".join(["\n".join(["#" * columns] * rows)] * layers)


def rooms(*sides: tuple[int, int], gap: int = 1) -> str:
    """Rectangles side by side."""
    return "\n".join(
        ("." * gap).join(("#" if row < rows else ".") * columns for rows, columns in sides)
        for row in range(max(rows for rows, _ in sides))
    )


def pieces(*kinds: tuple[str, int | str]) -> str:
    return "".join(
        f"[[piece]]\nshape = {json.dumps(shape)}\ncount = {json.dumps(count)}\n"
        for shape, count in kinds
    )


def filled(board: str, rest: str) -> str:
    return f"board = {json.dumps(board)}\n{rest}"


def loose(board: str, rest: str) -> str:
    return "fill = false\n" + filled(board, rest)


def pentominoes(count: int) -> str:
    return f'pieces = "pentominoes"\n[defaults]\ncount = {count}\n'


DOMINO = box(1, 2)
CASES = {
    "Two 6x6 and dominoes in 11x11": loose("11x11", pieces((box(6, 6), 2), (DOMINO, 4))),
    "Fifty 2x2 in 15x15": loose("15x15", pieces((box(2, 2), 50))),
    "Dominoes in two 11x11 rooms": filled(
        rooms((11, 11), (11, 11), gap=2), pieces((DOMINO, "any"))
    ),
    "24 pentominoes in rooms of 64 and 56": filled(rooms((8, 8), (8, 7)), pentominoes(2)),
    "Three 5x8 and dominoes in 12x12": loose("12x12", pieces((box(5, 8), 3), (DOMINO, 5))),
    "962 2x2 in 63x63": loose("63x63", pieces((box(2, 2), 962))),
    "305 X pentominoes in 40x40": loose("40x40", pieces((CROSS, 305))),
    "S tetrominoes on 12x12": filled("12x12", pieces((SKEW, "any"))),
    "42 bricks 1x2x4 in 7x7x7": loose("7x7x7", pieces((box(1, 2, 4), 42))),
    "Cubes of 4 and 5, and dominoes, in 8x8x8": loose(
        "8x8x8", pieces((box(4, 4, 4), 1), (box(5, 5, 5), 1), (DOMINO, 9))
    ),
    "T tetrominoes in two 10x10 rooms": filled(rooms((10, 10), (10, 10)), pieces((TEE, "any"))),
    "Rods and at most two 2x2 in three 10x10 rooms": filled(
        rooms((10, 10), (10, 10), (10, 10)), pieces((box(1, 4), "any"), (box(2, 2), "0..2"))
    ),
    "36 pentominoes in rooms of 63, 63 and 56": loose(
        rooms((7, 9), (7, 9), (7, 8)), pentominoes(3)
    ),
    "30x30, 35x35 and dominoes in 64x64": loose(
        "64x64", pieces((box(30, 30), 1), (box(35, 35), 1), (DOMINO, 20))
    ),
}


def measure(name: str, path: Path, timeout: float) -> list[str]:
    """One row of the table. Ends the benchmark at any answer but "none"."""
    solved = run([TESSERA, "solve", str(path), "--threads", "1", "--format", "json"], timeout)
    counted = run([TESSERA, "count", str(path), "--threads", "1"], timeout)
    if not (solved.timed_out or solved.status == 1) or counted.out not in ("", "0\n"):
        sys.exit(f"{name}: {solved.out!r}, {counted.out!r}, {solved.err!r}")
    evidence = None if solved.timed_out else json.loads(solved.out)["evidence"]
    weights = [abs(w) for room in evidence["rooms"] for w in room["weights"]] if evidence else []
    times = [f"{r.seconds * 1000:.0f} ms" if r.out else "unfinished" for r in (solved, counted)]
    return [name, *times, str(max(weights, default="none"))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--timeout", type=float, default=8, help="seconds for each run")
    timeout = parser.parse_args().timeout
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "puzzle.toml"
        for name, text in CASES.items():
            path.write_text(text)
            rows.append(measure(name, path, timeout))
    print_table([["Puzzle", "solve", "count", "Heaviest weight"], *rows])


if __name__ == "__main__":
    main()
