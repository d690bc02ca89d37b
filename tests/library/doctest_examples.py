"""
>>> 1 + 1
2
>>> print("a\\n\\nb")
a
<BLANKLINE>
b
"""
from __future__ import annotations

import contextlib
import doctest
import functools
import io
import re
import sys
import unittest


def passes(n):
    """
    >>> passes(2)
    4
    >>> for i in range(2):
    ...     print(i)
    0
    1
    >>> # only a comment
    >>> 3 > 2
    1
    >>> _
    True
    >>> list(range(20))  # doctest: +ELLIPSIS, +NORMALIZE_WHITESPACE
    [0,   1, ...,
     19]
    >>> 1 / 0
    Traceback (most recent call last):
        ...
    ZeroDivisionError: division by zero
    >>> int("x")  # doctest: +IGNORE_EXCEPTION_DETAIL
    Traceback (most recent call last):
    builtins.ValueError: anything
    >>> 1 +
    Traceback (most recent call last):
    SyntaxError: invalid syntax
    >>> pases
    Traceback (most recent call last):
    NameError: name 'pases' is not defined
    >>> never_run()  # doctest: +SKIP
    >>> print("no newline", end="")
    no newline
    """
    return n * 2


@functools.cache
def fails():
    """Some words first.

    >>> 1
    2
    >>> None
    3
    >>> print("x\\n\\ny")
    >>> {}[0]
    >>> {}[0]
    Traceback (most recent call last):
    KeyError: 1
    >>> print(*"abcd", sep="\\n")  # doctest: +REPORT_UDIFF
    a
    b
    x
    d
    >>> print("tomato")  # doctest: +REPORT_NDIFF
    tomatoe
    """


class Shape:
    """
    >>> Shape().sides
    0
    """

    @property
    def sides(self):
        """
        >>> Shape().sides
        1
        """
        return 0

    @staticmethod
    def named():
        """
        >>> print("é")
        é
        """

    def undocumented(self):
        pass


__test__ = {"extra": ">>> 'kept'\n'kept'\n"}


def show(run):
    with contextlib.redirect_stdout(io.StringIO()) as output:
        result = run()
    text = re.sub(r'File ".*/', 'File "', output.getvalue())
    print(re.sub(r"(?m)^ {8}.*\n", "", text) + repr(result))  # without a traceback's source lines


show(doctest.testmod)
show(lambda: doctest.testmod(verbose=True, optionflags=doctest.FAIL_FAST))
show(lambda: doctest.testmod(optionflags=doctest.REPORT_ONLY_FIRST_FAILURE, report=False))
show(lambda: doctest.run_docstring_examples(Shape, globals(), True, "Shape"))
with open("notes.txt", "w") as file:
    file.write("Text.\n\n    >>> width * 2\n    5\n")
show(lambda: doctest.testfile("notes.txt", module_relative=False, globs={"width": 2}))
for text in ">>>1", ">>> (1,\n ... 2)", "  >>> 1\n1", ">>> 1  # doctest: +WRONG":
    try:
        doctest.DocTestParser().get_examples(text, "sample")
    except ValueError as error:
        print(error)
print([(test.name, test.lineno, len(test.examples))
       for test in doctest.DocTestFinder().find(Shape)])
suite = doctest.DocTestSuite(sys.modules[__name__])
print(suite.countTestCases(), suite.run(unittest.TestResult()).wasSuccessful())
