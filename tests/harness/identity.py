"""The cases of tests/identity/cases.json, each under every model, as a script and at the prompt.

A case has `source` lines, and expected lines under `script`, `repl` or `both`, keyed by
space-separated models. `*` is every other model, and null means the case does not apply.
With `ids`, lines that are only a number are compared as id1, id2, ... in order of appearance.
"""
import json
import re
import tempfile
from functools import partial

from .process import ROOT, expect, ispy, run


def expected_lines(case, mode, model):
    groups = case.get(mode) or case.get("both") or {}
    named = [lines for models, lines in groups.items() if model in models.split()]
    return named[0] if named else groups.get("*")


def label_ids(text):
    labels = {}
    return re.sub(r"(?m)^\d+$", lambda id: labels.setdefault(id[0], f"id{len(labels) + 1}"), text)


def check(case, mode, model, lines):
    source = "\n".join(case["source"]) + "\n"
    command = [ispy(), "--model", model]
    if mode == "repl":
        output = run([*command, "-q", "-i"], stdin=source)
    else:
        with tempfile.NamedTemporaryFile("w", encoding="utf-8", suffix=".py") as script:
            print(source, end="", file=script, flush=True)
            output = run([*command, script.name])
    expect("".join(line + "\n" for line in lines), label_ids(output) if case.get("ids") else output)


def collect():
    suite = json.loads((ROOT / "tests/identity/cases.json").read_bytes())
    for case in suite["cases"]:
        for model in suite["models"]:
            for mode in ("script", "repl"):
                if (lines := expected_lines(case, mode, model)) is not None:
                    yield (f"cases/{case['name']} ({model}, {mode})",
                           partial(check, case, mode, model, lines))
