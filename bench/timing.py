"""Times whole processes, for the benchmark scripts."""

import math
import os
import resource
import shlex
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PROGRAMS = ROOT / "build" / "bin"
DATA = Path(os.environ.get("TESSERA_DATA", ROOT.parent / "shared" / "data"))


@dataclass(frozen=True)
class Run:
    """One process from start to exit."""

    seconds: float
    status: int
    timed_out: bool
    out: str
    err: str


def run(command: Sequence[str], timeout: float = 600, stdin: Path | None = None) -> Run:
    """Runs a command without a shell, ending it and its children after `timeout` seconds."""
    expired = threading.Event()
    with (
        tempfile.TemporaryFile() as out,
        tempfile.TemporaryFile() as err,
        open(stdin or os.devnull, "rb") as source,
    ):
        def expire() -> None:
            expired.set()
            os.killpg(process.pid, signal.SIGKILL)

        timer = threading.Timer(timeout, expire)
        timer.start()
        try:
            started = time.perf_counter()
            process = subprocess.Popen(
                command, stdin=source, stdout=out, stderr=err, start_new_session=True
            )
            status = process.wait()
            seconds = time.perf_counter() - started
        finally:
            timer.cancel()
        out.seek(0)
        err.seek(0)
        texts = [stream.read().decode(errors="replace") for stream in (out, err)]
    return Run(seconds, status, expired.is_set(), *texts)


def run_with_memory(
    command: Sequence[str], timeout: float = 600, stdin: Path | None = None
) -> tuple[Run, float]:
    """The same under GNU time, with the peak resident memory in MB.

    A child's own figure from wait4 is never below its parent's, which would hide a small program.
    """
    with tempfile.NamedTemporaryFile("r") as report:
        result = run(["time", "--quiet", "-f", "%M", "-o", report.name, *command], timeout, stdin)
        return result, float(report.read() or "nan") / 1024


@dataclass(frozen=True)
class Cost:
    """What one process used. `out` is None if it was ended at its limit."""

    cpu_seconds: float
    megabytes: float
    out: str | None


def cost_of(command: Sequence[str], limit: int) -> Cost:
    """Measures processor time, which a busy machine changes least, up to `limit` seconds."""
    def used() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    before = used()
    result, megabytes = run_with_memory(["prlimit", f"--cpu={limit}", *command], 20 * limit)
    seconds = used() - before
    if result.status != 0 and seconds < 0.9 * limit:
        sys.exit(f"{shlex.join(command)}: status {result.status}, {result.err!r}")
    return Cost(seconds, megabytes, result.out if result.status == 0 else None)


def least_cost(command: Sequence[str], limit: int) -> Cost:
    """The best of the runs that fit in a second, and of at most five. Each must finish."""
    costs = [cost_of(command, limit)]
    while len(costs) < 5 and sum(cost.cpu_seconds for cost in costs) < 1:
        costs.append(cost_of(command, limit))
    if costs[0].out is None:
        sys.exit(f"{shlex.join(command)}: not finished in {limit} s")
    return min(costs, key=lambda cost: cost.cpu_seconds)


def percentile(values: Sequence[float], share: float) -> float:
    """The smallest value that at least this share of the values do not exceed."""
    return sorted(values)[max(0, math.ceil(share * len(values)) - 1)]


def print_table(rows: Sequence[Sequence[str]]) -> None:
    """Prints a Markdown table; the first row is its head."""
    widths = [max(map(len, column)) for column in zip(*rows)]
    for row in [rows[0], ["-" * width for width in widths], *rows[1:]]:
        print("| " + " | ".join(cell.ljust(width) for cell, width in zip(row, widths)) + " |")
