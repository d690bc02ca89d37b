"""Each special method fills its slot, at the class's creation or at any time after."""
import operator

from _table import show


def make(base=object, *arguments, **methods):
    body = {f"__{name}__": method for name, method in methods.items()}
    return type("X", (base,), body)(*arguments)


def giving(value):
    return lambda *arguments: value


def echo(name):
    return lambda self, *arguments: (name, *arguments)


BINARY = "add sub mul truediv floordiv mod lshift rshift and or xor pow matmul".split()


def operators():
    for name in BINARY:
        plain, in_place = getattr(operator, f"__{name}__"), getattr(operator, f"__i{name}__")
        every = make(**{each: echo(each) for each in (name, "r" + name, "i" + name)})
        print(plain(every, 1), plain(2, every), in_place(every, 3), in_place(4, every),
              in_place(make(**{name: echo(name)}), 5))


class Left:
    def __add__(self, other):
        print("Left.add")
        return NotImplemented

    def __radd__(self, other):
        print("Left.radd")
        return NotImplemented

    def __lt__(self, other):
        return "Left.lt"

    def __eq__(self, other):
        return []


class Inherits(Left):
    pass


class Overrides(Left):
    def __radd__(self, other):
        print("Overrides.radd")
        return NotImplemented

    def __gt__(self, other):
        return "Overrides.gt"


class Fresh:
    def __new__(cls, kind):
        return kind if kind == "other" else super().__new__(cls)

    def __init__(self, kind):
        print("init", kind)


class Callable:
    def __call__(self, *arguments):
        return len(arguments)


def overflows(action):
    try:
        action()
    except RecursionError:
        return True


operators()
show("""
    Left() + Left()
    Left() + Inherits()
    Left() + Overrides()
    Left() < Overrides(), Left() < Inherits(), 1 > Left(), Left() == 1, Left() != 1
    Left() <= Left()
    hash(Left())
    divmod(make(divmod=echo("divmod")), 1), divmod(1, make(rdivmod=echo("rdivmod")))
    pow(make(pow=echo("pow")), 1, 2), make(eq=giving(NotImplemented)) != 1
    x = make(neg=echo("-"), pos=echo("+"), invert=echo("~"), abs=echo("abs"))
    -x, +x, ~x, abs(x)
    int(make(int=giving(1))), float(make(float=giving(2.0))), "abcd"[make(index=giving(3))]
    bool(make(bool=giving(False))), bool(make(len=giving(0))), bool(make())
    bool(make(bool=giving(1)))
    bool(make(bool=None))
    len(make(len=giving(True))), len(make(len=giving(make(index=giving(2)))))
    len(make(len=giving(-1)))
    len(make(len=giving(-2**70)))
    len(make(len=giving(2**70)))
    len(make(len=giving("1")))
    [hash(make(hash=giving(value))) for value in (5, -1, 2**62, 2**70, True)]
    hash(make(hash=giving(1.0)))
    hash(make(hash=None))
    repr(make(repr=giving("r"))), str(make(repr=giving("r"))), f"{make(str=giving('s'))}"
    repr(make(repr=giving(1)))
    format(make(), "5")
    make(getitem=echo("get"))[1:2, 3], make(call=echo("call"))(1)
    x = make(setitem=print, delitem=print); x[1] = 2; del x[3]
    del make(setitem=print)[0]
    1 in make(contains=giving("yes")), 1 in make(iter=giving(iter([1]))), 2 in make(getitem=abs)
    1 in make(contains=None)
    iter(make(iter=None, getitem=abs))
    iter(make(iter=giving(1)))
    next(make(next=giving(1))), make(len=Callable()).__len__(), len(make(len=Callable()))
    len(make(len=staticmethod(lambda: 4))), len(make(len=classmethod(lambda cls: 5)))
    x = make(); x.__len__ = giving(1)
    len(x)
    Left.__len__ = giving(2)
    len(Inherits()), bool(Inherits())
    Inherits.__len__ = giving(3); del Left.__len__
    len(Inherits())
    len(Overrides())
    Fresh("other"), Fresh("own")
    make(init=giving(1))
    make(object, 1)
    make(object, 1, new=lambda cls, value: object.__new__(cls, value))
    make(object, 1, init=lambda self, value: object.__init__(self, value))
    make(object, 1, new=lambda cls, value: object.__new__(cls))
    object(1)
    make().__init__(1)
    make(list, [1]) + [2], [0] + make(list, [1]), 2 * make(list, [1]), make(int, 3) ** 2
    make(list, add=echo("add")) + [2], [2] + make(list, radd=echo("radd"))
    make(list, [1], mul=echo("mul")) * 2, 2 * make(list, [1], mul=echo("mul"))
    x = make(list, [1], add=echo("add")); x += [2]
    x
    x = make(list, iadd=echo("iadd")); x += [2]
    x
    make(int, 5, add=int.__sub__) + 1, make(str, "a", repr=str.__str__)
    len(make(list, [1, 1], len=list.pop)), make(int, 1, eq=int.__eq__) == 1
    make(dict, missing=echo("missing"))[1], sorted(make(int, n, lt=int.__gt__) for n in (1, 3, 2))
    type("X", (Left, dict), {})(a=1)["a"], type("X", (Callable, int), {})(5) + 1
    Callable.__call__ = Callable(); Fresh.__get__ = Fresh("descriptor"); Left.held = Fresh("held")
    overflows(Callable()), overflows(lambda: make(getattr=lambda self, name: self.x).x)
    overflows(lambda: repr(make(repr=lambda self: repr(self))))
    Left.held
""")
