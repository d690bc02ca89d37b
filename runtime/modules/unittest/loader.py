"""Finding tests, and running them in order between their class and module fixtures."""

import sys

from .case import FunctionTestCase, Part, TestCase, class_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterable, Iterator


class _Fixture:
    """What a result is told about when a class's or a module's set-up or tear-down goes wrong."""

    failureException = ()  # so that whatever it raises counts as an error

    def __init__(self, method: str, owner: Any) -> None:
        name = class_name(owner) if isinstance(owner, type) else owner.__name__
        self._description = f"{method} ({name})"

    def id(self) -> str:
        return self._description

    __str__ = id

    def shortDescription(self) -> None:
        return None


def _run_fixture(owner: Any, method: str, result: Any) -> bool:
    if getattr(owner, "__unittest_skip__", False) or not hasattr(owner, method):
        return True
    part = Part(_Fixture(method, owner), result)
    with part:
        getattr(owner, method)()
    if method == "tearDownClass" or not part.succeeded:
        part.drain(getattr(owner, "_class_cleanups", []))
    return part.succeeded


def _runs(tests: list, key: Any) -> list[tuple[Any, list]]:
    """Neighbours that have the same key, gathered."""
    runs: list[tuple[Any, list]] = []
    for test in tests:
        if not runs or runs[-1][0] is not key(test):
            runs.append((key(test), []))
        runs[-1][1].append(test)
    return runs


class TestSuite:
    def __init__(self, tests: Iterable = ()) -> None:
        self._tests: list = []
        self.addTests(tests)

    def addTest(self, test: Any) -> None:
        if not callable(test):
            raise TypeError(f"{test!r} is not callable")
        if isinstance(test, type):
            raise TypeError("TestCases and TestSuites must be instantiated before passing them to "
                            "addTest()")
        self._tests.append(test)

    def addTests(self, tests: Iterable) -> None:
        for test in tests:
            self.addTest(test)

    def __iter__(self) -> Iterator:
        return iter(self._tests)

    def _cases(self) -> list:
        return [case for test in self
                for case in (test._cases() if isinstance(test, TestSuite) else [test])]

    def countTestCases(self) -> int:
        return len(self._cases())

    def run(self, result: Any) -> Any:
        for module, tests in _runs(self._cases(), lambda test: sys.modules.get(test.__module__)):
            if result.shouldStop or not _run_fixture(module, "setUpModule", result):
                continue
            for cls, cases in _runs(tests, type):
                if result.shouldStop or not _run_fixture(cls, "setUpClass", result):
                    continue
                for case in cases:
                    if not result.shouldStop:
                        case(result)
                _run_fixture(cls, "tearDownClass", result)
            _run_fixture(module, "tearDownModule", result)
        return result

    def __call__(self, result: Any) -> Any:
        return self.run(result)


def _is_case_class(value: object) -> bool:
    return (isinstance(value, type) and issubclass(value, TestCase)
            and value not in (TestCase, FunctionTestCase))


def _resolve(name: str, owner: Any) -> tuple[Any, Any]:
    """What a dotted name stands for, after the object that it was found in."""
    words, parent = name.split("."), None
    for count, word in enumerate(words, 1):
        if owner is None or hasattr(owner, "__path__") and not hasattr(owner, word):
            module = ".".join(words[:count]) if owner is None else f"{owner.__name__}.{word}"
            __import__(module)
            parent, owner = owner, sys.modules[module]
        else:
            parent, owner = owner, getattr(owner, word)
    return parent, owner


class TestLoader:
    testMethodPrefix = "test"
    testNamePatterns: list[str] | None = None
    suiteClass = TestSuite

    def getTestCaseNames(self, testCaseClass: type) -> list[str]:
        names = [name for name in dir(testCaseClass) if name.startswith(self.testMethodPrefix)
                 and callable(getattr(testCaseClass, name))]
        if not self.testNamePatterns:
            return names
        from fnmatch import fnmatchcase
        return [name for name in names
                if any(fnmatchcase(f"{class_name(testCaseClass)}.{name}", pattern)
                       for pattern in self.testNamePatterns)]

    def loadTestsFromTestCase(self, testCaseClass: type) -> TestSuite:
        names = self.getTestCaseNames(testCaseClass)
        if not names and hasattr(testCaseClass, "runTest"):
            names = ["runTest"]
        return self.suiteClass(map(testCaseClass, names))

    def loadTestsFromModule(self, module: Any, *, pattern: str | None = None) -> TestSuite:
        members = [getattr(module, name) for name in dir(module)]
        suite = self.suiteClass(map(self.loadTestsFromTestCase, filter(_is_case_class, members)))
        return module.load_tests(self, suite, pattern) if hasattr(module, "load_tests") else suite

    def loadTestsFromName(self, name: str, module: Any = None) -> TestSuite:
        parent, found = _resolve(name, module)
        if isinstance(found, type(sys)):
            return self.loadTestsFromModule(found)
        if _is_case_class(found):
            return self.loadTestsFromTestCase(found)
        if _is_case_class(parent):
            return self.suiteClass([parent(name.rpartition(".")[2])])
        return found if isinstance(found, TestSuite) else self.suiteClass([found()])

    def loadTestsFromNames(self, names: Iterable[str], module: Any = None) -> TestSuite:
        return self.suiteClass(self.loadTestsFromName(name, module) for name in names)

    def discover(self, start_dir: str, pattern: str = "test*.py") -> TestSuite:
        import os
        sys.path.insert(0, os.path.abspath(start_dir))
        return self.loadTestsFromNames(_module_names(start_dir, pattern))


def _module_names(folder: str, pattern: str) -> Iterator[str]:
    import os
    from fnmatch import fnmatchcase
    for name in sorted(os.listdir(folder)):
        if os.path.isfile(f"{folder}/{name}/__init__.py"):
            yield from (f"{name}.{inner}" for inner in _module_names(f"{folder}/{name}", pattern))
        elif name.endswith(".py") and fnmatchcase(name, pattern):
            yield name.removesuffix(".py")


defaultTestLoader = TestLoader()
