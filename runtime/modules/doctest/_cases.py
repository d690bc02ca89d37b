"""Doctests as unittest cases."""

from unittest import TestCase, TestSuite

from . import DocTest, DocTestRunner


class DocTestCase(TestCase):
    def __init__(self, test: DocTest, optionflags: int) -> None:
        super().__init__()
        self._test, self._optionflags = test, optionflags

    def runTest(self) -> None:
        report: list[str] = []
        names = self._test.globs.copy()
        runner = DocTestRunner(verbose=False, optionflags=self._optionflags)
        results = runner.run(self._test, out=report.append)
        self._test.globs = names
        if results.failed:
            self.fail(f"Failed doctest test for {self.id()}\n{''.join(report)}")
        if results.skipped == results.attempted:
            self.skipTest("all examples were skipped")

    def id(self) -> str:
        return self._test.name

    def shortDescription(self) -> str:
        return "Doctest: " + self.id()

    def __str__(self) -> str:
        owner, _, name = self.id().rpartition(".")
        return f"{name} ({owner})"


def suite_of(tests: list[DocTest], optionflags: int) -> TestSuite:
    return TestSuite(DocTestCase(test, optionflags) for test in tests if test.examples)
