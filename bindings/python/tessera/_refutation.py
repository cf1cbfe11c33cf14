"""Why a puzzle has no solution. The fields are those of <tessera/refutation.hpp>."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from . import _core
from ._puzzle import Cell, Puzzle


@dataclass(frozen=True)
class Evidence:
    """Sums that no packing can meet, for a reader to check by hand."""

    @dataclass(frozen=True)
    class Share:
        pieces: Sequence[int]
        size: int
        min_count: int
        max_count: int
        by_area: bool
        least: int
        most: int
        step: int

    @dataclass(frozen=True)
    class Room:
        cells: Sequence[Cell]
        weights: Sequence[int]
        total: int
        shares: Sequence[Evidence.Share]
        rule: Literal["area", "too_light", "too_heavy", "remainder"]
        modulus: int
        limit: int

    @dataclass(frozen=True)
    class Contest:
        pieces: Sequence[int]
        scarce: bool
        count: int

    rooms: Sequence[Room] = field(repr=False)
    contest: Contest | None
    argument: Sequence[str]


@dataclass(frozen=True)
class Refutation:
    reasons: Sequence[str]
    notes: Sequence[str] = ()
    cells: Sequence[Cell] = field(repr=False, default=())
    evidence: Evidence | None = field(repr=False, default=None)
    complete: bool = True
    """False if the hunt for evidence was cut short. That there is no solution is proved."""
    puzzle: Puzzle | None = field(repr=False, default=None)

    def __str__(self) -> str:
        lines = [*self.reasons, *self.notes]
        if self.puzzle and self.evidence:
            lines.append(_core.evidence_text(self.puzzle, self.evidence).removesuffix("\n"))
        return "\n".join(lines)

    def _repr_svg_(self) -> str | None:
        return _core.refutation_svg(self.puzzle, self) if self.puzzle else None
