"""Collecting the outcomes of tests, printing them, and the command line."""

import sys
import time

from .case import SubTest
from .loader import TestLoader, TestSuite, defaultTestLoader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_NO_TESTS_STATUS = 5


def _is_ours(traceback: Any) -> bool:
    return traceback.tb_frame.f_globals.get("__package__") == __package__


def _describe_error(details: tuple) -> str:
    """The traceback without this package's frames, which come before and after the test's own."""
    from traceback import format_exception
    kind, error, first = details
    while first and _is_ours(first):
        first = first.tb_next
    depth, kept, entry = 0, 0, first
    while entry:
        depth += 1
        kept, entry = kept if _is_ours(entry) else depth, entry.tb_next
    return "".join(format_exception(kind, error, first, limit=kept if kept < depth else None))


class TestResult:
    def __init__(self, stream: Any = None, descriptions: bool = True, verbosity: int = 1) -> None:
        self.failures: list[tuple[Any, str]] = []
        self.errors: list[tuple[Any, str]] = []
        self.skipped: list[tuple[Any, str]] = []
        self.expectedFailures: list[tuple[Any, str]] = []
        self.unexpectedSuccesses: list = []
        self.testsRun = 0
        self.failfast = self.shouldStop = False

    def _announce(self, test: Any, mark: str, word: str) -> None:
        """Hears of each outcome: its one-character mark and its word in verbose output."""

    def _add_fault(self, faults: list, entry: Any, test: Any, mark: str, word: str) -> None:
        faults.append(entry)
        self._announce(test, mark, word)
        if self.failfast:
            self.stop()

    def startTestRun(self) -> None:
        """Runs before the first test."""

    def stopTestRun(self) -> None:
        """Runs after the last test."""

    def startTest(self, test: Any) -> None:
        self.testsRun += 1

    def stopTest(self, test: Any) -> None:
        """Runs after each test."""

    def addSuccess(self, test: Any) -> None:
        self._announce(test, ".", "ok")

    def addFailure(self, test: Any, err: tuple) -> None:
        self._add_fault(self.failures, (test, _describe_error(err)), test, "F", "FAIL")

    def addError(self, test: Any, err: tuple) -> None:
        self._add_fault(self.errors, (test, _describe_error(err)), test, "E", "ERROR")

    def addSubTest(self, test: Any, subtest: SubTest, err: tuple) -> None:
        is_failure = issubclass(err[0], test.failureException)
        (TestResult.addFailure if is_failure else TestResult.addError)(self, subtest, err)

    def addSkip(self, test: Any, reason: str) -> None:
        self.skipped.append((test, reason))
        self._announce(test, "s", f"skipped {reason!r}")

    def addExpectedFailure(self, test: Any, err: tuple) -> None:
        self.expectedFailures.append((test, _describe_error(err)))
        self._announce(test, "x", "expected failure")

    def addUnexpectedSuccess(self, test: Any) -> None:
        self._add_fault(self.unexpectedSuccesses, test, test, "u", "unexpected success")

    def wasSuccessful(self) -> bool:
        return not (self.failures or self.errors or self.unexpectedSuccesses)

    def stop(self) -> None:
        self.shouldStop = True

    def __repr__(self) -> str:
        module = "unittest.result" if type(self) is TestResult else type(self).__module__
        return (f"<{module}.{type(self).__qualname__} run={self.testsRun} "
                f"errors={len(self.errors)} failures={len(self.failures)}>")


class TextTestResult(TestResult):
    separator1, separator2 = "=" * 70, "-" * 70

    def __init__(self, stream: Any, descriptions: bool, verbosity: int) -> None:
        super().__init__()
        self.stream, self.descriptions = stream, descriptions
        self.showAll, self.dots = verbosity > 1, verbosity == 1
        self._is_line_open = False

    def _write(self, text: str) -> None:
        self.stream.write(text)
        self.stream.flush()

    def getDescription(self, test: Any) -> str:
        summary = self.descriptions and test.shortDescription()
        return f"{test}\n{summary}" if summary else str(test)

    def startTest(self, test: Any) -> None:
        super().startTest(test)
        if self.showAll:
            self._write(self.getDescription(test) + " ... ")
            self._is_line_open = True

    def _announce(self, test: Any, mark: str, word: str) -> None:
        if self.dots:
            self._write(mark)
        elif self.showAll:
            is_subtest = isinstance(test, SubTest)
            if is_subtest or not self._is_line_open:
                self._write("\n" * self._is_line_open + "  " * is_subtest
                            + self.getDescription(test) + " ... ")
            self._write(word + "\n")
            self._is_line_open = False

    def printErrors(self) -> None:
        self._write("\n" * (self.dots or self.showAll))
        for word, faults in ("ERROR", self.errors), ("FAIL", self.failures):
            for test, report in faults:
                self._write(f"{self.separator1}\n{word}: {self.getDescription(test)}\n"
                            f"{self.separator2}\n{report}\n")
        if self.unexpectedSuccesses:
            self._write(self.separator1 + "\n")
        for test in self.unexpectedSuccesses:
            self._write(f"UNEXPECTED SUCCESS: {self.getDescription(test)}\n")


