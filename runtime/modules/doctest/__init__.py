"""Running the `>>>` examples in docstrings, and comparing their output with what is written.

Many programs run this on every start and have no failure, so that path imports next to nothing.
The wording of failures is in `_reports`, which loads on first use.
"""

import sys
from io import StringIO

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, Iterator

OPTIONFLAGS_BY_NAME: dict[str, int] = {}


def register_optionflag(name: str) -> int:
    return OPTIONFLAGS_BY_NAME.setdefault(name, 1 << len(OPTIONFLAGS_BY_NAME))


(DONT_ACCEPT_TRUE_FOR_1, DONT_ACCEPT_BLANKLINE, NORMALIZE_WHITESPACE, ELLIPSIS, SKIP,
 IGNORE_EXCEPTION_DETAIL, REPORT_UDIFF, REPORT_CDIFF, REPORT_NDIFF, REPORT_ONLY_FIRST_FAILURE,
 FAIL_FAST) = map(register_optionflag, """
    DONT_ACCEPT_TRUE_FOR_1 DONT_ACCEPT_BLANKLINE NORMALIZE_WHITESPACE ELLIPSIS SKIP
    IGNORE_EXCEPTION_DETAIL REPORT_UDIFF REPORT_CDIFF REPORT_NDIFF REPORT_ONLY_FIRST_FAILURE
    FAIL_FAST""".split())
BLANKLINE_MARKER, ELLIPSIS_MARKER = "<BLANKLINE>", "..."
_TRACEBACK_HEADINGS = "Traceback (most recent call last):", "Traceback (innermost last):"


class TestResults(tuple):
    failed = property(lambda self: self[0])
    attempted = property(lambda self: self[1])
    skipped: int

    def __new__(cls, failed: int, attempted: int, *, skipped: int = 0) -> "TestResults":
        counts: Any = failed, attempted
        results = super().__new__(cls, counts)
        results.skipped = skipped
        return results

    def __repr__(self) -> str:
        skipped = f", skipped={self.skipped}" if self.skipped else ""
        return f"TestResults(failed={self[0]}, attempted={self[1]}{skipped})"


def _ended(text: str) -> str:
    return text + "\n" if text and text[-1] != "\n" else text


class Example:
    def __init__(self, source: str, want: str, exc_msg: str | None = None, lineno: int = 0,
                 indent: int = 0, options: dict[int, bool] | None = None) -> None:
        self.source, self.want, self.exc_msg = _ended(source), _ended(want), exc_msg
        self.lineno, self.indent, self.options = lineno, indent, options or {}


class DocTest:
    owner: Any = None  # what the docstring belongs to, by which its line is found when needed

    def __init__(self, examples: list[Example], globs: dict, name: str, filename: str | None,
                 lineno: int | None, docstring: str) -> None:
        self.examples, self.globs, self.name = examples, globs.copy(), name
        self.filename, self._lineno, self.docstring = filename, lineno, docstring

    @property
    def lineno(self) -> int | None:
        from ._reports import docstring_line
        return self._lineno if self.owner is None else docstring_line(self.owner, self.filename)

    def __repr__(self) -> str:
        count = len(self.examples)
        return (f"<DocTest {self.name} from {self.filename}:{self.lineno} "
                f"({count or 'no'} example{'s' * (count != 1)})>")


def _expected_error(want: list[str]) -> str | None:
    """The message of a written traceback: all from the first line that starts with a word."""
    if want and want[0].rstrip() in _TRACEBACK_HEADINGS:
        for at, line in enumerate(want[1:], 1):
            if line[0].isalnum() or line[0] == "_":
                return "\n".join(want[at:]) + "\n"
    return None


def _directives(source: list[str], place: str) -> dict[int, bool]:
    options = {}
    for line in source:
        before, found, words = line.rpartition("doctest:")
        if found and before.rstrip().endswith("#") and "'" not in words and '"' not in words:
            for word in words.replace(",", " ").split():
                if word[0] not in "+-" or word[1:] not in OPTIONFLAGS_BY_NAME:
                    raise ValueError(f"{place} has an invalid option: {word!r}")
                options[OPTIONFLAGS_BY_NAME[word[1:]]] = word[0] == "+"
    return options


