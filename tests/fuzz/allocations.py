#!/usr/bin/env python3
"""Run programs on the sanitizer build with one allocation failing, and look for crashes and leaks.

A program may end with MemoryError, or with whatever follows from having caught it.
"""
import argparse
import os
import random
import re
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
NEVER = 2 ** 62
FAULT = re.compile(r"Sanitizer|runtime error:|ispy: leaked|Assertion `|SystemError")


def run(ispy, program, doomed):
    """The exit status and standard error."""
    with tempfile.TemporaryDirectory() as folder:
        try:
            done = subprocess.run([ispy, program], cwd=folder, timeout=60, stdin=subprocess.DEVNULL,
                                  stdout=subprocess.DEVNULL, stderr=subprocess.PIPE,
                                  env=os.environ | {"ISPY_FAIL_ALLOCATION": str(doomed),
                                                    "PYTHONHASHSEED": "0"})
        except subprocess.TimeoutExpired:
            return None, "still running"
    return done.returncode, done.stderr.decode(errors="replace")


def count_allocations(ispy, program):
    found = re.search(r"only (\d+) allocations", run(ispy, program, NEVER)[1])
    return int(found[1]) if found else 0


def sweep(ispy, program, numbers):
    """A description of each run that went wrong."""
    for doomed in numbers:
        status, errors = run(ispy, program, doomed)
        if status not in (0, 1, 120) or FAULT.search(errors):
            lines = [line for line in errors.splitlines()
                     if FAULT.search(line) or re.match(r" +#[0-5] ", line)]
            yield "\n    ".join([f"ISPY_FAIL_ALLOCATION={doomed} {program}: status {status}",
                                 *lines[:8]])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("programs", nargs="+", type=lambda name: Path(name).resolve())
    parser.add_argument("--ispy", default=HERE / "../../build/sanitize/ispy", type=os.path.abspath)
    parser.add_argument("--runs", type=int, default=50, help="the most for each program")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()

    chooser, runs, faults = random.Random(options.seed), 0, 0
    for program in options.programs:
        total = count_allocations(options.ispy, program)
        if not total:
            faults += 1
            print(f"{program}: does not finish, or this is no sanitizer build")
        numbers = sorted(chooser.sample(range(1, total + 1), min(total, options.runs)))
        runs += len(numbers)
        for fault in sweep(options.ispy, program, numbers):
            faults += 1
            print(fault, flush=True)
    print(f"{runs} runs, {faults} with a crash or a leak")
    return faults == 0


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
