"""Running one test: its fixtures, its subtests, and telling a result how each part ended."""

from .assertions import Assertions

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable


class SkipTest(Exception):
    pass


def skip(reason: Any) -> Any:
    def mark(test: Any) -> Any:
        if not isinstance(test, type):
            test = _skipping(test, reason)
        test.__unittest_skip__, test.__unittest_skip_why__ = True, reason
        return test
    return skip("")(reason) if callable(reason) else mark


def _skipping(method: Callable, reason: str) -> Callable:
    """A stand-in for the method, so that another class that shares it is not skipped too."""
    def skipped(*args: object, **kwargs: object) -> None:
        raise SkipTest(reason)
    skipped.__doc__ = method.__doc__
    return skipped


def skipIf(condition: object, reason: str) -> Any:
    return skip(reason) if condition else lambda test: test


def skipUnless(condition: object, reason: str) -> Any:
    return skipIf(not condition, reason)


def expectedFailure(test_item: Any) -> Any:
    test_item.__unittest_expecting_failure__ = True
    return test_item


def class_name(cls: type) -> str:
    return f"{cls.__module__}.{cls.__qualname__}"


def details_of(error: BaseException) -> tuple:
    return type(error), error, error.__traceback__


class Part:
    """A step of a test, as a `with` block. What it raises is reported instead of propagating."""

    def __init__(self, test: Any, result: Any) -> None:
        self.test, self.result, self.succeeded = test, result, True
        self.is_expected_to_fail = False
        self.expected_failure: tuple | None = None

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: Any, error: Any, traceback: Any) -> bool:
        if kind is None or kind is KeyboardInterrupt:
            return False
        if self.is_expected_to_fail and not isinstance(error, SkipTest):
            self.expected_failure = details_of(error)
        else:
            self.report(self.test, error)
        return True

    def report(self, test: Any, error: BaseException) -> None:
        self.succeeded = False
        if isinstance(error, SkipTest):
            self.result.addSkip(test, str(error))
        elif isinstance(test, SubTest):
            self.result.addSubTest(self.test, test, details_of(error))
        elif isinstance(error, test.failureException):
            self.result.addFailure(test, details_of(error))
        else:
            self.result.addError(test, details_of(error))

    def drain(self, cleanups: list) -> None:
        while cleanups:
            function, args, kwargs = cleanups.pop()
            with self:
                function(*args, **kwargs)


class SubTest:
    def __init__(self, case: "TestCase", message: object, params: dict[str, Any]) -> None:
        self.test_case, self.outer, self.message = case, case._subtest, message
        inherited = self.outer.params if self.outer else {}
        self.params: dict[str, Any] = params | {
            name: value for name, value in inherited.items() if name not in params}
        self.failureException, self.shortDescription = case.failureException, case.shortDescription

    def __enter__(self) -> None:
        self.test_case._subtest = self

    def __exit__(self, kind: Any, error: Any, traceback: Any) -> bool:
        self.test_case._subtest, part = self.outer, self.test_case._part
        if kind in (None, KeyboardInterrupt) or part is None or part.is_expected_to_fail:
            return False
        part.report(self, error)
        return True

    def _label(self) -> str:
        words = [] if self.message is None else [f"[{self.message}]"]
        if self.params:
            words.append(f"({', '.join(f'{key}={value!r}' for key, value in self.params.items())})")
        return " ".join(words) or "(<subtest>)"

    def id(self) -> str:
        return f"{self.test_case.id()} {self._label()}"

    def __str__(self) -> str:
        return f"{self.test_case} {self._label()}"


class TestCase(Assertions):
    _part: Part | None = None
    _subtest: SubTest | None = None
    _class_cleanups: list = []

    def __init_subclass__(cls, **keywords: Any) -> None:
        super().__init_subclass__(**keywords)
        cls._class_cleanups = []

    def __init__(self, methodName: str = "runTest") -> None:
        if methodName != "runTest" and not hasattr(self, methodName):
            raise ValueError(f"no such test method in {type(self)}: {methodName}")
        self._testMethodName = methodName
        self._cleanups: list = []

    def setUp(self) -> None:
        """Runs before each test."""

    def tearDown(self) -> None:
        """Runs after each test whose `setUp` succeeded."""

    @classmethod
    def setUpClass(cls) -> None:
        """Runs before the first test of the class."""

    @classmethod
    def tearDownClass(cls) -> None:
        """Runs after the last test of the class."""

    def addCleanup(self, function: Callable, /, *args: Any, **kwargs: Any) -> None:
        self._cleanups.append((function, args, kwargs))

    @classmethod
    def addClassCleanup(cls, function: Callable, /, *args: Any, **kwargs: Any) -> None:
        cls._class_cleanups.append((function, args, kwargs))

    def enterContext(self, cm: Any) -> Any:
        value = type(cm).__enter__(cm)
        self.addCleanup(type(cm).__exit__, cm, None, None, None)
        return value

    def doCleanups(self) -> None:
        from .runner import TestResult
        (self._part or Part(self, TestResult())).drain(self._cleanups)

    def skipTest(self, reason: str) -> None:
        raise SkipTest(reason)

    def subTest(self, msg: object = None, **params: Any) -> SubTest:
        return SubTest(self, msg, params)

    def run(self, result: Any = None) -> Any:
        if result is None:
            from .runner import TestResult
            result = TestResult()
        result.startTest(self)
        self._part = Part(self, result)
        try:
            self._run_parts(self._part, getattr(self, self._testMethodName), result)
        finally:
            self._part = None
            result.stopTest(self)
        return result

    def _run_parts(self, part: Part, method: Any, result: Any) -> None:
        for marked in self, method:
            if getattr(marked, "__unittest_skip__", False):
                return result.addSkip(self, marked.__unittest_skip_why__)
        should_fail = any(hasattr(marked, "__unittest_expecting_failure__")
                          for marked in (self, method))
        with part:
            self.setUp()
        if part.succeeded:
            part.is_expected_to_fail = should_fail
            with part:
                method()
            part.is_expected_to_fail = False
            with part:
                self.tearDown()
        part.drain(self._cleanups)
        if not part.succeeded:
            return
        if part.expected_failure:
            result.addExpectedFailure(self, part.expected_failure)
        else:
            (result.addUnexpectedSuccess if should_fail else result.addSuccess)(self)

    def __call__(self, result: Any = None) -> Any:
        return self.run(result)

    def countTestCases(self) -> int:
        return 1

    def shortDescription(self) -> str | None:
        doc = getattr(self, self._testMethodName).__doc__
        return doc.strip().partition("\n")[0].strip() if doc else None

    def id(self) -> str:
        return f"{class_name(type(self))}.{self._testMethodName}"

    def __str__(self) -> str:
        return f"{self._testMethodName} ({self.id()})"

    def __repr__(self) -> str:
        return f"<{class_name(type(self))} testMethod={self._testMethodName}>"


class FunctionTestCase(TestCase):
    def __init__(self, testFunc: Callable, setUp: Callable | None = None,
                 tearDown: Callable | None = None) -> None:
        super().__init__()
        self.runTest = testFunc
        vars(self).update(setUp=setUp or self.setUp, tearDown=tearDown or self.tearDown)

    def id(self) -> str:
        return self.runTest.__name__

    def __str__(self) -> str:
        return f"{class_name(type(self))} ({self.id()})"
