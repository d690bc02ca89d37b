# flake8: noqa: E731, W191, E101
"""Parameters, calls, decorators and docstrings."""


def every(a, b=2, /, c=3, *rest, d, e=5, **more):
    return a, b, c, rest, d, e, more


code = every.__code__
print(code.co_varnames, code.co_argcount, code.co_posonlyargcount, code.co_kwonlyargcount)
print(every.__defaults__, every.__kwdefaults__, code.co_firstlineno)
namespace = {"every": every, "plain": lambda x, y, z=0: 0, "only": lambda x, /, *, k, j: 0}
for call in ["every(1, d=4)", "every(1, 2, 3, 4, 5, d=6, a=7)",
             "every(*'ab', *'cd', **{'d': 1}, f=2)",
             "every(d=1, *[2])", "every(0, *(), e=1, **{}, **{'d': 2}, g=3)", "every(**{'d': 1})",
             "every(1)", "every(1, 2, 3, c=4)", "every(1, d=1, **{'d': 2})", "every(1, **{1: 2})",
             "every(*1)", "every(1, *2)", "every(**1)", "plain()", "plain(1)", "plain(1, 2, 3, 4)",
             "plain(1, 2, w=3)", "plain(1, 2, zz=3)", "only(x=1, k=1, j=1)", "only(1)",
             "only(1, 2, k=1)",
             "'a,b'.split(*',', **{'maxsplit': 1})", "'a,b'.split(sep=',')", "every.missing()"]:
    try:
        print(eval(call, namespace))
    except (TypeError, AttributeError) as error:
        print(call, "->", error)


def seen(value):
    print("seen", value)
    return value


def tag(name):
    print("making", name)
    return lambda function: seen(name) and function


@tag("outer")
@tag("inner")
def decorated(a=seen(1), *, b=seen(2), c=seen(3)):
    pass


@(lambda cls: cls.__name__)
@[tag][0]("class")
class Named(*seen([object]), **seen({})):
    print("body")


print(Named, decorated.__code__.co_firstlineno, decorated())
every(seen(1), d=seen(2), *seen([3]), **seen({"z": 4}))
print((lambda: 1)(), (lambda *a, k=1, **b: (a, k, b))(1, z=2), (lambda x: lambda y: x + y)(1)(2))
print((lambda: lambda: 0)().__qualname__, list((lambda: (yield 1))()), (lambda: "text").__doc__)


def documented():
    """   First.

        Indented.
      Less.
    """


def tabbed():
    "One\n\ttwo\n\t\tthree" ' and more'


def computed():
    "not " + "a docstring"


class Documented:
    """Class.
    """


def formatted():
    f"not {1}"


print([thing.__doc__ for thing in (documented, tabbed, computed, Documented, formatted)], __doc__)


class Mapping:
    def keys(self):
        return "d", "z"

    def __getitem__(self, key):
        return key * 2


given = {"d": 1, "y": 2}
every(1, **given)[-1].clear()
print(given, every(1, **Mapping()), every(1, y=3, **Mapping()))
