"""Runs each line of a table in the caller's globals, and prints what it gives or raises."""
import sys


def without_addresses(text):
    first, *rest = text.split(" at 0x")
    return " at ?".join([first, *(part.lstrip("0123456789abcdef") for part in rest)])


def outcome(line, names):
    try:
        code = compile(line, "<table>", "eval")
    except SyntaxError:
        code = compile(line, "<table>", "exec")
    try:
        return repr(eval(code, names))
    except Exception as error:
        return f"{type(error).__name__}: {error}"


def show(table):
    names = sys._getframe(1).f_globals
    for line in table.strip().splitlines():
        print(line.strip(), "->", without_addresses(outcome(line.strip(), names)))
