"""Getting, setting and deleting attributes, wherever they are kept."""
import sys  # noqa: F401
import types  # noqa: F401

from _table import show


class Bag:
    def __init__(self, **values):
        for name, value in values.items():
            setattr(self, name, value)


class Other:
    def hello(self):
        return "other"


class Slotted:
    __slots__ = ("b", "a", "__secret")


class Mixed(Slotted):
    pass


class Hooked:
    real = 1

    def __getattr__(self, name):
        if name == "absent":
            raise AttributeError("really absent")
        return "made " + name

    @property
    def broken(self):
        raise AttributeError("inside")


class Spy:
    def __getattribute__(self, name):
        print("get", name)
        return super().__getattribute__(name)

    def __setattr__(self, name, value):
        print("set", name)
        object.__setattr__(self, name, value)

    def __delattr__(self, name):
        print("del", name)
        super().__delattr__(name)


class Name(str):
    pass


class Meddler:
    """Changes the object that holds it, as it is released."""

    def __del__(self):
        print("released; sees", vars(bag), getattr(Other, "held", None))  # noqa: F821


def subclass(base, **body):
    return type("Sub", (base,), body)


def many(count):
    bags = [Bag(**{f"n{i}": i for i in range(count)}) for _ in range(3)]
    return [sum(vars(bag).values()) for bag in bags]


def read_as_class_changes():
    class Changing:
        value = "class"

    class Descriptor:
        def __get__(self, instance, owner):
            return "descriptor"

    instance, seen = Changing(), []
    for change in ("pass", "instance.value = 'own'", "Changing.value = Descriptor()",
                   "Descriptor.__set__ = print", "del Descriptor.__set__", "del instance.value",
                   "Changing.value = 1", "Changing.value = 2", "instance.__dict__['value'] = 3"):
        exec(change, {"instance": instance, "Changing": Changing, "Descriptor": Descriptor})
        for _ in range(3):
            value = instance.value
        seen.append(value)
    return seen


def failure(action):
    try:
        action()
    except AttributeError as error:
        return error.name, type(error.obj).__name__


show("""
    vars(Bag(a=1, b=2)), vars(Bag(b=1, a=2)), vars(Bag(a=1, c=2, b=3)), vars(Bag())
    many(5), many(100), read_as_class_changes()
    bag = Bag(a=1, b=2, c=3); del bag.a; bag.a = 4; del bag.c
    vars(bag), bag.__dict__ is vars(bag)
    bag.__dict__["z"] = 5; bag.y = 6
    bag.z, vars(bag)
    del bag.c
    del Bag(a=1).b
    del Bag().a
    bag = Bag(a=1); bag.__dict__ = {"q": 1}
    bag.q, hasattr(bag, "a")
    del bag.__dict__
    vars(bag)
    bag.__dict__ = 1
    bag = Bag(a=1); bag.a = Meddler(); bag.a = 2
    Other.held = Meddler(); Other.held = 3
    bag = Bag(a=1, b=2); bag.__class__ = Other
    bag.hello(), bag.a, vars(bag), type(bag)
    bag.__class__ = Slotted
    bag.__class__ = int
    bag.__class__ = 1
    del bag.__class__
    (1).__class__ = bool
    module = types.ModuleType("m"); module.__class__ = subclass(types.ModuleType, extra=1)
    module.extra, module
    module.__class__ = types.ModuleType
    module.extra
    s = Slotted(); s.a = 1; s._Slotted__secret = 2
    s.a, s._Slotted__secret, Slotted.a, Slotted.a.__qualname__, list(vars(Slotted))
    s.b
    del s.b
    s.c = 1
    del s.c
    s.__dict__
    vars(s)
    s.__class__ = type("Twin", (), {"__slots__": ("a", "b", "_Slotted__secret")})
    s.a, type(s)
    Slotted.a.__get__(s)
    Slotted.a.__set__(1, 2)
    m = Mixed(); m.a = 1; m.z = 2
    vars(m), m.a, m.__weakref__, m.__getstate__()
    subclass(object, __slots__=(), x=1)().x = 2
    subclass(object, __slots__="word").word, subclass(object, __slots__={"k": "doc"}).k
    subclass(object, __slots__=1)
    subclass(object, __slots__=[1])
    subclass(object, __slots__=["a b"])
    subclass(object, __slots__=["a"], a=1)
    subclass(object, __slots__=["__dict__", "__dict__"])
    subclass(Bag, __slots__=["__dict__"])
    subclass(Bag, __slots__=["__weakref__"])
    subclass(int, __slots__=["a"])
    subclass(bytes, __slots__=["a"])
    subclass(type, __slots__=["a"])
    type("X", (Slotted, subclass(object, __slots__="z")), {})
    wide = subclass(object, __slots__=[f"s{i}" for i in range(300)])(); wide.s299 = wide.s0 = 1
    wide.s299, wide.s0, hasattr(wide, "s150")
    t = subclass(tuple, __slots__=["a"])((1, 2, 3)); t.a = 4
    t, t.a
    text = subclass(str, __slots__=["a", "__dict__"])("x" * 600); text.a = 1; text.b = 2
    len(text), text.a, vars(text)
    values = [subclass(b)(v) for b, v in ((int, 2**70), (float, 1), (list, "a"), (KeyError, 1))]
    for value in values: value.tag = 1
    [(value, vars(value)) for value in values]
    Hooked().real, Hooked().other, Hooked().broken, getattr(Hooked(), "absent", "default")
    Hooked().absent
    failure(lambda: Hooked().absent), failure(lambda: Bag().x), failure(lambda: Bag.x)
    spy = Spy(); spy.a = 1; spy.a; del spy.a
    hasattr(spy, "a"), isinstance(spy, int)
    setattr(bag, Name("n"), 1), getattr(bag, Name("n")), delattr(bag, Name("n"))
    setattr(bag, "a b".upper(), 1), list(vars(bag))[-1] is sys.intern("A B")
    getattr(bag, 1)
    setattr(bag, None, 1)
    hasattr(bag, b"a")
    object.__getattribute__(bag, 1)
    getattr(bag)
    object().x = 1
    (1).real = 2
    [].append = 1
    range(1).start = 2
    del None.x
    [name for name in dir(Mixed()) + dir(Bag(z=1)) + dir(Other) if name[:2] != "__"]
    dir(subclass(object, __dir__=lambda self: "cab")())
    dir(subclass(object, __dir__=lambda self: 1)())
    (lambda b, a: (dir(), vars()))(1, 2)
    callable(Bag), callable(Bag()), callable(len), callable(subclass(object, __call__=None)())
    hash(bag) == id(bag) // 16, hash(1.0), id(bag) == id(bag)
""")
