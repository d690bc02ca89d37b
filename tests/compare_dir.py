"""Check that ispy has each name in dir() of CPython's builtins and built-in types.

    python3 tests/compare_dir.py build/ispy             against the recorded names
    python3 tests/compare_dir.py --record python3.15    record them again

A name may be missing only if the "Missing names" table in docs/language.md lists it.
"""
import argparse
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
RECORD = ROOT / "tests/classes/cpython_names.txt"

# Prints a line for builtins, and one for each type with the names that its base does not have.
PROBE = """
import builtins, types
classes = [value for value in vars(builtins).values() if isinstance(value, type)]
classes += [getattr(types, name) for name in types.__all__ if name.endswith("Type")]
classes += [types.GenericAlias, types.SimpleNamespace]
views = {}.keys(), {}.values(), {}.items()
classes += map(type, views)
classes += [type(iter(each)) for each in (*views, [], (), set(), range(0), "a", b"", bytearray())]
print("builtins", *dir(builtins))
for name, each in sorted({each.__name__: each for each in classes}.items()):
    inherited = {name for base in each.__bases__ for name in dir(base)}
    print(name, *sorted(set(dir(each)) - (inherited if BRIEF else set())))
"""


def probe(interpreter, brief):
    command = [interpreter, "-c", f"BRIEF = {brief}\n{PROBE}"]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def parse(text):
    return {owner: set(names) for owner, *names in map(str.split, text.splitlines())}


def documented():
    """The (owner, name) pairs in the table, whose first two columns hold words in backquotes."""
    section = (ROOT / "docs/language.md").read_text().partition("## Missing names")[2]
    rows = [line.split("|")[1:3] for line in section.partition("\n## ")[0].splitlines()
            if line.startswith("| `")]
    return {(owner, name) for owners, names in rows for owner in re.findall("`(.+?)`", owners)
            for name in re.findall("`(.+?)`", names)}


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("interpreter")
    parser.add_argument("--record", action="store_true", help="take the interpreter for CPython")
    options = parser.parse_args()
    if options.record:
        RECORD.write_text(probe(options.interpreter, brief=True))
        return 0

    found, listed = parse(probe(options.interpreter, brief=False)), documented()
    missing = {(owner, name) for owner, names in parse(RECORD.read_text()).items()
               for name in names - found.get(owner, names)}
    for owner, name in sorted(missing ^ listed):
        fault = "is missing, and not listed" if (owner, name) in missing else "need not be listed"
        print(f"{owner}.{name} {fault}")
    return 1 if missing - listed else 0


if __name__ == "__main__":
    sys.exit(main())
