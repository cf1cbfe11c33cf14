"""The package behaves as Python code should."""

import ast
import dataclasses
import os
import pickle
import signal
import subprocess
import sys
import threading
import time
import typing
import unittest
from pathlib import Path
from xml.etree import ElementTree

import tessera
from tessera import _core, sudoku

ENDLESS = 'tessera.make_puzzle("10x12", "pentominoes", count="0..3")'


def endless():
    return eval(ENDLESS)


def script(source):
    command = [sys.executable, "-c", f"import tessera, threading, time\n{source}"]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


def results():
    text = Path("sample.txt").read_text()
    soma = tessera.load("soma.toml")
    dominoes = tessera.make_puzzle("4x4", {"<&>": "##"}, count="any", title='"<b>\\')
    return [
        tessera.smallest_square(text),
        tessera.check(text, "AA\nAA\n"),
        soma,
        next(tessera.solve(soma, apart=True)),
        tessera.why_no_solution(dominoes.leave((0, 0), (3, 3))),
        tessera.sweep(dominoes, boards="2x1..4"),
        tessera.make_challenges(tessera.load("kanoodle.toml")).challenges[0],
        sudoku.solve("1.3..4.2....43.."),
        next(sudoku.generate(variant="thermo", size=6)),
    ]


class Values(unittest.TestCase):
    def test_results_pickle_and_draw_themselves(self):
        for result in results():
            self.assertNotIn(b"tessera._", pickle.dumps(result))
            copy = pickle.loads(pickle.dumps(result))
            self.assertEqual((copy, hash(copy), str(copy)), (result, hash(result), str(result)))
            self.assertTrue(ElementTree.fromstring(copy._repr_svg_()).tag.endswith("svg"))

    def test_errors_pickle(self):
        self.assertEqual(pickle.loads(pickle.dumps(tessera.InputError("why", 3))).line, 3)
        self.assertEqual(pickle.loads(pickle.dumps(tessera.CutShort(5))).lower_bound, 5)

    def test_a_count_of_any_size(self):
        last, ways = 1, 1
        for _ in range(499):
            last, ways = ways, last + ways
        self.assertEqual(tessera.count(tessera.make_puzzle("2x500", "dominoes", count="any")), ways)

    def test_the_stub_names_the_cores_functions(self):
        stub = ast.parse(Path(tessera.__file__).with_name("_core.pyi").read_text())
        self.assertCountEqual(
            [node.name for node in stub.body if isinstance(node, (ast.FunctionDef, ast.ClassDef))],
            [name for name in vars(_core) if not name.startswith("_")],
        )

    def test_rule_kinds_are_named_in_the_librarys_order(self):
        for kind, word in (("antiking", "king"), ("rising_diagonal", "diagonal")):
            self.assertIn(word, sudoku.with_rules(4, sudoku.Rule(kind)).to_fpuzzles())
        last = sudoku.outside_clue(typing.get_args(sudoku.RuleKind)[-1], 4, (0, -1), 2)
        self.assertIn("skyscraper", sudoku.with_rules(4, last).to_fpuzzles())


