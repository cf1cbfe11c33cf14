"""Classic and variant sudoku: solve, count, rate, explain and generate."""

from __future__ import annotations

import warnings
from collections.abc import Generator, Iterable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Union

from . import _core
from ._errors import CutShort, InputError
from ._search import Limits, items, listing, run
from ._sudoku_values import (
    Answer, Box, Candidate, Cell, Difficulty, Entry, Flaw, Grid, Hint, Level, Rule, RuleKind, Step,
    Symmetry, Variant,
)

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = [
    "Answer", "Box", "Candidate", "Difficulty", "Entry", "Flaw", "Grid", "Hint", "Level", "Rule",
    "RuleKind", "Step", "Sudoku", "Symmetry", "Variant", "candidates", "clashes", "count",
    "explain", "generate", "hint", "outside_clue", "parse", "rate", "read", "solutions", "solve",
    "solve_all", "with_rules",
]

Sudoku = Union[Grid, Variant, str, Sequence[Sequence[int]]]
"""A puzzle; or its text, f-puzzles JSON or link; or its rows of numbers, with 0 for a blank."""

_MOST = 2**64 - 1


def read(text: str | bytes) -> list[Grid | Variant]:
    """Every puzzle of a file, in any form that the command line reads."""
    puzzles = list(_core.sudoku_read(text))
    for puzzle in puzzles:
        if isinstance(puzzle, Variant) and (note := _core.drawings_warning(puzzle)):
            warnings.warn(note, stacklevel=2)
    return puzzles


def parse(puzzle: Sudoku) -> Grid | Variant:
    """One puzzle as a value. Every function here does this to its argument."""
    if isinstance(puzzle, (Grid, Variant)):
        return puzzle
    if isinstance(puzzle, (str, bytes)):
        puzzles = read(puzzle)
        if len(puzzles) != 1:
            raise InputError(f"expected one puzzle, and the text has {len(puzzles)}")
        return puzzles[0]
    box = _core.usual_box(len(puzzle))
    if box is None or any(len(row) != len(puzzle) for row in puzzle):
        raise InputError("the rows must make a square of side 4, 6, 8, 9, 12, 16 or 25")
    return Grid(box, tuple(digit for row in puzzle for digit in row))


def with_rules(puzzle: Sudoku | int, *rules: Rule) -> Variant:
    """The puzzle with further rules. A number stands for a blank grid of that size."""
    base = _core.blank_variant(puzzle) if isinstance(puzzle, int) else parse(puzzle)
    variant = _core.variant_of(base) if isinstance(base, Grid) else base
    return replace(variant, rules=(*variant.rules, *rules))


def outside_clue(kind: RuleKind, size: int, at: Cell, value: int, step: Cell = (0, 0)) -> Rule:
    """A clue whose row or column is -1 or `size`. Only a little killer needs a `step`."""
    return _core.outside_clue(kind, size, at, value, step)


def solve(puzzle: Sudoku, **limits: Unpack[Limits]) -> Answer:
    """Finds a solution and proves that it is the only one."""
    puzzle = parse(puzzle)
    status, digits = run(_core.sudoku_solve(puzzle), limits)
    if status == "unknown":
        raise CutShort()
    return Answer(puzzle, status, puzzle.filled(digits) if status == "unique" else None)


def solve_all(puzzles: str | bytes | Iterable[str], **limits: Unpack[Limits]) -> list[str | None]:
    """For each puzzle of a file, or of a list of lines, its solution as a line of text; or None
    if it has none or several. This is many times as fast as a `solve` for each."""
    lines = None if isinstance(puzzles, (str, bytes)) else [str.strip(line) for line in puzzles]
    if lines == []:
        return []
    text = puzzles if isinstance(puzzles, (str, bytes)) else "\n".join(lines or ())
    solved, complete = run(_core.sudoku_solve_file(text), limits)
    if not complete:
        raise CutShort(len(solved))
    if lines is not None and len(solved) != len(lines):
        raise InputError(f"the {len(lines)} strings hold {len(solved)} puzzles, not one each")
    return list(solved)


