"""Times the smallest square, whole process, for each family of cases, and checks the answers."""

import argparse
import json
import re
import shlex
import statistics
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from timing import DATA, PROGRAMS, ROOT, percentile, print_table, run, run_with_memory

OURS = [str(PROGRAMS / "tetris-optimizer")]
BASELINE = [str(ROOT / "build" / "bench" / "square_baseline")]
TWO_PIECES = "8888 0033"


@dataclass(frozen=True)
class Case:
    """A file of pieces, and its canonical square if that is known."""

    file: Path
    answer: str | None


def write_pieces(file: Path, masks: str) -> Path:
    """Writes 16-bit masks as a tetromino file."""
    blocks = []
    for mask in masks.split():
        cells = f"{int(mask, 16):016b}".replace("0", ".").replace("1", "#")
        blocks.append("".join(cells[at:at + 4] + "\n" for at in range(0, 16, 4)))
    file.write_text("\n".join(blocks))
    return file


def read_families(table: Path, folder: Path) -> dict[str, list[Case]]:
    """The cases of a table, by family, as files in `folder`."""
    families: dict[str, list[Case]] = {}
    for number, line in enumerate(table.read_text().splitlines()[1:]):
        family, masks, rows = line.split("\t")
        answer = None if rows == "?" else rows.replace("/", "\n") + "\n"
        file = write_pieces(folder / str(number), masks)
        families.setdefault(family, []).append(Case(file, answer))
    return families


def median_times(command: list[str], files: list[Path], runs: int) -> list[float]:
    """Each file's median time in ms. Python's own overhead would be most of a short run."""
    with tempfile.NamedTemporaryFile("r") as report:
        commands = [shlex.join([*command, str(file)]) for file in files]
        options = ["--shell=none", "--style=none", f"--runs={runs}", f"--export-json={report.name}"]
        subprocess.run(["hyperfine", *options, *commands], check=True, stderr=subprocess.DEVNULL)
        return [1000 * result["median"] for result in json.load(report)["results"]]


def peak_memory(case: Case) -> float:
    """Runs a case once, and ends the benchmark if the answer is wrong."""
    result, megabytes = run_with_memory([*OURS, str(case.file)])
    if result.status != 0 or case.answer not in (None, result.out):
        sys.exit(f"wrong answer:\n{case.file.read_text()}\n{result.out}{result.err}")
    return megabytes


def nodes_of(case: Case) -> int:
    """The nodes on one thread, which are the same on every run."""
    command = [str(PROGRAMS / "tessera"), "square", "--stats", "--threads", "1", str(case.file)]
    return int(re.findall(r"nodes (\d+)", run(command).err)[0])


def our_row(family: str, cases: list[Case], floor: Path, runs: int) -> list[str]:
    """Times a family, with the two-piece file among its cases so that both meet the same noise."""
    megabytes = max(peak_memory(case) for case in cases)
    files = [file for case in cases for file in (floor, case.file)]
    both = median_times(OURS, files, runs)
    unit, times = statistics.median(both[::2]), both[1::2]
    median, mean = statistics.median(times), statistics.mean(times)
    return [
        family, str(len(cases)), f"{unit:.2f}",
        f"{median:.2f} ({median / unit:.2f}x)", f"{mean:.2f} ({mean / unit:.2f}x)",
        f"{statistics.geometric_mean(times):.2f}",
        f"{percentile(times, 0.99):.1f}", f"{max(times):.1f}", f"{megabytes:.1f}",
        f"{sum(map(nodes_of, cases)):,}",
    ]


def rival_row(family: str, command: list[str], cases: list[Case], limit: float) -> list[str]:
    """One run of each case, given up after `limit` seconds."""
    results = [run([*command, str(case.file)], limit) for case in cases]
    right = [result.out == (case.answer or run([*OURS, str(case.file)]).out)
             for case, result in zip(cases, results)]
    times = [result.seconds if ok else limit for result, ok in zip(results, right)]
    shown = [percentile(times, share) for share in (0.5, 0.99, 1)]
    texts = [f"{1000 * time:.1f}" if time < limit else f"over {1000 * limit:.0f}" for time in shown]
    return [family, Path(command[0]).name, f"{sum(right)} of {len(cases)}", *texts]


def hard_exam(rivals: list[list[str]], folder: Path) -> None:
    """The audit's hardest file, without the last blank line that the 42 subject refuses."""
    source = DATA / "square" / "audit" / "hardexam.txt"
    if not source.exists():
        return
    file = folder / "hardexam"
    file.write_text(source.read_text().rstrip("\n") + "\n")
    ours = median_times(OURS, [file], 200)[0]
    rows = [["hardexam", "ms", "Ratio"], ["tetris-optimizer", f"{ours:.2f}", "1"]]
    for command in rivals:
        result = min((run([*command, str(file)], 60) for _ in range(2)), key=lambda r: r.seconds)
        is_right = result.out == source.with_suffix(".out").read_text()
        ratio = f"{1000 * result.seconds / ours:,.0f}" if is_right else "no answer"
        rows.append([Path(command[0]).name, f"{1000 * result.seconds:.0f}", ratio])
    print()
    print_table(rows)


def main() -> None:
    """Prints our table, the rivals' table and the audit's file."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", action="append", default=[], help="a command that takes a file")
    parser.add_argument("--cases", type=Path, default=ROOT / "bench" / "square_cases.tsv")
    parser.add_argument("--runs", type=int, default=5, help="runs of each case")
    parser.add_argument("--sample", type=int, default=8, help="cases a family for each rival")
    parser.add_argument("--limit", type=float, default=0.5, help="seconds a case for each rival")
    flags = parser.parse_args()
    rivals = [*map(shlex.split, flags.peer), BASELINE]

    with tempfile.TemporaryDirectory() as name:
        families = read_families(flags.cases, Path(name))
        floor = write_pieces(Path(name) / "two", TWO_PIECES)
        head = ["Family", "Files", "Two pieces", "Median", "Mean", "Geometric mean", "99%",
                "Worst", "MB", "Nodes"]
        print("Times are in ms.\n")
        print_table([head] + [our_row(*family, floor, flags.runs) for family in families.items()])
        if flags.sample == 0:
            return
        rows = [["Family", "Rival", "Solved", "Median", "99%", "Worst"]]
        for family, cases in families.items():
            sample = cases[::max(1, len(cases) // flags.sample)][:flags.sample]
            rows += [rival_row(family, command, sample, flags.limit) for command in rivals]
        print()
        print_table(rows)
        hard_exam(rivals, Path(name))


if __name__ == "__main__":
    main()
