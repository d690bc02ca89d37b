#!/usr/bin/env python3
"""Race ispy against other Pythons on the benchmarks whose names contain one of the given words.

The interpreters take turns, and the best run of each counts. `speed` is the peer's time over
ispy's, and `memory` is ispy's peak over the peer's. ispy must print what the first peer prints.
"""
import argparse
import os
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import geometric_mean
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
BUILD = HERE.parents[1] / "build"
START_UP_RUNS = 500


class Result(NamedTuple):
    seconds: float
    kilobytes: int
    output: bytes


def run_once(command, cpu):
    environment = {name: value for name, value in os.environ.items()
                   if not name.startswith("PYTHON")} | {"LC_ALL": "C.UTF-8"}
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as output:
        done = subprocess.run([BUILD / "measure", *command], cwd=folder, env=environment,
                              stdin=subprocess.DEVNULL, stdout=output, stderr=subprocess.PIPE)
        if done.returncode != 0:
            return None
        wall, processor, kilobytes = done.stderr.split()[-3:]
        output.seek(0)
        return Result(float(processor if cpu else wall), int(kilobytes), output.read())


def race(interpreters, arguments, runs, cpu):
    """Each interpreter's best result, or None where it failed."""
    turns = [[run_once([*interpreter, *arguments], cpu) for interpreter in interpreters]
             for _ in range(runs)]
    return [min(results) if all(results) else None for results in zip(*turns)]


def long_source():
    """50,000 lines of definitions, which take long to compile and no time to run."""
    return "".join(f"""\
def function_{n}(items, limit={n}):
    total = 0
    for index, item in enumerate(items):
        if item.size > limit and index % {n % 9 + 2} == 0:
            total += item.weight * {n}.5 - len(item.name)
        elif item.name in ("alpha", "beta_{n}"):
            print(f"{{index}}: {{item.name!r}}", [part for part in item.parts if part])
    return {{"total": total, "limit": limit}}


""" for n in range(5000))


def benchmarks(scratch):
    """The groups of programs, by name."""
    (scratch / "start_up.py").write_text("")
    (scratch / "compile.py").write_text(long_source())
    return {"kernels": sorted(HERE.glob("kernels/*.py")),
            "programs": sorted(HERE.glob("programs/*.py")),
            "held_out": sorted(HERE.glob("held_out/*.py")),
            "start_up": [scratch / "start_up.py"], "compile": [scratch / "compile.py"]}


def ratio_cells(ratios):
    return "".join(f" | {pair[0]:6.2f}x {pair[1]:6.2f}" if pair else f" | {'-':>14}"
                   for pair in ratios)


def compare_speed(title, paths, interpreters, options):
    """Print one group's table. Return whether ispy ran each program correctly."""
    print(f"\n{title:24}{'ms':>9}{'MB':>7}" + " |   speed memory" * (len(interpreters) - 1))
    runs = START_UP_RUNS if title == "start_up" else options.runs
    rows = []
    for path in paths:
        ours, *peers = race(interpreters, [path, str(options.scale)], runs, options.cpu)
        if not ours or (peers[0] and peers[0].output != ours.output):
            print(f"{path.stem:24}{'DIFFERENT OUTPUT' if ours else 'FAILED':>16}")
            continue
        rows.append([(peer.seconds / ours.seconds, ours.kilobytes / peer.kilobytes)
                     if peer and peer.output == ours.output else None for peer in peers])
        print(f"{path.stem:24}{ours.seconds * 1000:9.2f}{ours.kilobytes / 1024:7.1f}"
              + ratio_cells(rows[-1]), flush=True)
    if len(rows) > 1:
        means = [[geometric_mean(ratios) for ratios in zip(*filter(None, column))]
                 for column in zip(*rows)]
        print(f"{'geometric mean':40}" + ratio_cells(means))
    return len(rows) == len(paths)


def compare_growth(title, paths, interpreters, options):
    """Print how many times longer each interpreter takes on ten times the input.

    Start-up is left out, or the slower starter would seem to grow less.
    """
    print(f"\n{title:24}    ispy   peers")
    starts = race(interpreters, ["-c", "pass"], 20, options.cpu)
    rows = []
    for path in paths:
        small, large = (race(interpreters, [path, str(scale)], options.runs, options.cpu)
                        for scale in (options.scale, options.scale * 10))
        rows.append([a and b and (b.seconds - start.seconds) / (a.seconds - start.seconds)
                     for a, b, start in zip(small, large, starts)])
        print(f"{path.stem:24}" + "".join(f"{times:8.1f}" if times else "       -"
                                          for times in rows[-1]), flush=True)
    print(f"{'geometric mean':24}"
          + "".join(f"{geometric_mean(column):8.2f}" for column in zip(*filter(all, rows))))
    return True


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*", metavar="WORD")
    parser.add_argument("--ispy", default=BUILD / "ispy")
    parser.add_argument("--peer", action="append", required=True, metavar="COMMAND",
                        help="such as 'env PYTHON_JIT=1 python3'; may be repeated")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--scale", type=int, default=1, help="multiplies each program's input")
    parser.add_argument("--growth", action="store_true", help="compare with ten times the input")
    parser.add_argument("--cpu", action="store_true", help="use CPU time, for a busy machine")
    options = parser.parse_intermixed_args()

    interpreters = [[os.path.abspath(options.ispy)], *map(shlex.split, options.peer)]
    for number, peer in enumerate(options.peer, 1):
        print(f"peer {number}: {peer}")
    compare = compare_growth if options.growth else compare_speed
    correct = True
    with tempfile.TemporaryDirectory() as scratch:
        for title, paths in benchmarks(Path(scratch)).items():
            chosen = [path for path in paths
                      if any(word in f"{title}/{path.stem}" for word in options.words or [""])]
            if chosen:
                correct &= compare(title, chosen, interpreters, options)
    return correct


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