class DocTestParser:
    def get_doctest(self, string: str, globs: dict, name: str, filename: str | None,
                    lineno: int | None) -> DocTest:
        return DocTest(self.get_examples(string, name), globs, name, filename, lineno, string)

    def get_examples(self, string: str, name: str = "<string>") -> list[Example]:
        if ">>>" not in string:
            return []
        lines = string.expandtabs().split("\n") + [""]
        starts = [line.lstrip(" ")[:3] for line in lines]
        examples = []
        for first, start in enumerate(starts):
            if start != ">>>":
                continue
            middle = first + 1
            while starts[middle] == "...":
                middle += 1
            end = middle
            while starts[end] not in ("", ">>>"):
                end += 1
            example = self._read(lines, first, middle, end, name)
            code = example.source.lstrip(" ")
            if middle > first + 1 or code[:1] not in "#\n":
                examples.append(example)
        return examples

    def _read(self, lines: list[str], first: int, middle: int, end: int, name: str) -> Example:
        """The example whose source is lines[first:middle], and whose output follows up to `end`."""
        indent = lines[first].index(">")
        margin = " " * indent
        for at in range(first, end):
            line = lines[at]
            if at < middle and line[indent + 3:indent + 4].strip(" "):
                fault = f"lacks blank after {line[indent:indent + 3]}"
            elif not line.startswith(margin + "." if first < at < middle else margin):
                fault = "has inconsistent leading whitespace"
            else:
                continue
            raise ValueError(f"line {at + 1} of the docstring for {name} {fault}: {line!r}")
        source = [line[indent + 4:] for line in lines[first:middle]]
        want = [line[indent:] for line in lines[middle:end]]
        return Example("\n".join(source), "\n".join(want), _expected_error(want), first, indent,
                       _directives(source, f"line {first + 1} of the doctest for {name}"))


def _is_routine(value: Any) -> bool:
    """Whether it is a function, or a decorator's wrapper around one."""
    cls = type(value)
    return (hasattr(cls, "__get__") and not hasattr(cls, "__set__")
            or callable(value) and hasattr(value, "__wrapped__"))


def _members(owner: Any, module: Any) -> Iterator[tuple[str, Any]]:
    """What a module or class holds that has a docstring of its own to search."""
    is_class = isinstance(owner, type)
    if not is_class and not isinstance(owner, type(sys)):
        return
    for name, value in list(vars(owner).items()):
        if isinstance(value, (staticmethod, classmethod)):
            value = value.__func__
        if is_class and isinstance(value, property):
            yield name, value
        elif isinstance(value, type) or _is_routine(value):
            if module is None or getattr(value, "__module__", None) == module.__name__:
                yield name, value
    if not is_class:
        for name, value in getattr(owner, "__test__", {}).items():
            yield "__test__." + name, value


def _docstring(owner: Any) -> str:
    if isinstance(owner, type) and not isinstance(vars(owner).get("__doc__"), str):
        return ""  # a dataclass's is made on demand, at some cost, and has no examples
    return str(owner.__doc__ or "")


class DocTestFinder:
    def __init__(self, *, parser: DocTestParser = DocTestParser(), recurse: bool = True,
                 exclude_empty: bool = True) -> None:
        self._parser, self._recurse, self._exclude_empty = parser, recurse, exclude_empty

    def find(self, obj: Any, name: str | None = None, module: Any = None,
             globs: dict | None = None, extraglobs: dict | None = None) -> list[DocTest]:
        if module is None:
            module = obj if isinstance(obj, type(sys)) \
                else sys.modules.get(getattr(obj, "__module__", ""))
        if globs is None:
            globs = vars(module) if module else {}
        names = {"__name__": "__main__", **globs, **(extraglobs or {})}
        filename = getattr(module, "__file__", None) or getattr(module, "__name__", None)
        tests, seen = [], set()

        def visit(owner: Any, path: str) -> None:
            if id(owner) in seen:
                return
            seen.add(id(owner))
            text = owner if isinstance(owner, str) else _docstring(owner)
            if text or not self._exclude_empty:
                tests.append(self._parser.get_doctest(text, names, path, filename, None))
                tests[-1].owner = owner
            if self._recurse:
                for inner_name, inner in _members(owner, module or None):
                    visit(inner, f"{path}.{inner_name}")

        visit(obj, name or obj.__name__)
        return sorted(tests, key=lambda test: test.name)


