"""An exact engine for grid puzzles: packing, exact cover and sudoku."""

from . import _core, sudoku
from ._design import Challenge, ChallengeSet, Sweep, SweepColumn, SweepRow, make_challenges, sweep
from ._errors import CutShort, InputError
from ._files import (
    built_in_pieces, export, load, make_pieces, make_puzzle, read_burrtools, read_dlx, read_puzzle,
)
from ._pack import (
    Estimate, Interval, count, estimate, hardest, merge_shards, solve, take_apart, why_no_solution,
)
from ._puzzle import (
    UNLIMITED, BoardCell, Cell, ExactCover, GridKind, LabelGroup, Piece, Placement, Puzzle,
    Symmetry, Turn,
)
from ._refutation import Evidence, Refutation
from ._search import Limits, Progress
from ._solution import Disassembly, Move, Solution
from ._square import Check, Square, check, smallest_square, smallest_square_for

__version__ = _core.version()

__all__ = [
    "UNLIMITED", "BoardCell", "Cell", "Challenge", "ChallengeSet", "Check", "CutShort",
    "Disassembly", "Estimate", "Evidence", "ExactCover", "GridKind", "InputError", "Interval",
    "LabelGroup", "Limits", "Move", "Piece", "Placement", "Progress", "Puzzle", "Refutation",
    "Solution", "Square", "Sweep", "SweepColumn", "SweepRow", "Symmetry", "Turn", "built_in_pieces",
    "check", "count", "estimate", "export", "hardest", "load", "make_challenges", "make_pieces",
    "make_puzzle", "merge_shards", "read_burrtools", "read_dlx", "read_puzzle", "smallest_square",
    "smallest_square_for", "solve", "sudoku", "sweep", "take_apart", "why_no_solution",
]

# Pickles and tracebacks name a class by its module, which must be one that stays.
for _module, _names in ((__name__, globals()), (sudoku.__name__, vars(sudoku))):
    for _name in _names["__all__"]:
        if isinstance(_names[_name], type) and _names[_name].__module__.startswith("tessera._"):
            _names[_name].__module__ = _module
Evidence.Share.__module__ = Evidence.Room.__module__ = Evidence.Contest.__module__ = __name__
