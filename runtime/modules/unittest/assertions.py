"""The `assert...` methods of a TestCase."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterable, NoReturn


def safe_repr(value: object) -> str:
    try:
        return repr(value)
    except Exception:
        return object.__repr__(value)


def _compiled(pattern: Any) -> Any:
    import re
    return re.compile(pattern)


def _count(items: Iterable) -> list[tuple[Any, int]]:
    """Each distinct item with its count. The items need not be hashable."""
    from collections import Counter
    items = list(items)
    try:
        return list(Counter(items).items())
    except TypeError:
        return [(item, items.count(item)) for index, item in enumerate(items)
                if items.index(item) == index]


class _Expectation:
    """A `with` block that should raise or warn."""

    base: type = BaseException
    noun = "an exception type or tuple of exception types"

    def __init__(self, case: "Assertions", expected: Any, pattern: Any = None) -> None:
        self.case, self.expected, self.msg, self.culprit = case, expected, None, ""
        self.pattern: Any = None if pattern is None else _compiled(pattern)

    def _accepts(self, expected: Any) -> bool:
        if isinstance(expected, tuple):
            return all(map(self._accepts, expected))
        return isinstance(expected, type) and issubclass(expected, self.base)

    def around(self, method: str, args: tuple, kwargs: dict) -> Any:
        """Check a call if one is given, and otherwise be the context manager."""
        if not self._accepts(self.expected):
            raise TypeError(f"{method}() arg 1 must be {self.noun}")
        if not args:
            self.msg = kwargs.pop("msg", None)
            for name in kwargs:
                raise TypeError(f"{name!r} is an invalid keyword argument for this function")
            return self
        function, *arguments = args
        self.culprit = f" by {getattr(function, '__name__', function)}"
        with self:
            function(*arguments, **kwargs)

    def _matches(self, found: object) -> bool:
        return self.pattern is None or self.pattern.search(str(found)) is not None

    def _fail_absent(self, verb: str) -> NoReturn:
        name = getattr(self.expected, "__name__", self.expected)
        self.case._fail(self.msg, f"{name} not {verb}{self.culprit}")

    def _fail_mismatch(self, found: object) -> NoReturn:
        self.case._fail(self.msg, f'"{self.pattern.pattern}" does not match "{found}"')

    def __enter__(self) -> Any:
        return self

    def __exit__(self, kind: Any, error: Any, traceback: Any) -> Any:
        if kind is None:
            self._fail_absent("raised")
        if not issubclass(kind, self.expected):
            return False
        self.exception = error.with_traceback(None)  # or it would keep the test's locals alive
        if not self._matches(error):
            self._fail_mismatch(error)
        return True


class _WarningExpectation(_Expectation):
    base = Warning
    noun = "a warning type or tuple of warning types"

    def __enter__(self) -> Any:
        import warnings
        self._catcher = warnings.catch_warnings(record=True)
        self.warnings = self._catcher.__enter__()
        warnings.simplefilter("always")
        return self

    def __exit__(self, kind: Any, error: Any, traceback: Any) -> None:
        self._catcher.__exit__(kind, error, traceback)
        if kind is not None:
            return
        found = [entry for entry in self.warnings if isinstance(entry.message, self.expected)]
        for entry in found:
            if self._matches(entry.message):
                self.warning, self.filename, self.lineno = (
                    entry.message, entry.filename, entry.lineno)
                return
        if found:
            self._fail_mismatch(found[0].message)
        self._fail_absent("triggered")


class Assertions:
    failureException: type[BaseException] = AssertionError
    longMessage = True
    maxDiff: int | None = 640
    _equality_checks: dict[type, Any] = {
        dict: "assertDictEqual", list: "assertListEqual", tuple: "assertTupleEqual",
        set: "assertSetEqual", frozenset: "assertSetEqual", str: "assertMultiLineEqual"}

    def fail(self, msg: object = None) -> NoReturn:
        raise self.failureException(msg)

    def _fail(self, msg: object, summary: str, details: str = "") -> NoReturn:
        if self.maxDiff is not None and len(details) > self.maxDiff:
            details = (f"\nDiff is {len(details)} characters long. "
                       "Set self.maxDiff to None to see it.")
        if msg is None:
            self.fail(summary + details)
        self.fail(f"{summary}{details} : {msg}" if self.longMessage else msg)

    def _report(self, msg: object, template: str, *values: object) -> NoReturn:
        self._fail(msg, template.format(*map(safe_repr, values)))

    def addTypeEqualityFunc(self, typeobj: type, function: Any) -> None:
        self._equality_checks = {**self._equality_checks, typeobj: function}

    def assertEqual(self, first: Any, second: Any, msg: object = None) -> None:
        check = self._equality_checks.get(type(first)) if type(first) is type(second) else None
        if check is not None:
            (getattr(self, check) if isinstance(check, str) else check)(first, second, msg=msg)
        elif not first == second:
            from .differences import unequal
            self._fail(msg, unequal(first, second))

    def _check_equal(self, first: Any, second: Any, msg: object, cls: Any, explain: str,
                     *extra: str) -> None:
        if not (isinstance(first, cls) and isinstance(second, cls)):
            which, value = ("Second", second) if isinstance(first, cls) else ("First", first)
            self._fail(msg, f"{which} argument is not a {cls.__name__}: {safe_repr(value)}")
        if first != second:
            from . import differences
            self._fail(msg, *getattr(differences, explain)(first, second, *extra))

    def assertMultiLineEqual(self, first: str, second: str, msg: object = None) -> None:
        self._check_equal(first, second, msg, str, "of_texts")

    def assertDictEqual(self, d1: dict, d2: dict, msg: object = None) -> None:
        self._check_equal(d1, d2, msg, dict, "of_dicts")

    def assertListEqual(self, list1: list, list2: list, msg: object = None) -> None:
        self._check_equal(list1, list2, msg, list, "of_sequences", "list")

    def assertTupleEqual(self, tuple1: tuple, tuple2: tuple, msg: object = None) -> None:
        self._check_equal(tuple1, tuple2, msg, tuple, "of_sequences", "tuple")

    def assertSequenceEqual(self, seq1: Any, seq2: Any, msg: object = None,
                            seq_type: type | None = None) -> None:
        if seq_type or list(seq1) != list(seq2):
            self._check_equal(seq1, seq2, msg, seq_type or object, "of_sequences",
                              seq_type.__name__ if seq_type else "sequence")

    def assertSetEqual(self, set1: Any, set2: Any, msg: object = None) -> None:
        if set1.difference(set2) or set2.difference(set1):
            self._check_equal(set1, set2, msg, object, "of_sets")

    def assertCountEqual(self, first: Iterable, second: Iterable, msg: object = None) -> None:
        left, right = _count(first), _count(second)
        if left == right:
            return
        rows = []
        for item, count in left:
            at = next((at for at, pair in enumerate(right) if pair[0] == item), None)
            rows.append((count, 0 if at is None else right.pop(at)[1], item))
        rows += [(0, count, item) for item, count in right]
        if lines := [f"First has {one}, Second has {other}:  {item!r}"
                     for one, other, item in rows if one != other]:
            self._fail(msg, "Element counts were not equal:\n", "\n".join(lines))

    def _check_close(self, wanted: bool, first: Any, second: Any, places: int | None, msg: object,
                     delta: Any) -> None:
        if wanted and first == second:
            return
        if places is not None and delta is not None:
            raise TypeError("specify delta or places not both")
        places, gap = 7 if places is None else places, abs(first - second)
        close = first == second or (round(gap, places) == 0 if delta is None else gap <= delta)
        within = "{2} places" if delta is None else "{3} delta"
        shown_gap = " ({4} difference)" if wanted or delta is not None else ""
        if close != wanted:
            self._report(msg,
                         f"{{0}} {'!=' if wanted else '=='} {{1}} within {within}{shown_gap}",
                         first, second, places, delta, gap)

    def assertAlmostEqual(self, first: Any, second: Any, places: int | None = None,
                          msg: object = None, delta: Any = None) -> None:
        self._check_close(True, first, second, places, msg, delta)

    def assertNotAlmostEqual(self, first: Any, second: Any, places: int | None = None,
                             msg: object = None, delta: Any = None) -> None:
        self._check_close(False, first, second, places, msg, delta)

    def assertNotEqual(self, first: Any, second: Any, msg: object = None) -> None:
        if not first != second:
            self._report(msg, "{} == {}", first, second)

    def assertTrue(self, expr: object, msg: object = None) -> None:
        if not expr:
            self._report(msg, "{} is not true", expr)

    def assertFalse(self, expr: object, msg: object = None) -> None:
        if expr:
            self._report(msg, "{} is not false", expr)

    def assertIs(self, expr1: object, expr2: object, msg: object = None) -> None:
        if expr1 is not expr2:
            self._report(msg, "{} is not {}", expr1, expr2)

    def assertIsNot(self, expr1: object, expr2: object, msg: object = None) -> None:
        if expr1 is expr2:
            self._report(msg, "unexpectedly identical: {}", expr1)

    def assertIsNone(self, obj: object, msg: object = None) -> None:
        if obj is not None:
            self._report(msg, "{} is not None", obj)

    def assertIsNotNone(self, obj: object, msg: object = None) -> None:
        if obj is None:
            self._report(msg, "unexpectedly None")

    def assertIn(self, member: object, container: Any, msg: object = None) -> None:
        if member not in container:
            self._report(msg, "{} not found in {}", member, container)

    def assertNotIn(self, member: object, container: Any, msg: object = None) -> None:
        if member in container:
            self._report(msg, "{} unexpectedly found in {}", member, container)

    def assertLess(self, a: Any, b: Any, msg: object = None) -> None:
        if not a < b:
            self._report(msg, "{} not less than {}", a, b)

    def assertLessEqual(self, a: Any, b: Any, msg: object = None) -> None:
        if not a <= b:
            self._report(msg, "{} not less than or equal to {}", a, b)

    def assertGreater(self, a: Any, b: Any, msg: object = None) -> None:
        if not a > b:
            self._report(msg, "{} not greater than {}", a, b)

    def assertGreaterEqual(self, a: Any, b: Any, msg: object = None) -> None:
        if not a >= b:
            self._report(msg, "{} not greater than or equal to {}", a, b)

    def assertIsInstance(self, obj: object, cls: Any, msg: object = None) -> None:
        if not isinstance(obj, cls):
            self._report(msg, "{} is not an instance of {}", obj, cls)

    def assertNotIsInstance(self, obj: object, cls: Any, msg: object = None) -> None:
        if isinstance(obj, cls):
            self._report(msg, "{} is an instance of {}", obj, cls)

    def assertIsSubclass(self, cls: type, superclass: Any, msg: object = None) -> None:
        if not issubclass(cls, superclass):
            self._report(msg, "{} is not a subclass of {}", cls, superclass)

    def assertNotIsSubclass(self, cls: type, superclass: Any, msg: object = None) -> None:
        if issubclass(cls, superclass):
            self._report(msg, "{} is a subclass of {}", cls, superclass)

    def assertHasAttr(self, obj: object, name: str, msg: object = None) -> None:
        if not hasattr(obj, name):
            self._report(msg, "{} object has no attribute {}",
                         type(obj).__name__, name)

    def assertNotHasAttr(self, obj: object, name: str, msg: object = None) -> None:
        if hasattr(obj, name):
            self._report(msg, "{} object has unexpected attribute {}",
                         type(obj).__name__, name)

    def assertStartsWith(self, s: Any, prefix: Any, msg: object = None) -> None:
        if not s.startswith(prefix):
            self._report(msg, "{} doesn't start with {}", s, prefix)

    def assertNotStartsWith(self, s: Any, prefix: Any, msg: object = None) -> None:
        if s.startswith(prefix):
            self._report(msg, "{} starts with {}", s, prefix)

    def assertEndsWith(self, s: Any, suffix: Any, msg: object = None) -> None:
        if not s.endswith(suffix):
            self._report(msg, "{} doesn't end with {}", s, suffix)

    def assertNotEndsWith(self, s: Any, suffix: Any, msg: object = None) -> None:
        if s.endswith(suffix):
            self._report(msg, "{} ends with {}", s, suffix)

    def assertRegex(self, text: Any, expected_regex: Any, msg: object = None) -> None:
        pattern = _compiled(expected_regex)
        if not pattern.search(text):
            self._report(msg, "Regex didn't match: {} not found in {}",
                         pattern.pattern, text)

    def assertNotRegex(self, text: Any, unexpected_regex: Any, msg: object = None) -> None:
        if found := _compiled(unexpected_regex).search(text):
            self._report(msg, "Regex matched: {} matches {} in {}",
                         found[0], found.re.pattern, text)

    def assertRaises(self, expected_exception: Any, *args: Any, **kwargs: Any) -> Any:
        return _Expectation(self, expected_exception).around("assertRaises", args, kwargs)

    def assertRaisesRegex(self, expected_exception: Any, expected_regex: Any, *args: Any,
                          **kwargs: Any) -> Any:
        expectation = _Expectation(self, expected_exception, expected_regex)
        return expectation.around("assertRaisesRegex", args, kwargs)

    def assertWarns(self, expected_warning: Any, *args: Any, **kwargs: Any) -> Any:
        return _WarningExpectation(self, expected_warning).around("assertWarns", args, kwargs)

    def assertWarnsRegex(self, expected_warning: Any, expected_regex: Any, *args: Any,
                         **kwargs: Any) -> Any:
        expectation = _WarningExpectation(self, expected_warning, expected_regex)
        return expectation.around("assertWarnsRegex", args, kwargs)