def _matches_with_gaps(want: str, got: str) -> bool:
    if ELLIPSIS_MARKER not in want:
        return False
    head, *pieces, tail = want.split(ELLIPSIS_MARKER)
    at, end = len(head), len(got) - len(tail)
    if at > end or not (got.startswith(head) and got.endswith(tail)):
        return False
    for piece in pieces:
        if (at := got.find(piece, at, end)) < 0:
            return False
        at += len(piece)
    return True


class OutputChecker:
    def check_output(self, want: str, got: str, optionflags: int) -> bool:
        if want == got:
            return True
        want, got = (text.encode("ascii", "backslashreplace").decode() for text in (want, got))
        if not optionflags & DONT_ACCEPT_TRUE_FOR_1 \
                and (want, got) in (("1\n", "True\n"), ("0\n", "False\n")):
            return True
        if not optionflags & DONT_ACCEPT_BLANKLINE:
            want = "\n".join("" if line.rstrip() == BLANKLINE_MARKER else line
                             for line in want.split("\n"))
            got = "\n".join("" if line.isspace() else line for line in got.split("\n"))
        if optionflags & NORMALIZE_WHITESPACE:
            want, got = " ".join(want.split()), " ".join(got.split())
        return want == got or bool(optionflags & ELLIPSIS) and _matches_with_gaps(want, got)

    def output_difference(self, example: Example, got: str, optionflags: int) -> str:
        from ._reports import difference
        return difference(example.want, got, optionflags)


def _error_message(error: BaseException) -> str:
    from _traceback import format_exception_only
    pieces = format_exception_only(error)
    while isinstance(error, SyntaxError) and pieces[0][0] == " ":  # these show its place
        del pieces[0]
    return "".join(pieces)


def _error_name(message: str) -> str:
    return message.partition("\n")[0].partition(":")[0].rpartition(".")[2]


def _indented(text: str) -> str:
    return "\n".join(line and "    " + line for line in text.split("\n"))


class DocTestRunner:
    def __init__(self, checker: OutputChecker | None = None, verbose: bool | None = None,
                 optionflags: int = 0) -> None:
        self._checker, self.optionflags = checker or OutputChecker(), optionflags
        self._verbose = "-v" in sys.argv if verbose is None else verbose
        self.tries = self.failures = self.skips = 0
        self._counts: dict[str, tuple[int, int]] = {}

    def report_start(self, out: Callable, test: DocTest, example: Example) -> None:
        if self._verbose:
            out("Trying:\n" + _indented(example.source) + (
                "Expecting:\n" + _indented(example.want) if example.want
                else "Expecting nothing\n"))

    def report_success(self, out: Callable, test: DocTest, example: Example, got: str) -> None:
        if self._verbose:
            out("ok\n")

    def report_failure(self, out: Callable, test: DocTest, example: Example, got: str) -> None:
        from ._reports import heading
        out(heading(test, example)
            + self._checker.output_difference(example, got, self.optionflags))

    def report_unexpected_exception(self, out: Callable, test: DocTest, example: Example,
                                    exc_info: tuple) -> None:
        from ._reports import heading, traceback_of
        out(f"{heading(test, example)}Exception raised:\n{_indented(traceback_of(exc_info[1]))}")

    def _is_expected(self, message: str, error: BaseException) -> bool:
        check, flags, got = self._checker.check_output, self.optionflags, _error_message(error)
        return check(message, got, flags) or bool(flags & IGNORE_EXCEPTION_DETAIL) \
            and check(_error_name(message), _error_name(got), flags)

    def _passes(self, test: DocTest, number: int, compileflags: int, out: Callable,
                output: StringIO) -> bool:
        example = test.examples[number]
        self.report_start(out, test, example)
        output.seek(0)
        output.truncate()
        try:
            exec(compile(example.source, f"<doctest {test.name}[{number}]>", "single",
                         compileflags, True), test.globs)
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            error.__traceback__ = error.__traceback__ and error.__traceback__.tb_next
            if example.exc_msg is None:
                self.report_unexpected_exception(out, test, example,
                                                 (type(error), error, error.__traceback__))
                return False
            got = _ended(output.getvalue())
            if not (passed := self._is_expected(example.exc_msg, error)):
                from ._reports import traceback_of
                got += traceback_of(error)
        else:
            got = _ended(output.getvalue())
            passed = self._checker.check_output(example.want, got, self.optionflags)
        (self.report_success if passed else self.report_failure)(out, test, example, got)
        return passed

    def run(self, test: DocTest, compileflags: int | None = None, out: Callable | None = None,
            clear_globs: bool = True) -> TestResults:
        saved = stdout, _, flags = sys.stdout, sys.displayhook, self.optionflags
        sys.stdout = output = StringIO()
        sys.displayhook = sys.__displayhook__
        failed = attempted = skipped = 0
        try:
            for attempted, example in enumerate(test.examples, 1):
                is_quiet = failed and self.optionflags & REPORT_ONLY_FIRST_FAILURE
                self.optionflags = flags
                for flag, is_on in example.options.items():
                    self.optionflags = self.optionflags & ~flag | flag * is_on
                if self.optionflags & SKIP:
                    skipped += 1
                elif not self._passes(test, attempted - 1, compileflags or 0,
                                      len if is_quiet else out or stdout.write, output):
                    failed += 1
                    if self.optionflags & FAIL_FAST:
                        break
        finally:
            sys.stdout, sys.displayhook, self.optionflags = saved
            if clear_globs:
                test.globs.clear()
                sys.modules["builtins"].__dict__["_"] = None
        earlier = self._counts.get(test.name, (0, 0))
        self._counts[test.name] = earlier[0] + failed, earlier[1] + attempted
        self.failures += failed
        self.tries += attempted
        self.skips += skipped
        return TestResults(failed, attempted, skipped=skipped)

    def summarize(self, verbose: bool | None = None) -> TestResults:
        results = TestResults(self.failures, self.tries, skipped=self.skips)
        verbose = self._verbose if verbose is None else verbose
        if verbose or self.failures:
            from ._reports import print_summary
            print_summary(self._counts, results, verbose)
        return results


