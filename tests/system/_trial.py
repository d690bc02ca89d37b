"""Runs lines of Python one by one, and prints what each gives or raises."""
import sys


def trial(lines, messages=True):
    names = sys._getframe(1).f_globals
    for line in filter(None, map(str.strip, lines.split("\n"))):
        try:
            code = compile(line, "<line>", "eval")
        except SyntaxError:
            code = compile(line, "<line>", "exec")
        try:
            print(line, "->", repr(eval(code, names)))
        except BaseException as error:
            print(line, "raises", type(error).__name__, error if messages else "")


def write(path, text):
    import os
    os.makedirs(os.path.dirname(path) or ".", exist_ok=True)
    with open(path, "wb" if isinstance(text, bytes) else "w") as file:
        file.write(text)
