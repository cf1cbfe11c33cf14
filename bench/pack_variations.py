"""Seeded puzzles of the same kinds as those in stalls/, as the text of puzzle files."""

import random
from collections import Counter
from collections.abc import Iterable

Cell = tuple[int, int]
Shape = tuple[Cell, ...]


def drawn(cells: Iterable[Cell]) -> str:
    filled = set(cells)
    rows, columns = (max(axis) + 1 for axis in zip(*filled))
    lines = ("".join(".#"[(r, c) in filled] for c in range(columns)) for r in range(rows))
    return '"' + "\\n".join(lines) + '"'


def free_shape(cells: list[Cell]) -> Shape:
    images = []
    for turn in range(8):
        cells = [(c, r) if turn == 4 else (c, -r) for r, c in cells]
        top, left = (min(axis) for axis in zip(*cells))
        images.append(tuple(sorted((r - top, c - left) for r, c in cells)))
    return min(images)


def cut(board: set[Cell], least: int, most: int, seed: int) -> str:
    """Cuts a board into pieces that grow at random to these sizes, or until they are walled in."""
    chance = random.Random(seed)
    left = set(board)
    pieces: Counter[Shape] = Counter()
    while left:
        piece = [min(left)]
        left.remove(piece[0])
        for _ in range(chance.randint(least, most) - 1):
            beside = [cell for r, c in piece
                      for cell in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)) if cell in left]
            if beside:
                piece.append(chance.choice(beside))
                left.remove(piece[-1])
        pieces[free_shape(piece)] += 1
    return f"board = {drawn(board)}\n" + "".join(
        f"[[piece]]\ncount = {count}\nshape = {drawn(shape)}\n" for shape, count in pieces.items())


def box(rows: int, columns: int, top: int = 0, left: int = 0) -> set[Cell]:
    return {(top + r, left + c) for r in range(rows) for c in range(columns)}


def rooms(count: int, side: int) -> set[Cell]:
    """Square rooms on a diagonal, joined by bent corridors."""
    step = side + 3
    board = box(side, side)
    for at in range(0, (count - 1) * step, step):
        board |= box(1, 5, at + 1, at + side) | box(step, 1, at + 1, at + side + 4)
        board |= box(side, side, at + step, at + step)
    return board


def each(board: str, pieces: str, count: int) -> str:
    return f'board = "{board}"\npieces = "{pieces}"\n[defaults]\ncount = {count}\n'


def with_singles(rows: int, columns: int, shape: str, singles: int) -> str:
    count = (rows * columns - singles) // shape.count("#")
    return (f'board = "{rows}x{columns}"\n[[piece]]\ncount = {count}\nshape = "{shape}"\n'
            f'[[piece]]\ncount = {singles}\nshape = "#"\n')


def named_apart(board: str, shapes: dict[str, int]) -> str:
    """Each copy is a piece of its own."""
    return f'board = "{board}"\n' + "".join(
        f'[[piece]]\nshape = "{shape}"\n' * count for shape, count in shapes.items())


def variations() -> dict[str, str]:
    made = {}
    for seed in (1, 2):
        for side, least, most in (16, 5, 8), (20, 5, 8), (30, 5, 8), (20, 7, 10), (24, 4, 6):
            made[f"cut-{side}-by-{most}-seed-{seed}"] = cut(box(side, side), least, most, seed)
        for count, side, most in (3, 6, 5), (4, 6, 5), (3, 8, 6):
            made[f"{count}-rooms-of-{side}-seed-{seed}"] = cut(rooms(count, side), 4, most, seed)
    for board, pieces, count in [("30x30", "pentominoes", 15), ("40x60", "pentominoes", 40),
                                 ("45x60", "one-sided-pentominoes", 30),
                                 ("60x60", "tetrominoes", 180), ("30x42", "hexominoes", 6),
                                 ("10x10x12", "pentominoes", 20)]:
        made[f"{count}-{pieces}-{board}"] = each(board, pieces, count)
    for rows, columns, singles in (17, 17, 5), (19, 19, 5), (22, 22, 4), (23, 23, 5), (25, 25, 9):
        made[f"t-and-singles-{rows}"] = with_singles(rows, columns, "###\\n.#.", singles)
    made["y-and-singles-22"] = with_singles(22, 22, "####\\n.#..", 4)
    made["l-and-singles-31"] = with_singles(31, 31, "####\\n#...", 1)
    made["t-and-singles-named-21"] = named_apart("21x21", {"###\\n.#.": 109, "#": 5})
    return made
