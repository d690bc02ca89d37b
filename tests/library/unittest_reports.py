import io
import re
import sys
import unittest
import warnings

case = unittest.TestCase()
for name, *arguments in [
        ("Equal", 1, 2), ("Equal", 1, 2, "why"), ("Equal", "ab\ncd", "ab\nce"), ("Equal", "a", "b"),
        ("Equal", [1, 2], [1, 3, 4]), ("Equal", (1, 2), (1,)), ("Equal", {1: 2}, {1: 3}),
        ("Equal", {1, 2}, {2, 3}), ("Equal", 10 ** 90, 10 ** 90 + 1), ("Equal", [0] * 300, []),
        ("Equal", b"a" * 99, b"b" * 99), ("NotEqual", 1, 1), ("True", 0), ("False", [1]),
        ("Is", 1, None), ("IsNot", None, None), ("IsNone", 0), ("IsNotNone", None),
        ("In", 1, []), ("NotIn", 1, [1]), ("Less", 1, 1), ("LessEqual", 2, 1), ("Greater", 1, 1),
        ("GreaterEqual", 1, 2), ("IsInstance", 1, str), ("NotIsInstance", 1, int),
        ("AlmostEqual", 1.0, 1.5), ("AlmostEqual", 1, 3, None, None, 1), ("NotAlmostEqual", 1, 1),
        ("AlmostEqual", 1.0, 1.00000001), ("CountEqual", "aab", "abc"),
        ("CountEqual", [[1], [2]], [[2], [1]]), ("SequenceEqual", [1], (1,)),
        ("SequenceEqual", [1], (2,)), ("Regex", "abc", "x"), ("NotRegex", "abc", "b"),
        ("IsSubclass", int, str), ("HasAttr", 1, "x"), ("StartsWith", "ab", "b"),
        ("Raises", KeyError, int), ("Raises", ValueError, int, "x"),
        ("RaisesRegex", ValueError, "^x", int, "x"), ("Warns", UserWarning, int),
        ("WarnsRegex", UserWarning, "b", warnings.warn, "a")]:
    try:
        print(name, getattr(case, "assert" + name)(*arguments))
    except AssertionError as error:
        print(name, error)


def setUpModule():
    print("module up")


class Broken(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.addClassCleanup(print, "class cleanup")
        raise OSError("no fixture")

    def test_never(self):
        print("never")


class Mixed(unittest.TestCase):
    def setUp(self):
        self.addCleanup(print, "cleanup", self.id())

    def test_error(self):
        """Has a description."""
        raise KeyError(1)

    def test_failure(self):
        self.assertEqual(1, 2)

    def test_parts(self):
        for number in range(3):
            with self.subTest("odd", number=number):
                self.assertTrue(number % 2)

    def test_raises(self):
        with self.assertRaises(KeyError) as caught:
            {}[5]
        self.assertEqual(caught.exception.args, (5,))

    @unittest.skip("later")
    def test_skipped(self):
        print("never")

    @unittest.expectedFailure
    def test_expected(self):
        self.fail()

    @unittest.expectedFailure
    def test_unexpected(self):
        pass


for options in [], ["-v"], ["-f", "Mixed"], ["-k", "raises"], ["-q", "Mixed.test_skipped"]:
    sys.stderr = io.StringIO()
    try:
        unittest.main(argv=["program", *options])
    except SystemExit as stop:
        print(re.sub(r'in [\d.]+s|(?<=File ").*/', "", sys.stderr.getvalue()), stop.code)
