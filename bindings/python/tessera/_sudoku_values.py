"""Classic and variant sudoku, and what is said of them, as values."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, TypeVar

from . import _core

Cell = tuple[int, int]
"""(row, column), from 0."""
Level = Literal["easy", "medium", "hard", "expert", "extreme"]
Status = Literal["none", "unique", "multiple"]
Symmetry = Literal["none", "rotate180", "rotate90", "mirror", "flip", "diagonal", "dihedral"]
RuleKind = Literal[
    "rising_diagonal", "falling_diagonal", "antiknight", "antiking", "disjoint_groups",
    "nonconsecutive", "negative_ratio", "negative_xv", "odd", "even", "minimum", "maximum",
    "pencil_marks", "row_indexer", "column_indexer", "killer_cage", "extra_region", "difference",
    "ratio", "xv", "quadruple", "clone", "thermometer", "slow_thermometer", "arrow", "palindrome",
    "between_line", "renban", "whispers", "region_sum_line", "entropic_line", "zipper_line",
    "little_killer", "sandwich", "x_sum", "skyscraper",
]
Own = TypeVar("Own", bound="_Digits")


@dataclass(frozen=True)
class Box:
    rows: int
    columns: int


class _Digits:
    cells: Sequence[int]
    """Row by row: 1 to the size, or 0 for a blank."""

    @property
    def rows(self) -> list[list[int]]:
        size = round(len(self.cells) ** 0.5)
        return [list(self.cells[at:at + size]) for at in range(0, len(self.cells), size)]

    def filled(self: Own, cells: Sequence[int]) -> Own:
        """The same puzzle with these digits."""
        return replace(self, cells=tuple(cells))


@dataclass(frozen=True, repr=False)
class Grid(_Digits):
    """A classic puzzle or solution."""

    box: Box
    cells: Sequence[int]

    def to_svg(self) -> str:
        return _core.sudoku_svg(self, self.cells)

    def __str__(self) -> str:
        return _core.grid_text(self)

    def __repr__(self) -> str:
        return f"<Grid {self}>"

    _repr_svg_ = to_svg


@dataclass(frozen=True)
class Rule:
    """A cage, line, dot or clue, or a rule of the whole grid: see sudoku_variants.hpp."""

    kind: RuleKind
    cells: Sequence[Cell] = ()
    value: int = 0
    others: Sequence[Cell] = ()
    digits: Sequence[int] = ()
    outside: Cell = (0, 0)


@dataclass(frozen=True, repr=False)
class Variant(_Digits):
    """A puzzle or solution with any regions and further rules."""

    size: int
    cells: Sequence[int]
    regions: Sequence[int]
    """Row by row: from 0, or -1 for none."""
    rules: Sequence[Rule] = ()
    title: str = ""
    author: str = ""
    ruleset: str = ""
    drawings: str = ""

    @property
    def kind(self) -> str:
        """Such as "Killer" or "X + Thermo"."""
        return _core.variant_kind(self)

    def rules_in_words(self) -> list[str]:
        return list(_core.rules_in_words(self))

    def to_fpuzzles(self, solution: Variant | None = None) -> str:
        return _core.to_fpuzzles(self, solution.cells if solution else ())

    def to_link(self, solution: Variant | None = None) -> str:
        """A link that opens the puzzle in SudokuPad."""
        return _core.to_link(self, solution.cells if solution else ())

    def to_svg(self) -> str:
        return _core.sudoku_svg(self, self.cells)

    def __str__(self) -> str:
        return _core.digits_text(self.cells)

    def __repr__(self) -> str:
        return f"<Variant of {len(self.rules)} rules {self}>"

    _repr_svg_ = to_svg


@dataclass(frozen=True)
class Answer:
    puzzle: Grid | Variant = field(repr=False)
    status: Status
    solution: Grid | Variant | None
    """Only if the status is "unique"."""

    def to_svg(self) -> str:
        return _core.sudoku_svg(self.puzzle, (self.solution or self.puzzle).cells)

    _repr_svg_ = to_svg


@dataclass(frozen=True)
class Entry:
    """A generated puzzle."""

    puzzle: Grid | Variant
    solution: Grid | Variant = field(repr=False)
    level: Level

    def _repr_svg_(self) -> str:
        return self.puzzle.to_svg()


@dataclass(frozen=True)
class Difficulty:
    rating: float
    level: Level
    effort: int


@dataclass(frozen=True)
class Candidate:
    row: int
    column: int
    digit: int


@dataclass(frozen=True)
class Step:
    """One deduction: it places a digit or removes candidates."""

    technique: str
    rating: float
    placed: Candidate | None
    removed: Sequence[Candidate]
    sentence: str
    rests_on: Sequence[Cell]

    def __str__(self) -> str:
        return _core.step_text(self)


@dataclass(frozen=True)
class Flaw:
    """What is wrong with a puzzle, or with a player's digits."""

    sentence: str
    cells: Sequence[Cell]


@dataclass(frozen=True)
class Hint:
    """Either a flaw, or the steps to the next digit, which the last of them places."""

    flaw: Flaw | None
    steps: Sequence[Step]
