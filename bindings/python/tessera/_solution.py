"""Solutions of packing puzzles, and how they come apart."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from . import _core
from ._errors import InputError
from ._puzzle import Cell, Placement, Puzzle


@dataclass(frozen=True)
class Move:
    """`pieces`, which are indices into a solution's placements, slide by `step`, `steps` times."""

    pieces: Sequence[int]
    staying: Sequence[int]
    step: Cell
    steps: int
    frees: bool
    divisor: int = 1
    """Each step is `step` divided by this."""


@dataclass(frozen=True)
class Disassembly:
    """How a solution comes apart by sliding, or which pieces are `stuck`. True if it does."""

    verdict: Literal["apart", "stuck", "cut_short"]
    moves: Sequence[Move] = field(repr=False, default=())
    level: str = ""
    first_level: int = field(repr=False, default=0)
    """The first number of `level`, a proven minimum."""
    stuck: Sequence[int] = ()

    def __bool__(self) -> bool:
        return self.verdict == "apart"


@dataclass(frozen=True, repr=False)
class Solution:
    """A whole or partial packing. `disassembly` is set by the functions that take apart."""

    puzzle: Puzzle
    placements: Sequence[Placement]
    disassembly: Disassembly | None = None

    @property
    def rows(self) -> list[str]:
        """The pieces' names on the board, as `Puzzle.start` reads them."""
        return _core.packing_text(self.puzzle, self.placements).removesuffix("\n").split("\n")

    def to_json(self) -> str:
        if self.disassembly:
            return _core.apart_json(self.puzzle, self.placements, self.disassembly)
        return _core.packing_json(self.puzzle, self.placements)

    def to_svg(self, view: Literal["layers", "solid", "steps"] = "layers") -> str:
        if view == "layers":
            return _core.packing_svg(self.puzzle, self.placements)
        if view == "solid":
            return _core.solid_svg(self.puzzle, [self.placements])
        if view == "steps":
            moves = Disassembly("cut_short") if self.disassembly is None else self.disassembly
            return _core.steps_svg(self.puzzle, self.placements, moves)
        raise InputError(f"{view!r} is not one of layers, solid, steps")

    def __str__(self) -> str:
        text = _core.packing_text(self.puzzle, self.placements)
        if self.disassembly is not None:
            text += "\n" + _core.disassembly_text(self.puzzle, self.placements, self.disassembly)
        return text.removesuffix("\n")

    def __repr__(self) -> str:
        return f"<Solution {'/'.join(self.rows)}>"

    _repr_svg_ = to_svg
