"""Questions of a packing puzzle or an exact cover problem."""

from __future__ import annotations

from collections.abc import Generator, Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, overload

from . import _core
from ._errors import CutShort, InputError
from ._puzzle import ExactCover, Puzzle, Symmetry
from ._refutation import Refutation
from ._search import Limits, exact_count, finished, listing, run
from ._solution import Solution

if TYPE_CHECKING:
    from typing_extensions import Unpack


@dataclass(frozen=True)
class Interval:
    """A mean of samples, with its 95% confidence interval."""

    mean: float
    low: float
    high: float


@dataclass(frozen=True)
class Estimate:
    solutions: Interval
    seconds: Interval | None
    threads: int
    at_most: bool
    """A quicker method will be tried first, and may take far less time."""


def _bare(problem: ExactCover, symmetry: Symmetry, apart: bool) -> ExactCover:
    if symmetry != "none" or apart:
        raise InputError("an exact cover has no board, so symmetry and apart do not apply")
    return problem


def count(
    puzzle: Puzzle | ExactCover,
    *,
    symmetry: Symmetry = "none",
    apart: bool = False,
    **limits: Unpack[Limits],
) -> int:
    """The number of solutions; with `apart`, of those that come apart by sliding."""
    if isinstance(puzzle, ExactCover):
        return exact_count(*run(_core.count_covers(_bare(puzzle, symmetry, apart)), limits))
    return exact_count(*run(_core.count(puzzle, symmetry, apart), limits))


@overload
def solve(
    puzzle: Puzzle, *, symmetry: Symmetry = ..., apart: bool = ..., **limits: Unpack[Limits]
) -> Generator[Solution, None, None]:
    ...


@overload
def solve(puzzle: ExactCover, **limits: Unpack[Limits]) -> Generator[tuple[int, ...], None, None]:
    ...


def solve(
    puzzle: Puzzle | ExactCover,
    *,
    symmetry: Symmetry = "none",
    apart: bool = False,
    **limits: Unpack[Limits],
) -> Generator[Solution | tuple[int, ...], None, None]:
    """The solutions, found as they are asked for. Dropping the iterator stops the search.

    With `apart`, those that come apart, each with its `disassembly`. A solution of an exact cover
    is the indices of its options.
    """
    if isinstance(puzzle, ExactCover):
        return listing(_core.solve_cover(_bare(puzzle, symmetry, apart)), tuple, limits)
    board = puzzle
    if apart:
        return listing(_core.solve_apart(board, symmetry), lambda it: Solution(board, *it), limits)
    return listing(_core.solve(board, symmetry), lambda it: Solution(board, it), limits)


def take_apart(solution: Solution, **limits: Unpack[Limits]) -> Solution:
    """The solution with its `disassembly`, which may say that it is stuck."""
    disassembly = run(_core.take_apart(solution.puzzle, solution.placements), limits)
    if disassembly.verdict == "cut_short":
        raise CutShort()
    return replace(solution, disassembly=disassembly)


def hardest(
    puzzle: Puzzle, most: int = 1, *, symmetry: Symmetry = "none", **limits: Unpack[Limits]
) -> list[Solution]:
    """Up to `most` of the solutions that come apart, the highest first level first."""
    search = _core.hardest(puzzle, most, symmetry)
    return list(listing(search, lambda it: Solution(puzzle, *it), limits))


def why_no_solution(
    puzzle: Puzzle | ExactCover, *, apart: bool = False, **limits: Unpack[Limits]
) -> Refutation | None:
    """Proves that there is no solution and says why; None if there is one."""
    if isinstance(puzzle, ExactCover):
        if next(solve(_bare(puzzle, "none", apart), **limits), None) is not None:
            return None
        return Refutation(_core.why_no_cover(puzzle))
    if next(solve(puzzle, apart=apart, **limits), None) is not None:
        return None
    return replace(run(_core.refute(puzzle, apart), limits), puzzle=puzzle)


def estimate(
    puzzle: Puzzle | ExactCover, *, symmetry: Symmetry = "none", **limits: Unpack[Limits]
) -> Estimate:
    """Predicts `count`, and its time, from a few seconds of samples."""
    if isinstance(puzzle, ExactCover):
        return finished(run(_core.estimate_covers(_bare(puzzle, symmetry, False)), limits))
    return finished(run(_core.estimate(puzzle, symmetry), limits))


def merge_shards(shards: Mapping[str, str | bytes]) -> int:
    """Adds up what each `tessera count --shard` printed. The keys name them in messages."""
    return exact_count(*_core.merge_shards(list(shards.items())))
