#!/usr/bin/env python3
"""Run ispy's tests, or those whose names contain one of the given words."""
import argparse
import os
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from harness import documents, drivers, identity, programs
from harness.process import ROOT, Failure, Skip


def outcome(test):
    """The verdict on one test, and the reason for any verdict but a pass."""
    try:
        test()
    except Failure as failure:
        return "failed", str(failure)
    except Skip as skip:
        return "skipped", str(skip)
    return "passed", ""


def run_all(tests, jobs):
    counts = {"passed": 0, "failed": 0, "skipped": 0}
    pool = ThreadPoolExecutor(jobs)
    try:
        for name, (verdict, reason) in zip(tests, pool.map(outcome, tests.values())):
            counts[verdict] += 1
            if verdict != "passed":
                print(f"{verdict.upper()} {name}", *reason.splitlines(), sep="\n    ", flush=True)
    finally:
        pool.shutdown(cancel_futures=True)
    print(f"{counts['passed']} passed, {counts['failed']} failed")
    return counts["passed"] > 0 and counts["failed"] == 0


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*", metavar="WORD")
    parser.add_argument("--ispy", default=os.environ.get("ISPY", ROOT / "build/ispy"))
    parser.add_argument("--sanitized", action="store_true", help="the binary is a sanitizer build")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--record", metavar="PYTHON",
                        help="write the .out of each program given as a WORD, using this CPython")
    options = parser.parse_intermixed_args()

    # Tests and the programs they start learn both facts from the environment.
    os.environ["ISPY"] = os.path.abspath(options.ispy)
    if options.sanitized:
        os.environ["ISPY_SANITIZED"] = "1"

    # A shell starts a background job with SIGINT ignored, which the tests' ispy would inherit.
    signal.signal(signal.SIGINT, signal.default_int_handler)

    if options.record:
        for path in options.words:
            programs.record(options.record, Path(path).resolve())
        return True
    if not os.access(options.ispy, os.X_OK):
        raise Failure(f"cannot run {options.ispy}: build it with make")
    tests = {name: test
             for suite in (drivers, programs, documents, identity)
             for name, test in suite.collect()
             if not options.words or any(word in name for word in options.words)}
    return run_all(tests, options.jobs)


if __name__ == "__main__":
    try:
        sys.exit(0 if main() else 1)
    except Failure as failure:
        sys.exit(str(failure))
