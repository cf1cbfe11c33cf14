"""The package gives the command line's answers."""

import itertools
import json
import subprocess
import unittest
import warnings
from pathlib import Path

import tessera
from tessera import sudoku


def cli(*arguments, stdin=None, text=True):
    command = ["tessera", *map(str, arguments)]
    return subprocess.run(command, input=stdin, capture_output=True, text=text, check=True).stdout


class Squares(unittest.TestCase):
    def test_random_files(self):
        for pieces in (1, 4, 9, 17, 26, 40):
            text = cli("random", pieces, "--seed", pieces)
            square = tessera.smallest_square(text)
            self.assertEqual(square.rows, cli("square", "-", stdin=text).splitlines())
            self.assertTrue(square.proven and tessera.check(text, str(square), canonical=True))

    def test_a_file_as_windows_saves_it(self):
        text = Path("sample.txt").read_text()
        saved = text.replace("\n", "\r\n").encode("utf-16")
        self.assertEqual(tessera.smallest_square(saved), tessera.smallest_square(text))

    def test_turned_many_and_other_pieces(self):
        bars = "\n".join(["####\n....\n....\n....\n"] * 6)
        self.assertEqual(tessera.smallest_square(bars).side, 6)
        self.assertEqual(tessera.smallest_square(bars, turn="rotate").side, 5)
        many = tessera.smallest_square(cli("random", 300, "--seed", 1), any_layout=True)
        self.assertEqual(len(many.placements), 300)
        pieces = tessera.load("smallest-square.toml").pieces
        self.assertEqual(
            tessera.smallest_square_for(pieces).rows,
            cli("square", "smallest-square.toml").splitlines(),
        )

    def test_a_wrong_answer(self):
        verdict = tessera.check("##..\n##..\n....\n....\n", "AA.\nAA.\n...\n")
        self.assertFalse(verdict)
        self.assertEqual((verdict.verdict, verdict.better.rows), ("not_smallest", ["AA", "AA"]))


class Packing(unittest.TestCase):
    FILES = ["pentominoes-3x20.toml", "soma.toml", "tetrahexes-4x7.toml", "hexiamonds-6x6.toml",
             "kanoodle-pyramid.toml", "rhombic-cube.toml", "tetra-octa-cube.toml"]

    def test_every_grid(self):
        for file in self.FILES:
            puzzle = tessera.load(file)
            self.assertEqual(
                tessera.count(puzzle, symmetry="all"), int(cli("count", "--distinct", file))
            )
            first = next(tessera.solve(puzzle))
            self.assertEqual(str(first) + "\n", cli("solve", file))
            self.assertEqual(tessera.count(puzzle.start(first.rows)), 1)
            self.assertEqual(tessera.read_puzzle(puzzle.to_toml()).grid, puzzle.grid)

    def test_exact_cover(self):
        problem = tessera.ExactCover(["a", "b", "c"], 2, [[0], [1], [0, 1], [0, 2], [1, 2]])
        self.assertCountEqual(tessera.solve(problem), [(0, 1), (2,), (1, 3), (0, 4)])
        self.assertEqual(tessera.count(tessera.read_dlx(tessera.export(problem, "dlx"))), 4)
        self.assertIn("c", str(tessera.why_no_solution(tessera.ExactCover("abc", 3, [[0, 1]]))))

    def test_no_solution(self):
        mutilated = tessera.make_puzzle("8x8", "dominoes", count="any").leave((0, 0), (7, 7))
        self.assertTrue(tessera.why_no_solution(mutilated).evidence.rooms)
        self.assertIsNone(tessera.why_no_solution(tessera.load("soma.toml")))

    def test_shards_and_estimates(self):
        file = "pentominoes-4x15.toml"
        shards = {str(k): cli("count", "--shard", f"{k}/3", file) for k in (1, 2, 3)}
        self.assertEqual(tessera.merge_shards(shards), 1472)
        self.assertAlmostEqual(tessera.estimate(tessera.load(file)).solutions.mean, 1472, delta=700)

    def test_taking_apart(self):
        burr = tessera.load("burr.toml")
        self.assertEqual(tessera.count(burr, apart=True), int(cli("count", "--apart", "burr.toml")))
        hardest = tessera.hardest(burr)[0]
        self.assertEqual(str(hardest) + "\n", cli("solve", "--apart", "--hardest", "burr.toml"))
        verdicts = [bool(tessera.take_apart(one).disassembly) for one in tessera.solve(burr)]
        self.assertEqual(sum(verdicts), tessera.count(burr, apart=True))

    def test_sweeps_and_challenges(self):
        table = tessera.sweep(tessera.load("calendar.toml"), each=["month", "day"])
        self.assertEqual(table.counts["Oct", "6"], 7)
        printed = cli("count", "calendar.toml", "--each=month,day", "--format=csv", text=False)
        self.assertEqual(table.to_csv().encode(), printed)
        made = tessera.make_challenges(tessera.load("kanoodle.toml"), 5, seed=3).challenges
        printed = cli("challenges", "kanoodle.toml", "--count", 5, "--seed", 3, "--format", "json")
        self.assertEqual(
            [one.start.rows for one in made],
            [one["start"] for one in json.loads(printed)["challenges"]],
        )

    def test_files(self):
        soma = tessera.load("soma.toml")
        again = tessera.read_burrtools(tessera.export(soma, "xmpuzzle"))
        self.assertEqual(tessera.count(again), 11520)
        cli("export", "soma.toml", "--cell", "15mm", "--bevel", "1mm", "-o", "printed.stl")
        self.assertEqual(
            tessera.make_pieces(soma, "stl", cell=15, bevel=1), [Path("printed.stl").read_bytes()]
        )
        loose = tessera.make_puzzle("2x2", {"A": ["#.", ".#"]}, count=2)
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            tessera.make_pieces(loose, "stl")
        self.assertIn("A", str(caught[0].message))


