"""The examples in README.md, docs/ and examples/README.md, by the word after the code fence.

    pycon [OPTIONS]   a transcript, typed into a fresh prompt
    console           each `$ ` line is run by the shell, with ispy on the PATH
    python NAME.py    saved under that name for the console blocks below it
    c NAME.c          a whole file, which must compile

Output includes stderr. In the expected output, `...` stands for any text.
"""
import re
import shlex
import tempfile
from functools import partial
from pathlib import Path

from .process import ROOT, difference, ispy, run

FENCE = re.compile(r"^```(\w+) *([^\n]*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
TYPED = re.compile(r"^>>>.*\n(?:\.\.\.(?: .*)?\n)*", re.MULTILINE)
COMMAND = re.compile(r"^\$ (.*)\n", re.MULTILINE)


def expect_like(expected, actual):
    expected, actual = (re.sub(r"(?m) +$", "", text).strip("\n") for text in (expected, actual))
    pattern = ".*".join(map(re.escape, expected.split("...")))
    if not re.fullmatch(pattern, actual, re.DOTALL):
        raise difference(expected, actual)


def check_transcript(options, text):
    typed = "".join(line[4:] + "\n" for lines in TYPED.findall(text) for line in lines.splitlines())
    output = run([ispy(), *shlex.split(options), "-u", "-q", "-i"], stdin=typed, merge=True)
    expect_like(TYPED.sub("", text), re.sub(r"(?m)^(>>> |\.\.\. )+", "", output))


def check_commands(files, text):
    with tempfile.TemporaryDirectory() as folder:
        for name, source in files.items():
            Path(folder, name).write_text(source, "utf-8")
        Path(folder, "examples").symlink_to(ROOT / "examples")
        Path(folder, "build").mkdir()
        Path(folder, "build/ispy").symlink_to(ispy())
        script = ['export PATH="$PWD/build:$PATH" PYTHONUNBUFFERED=1', *COMMAND.findall(text)]
        output = run(["sh", "-c", "\n".join(script)], folder=folder, merge=True, check=False)
    expect_like(COMMAND.sub("", text), output)


def check_compiles(text):
    run(["cc", "-fsyntax-only", "-Wall", "-Werror", "-D_GNU_SOURCE", f"-I{ROOT}", "-xc", "-"],
        stdin=text)


def collect():
    for path in sorted([*ROOT.glob("README.md"), *ROOT.glob("docs/*.md"),
                        *ROOT.glob("examples/*.md")]):
        page, files = path.read_text("utf-8"), {}
        for fence in FENCE.finditer(page):
            language, rest, text = fence.groups()
            line = page.count("\n", 0, fence.start()) + 1
            name = f"{path.relative_to(ROOT)}:{line}"
            if language == "python" and rest:
                files = files | {rest: text}
            elif language == "c" and rest:
                yield name, partial(check_compiles, text)
            elif language == "pycon":
                yield name, partial(check_transcript, rest, text)
            elif language == "console":
                yield name, partial(check_commands, files, text)