class BadInput(unittest.TestCase):
    def test_text_has_its_line(self):
        for read, text, line in (
            (tessera.smallest_square, "####\n....\n..x.\n....\n", 3),
            (tessera.read_puzzle, b'board = "2x2"\n\n\xff = 1', 3),
            (sudoku.read, "1.3..4.2....43..\n1.3..4.2....43.\n", 2),
        ):
            with self.assertRaises(ValueError) as caught:
                read(text)
            self.assertEqual(caught.exception.line, line)
            self.assertIn(f"line {line}", str(caught.exception))

    def test_a_file_has_its_name(self):
        Path("bad.toml").write_text('board = "2x2"\npeaces = 1\n')
        self.assertRaisesRegex(tessera.InputError, "^bad.toml:2: ", tessera.load, "bad.toml")

    def test_values(self):
        soma = tessera.load("soma.toml")
        for call in (
            lambda: tessera.count(soma, symmetry="some"),
            lambda: tessera.count(soma, timeout=float("nan")),
            lambda: tessera.count(soma, threads=-1),
            lambda: tessera.count(soma.leave((2**40, 0))),
            lambda: tessera.count(soma.leave((1,))),
            lambda: tessera.count(dataclasses.replace(soma, pinned=[tessera.Placement(99, [])])),
            lambda: next(tessera.solve(tessera.ExactCover(["a"], 1, [[7]]))),
            lambda: str(tessera.Solution(soma, [tessera.Placement(-1, [(0, 0)])])),
            lambda: tessera.make_puzzle("2x2", "hexiamonds"),
            lambda: sudoku.solve([[9] * 4] * 4),
            lambda: sudoku.solve([[0] * 3] * 4),
            lambda: sudoku.solve(sudoku.with_rules(4, sudoku.Rule("odd", [(4, 4)]))),
            lambda: sudoku.rate("." * 16),
            lambda: sudoku.solve_all(["1.3..4.2....43..", ""]),
            lambda: next(sudoku.generate(variant="samurai")),
        ):
            self.assertRaises(tessera.InputError, call)

    def test_types(self):
        self.assertRaises(TypeError, tessera.count, "soma.toml")
        self.assertRaises(TypeError, tessera.smallest_square, None)
        self.assertRaises(TypeError, tessera.smallest_square, 5)
        self.assertRaises(TypeError, tessera.count, tessera.load("soma.toml"), time_limit=1)


class Stopping(unittest.TestCase):
    def test_a_timeout_gives_the_lower_bound(self):
        found = []
        with self.assertRaises(tessera.CutShort) as caught:
            found.extend(sudoku.solutions("." * 81, timeout=0.1))
        self.assertEqual(caught.exception.lower_bound, len(found))
        self.assertRaises(tessera.CutShort, tessera.count, endless(), timeout=0.1)

    def test_dropping_an_iterator_ends_its_thread(self):
        before = set(os.listdir("/proc/self/task"))
        solutions = tessera.solve(endless(), threads=2)
        next(solutions)
        self.assertTrue(set(os.listdir("/proc/self/task")) - before)
        del solutions
        # The system may list a thread for a moment after it was joined.
        for _ in range(500):
            if not (left := set(os.listdir("/proc/self/task")) - before):
                break
            time.sleep(0.01)
        self.assertFalse(left)

    def test_progress_may_raise(self):
        def report(progress):
            self.assertIs(threading.current_thread(), threading.main_thread())
            raise LookupError(progress.nodes)

        self.assertRaises(LookupError, tessera.count, endless(), progress=report, threads=2)
        self.assertEqual(tessera.count(tessera.load("soma.toml"), progress=repr), 11520)

    def test_ctrl_c_while_another_thread_runs(self):
        # That thread can say "ready" only if the search has released the GIL.
        ready = "threading.Timer(0.3, lambda: print('ready', flush=True)).start()"
        # A shell starts its background jobs with SIGINT ignored.
        listen = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)"
        for call in (f"tessera.count({ENDLESS})", f"for _ in tessera.solve({ENDLESS}): pass",
                     "tessera.sudoku.count('.' * 81)"):
            with script(f"{listen}\n{ready}\n{call}") as child:
                self.addCleanup(child.kill)
                child.stdout.readline()
                child.send_signal(signal.SIGINT)
                self.assertIn("KeyboardInterrupt", child.communicate(timeout=60)[1])

    def test_a_script_ends_with_searches_unfinished(self):
        source = f"""
kept = tessera.solve({ENDLESS})
next(kept)
threading.Thread(target=lambda: sum(1 for _ in tessera.solve({ENDLESS})), daemon=True).start()
time.sleep(0.2)
"""
        with script(source) as child:
            self.assertEqual((child.communicate(timeout=60), child.returncode), (("", ""), 0))
