#!/usr/bin/env python3
"""Look for generated programs on which ispy, `ispy -X plain` and CPython disagree.

The first few that are found are cut down to the lines that matter, and printed.
"""
import argparse
import difflib
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import identities
import statements

HERE = Path(__file__).resolve().parent
BATCH_SIZE = 100
MODELS = ("textbook", "2.7", "3.8", "3.11", "3.12", "3.14", "3.15")


def run(command, text, seconds):
    """The output, and a note of the ending if that was not a success."""
    with tempfile.NamedTemporaryFile("w", suffix=".py", encoding="utf-8") as file:
        file.write(text)
        file.flush()
        try:
            done = subprocess.run([*command, file.name], capture_output=True, timeout=seconds)
        except subprocess.TimeoutExpired as timeout:
            return (timeout.stdout or b"").decode(errors="replace"), "timed out"
    ending = f"exit status {done.returncode}" if done.returncode else ""
    return done.stdout.decode(errors="replace"), ending


class Behaviour:
    """Programs from statements.py, many to a process."""
    generate = staticmethod(statements.generate)

    def __init__(self, ispy, python):
        self.commands = [[ispy], [ispy, "-X", "plain"]] + ([[python]] if python else [])

    def outputs(self, command, programs, seed):
        outputs = []
        while rest := programs[len(outputs):]:
            output, ending = run([*command, HERE / "batch.py"], "\f".join(rest), 5 + len(rest) / 4)
            outputs += output.split("\f")[:-1]
            if ending and len(outputs) == len(programs):  # such as a leak, found at exit
                outputs[-1] += ending
            elif len(outputs) < len(programs):
                outputs.append(ending or "stopped")
        return outputs


class Identity:
    """Programs from identities.py. Exact mode lasts, so each needs a process of its own."""
    generate = staticmethod(identities.generate)

    def __init__(self, ispy):
        self.commands = [[ispy], [ispy, "-X", "plain"]]

    def outputs(self, command, programs, seed):
        return [self.labelled(*run([*command, "--model", MODELS[number % len(MODELS)]], text, 20))
                for number, text in enumerate(programs, seed)]

    @staticmethod
    def labelled(output, ending):
        labels = {}
        return re.sub(r"@\d+", lambda at: f"@{labels.setdefault(at[0], len(labels))}",
                      output) + ending


def results(kind, programs, seed):
    """For each program, its output under each command."""
    return list(zip(*(kind.outputs(command, programs, seed) for command in kind.commands)))


def is_fault(outputs):
    return len(set(outputs)) > 1 or re.search(r"exit status|timed out|SyntaxError", outputs[0])


def simplifications(lines, at):
    """Shorter programs: without a statement, without its heading, or with less in brackets."""
    def margin(line):
        return len(line) - len(line.lstrip())

    line, end = lines[at], at + 1
    while end < len(lines) and margin(lines[end]) > margin(line):
        end += 1
    yield lines[:at] + lines[end:]
    if end > at + 1:
        body = [inner[4:] for inner in lines[at + 1:end]]
        yield lines[:at] + body + lines[end:]
        if line.strip() == "try:":
            yield lines[:at] + body + lines[end + 2:]
    elif line.strip() != "pass":
        yield lines[:at] + [" " * margin(line) + "pass"] + lines[end:]
        for group in re.finditer(r"[\w.]*\([^()]*\)", line):
            yield lines[:at] + [line[:group.start()] + "1" + line[group.end():]] + lines[end:]


def reduce(kind, text, seed):
    def symptom(lines):
        outputs = results(kind, ["\n".join(lines) + "\n"], seed)[0]
        # A shorter program that fails in a new way would lead to some other fault.
        endings = [re.findall(r"exit status.*|timed out|uncaught \w+", output)
                   for output in outputs]
        only_order = len({tuple(sorted(output.split("\n"))) for output in outputs}) == 1
        return [outputs.index(output) for output in outputs], endings, only_order

    lines = text.splitlines()
    wanted, before = symptom(lines), None
    while lines != before:
        before, at = lines, 0
        while at < len(lines):
            shorter = next((candidate for candidate in simplifications(lines, at)
                            if symptom(candidate) == wanted), None)
            lines, at = (shorter, at) if shorter else (lines, at + 1)
    return "\n".join(lines) + "\n"


def report(kind, text, seed, shows_program):
    first, *others = results(kind, [text], seed)[0]
    print(f"seed {seed}:", text if shows_program else "", sep="\n" * shows_program)
    for command, output in zip(kind.commands[1:], others):
        changes = [line[:160] for line in difflib.unified_diff(
            output.split("\n"), first.split("\n"), n=0, lineterm="")][3:]
        if changes:
            print(f"  - {' '.join(command)}, + default", *changes[:4], sep="\n    ")
    if all(output == first for output in others):
        print("  " + first[-200:])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ispy", default=os.environ.get("ISPY", str(HERE / "../../build/ispy")))
    parser.add_argument("--python", help="a CPython 3.15 to compare with")
    parser.add_argument("--identity", action="store_true", help="programs about `is` and id()")
    parser.add_argument("--seed", type=int, default=0, help="of the first program")
    parser.add_argument("--count", type=int, default=1000)
    parser.add_argument("--reduce", type=int, default=1, help="how many findings to cut down")
    options = parser.parse_args()

    kind = Identity(options.ispy) if options.identity else Behaviour(options.ispy, options.python)
    faults, end = 0, options.seed + options.count
    for start in range(options.seed, end, BATCH_SIZE):
        seeds = range(start, min(start + BATCH_SIZE, end))
        programs = [kind.generate(seed) for seed in seeds]
        for seed, text, outputs in zip(seeds, programs, results(kind, programs, start)):
            if is_fault(outputs):
                faults += 1
                reduces = faults <= options.reduce
                report(kind, reduce(kind, text, seed) if reduces else text, seed, reduces)
    print(f"{options.count} programs, {faults} with a difference")
    return faults == 0


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
