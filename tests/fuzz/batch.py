"""Runs generated programs, in the interpreter under test: `ispy batch.py FILE`.

The programs are separated by form feeds, and so are their outputs. Each gets fresh globals.
"""
import gc
import sys

CALLS_ALLOWED = 80
LINES_ALLOWED = 400


def run(source):
    lines = []
    calls = 0

    def show(*values):
        if len(lines) < LINES_ALLOWED:
            lines.append(" ".join([repr(value) for value in values]))
        return values[-1]

    def tick():
        """This starts every generated function and precedes each yield, so recursion ends."""
        nonlocal calls
        calls += 1
        if calls > CALLS_ALLOWED:
            raise TimeoutError("out of calls")

    try:
        exec(source, {"__name__": "generated", "show": show, "tick": tick})
    except Exception as error:
        lines.append(f"uncaught {error!r}")
    print("\n".join(lines), end="\n\f", flush=True)


# The moment of a collection would show, through __del__ and suspended generators.
gc.disable()
sys.stderr = open("/dev/null", "w")
with open(sys.argv[1], encoding="utf-8") as file:
    for number, program in enumerate(file.read().split("\f")):
        run(program)
        if number % 50 == 49:
            gc.collect()