class TextTestRunner:
    def __init__(self, stream: Any = None, descriptions: bool = True, verbosity: int = 1,
                 failfast: bool = False, *, resultclass: Any = None) -> None:
        self.stream = sys.stderr if stream is None else stream
        self.descriptions, self.verbosity, self.failfast = descriptions, verbosity, failfast
        self.resultclass = resultclass or TextTestResult

    def run(self, test: Any) -> Any:
        result = self.resultclass(self.stream, self.descriptions, self.verbosity)
        result.failfast = self.failfast
        start = time.perf_counter()
        result.startTestRun()
        test(result)
        result.stopTestRun()
        elapsed = time.perf_counter() - start
        result.printErrors()
        counts = ", ".join(f"{name}={len(entries)}" for name, entries in (
            ("failures", result.failures), ("errors", result.errors), ("skipped", result.skipped),
            ("expected failures", result.expectedFailures),
            ("unexpected successes", result.unexpectedSuccesses)) if entries)
        verdict = "FAILED" if not result.wasSuccessful() \
            else "OK" if result.testsRun or result.skipped else "NO TESTS RAN"
        print(f"{TextTestResult.separator2}\nRan {result.testsRun} "
              f"test{'s' * (result.testsRun != 1)} in {elapsed:.3f}s\n\n"
              f"{verdict}{counts and f' ({counts})'}", file=self.stream, flush=True)
        return result


class main:
    """Runs the tests that the command line names, or all those of a module, and exits."""

    def __init__(self, module: Any = "__main__", defaultTest: Any = None,
                 argv: list[str] | None = None, testRunner: Any = TextTestRunner,
                 testLoader: TestLoader = defaultTestLoader, exit: bool = True, verbosity: int = 1,
                 failfast: bool = False) -> None:
        self.verbosity, self.failfast, self.testLoader = verbosity, failfast, testLoader
        if isinstance(module, str):
            module = __import__(module, fromlist=["__name__"])
        names = self._read_options((sys.argv if argv is None else argv)[1:]) \
            or ([defaultTest] if isinstance(defaultTest, str) else list(defaultTest or ()))
        self.test = self._load(module, names)
        if isinstance(testRunner, type):
            testRunner = testRunner(verbosity=self.verbosity, failfast=self.failfast)
        self.result = result = testRunner.run(self.test)
        if exit:
            sys.exit(1 if not result.wasSuccessful()
                     else 0 if result.testsRun or result.skipped else _NO_TESTS_STATUS)

    def _load(self, module: Any, names: list[str]) -> TestSuite:
        if module is None and names[:1] in ([], ["discover"]):
            return self.testLoader.discover(*names[1:] or ".")
        if names:
            return self.testLoader.loadTestsFromNames(names, module)
        return self.testLoader.loadTestsFromModule(module)

    def _read_options(self, arguments: list[str]) -> list[str]:
        names, patterns, words = [], [], iter(arguments)
        for word in words:
            if word in ("-v", "--verbose", "-q", "--quiet"):
                self.verbosity = 2 if "v" in word else 0
            elif word in ("-f", "--failfast"):
                self.failfast = True
            elif word == "-k":
                pattern = next(words, "")
                patterns.append(pattern if "*" in pattern else f"*{pattern}*")
            elif word.startswith("-"):
                sys.exit(f"unittest: ispy has only the options -v, -q, -f and -k, not {word}")
            else:
                is_path = word.endswith(".py") and "*" not in word
                names.append(word.removesuffix(".py").replace("/", ".") if is_path else word)
        if patterns:
            self.testLoader.testNamePatterns = patterns
        return names
