"""Programs with their expected output: NAME.py beside NAME.out, in tests/AREA and examples.

NAME.prompt.out, if there is one, is the output when the file is typed at the prompt.
A line `# options: ...` gives ispy's options, and `# unsanitized: why` skips sanitizer builds.
Files in subfolders, and those whose names start with `_`, are there to be imported.
"""
import re
import shlex
from functools import partial

from .process import ROOT, Failure, Skip, expect, ispy, run, sanitized

NOT_AREAS = ("bench", "driver", "fuzz", "harness")
MEMORY_CAP_KB = 2 * 1024 * 1024


def directive(path, name):
    found = re.search(rf"(?m)^# {name}: (.*)$", path.read_text("latin-1"))
    return found[1] if found else ""


def capped(path, command):
    # AddressSanitizer reserves terabytes of address space, so it cannot start under a cap.
    if path.parent.name != "limits" or sanitized():
        return command
    return ["sh", "-c", f'ulimit -v {MEMORY_CAP_KB} && exec "$@"', "sh", *command]


def check(path, expected, typed=False):
    if not expected.exists():
        raise Failure(f"no {expected.name}: record it with tests/run.py --record")
    if sanitized() and (reason := directive(path, "unsanitized")):
        raise Skip(reason)
    command = [ispy(), *shlex.split(directive(path, "options"))]
    if typed:
        output = run([*command, "-q", "-i"], stdin=path.read_text("utf-8"))
    else:
        output = run(capped(path, [*command, path]))
    expect(expected.read_bytes().decode(errors="backslashreplace"), output)


def record(python, path):
    path.with_suffix(".out").write_bytes(run(capped(path, [python, path])).encode())


def collect():
    for path in sorted([*ROOT.glob("tests/*/[!_]*.py"), *ROOT.glob("examples/*.py")]):
        if path.parent.name in NOT_AREAS:
            continue
        name = str(path.relative_to(ROOT))
        yield name, partial(check, path, path.with_suffix(".out"))
        if (typed := path.with_suffix(".prompt.out")).exists():
            yield f"{name} (prompt)", partial(check, path, typed, typed=True)
