"""The smallest square, and the checker of other people's answers."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Literal

from . import _core
from ._puzzle import Cell, Piece, Placement, Turn
from ._search import Limits, run

if TYPE_CHECKING:
    from typing_extensions import Unpack


@dataclass(frozen=True)
class Square:
    """Pieces in a square. All are placed even if the search was cut short."""

    side: int
    lower_bound: int
    proven: bool
    """No smaller square holds the pieces."""
    complete: bool
    placements: Sequence[Placement] = field(repr=False)
    nodes: int = field(repr=False, compare=False)
    pieces: Sequence[Piece] = field(repr=False, default=())

    @property
    def rows(self) -> list[str]:
        return str(self).split("\n")

    def to_json(self) -> str:
        return _core.square_json(self, self.pieces)

    def to_svg(self, title: str = "") -> str:
        return _core.square_svg(self, self.pieces, title)

    def __str__(self) -> str:
        return _core.square_text(self, self.pieces).removesuffix("\n")

    _repr_svg_ = to_svg


@dataclass(frozen=True)
class Check:
    """What is proved about an answer. It is true only if the answer is right."""

    verdict: Literal[
        "right", "invalid", "rejects_good_file", "not_smallest", "not_canonical", "undecided"
    ]
    sentence: str
    line: int
    grid: Sequence[Sequence[str]] = field(repr=False)
    flawed: Sequence[Cell] = field(repr=False)
    piece: Piece | None = field(repr=False)
    better: Square | None = field(repr=False)

    def to_json(self) -> str:
        return _core.check_json(self)

    def to_svg(self) -> str:
        return _core.check_svg(self)

    def __bool__(self) -> bool:
        return self.verdict == "right"

    def __str__(self) -> str:
        return self.sentence

    _repr_svg_ = to_svg


def smallest_square(
    text: str | bytes, *, turn: Turn = "fixed", any_layout: bool = False, **limits: Unpack[Limits]
) -> Square:
    """The smallest square for a tetromino file, in the canonical layout unless pieces may `turn`.

    With `any_layout` the file may have up to 10,000 pieces, not 52.
    """
    return run(_core.smallest_square(text, turn, any_layout), limits)


def smallest_square_for(pieces: Sequence[Piece], **limits: Unpack[Limits]) -> Square:
    """The smallest square that holds `min_count` copies of each of these flat pieces."""
    return replace(run(_core.smallest_square_for(pieces), limits), pieces=tuple(pieces))


def check(
    text: str | bytes,
    answer: str | bytes,
    *,
    canonical: bool = False,
    subject: Literal["", "01-edu", "original", "42"] = "",
    **limits: Unpack[Limits],
) -> Check:
    """Judges a solver's output for the tetromino file `text`."""
    return run(_core.check_answer(text, answer, canonical, subject), limits)