def count(puzzle: Sudoku, limit: int | None = None, **limits: Unpack[Limits]) -> int:
    """The number of solutions, or `limit` if there are that many or more."""
    search = _core.sudoku_count(parse(puzzle), _MOST if limit is None else limit)
    found, complete = run(search, limits)
    if not complete:
        raise CutShort(found)
    return found


def solutions(puzzle: Sudoku, **limits: Unpack[Limits]) -> Generator[Grid | Variant, None, None]:
    """Every solution, found as it is asked for."""
    value = parse(puzzle)
    return listing(_core.sudoku_solutions(value), value.filled, limits)


def _expect_unique(status: str) -> None:
    if status == "unknown":
        raise CutShort()
    if status != "unique":
        cause = "no solution" if status == "none" else "several solutions"
        raise InputError(f"the puzzle has {cause}")


def rate(puzzle: Sudoku, **limits: Unpack[Limits]) -> Difficulty:
    """How hard a person finds a puzzle that has one solution."""
    status, difficulty = run(_core.sudoku_rate(parse(puzzle)), limits)
    _expect_unique(status)
    return difficulty


def explain(puzzle: Sudoku, **limits: Unpack[Limits]) -> list[Step]:
    """Every step from a puzzle to its one solution."""
    status, steps = run(_core.sudoku_explain(parse(puzzle)), limits)
    _expect_unique(status)
    return list(steps)


def hint(puzzle: Sudoku, filled: Sudoku | None = None, **limits: Unpack[Limits]) -> Hint:
    """Help for a player, whose digits `filled` has beside the clues."""
    puzzle = parse(puzzle)
    digits = puzzle.cells if filled is None else parse(filled).cells
    status, flaw, steps = run(_core.sudoku_advise(puzzle, digits), limits)
    if status == "unknown":
        raise CutShort()
    return Hint(flaw, steps)


def clashes(puzzle: Sudoku) -> list[Cell]:
    """The cells whose digits break a rule."""
    puzzle = parse(puzzle)
    if isinstance(puzzle, Grid):
        return list(_core.grid_clashes(puzzle))
    return list(_core.variant_clashes(puzzle, puzzle.cells))


def candidates(puzzle: Sudoku) -> list[Candidate]:
    """The pencil marks."""
    puzzle = parse(puzzle)
    if isinstance(puzzle, Grid):
        return list(_core.grid_candidates(puzzle))
    return list(_core.variant_candidates(puzzle, puzzle.cells))


def generate(
    count: int = 1,
    *,
    variant: str = "",
    size: int = 9,
    box: Box | None = None,
    level: Level | Sequence[Level] = (),
    symmetry: Symmetry = "none",
    minimal: bool = False,
    seed: int = 0,
    clues: tuple[int, int] | None = None,
    effort: tuple[int, int] | None = None,
    generous: bool = False,
    **limits: Unpack[Limits],
) -> Generator[Entry, None, None]:
    """Different puzzles with one solution each: those of `tessera sudoku generate`.

    `variant` is such as "killer" or "x+thermo". Several levels are taken in turn. If the recipe
    cannot be met `count` times, InputError follows the puzzles that were made.
    """
    levels = [level] if isinstance(level, str) else level
    search = _core.sudoku_generate(
        count, variant, size, box, levels, symmetry, minimal, seed, clues, effort, generous
    )
    made = 0
    try:
        for made, (puzzle, digits, grade) in enumerate(items(search, limits), 1):
            yield Entry(puzzle, puzzle.filled(digits), grade)
    finally:
        search.close()
    end = search.result()
    if end == "stopped":
        raise CutShort(made)
    if end != "complete":
        raise InputError(f"only {made} of {count} such puzzles could be made")
