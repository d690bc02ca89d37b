# flake8: noqa: E722, F821, F841
"""raise, except, except*, assert and with."""
import sys


def show(source):
    try:
        exec(source)
    except BaseException as error:
        print(repr(error), repr(error.__cause__), repr(error.__context__),
              error.__suppress_context__)


for source in ["raise", "raise KeyError", "raise 1", "raise KeyError from OSError",
               "raise KeyError from 1",
               "try: 1 / 0\nexcept: raise KeyError from None", "try: 1 / 0\nfinally: [][0]",
               "try: 1 / 0\nexcept 1: pass", "try: 1 / 0\nexcept missing: pass",
               "try: 1 / 0\nexcept KeyError, ArithmeticError: raise", "assert 0",
               "assert [], 'why'",
               "AssertionError = 1\nassert 1, 1 / 0\nassert None", "with 1: pass",
               "try: pass\nexcept KeyError: pass\nelse: raise KeyError",
               "try: 1 / 0\nexcept Exception as e: del e\nraise e",
               "try: 1 / 0\nexcept* ExceptionGroup: pass"]:
    show(source)


def unbound_after():
    try:
        raise KeyError
    except KeyError as error:
        def read():
            return error
        try:
            raise OSError
        except OSError:
            print(repr(sys.exception()))
        print(repr(sys.exception()), repr(read()))
    print(sys.exception(), sorted(locals()))


unbound_after()


def split(group, then):
    try:
        try:
            if group:
                raise group
        except* KeyError as keys:
            print("keys", repr(keys))
            if then == "again":
                raise
            if then == "new":
                raise OSError("new")
        except* (ValueError, TypeError):
            print("values", repr(sys.exception()))
        else:
            print("nothing")
        finally:
            print("finally", "keys" in locals())
    except Exception as error:
        print("left", repr(error))


for then in "stop", "again", "new":
    split(ExceptionGroup("g", [KeyError(1), ExceptionGroup("h", [ValueError(2), IndexError(3)])]),
          then)
    split(KeyError(4), then)
split(None, "stop")
split(IndexError(5), "stop")


class Manager:
    def __init__(self, name, result=None):
        self.name, self.result = name, result

    def __enter__(self):
        print("enter", self.name)
        return self.name

    def __exit__(self, kind, error, traceback):
        print("exit", self.name, repr(error), traceback is not None)
        return self.result() if self.result else False


with (Manager("ab") as (a, b), Manager("c") as c,):
    print(a, b, c)
with (Manager("d")), (Manager("e")) as e:
    pass
with Manager("f", lambda: 1) as (too, many):
    print("never")
show("with Manager('g', lambda: [][0]): 1 / 0")
show("with Manager('h'), 1 / 0: pass")


class Odd:
    __enter__ = staticmethod(list)
    __exit__ = staticmethod(lambda *details: print(details[0]) or True)


def odd(fails):
    with Odd() as made:
        return [1 / (not fails), made]


print(odd(False), odd(True))
