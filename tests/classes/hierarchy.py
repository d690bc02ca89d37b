"""The MRO, __bases__, __subclasses__, super(), isinstance() and issubclass()."""
import gc  # noqa: F401

from _table import show


class A:
    def who(self):
        return ["A"]

    @classmethod
    def make(cls):
        return cls.__name__

    @property
    def value(self):
        return 1


class B(A):
    def who(self):
        return ["B", *super().who()]


class C(A):
    def who(self):
        return ["C", *super().who()]

    @classmethod
    def make(cls):
        return "C:" + super().make()

    @property
    def value(self):
        return super().value + 1


class D(B, C):
    def who(self):
        return ["D", *super(D, self).who()]


class Sized:
    def __len__(self):
        return 3


class Backwards(type):
    def mro(cls):
        return cls.order(cls)


class Pretender:
    __class__ = property(lambda self: B)


class NotAClass:
    def __init__(self, *bases):
        self.__bases__ = bases


class Everything(type):
    def __instancecheck__(cls, instance):
        return instance

    def __subclasscheck__(cls, subclass):
        return "yes"


def names(classes):
    return " ".join(each.__name__ for each in classes)


def ordered(order):
    return Backwards("X", (A,), {"order": order})


def nested(depth):
    classes = int
    for _ in range(depth):
        classes = (classes,)
    return classes


def stacked_diamonds(depth):
    root = top = type("Root", (), {})
    for _ in range(depth):
        top = type("Join", (type("Left", (top,), {}), type("Right", (top,), {})), {})
    root.__len__ = lambda self: depth
    return len(top())


show("""
    names(D.__mro__), names(D.mro()), names(bool.__mro__), names(ExceptionGroup.__mro__)
    D().who(), D.make(), D().make(), D().value, stacked_diamonds(20)
    type("X", (A, B), {})
    type("X", (D, type("Y", (C, B), {})), {})
    type("X", (object, int), {})
    gc.collect() and None
    names(A.__subclasses__()), names(C.__subclasses__()), D.__subclasses__()
    names(LookupError.__subclasses__()[:2]), names(ArithmeticError.__subclasses__()[:3])
    int.__subclasses__()[0], A in object.__subclasses__()
    names(ordered(lambda cls: [A, cls, object]).__mro__)
    len(ordered(lambda cls: [cls, Sized, object])())
    ordered(lambda cls: [])
    ordered(lambda cls: [cls, 1])
    ordered(lambda cls: [cls, list, object])
    ordered(lambda cls: type("Y", (cls,), {}))
    ordered(lambda cls: print(cls.__mro__) or [cls, object])
    gc.collect() and None
    B.__bases__ = (Sized,)
    names(D.__mro__), len(D()), names(A.__subclasses__()), names(Sized.__subclasses__())
    B.__bases__ = (A,)
    len(D())
    B.__bases__ = (C,)
    B.__bases__ = (A, C)
    names(D.__mro__), names(B.__bases__), D().who()
    C.__bases__ = (B,)
    B.__bases__ = (D,)
    B.__bases__ = ()
    B.__bases__ = [A]
    B.__bases__ = (1,)
    B.__bases__ = (list,)
    B.__bases__ = (type("S", (), {"__slots__": "a"}),)
    del B.__bases__
    int.__bases__ = (object,)
    super(B, D()), super(B, D), super(B), super(B, D()).__thisclass__, super(B, D).__self_class__
    super(B, D).who, super(B, D()).__class__, super(B, Pretender()).who(), super(B).__self__
    super(B).__get__(D()).who(), super(B).__get__(None, D), super.__new__(super)
    super(B, D()).missing
    super(B, D()).x = 1
    super(B, 1)
    super(B, int)
    super(1)
    super(B, D(), 1)
    super(B, x=1)
    isinstance(D(), A), isinstance(A(), D), isinstance(True, int), isinstance(int, type)
    isinstance(1, (str, (float, int))), isinstance(1, ()), isinstance(None, int | None)
    isinstance(Pretender(), A), isinstance(Pretender(), C), isinstance(Pretender(), Pretender)
    isinstance(1, Everything("E", (), {})), isinstance(0, Everything("E", (), {}))
    issubclass(1, Everything("E", (), {})), issubclass(bool, str | int), issubclass(A, (B, C))
    root = NotAClass(); leaf = NotAClass(NotAClass(), NotAClass(root))
    issubclass(leaf, root), issubclass(root, leaf), issubclass(leaf, int), isinstance(1, root)
    type.__instancecheck__(int, 1), type.__subclasscheck__(int, str), isinstance(1, nested(50))
    isinstance(1, 1)
    isinstance(1, (str, 1))
    isinstance(1, list[int])
    isinstance(1)
    issubclass(1, int)
    issubclass(int, 1)
    issubclass(int, list[int])
""")
