"""Times the solver of variant sudoku on one thread, beside a peer given as a command."""

import argparse
import csv
import shlex
import statistics
import sys
import tempfile
from collections.abc import Sequence

from timing import DATA, PROGRAMS, cost_of, print_table, run

FOLDER = DATA / "sudoku" / "variants"
SOLVE = [str(PROGRAMS / "tessera"), "sudoku", "solve", "--threads", "1"]
TIMER = [str(PROGRAMS.parent / "bench" / "variant_times")]


def milliseconds_of(command: Sequence[str], answers: Sequence[str]) -> list[float]:
    """Each puzzle's time, from a command that must give the right answers."""
    result = run([*command, str(FOLDER / "puzzles.jsonl")], timeout=3600)
    lines = [line.split("\t") for line in result.out.splitlines()]
    if [line[0] for line in lines] != list(answers):
        sys.exit(f"{shlex.join(command)} gave other answers: {result.err}")
    return [float(line[1]) for line in lines]


def compare(names: Sequence[str], ours: Sequence[float], theirs: Sequence[float]) -> None:
    def row(label: str, own: float, other: float) -> list[str]:
        return [label, f"{own:,.2f}", f"{other:,.1f}", f"{other / own:.1f}"]

    each = list(zip(names, ours, theirs))
    closest = sorted((one for one in each if one[2] > 10), key=lambda one: one[2] / one[1])
    print_table([
        ["Milliseconds", "tessera", "Peer", "Ratio"],
        row(f"All {len(each)}", sum(ours), sum(theirs)),
        row("Median time", statistics.median(ours), statistics.median(theirs)),
        ["Median ratio", "", "", f"{statistics.median(b / a for _, a, b in each):.1f}"],
        row(*max(each, key=lambda one: one[1])),
        *(row(*one) for one in closest[:3]),
    ])


def try_unsolved(limit: int) -> None:
    rows = [["Line of unsolved.jsonl", "Answer", "Seconds", "Peak MB"]]
    for number, line in enumerate((FOLDER / "unsolved.jsonl").read_text().splitlines(), 1):
        with tempfile.NamedTemporaryFile("w") as file:
            print(line, file=file, flush=True)
            cost = cost_of([*SOLVE, file.name], limit)
        answer = "not finished" if cost.out is None else cost.out.strip()
        rows.append([str(number), answer, f"{cost.cpu_seconds:.1f}", f"{cost.megabytes:.0f}"])
    print_table(rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--peer", metavar="COMMAND",
        help="given a file of puzzles, prints a line for each: its solution, none or multiple, "
        "a tab, and the milliseconds taken (default: the times recorded in expected.tsv)",
    )
    parser.add_argument(
        "--unsolved", type=int, metavar="SECONDS",
        help="instead, try each of the unsolved puzzles for so long",
    )
    options = parser.parse_args()
    if not FOLDER.exists():
        sys.exit(f"{FOLDER} is absent; set TESSERA_DATA")
    if options.unsolved:
        try_unsolved(options.unsolved)
        return

    with open(FOLDER / "expected.tsv", newline="") as file:
        expected = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    answers = [row["answer"] for row in expected]
    theirs = [float(row["iss_ms"]) for row in expected]
    if options.peer:
        theirs = milliseconds_of(shlex.split(options.peer), answers)
    compare([row["name"] for row in expected], milliseconds_of(TIMER, answers), theirs)
    whole = cost_of([*SOLVE, str(FOLDER / "puzzles.jsonl")], 600)
    print(f"\nThe command on the whole file: {whole.cpu_seconds:.2f} s, {whole.megabytes:.0f} MB")


if __name__ == "__main__":
    main()