def _run_all(tests: list[DocTest], verbose: bool | None, report: bool, flags: int) -> TestResults:
    runner = DocTestRunner(verbose=verbose, optionflags=flags)
    for test in tests:
        runner.run(test)
    return runner.summarize() if report \
        else TestResults(runner.failures, runner.tries, skipped=runner.skips)


def testmod(m: Any = None, name: str | None = None, globs: dict | None = None,
            verbose: bool | None = None, report: bool = True, optionflags: int = 0,
            extraglobs: dict | None = None, *, exclude_empty: bool = False) -> TestResults:
    m = sys.modules["__main__"] if m is None else m
    if not isinstance(m, type(sys)):
        raise TypeError(f"testmod: module required; {m!r}")
    tests = DocTestFinder(exclude_empty=exclude_empty).find(m, name, m, globs, extraglobs)
    return _run_all(tests, verbose, report, optionflags)


def testfile(filename: str, module_relative: bool = True, name: str | None = None, *,
             globs: dict | None = None, verbose: bool | None = None, report: bool = True,
             optionflags: int = 0, extraglobs: dict | None = None,
             encoding: str | None = None) -> TestResults:
    from os import path
    if module_relative:
        caller = sys._getframe(1).f_globals.get("__file__", "")
        filename = path.join(path.dirname(caller), filename)
    names = {"__name__": "__main__", **(globs or {}), **(extraglobs or {})}
    with open(filename, encoding=encoding) as file:
        test = DocTestParser().get_doctest(file.read(), names, name or path.basename(filename),
                                           filename, 0)
    return _run_all([test], verbose, report, optionflags)


def run_docstring_examples(f: Any, globs: dict, verbose: bool = False, name: str = "NoName",
                           *, optionflags: int = 0) -> None:
    if verbose:
        print("Finding tests in", name)
    _run_all(DocTestFinder(recurse=False).find(f, name, globs=globs), verbose, False, optionflags)


def DocTestSuite(module: Any = None, globs: dict | None = None, extraglobs: dict | None = None, *,
                 optionflags: int = 0) -> Any:
    from ._cases import suite_of
    if module is None:
        module = sys._getframe(1).f_globals["__name__"]
    if isinstance(module, str):
        module = __import__(module, fromlist=["__name__"])
    return suite_of(DocTestFinder().find(module, globs=globs, extraglobs=extraglobs), optionflags)
