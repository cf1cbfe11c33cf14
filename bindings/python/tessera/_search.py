"""Runs the core's searches under the caller's limits."""

from __future__ import annotations

import threading
from collections.abc import Callable, Generator
from dataclasses import dataclass
from decimal import Decimal
from typing import TYPE_CHECKING, TypedDict, TypeVar

from ._errors import CutShort

if TYPE_CHECKING:
    from ._core import Search

Item = TypeVar("Item")
Made = TypeVar("Made")
Result = TypeVar("Result")


@dataclass(frozen=True)
class Progress:
    """How far a search has come. `fraction` is an estimate from 0 to 1, where there is one."""

    fraction: float | None
    nodes: int
    solutions: int


class Limits(TypedDict, total=False):
    """Keywords that every search takes. They decide whether it finishes, never its answer."""

    timeout: float | None
    """Seconds."""
    threads: int
    """1 by default; 0 for one a core."""
    memory: int | None
    """Bytes; 1 GiB by default."""
    progress: Callable[[Progress], object] | None
    """Called on the caller's thread, while it waits."""


def _limit(search: Search[Item, Result], limits: Limits) -> None:
    for name in limits:
        if name not in Limits.__annotations__:
            raise TypeError(f"unexpected keyword argument {name!r}")
    search.limit(limits.get("timeout"), limits.get("threads", 1), limits.get("memory"))


def run(search: Search[Item, Result], limits: Limits) -> Result:
    if limits:
        _limit(search, limits)
    if not limits.get("progress"):
        return search.run(threading.current_thread() is threading.main_thread())
    for _ in items(search, limits):
        pass
    return search.result()


def items(search: Search[Item, Result], limits: Limits) -> Generator[Item, None, None]:
    """Once these are exhausted, the search has its result."""
    _limit(search, limits)
    report = limits.get("progress")
    search.start()
    try:
        while (batch := search.take()) is not None:
            if report:
                report(search.progress())
            yield from batch
    finally:
        search.close()


def listing(
    search: Search[Item, bool], make: Callable[[Item], Made], limits: Limits
) -> Generator[Made, None, None]:
    """For a search whose result says whether it is complete."""
    found = 0
    try:
        for found, item in enumerate(items(search, limits), 1):
            yield make(item)
    finally:
        search.close()
    if not search.result():
        raise CutShort(found)


def whole_number(digits: str) -> int:
    # `int` alone refuses more than 4,300 digits.
    return int(Decimal(digits))


def exact_count(digits: str, complete: bool) -> int:
    if not complete:
        raise CutShort(whole_number(digits))
    return whole_number(digits)


def finished(result: Result | None) -> Result:
    if result is None:
        raise CutShort()
    return result
