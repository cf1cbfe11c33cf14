"""Packing puzzles and exact cover problems, as values."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from . import _core

Cell = tuple[int, ...]
"""(row, column, layer), from 0. On the way in, the layer may be left out."""
Turn = Literal["fixed", "rotate", "flip"]
GridKind = Literal["square", "hex", "triangle", "sphere", "rhombic", "tetra-octa"]
Symmetry = Literal["none", "rotations", "all"]
"""Which solutions are taken to be the same."""

UNLIMITED = 2**31 - 1
"""A `max_count` that sets no limit."""


@dataclass(frozen=True)
class Piece:
    """One kind of piece. Its copies are interchangeable."""

    name: str
    cells: Sequence[Cell]
    turn: Turn = "flip"
    min_count: int = 1
    max_count: int = 1
    colours: Sequence[int] = ()
    """BurrTools' constraints: one for each cell, or none."""
    paint: str = ""
    """The "#rrggbb" of every picture."""
    groups: Sequence[tuple[int, int]] = ()
    """(group, most copies) pairs. Pieces of one group need not come apart."""
    weight: int = 1


@dataclass(frozen=True)
class BoardCell:
    at: Cell
    optional: bool = False
    colour: int = 0
    label: str = ""


@dataclass(frozen=True)
class LabelGroup:
    """Labels that belong together, such as a calendar's months."""

    name: str
    labels: Sequence[str]


@dataclass(frozen=True)
class Placement:
    """One piece on a board. `piece` is its index among the puzzle's pieces."""

    piece: int
    cells: Sequence[Cell]


@dataclass(frozen=True, init=False, repr=False)
class Puzzle:
    """Pieces to pack on a board, from lists of cells. `make_puzzle` takes drawings and names."""

    board: Sequence[BoardCell]
    pieces: Sequence[Piece]
    title: str
    grid: GridKind
    max_holes: int | None
    colour_pairs: Sequence[tuple[int, int]]
    left_empty: Sequence[Cell]
    pinned: Sequence[Placement]
    label_groups: Sequence[LabelGroup]

    def __init__(
        self,
        board: Iterable[BoardCell | Cell],
        pieces: Iterable[Piece],
        *,
        title: str = "",
        grid: GridKind = "square",
        max_holes: int | None = None,
        colour_pairs: Iterable[tuple[int, int]] = (),
        left_empty: Iterable[Cell] = (),
        pinned: Iterable[Placement] = (),
        label_groups: Iterable[LabelGroup] = (),
    ) -> None:
        if isinstance(board, str) or isinstance(pieces, str):
            raise TypeError("Puzzle takes lists of cells and pieces; for text, use make_puzzle")
        vars(self).update(
            board=tuple(cell if isinstance(cell, BoardCell) else BoardCell(cell) for cell in board),
            pieces=tuple(pieces),
            title=title,
            grid=grid,
            max_holes=max_holes,
            colour_pairs=tuple(colour_pairs),
            left_empty=tuple(left_empty),
            pinned=tuple(pinned),
            label_groups=tuple(label_groups),
        )

    def leave(self, *cells: str | Cell) -> Puzzle:
        """The puzzle with these cells left empty too. A string is a cell's label."""
        found = (_core.find_cell(self, cell) if isinstance(cell, str) else cell for cell in cells)
        return replace(self, left_empty=(*self.left_empty, *found))

    def start(self, placed: str | Sequence[str]) -> Puzzle:
        """The puzzle with the pieces of a partial solution in place, given as text or rows."""
        return replace(self, pinned=_core.read_placements(self, as_text(placed)))

    def to_toml(self) -> str:
        """A puzzle file. It has no place for cells left empty, nor for pieces in place."""
        return _core.to_toml(self)

    def __repr__(self) -> str:
        return f"<Puzzle {self.title!r}: {len(self.pieces)} kinds on {len(self.board)} cells>"

    def _repr_svg_(self) -> str | None:
        return _core.packing_svg(self, self.pinned) if self.board else None


@dataclass(frozen=True)
class ExactCover:
    """Each option is a set of indices into `items`. The first `primary_items` are covered exactly
    once, and the others at most once."""

    items: Sequence[str]
    primary_items: int
    options: Sequence[Sequence[int]]


def as_text(rows: str | Sequence[str]) -> str:
    return rows if isinstance(rows, str) else "\n".join(rows)
