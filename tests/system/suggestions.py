"""Did you mean."""
import math
import traceback


class Account:
    def __init__(self):
        self.balance = 0
        self._secret = 1
        self.history = []

    def without_self(self):
        return eval("balance", {}, {"self": self})

    def private(self):
        return self.secret


def misspelled_local():
    counter = 1
    return counter + conter  # noqa: F821


def report(source):
    try:
        exec(source)
    except Exception as error:
        print(source, "|", traceback.format_exception(error)[-1], end="")


print(math.pi)
for source in ("prnt(1)", "Print(1)", "true", "misspelled_local()", "Acount", "zzzzzz", "os.sep",
               "random", "Account().balanse", "Account().secret", "Account().private()",
               "Account().without_self()", "Account().nothing_like_it", "math.sqr", "[].apend",
               "[].push", "[].add", "''.toUpperCase", "{}.put", "().append", "None.append",
               "str.uper", "from sys import pth", "from sys import nothing_like_it",
               "Account().reverse", "frozenset().add", "import sys.maths", "import maths",
               "import zzzzzz"):
    report(source)
