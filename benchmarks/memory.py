"""The resident memory of a whole `offhook run`, child processes included, against the calls that have finished.

    python benchmarks/memory.py text [--calls 1000]
    python benchmarks/memory.py audio [--minutes 30] [--jobs 3]

The agent is the sample clinic. On audio it is a child process with models of its own, so it is also shown apart.
"""

import argparse
import contextlib
import re
import signal
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from dataclasses import dataclass
from pathlib import Path

import psutil

from offhook.suite.loading import load_suite

ROWS = 10


@dataclass(frozen=True)
class Sample:
    at: float
    finished: int
    own_mb: float
    tree_mb: float
    is_placing: bool


def watch(options: list[str], stop_after_s: float | None) -> list[Sample]:
    command = [sys.executable, "-m", "offhook", "run", "--seed", "1", "--no-early-stop", *options]
    samples, finished, is_placing = [], 0, True
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as run:

        def count() -> None:
            nonlocal finished, is_placing
            for line in run.stdout:
                if done := re.search(r"\((\d+) of (\d+) done\)", line):
                    finished += 1
                    is_placing &= done[1] != done[2]

        threading.Thread(target=count, daemon=True).start()
        process, began = psutil.Process(run.pid), time.monotonic()
        while run.poll() is None:
            at = time.monotonic() - began
            with contextlib.suppress(psutil.NoSuchProcess):
                sizes = [one.memory_info().rss / 1e6 for one in (process, *process.children(recursive=True))]
                samples.append(Sample(at, finished, sizes[0], sum(sizes), is_placing))
            if stop_after_s and at > stop_after_s and is_placing:
                is_placing = False
                run.send_signal(signal.SIGTERM)
            time.sleep(0.25 if stop_after_s else 0.05)
    if run.returncode not in (0, 1, 3) or not finished:
        sys.exit(f"The run exited with {run.returncode} after {finished} calls.")
    return samples


def show(samples: list[Sample]) -> None:
    placing = [sample for sample in samples if sample.is_placing and sample.finished]
    print(f"{'seconds':>8} {'calls':>6} {'offhook MB':>11} {'with children':>14}   (medians of each tenth)")
    for row in range(ROWS):
        if part := placing[row * len(placing) // ROWS : (row + 1) * len(placing) // ROWS]:
            own, tree = statistics.median(s.own_mb for s in part), statistics.median(s.tree_mb for s in part)
            print(f"{part[-1].at:8.0f} {part[-1].finished:6} {own:11.1f} {tree:14.1f}")
    later = placing[len(placing) // 2 :]
    if len({sample.finished for sample in later}) > 1:
        slope = statistics.linear_regression([s.finished for s in later], [s.own_mb for s in later]).slope
        print(f"Over the second half, offhook grew by {slope * 1000:.1f} kB a call.")
    if placing:
        print(f"Peak while placing: {max(sample.tree_mb for sample in placing):.0f} MB.")
    if grading := [sample for sample in samples if not sample.is_placing]:
        peak, seconds = max(sample.tree_mb for sample in grading), grading[-1].at - grading[0].at
        print(
            f"Peak while grading and reporting on all {grading[-1].finished} calls: {peak:.0f} MB, in {seconds:.0f} s."
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("mode", choices=["text", "audio"])
    parser.add_argument("--calls", type=int, default=1000, help="on text; rounded up to a whole round of the patients")
    parser.add_argument("--minutes", type=float, default=30, help="on audio")
    parser.add_argument("--jobs", default="3")
    parser.add_argument("--out", type=Path, help="keep the run here")
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        options = ["--jobs", asked.jobs, "--out", str(asked.out or Path(scratch, "run"))]
        if asked.mode == "text":
            repeat = -(-asked.calls // len(load_suite().personas))
            show(watch([*options, "--to", "clinic:text", "--repeat", str(repeat)], None))
        else:
            show(watch([*options, "--to", "clinic", "--repeat", "1000"], asked.minutes * 60))


if __name__ == "__main__":
    main()
