"""Tests that drive the binary from outside: each unittest method in tests/driver/test_*.py."""
import ast
import re
import sys
from functools import partial

from .process import ROOT, Skip, run

FOLDER = ROOT / "tests/driver"


def check(name):
    report = run([sys.executable, "-m", "unittest", "-v", name],
                 folder=FOLDER, seconds=120, merge=True)
    if skipped := re.search(r"\.\.\. skipped (.*)", report):
        raise Skip(skipped[1])


def collect():
    for path in sorted(FOLDER.glob("test_*.py")):
        classes = [node for node in ast.parse(path.read_bytes()).body
                   if isinstance(node, ast.ClassDef)]
        names = [f"{path.stem}.{case.name}.{method.name}"
                 for case in classes for method in case.body
                 if isinstance(method, ast.FunctionDef) and method.name.startswith("test")]
        for name in names or [path.stem]:
            yield f"tests/driver/{name}", partial(check, name)
