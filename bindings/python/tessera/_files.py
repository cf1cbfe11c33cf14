"""Reading puzzles, and writing them for other programs and machines."""

from __future__ import annotations

import json
import os
import warnings
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from . import _core
from ._errors import InputError
from ._puzzle import ExactCover, GridKind, Piece, Placement, Puzzle, Turn, as_text
from ._search import Limits, finished, run
from ._solution import Solution

if TYPE_CHECKING:
    from typing_extensions import Unpack

Drawing = str | Sequence[str]
"""Text, or its rows."""


@dataclass(frozen=True)
class Making:
    cell: float
    clearance: float | None
    bevel: float
    thickness: float | None
    kerf: float
    plate_width: float
    plate_depth: float
    piece: str
    assembled: Sequence[Placement] | None
    tray: bool


def read_puzzle(text: str | bytes) -> Puzzle:
    """Reads a puzzle file in TOML."""
    return _core.read_puzzle(text)


def read_burrtools(content: str | bytes, problem: int = 1) -> Puzzle:
    """Reads one problem, numbered from 1, of a BurrTools file, gzipped or not."""
    return _core.read_burrtools(content, problem)


def read_dlx(text: str | bytes) -> ExactCover:
    """Reads Knuth's DLX text, or a matrix of 0s and 1s."""
    return _core.read_dlx(text)


def load(path: str | os.PathLike[str], problem: int = 1) -> Puzzle | ExactCover:
    """Reads a file of any of those three kinds."""
    file = Path(path)
    try:
        content, notes = _core.read_puzzle_file(file.read_bytes(), os.fsencode(file), problem)
    except InputError as error:
        raise InputError(error.cause, error.line, str(file)) from None
    if isinstance(content, tuple):
        raise InputError("this is a tetromino file, for smallest_square", 0, str(file))
    for note in notes:
        warnings.warn(f"{file}: {note}", stacklevel=2)
    return content


def built_in_pieces(name: str) -> list[Piece]:
    """The pieces of a set such as "pentominoes", or the one of a name such as "tetrominoes:T"."""
    return list(_core.built_in_pieces(name))


def _toml(value: object) -> str:
    if isinstance(value, Mapping):
        given = (f"{_toml(key)} = {_toml(part)}" for key, part in value.items() if part is not None)
        return "{" + ", ".join(given) + "}"
    if isinstance(value, (list, tuple)):
        return "[" + ", ".join(map(_toml, value)) + "]"
    return json.dumps(value, ensure_ascii=False)


def make_puzzle(
    board: Drawing,
    pieces: str | Sequence[str] | Mapping[str, Drawing],
    *,
    grid: GridKind = "square",
    title: str = "",
    turn: Turn | None = None,
    count: int | str | None = None,
    fill: bool = True,
    max_holes: int | None = None,
    labels: Drawing | None = None,
    groups: Mapping[str, Sequence[str]] | None = None,
) -> Puzzle:
    """A puzzle from the values that a puzzle file would have.

    `pieces` names built-in sets and pieces, or maps your own names to drawings. `turn` and `count`
    hold for every piece.
    """
    keys: dict[str, object] = {
        "title": title,
        "grid": grid,
        "board": as_text(board),
        "labels": None if labels is None else as_text(labels),
        "fill": fill,
        "max_holes": max_holes,
        "groups": groups,
        "defaults": {"turn": turn, "count": count},
    }
    if isinstance(pieces, Mapping):
        keys["piece"] = [{"name": name, "shape": as_text(shape)} for name, shape in pieces.items()]
    else:
        keys["pieces"] = pieces
    lines = (f"{key} = {_toml(value)}\n" for key, value in keys.items() if value is not None)
    try:
        return read_puzzle("".join(lines))
    except InputError as error:
        raise InputError(error.cause) from None


def export(
    puzzle: Puzzle | ExactCover,
    format: Literal["cnf", "lp", "dlx", "toml", "xmpuzzle"],
    **limits: Unpack[Limits],
) -> bytes:
    """States a puzzle for another solver."""
    if isinstance(puzzle, ExactCover):
        return finished(run(_core.export_cover(puzzle, format), limits))
    return finished(run(_core.export_puzzle(puzzle, format), limits))


def make_pieces(
    puzzle: Puzzle,
    format: Literal["stl", "svg", "dxf"],
    *,
    cell: float = 12,
    clearance: float | None = None,
    bevel: float = 0,
    thickness: float | None = None,
    kerf: float = 0,
    plate: tuple[float, float] = (0, 0),
    piece: str = "",
    assembled: Solution | None = None,
    tray: bool = False,
) -> list[bytes]:
    """Files for a 3D printer or a laser cutter, one for each plate. Lengths are in millimetres."""
    placements = assembled.placements if assembled else None
    making = Making(cell, clearance, bevel, thickness, kerf, *plate, piece, placements, tray)
    files, notes = _core.make_pieces(puzzle, format, making)
    for note in notes:
        warnings.warn(note, stacklevel=2)
    return list(files)