class Sudoku(unittest.TestCase):
    def test_generating_solving_and_rating(self):
        for size in (4, 6, 9):
            text = cli("sudoku", "generate", "--size", size, "--count", 5, "--seed", 7)
            made = list(sudoku.generate(5, size=size, seed=7))
            self.assertEqual([str(entry.puzzle) for entry in made], text.split())
            solved = cli("sudoku", "solve", stdin=text).split()
            self.assertEqual(sudoku.solve_all(text, threads=2), solved)
            for entry in made:
                self.assertEqual(sudoku.solve(entry.puzzle.rows).solution, entry.solution)
                self.assertEqual(sudoku.rate(entry.puzzle).level, entry.level)

    def test_the_largest_size(self):
        rows = [[(5 * row + row // 5 + at) % 25 + 1 for at in range(25)] for row in range(25)]
        full = str(sudoku.parse(rows))
        self.assertEqual(sudoku.solve_all(["." + full[1:]]), [full])

    def test_variants(self):
        flags = ["--variant", "x+killer", "--size", 6, "--count", 2, "--seed", 1]
        text = cli("sudoku", "generate", *flags, "--format", "link")
        made = list(sudoku.generate(2, variant="x+killer", size=6, seed=1))
        self.assertEqual([str(entry.solution) for entry in made], sudoku.solve_all(text))
        for entry, read in zip(made, sudoku.read(text)):
            self.assertEqual(sudoku.solve(read).solution.cells, entry.solution.cells)
            placed = [step.placed for step in sudoku.explain(read) if step.placed]
            self.assertEqual(len(placed), read.cells.count(0))
            for digit in placed:
                self.assertEqual(entry.solution.rows[digit.row][digit.column], digit.digit)

    def test_rules_from_lists(self):
        first_row_rises = sudoku.outside_clue("skyscraper", 4, (0, -1), 4)
        found = list(sudoku.solutions(sudoku.with_rules(4, first_row_rises)))
        self.assertEqual([one.rows[0] for one in found], [[1, 2, 3, 4]] * 12)
        self.assertEqual(sudoku.count("." * 16), 288)
        self.assertEqual(len(set(itertools.islice(sudoku.solutions("." * 81), 1000))), 1000)

    def test_playing(self):
        puzzle = "1.3..4.2....43.."
        self.assertIsNotNone(sudoku.hint(puzzle).steps[-1].placed)
        self.assertEqual(sudoku.hint(puzzle, "143..4.2....43..").flaw.cells, ((0, 1),))
        self.assertEqual(sudoku.clashes("11" + "." * 14), [(0, 0), (0, 1)])
        self.assertIn(sudoku.Candidate(0, 1, 2), sudoku.candidates(puzzle))
