"""The wording of failures and summaries."""

from . import (BLANKLINE_MARKER, DONT_ACCEPT_BLANKLINE, REPORT_CDIFF, REPORT_NDIFF, REPORT_UDIFF,
               DocTest, Example, TestResults, _indented)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_DIVIDER = "*" * 70


def docstring_line(owner: Any, filename: str | None) -> int | None:
    """The line, from 0, of the first string after the start of a module, class or function."""
    import re
    try:
        with open(filename or "", errors="replace") as file:
            lines = file.readlines()
    except OSError:
        return None

    def find(pattern: str, start: int | None) -> int | None:
        rest = () if start is None else range(start, len(lines))
        return next((at for at in rest if re.match(pattern, lines[at])), None)

    if isinstance(owner, str) or owner.__doc__ is None:
        return None
    if isinstance(owner, type):
        start = find(rf"\s*class\s+{owner.__name__}\b", 0)
    else:
        for wrapper_field in "fget", "func", "__func__":
            owner = getattr(owner, wrapper_field, owner)
        while hasattr(owner, "__wrapped__"):
            owner = owner.__wrapped__
        start = owner.__code__.co_firstlineno - 1 if hasattr(owner, "__code__") else 0
    return find(r"""(.*:)?\s*\w*["']""", start)


def heading(test: DocTest, example: Example) -> str:
    start = test.lineno
    line = "?" if start is None else start + example.lineno + 1
    place = f'File "{test.filename}", line {line}' if test.filename \
        else f"Line {example.lineno + 1}"
    return f"{_DIVIDER}\n{place}, in {test.name}\nFailed example:\n{_indented(example.source)}"


def traceback_of(error: BaseException) -> str:
    from traceback import format_exception
    return "".join(format_exception(error))


def difference(want: str, got: str, flags: int) -> str:
    if not flags & DONT_ACCEPT_BLANKLINE:
        got = "".join(line if line.strip(" ") != "\n" else BLANKLINE_MARKER + "\n"
                      for line in got.splitlines(keepends=True))
    sides = want.splitlines(keepends=True), got.splitlines(keepends=True)
    if flags & REPORT_NDIFF or flags & (REPORT_UDIFF | REPORT_CDIFF) and min(map(len, sides)) > 2:
        import difflib
        if flags & REPORT_UDIFF:
            kind, lines = "unified diff with -expected +actual", difflib.unified_diff(*sides, n=2)
        elif flags & REPORT_CDIFF:
            kind = "context diff with expected followed by actual"
            lines = difflib.context_diff(*sides, n=2)
        else:
            kind, lines = "ndiff with -expected +actual", difflib.ndiff(*sides)
        file_names = 0 if kind.startswith("ndiff") else 2
        return f"Differences ({kind}):\n" + _indented("".join(list(lines)[file_names:]))
    return "".join(f"{title}:\n{_indented(text)}" if text else f"{title} nothing\n"
                   for title, text in (("Expected", want), ("Got", got)))


def _counted(count: int, noun: str, width: int = 1) -> str:
    return f"{count:{width}} {noun}{'s' * (count != 1)}"


def print_summary(counts: dict[str, tuple[int, int]], total: TestResults, verbose: bool) -> None:
    empty, passed, failed = [], [], []
    for name, (failures, tries) in sorted(counts.items()):
        if failures:
            failed.append(f" {failures:3} of {tries:3} in {name}")
        elif tries:
            passed.append(f" {_counted(tries, 'test', 3)} in {name}")
        else:
            empty.append("    " + name)
    for lines, title in (empty, "had no tests"), (passed, "passed all tests"):
        if verbose and lines:
            print(f"{_counted(len(lines), 'item')} {title}:", *lines, sep="\n")
    if failed:
        print(_DIVIDER, f"{_counted(len(failed), 'item')} had failures:", *failed, sep="\n")
    if verbose:
        print(f"{_counted(total.attempted, 'test')} in {_counted(len(counts), 'item')}.")
        print(f"{total.attempted - total.failed} passed"
              + f" and {total.failed} failed" * bool(failed) + ".")
    skipped = f" and {_counted(total.skipped, 'skipped test')}" if total.skipped else ""
    print(f"***Test Failed*** {_counted(total.failed, 'failure')}{skipped}." if failed
          else "Test passed.")
