"""Many questions of one puzzle: sweeps and challenges."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Literal

from . import _core
from ._puzzle import Puzzle, Symmetry
from ._search import Limits, run, whole_number
from ._solution import Solution

if TYPE_CHECKING:
    from typing_extensions import Unpack


@dataclass(frozen=True)
class SweepOptions:
    each: Sequence[str]
    by_pieces: bool
    boards: str
    symmetry: Symmetry
    apart: bool


@dataclass(frozen=True)
class SweepColumn:
    kind: Literal["board", "group", "piece"]
    name: str


@dataclass(frozen=True)
class SweepRow:
    values: Sequence[str]
    """For each column: a size, a label or a number of copies."""
    digits: str

    @property
    def solutions(self) -> int:
        return whole_number(self.digits)


@dataclass(frozen=True)
class Sweep:
    """A table of counts. One that was cut short has the rows that were finished."""

    title: str
    columns: Sequence[SweepColumn]
    rows: Sequence[SweepRow] = field(repr=False)
    cases: int
    complete: bool
    nodes: int = field(repr=False, compare=False)

    @property
    def counts(self) -> dict[tuple[str, ...], int]:
        return {tuple(row.values): row.solutions for row in self.rows}

    def to_csv(self) -> str:
        return _core.sweep_csv(self)

    def to_json(self) -> str:
        return _core.sweep_json(self)

    def to_svg(self) -> str:
        return _core.sweep_svg(self)

    _repr_svg_ = to_svg


@dataclass(frozen=True)
class Challenge:
    """A starting position that can be finished in exactly one way."""

    level: int
    start: Solution
    solution: Solution = field(repr=False)
    effort: float

    @property
    def puzzle(self) -> Puzzle:
        """With the start's pieces in place."""
        return replace(self.start.puzzle, pinned=self.start.placements)

    def to_svg(self) -> str:
        start = self.start
        return _core.challenge_svg(
            start.puzzle, self.level, start.placements, self.solution.placements
        )

    _repr_svg_ = to_svg


@dataclass(frozen=True)
class ChallengeSet:
    challenges: Sequence[Challenge]
    complete: bool
    notes: Sequence[str]
    """Why there are fewer than were asked for, or some share a solution."""


def sweep(
    puzzle: Puzzle,
    *,
    each: Sequence[str] = (),
    by_pieces: bool = False,
    boards: str = "",
    symmetry: Symmetry = "none",
    apart: bool = False,
    **limits: Unpack[Limits],
) -> Sweep:
    """Counts each case: with one cell of `each` group of labels left empty, for each choice of
    pieces, or on each of `boards` such as "2x1..12"."""
    groups = each.split(",") if isinstance(each, str) else each
    options = SweepOptions(groups, by_pieces, boards, symmetry, apart)
    return run(_core.sweep(puzzle, options), limits)


def make_challenges(
    puzzle: Puzzle,
    count: int = 1,
    *,
    level: int | None = None,
    seed: int = 0,
    **limits: Unpack[Limits],
) -> ChallengeSet:
    """Challenges of a level from 1 to 5, or spread evenly over all five."""
    made, complete, notes = run(_core.challenges(puzzle, count, level, seed), limits)
    challenges = tuple(
        Challenge(grade, Solution(puzzle, start), Solution(puzzle, solution), effort)
        for grade, start, solution, effort in made
    )
    return ChallengeSet(challenges, complete, notes)
