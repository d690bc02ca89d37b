"""The class statement, type(), metaclasses and the hooks that run as a class is made."""
from _table import show


class Plain:
    """Some words."""
    count = 1

    def method(self):
        self.b = self.a = 0


class Announcer:
    def __set_name__(self, owner, name):
        print("set_name", owner.__name__, name)
        if name == "bad":
            raise ValueError("no")


class Base:
    def __init_subclass__(cls, flavour="plain", **keywords):
        super().__init_subclass__(**keywords)
        print("init_subclass", cls.__name__, flavour)


class Recording(dict):
    def __setitem__(self, key, value):
        if not key.startswith("__"):
            print("store", key)
        super().__setitem__(key, value)


class Meta(type):
    @classmethod
    def __prepare__(mcs, name, bases, **keywords):
        print("prepare", name, bases, keywords)
        return Recording()

    def __new__(mcs, name, bases, namespace, **keywords):
        print("new", name, type(namespace).__name__)
        return super().__new__(mcs, name, bases, namespace, **keywords)

    def __init__(cls, name, bases, namespace, **keywords):
        print("init", name, keywords)

    def __call__(cls, *args):
        print("call", args)
        return super().__call__()

    def __len__(cls):
        return 7

    @property
    def shout(cls):
        return cls.__name__.upper()


class Made(Base, metaclass=Meta, flavour="mint"):
    first = Announcer()
    shout = "hidden by the metaclass's property"


class Other(type):
    pass


class Stand:
    def __init__(self, entries):
        self.entries = entries

    def __mro_entries__(self, bases):
        return self.entries


class Forgetful(type):
    def __new__(mcs, name, bases, namespace):
        namespace.pop("__classcell__")
        return super().__new__(mcs, name, bases, namespace)


class Swapping(type):
    def __new__(mcs, name, bases, namespace):
        super().__new__(mcs, name, bases, namespace)
        return Plain


class Unprepared(type):
    def __prepare__(*args):
        return 5


class Annotated:
    first: int
    second: "str" = ""


def with_cell(metaclass):
    class Inner(metaclass=metaclass):
        def method(self):
            return __class__  # noqa: F821
    return Inner


def notes():
    try:
        type("Noted", (), {"bad": Announcer()})
    except ValueError as error:
        return error.__notes__


show("""
    list(vars(Plain)), Plain.__static_attributes__
    Plain, Plain.__name__, Plain.__qualname__, Plain.__module__, Plain.__doc__, Plain.__base__
    Plain(), with_cell(type), with_cell(type)().method(), type(Plain.__dict__)
    Made(1, 2), len(Made), Made.shout, Made().shout
    type("Sub", (Made,), {})
    type("X", (), {"__qualname__": "a.X", "__module__": "m"}), type("X", (), {"__module__": 1})
    type("X", (), {"__eq__": None}).__hash__, type("X", (Plain,), {}).__doc__
    type(1), type(type), type(Made), type(Meta), object.__bases__, object.__base__
    type()
    type(1, 2)
    type(1, x=2)
    type(1, (), {})
    type("X", [], {})
    type("X", (1,), {})
    type("X", (bool,), {})
    type("X", (type(None),), {})
    type("X", (int, str), {})
    type("X", (list, dict), {})
    type("X", (OSError, SyntaxError), {})
    type("X", (ValueError, OSError), {})(2, "text").args
    type("X", (Plain, Plain), {})
    type("X\\0", (), {})
    type("X", (), {"__qualname__": 1})
    type("X", (), {"__classcell__": 1})
    type("X", (), {}, extra=1)
    type("X", (Stand(()),), {})
    type.__new__(type, "X")
    type.__new__(int, "X", (), {})
    type.__init__(Plain, 1, 2)
    type.__init__(Plain, 1, x=2)
    Other(1)
    class X(Made, metaclass=Other): pass
    class X(Stand((Plain, int))): pass
    X.__bases__, len(X.__orig_bases__)
    class X(Stand([])): pass
    class X(1, 2, metaclass=lambda *args, **keywords: (args[:2], keywords), z=3): pass
    X
    class X(metaclass=Unprepared): pass
    class X(Base, colour=1): pass
    with_cell(Forgetful)
    with_cell(Swapping)
    notes()
    __build_class__()
    __build_class__(1, "X")
    __build_class__(lambda: 0, 1)
    object.__init_subclass__(1)
    Plain.__name__ = "Renamed"; Plain.__qualname__ = "q.Renamed"; Plain.__module__ = "else"
    Plain, Plain(), hasattr(Plain, "__firstlineno__")
    Plain().missing
    Plain.missing
    Plain.__name__ = 1
    Plain.__qualname__ = None
    del Plain.__name__
    del Plain.__module__
    del Plain.__doc__
    del Plain.missing
    Plain.__doc__ = 5
    Plain.__doc__, Plain().__doc__
    Plain.__mro__ = ()
    Plain.__dict__ = {}
    Plain.__dict__["x"] = 1
    int.x = 1
    del int.real
    int.__name__ = "x"
    type.__dict__["__name__"].__set__(int, "x")
    object.__setattr__(Plain, "x", 1)
    int.__name__, int.__module__, type(iter([])).__qualname__, type(int | str).__module__
    type(iter([]))()
    Annotated.__annotations__, Annotated.__annotations__ is Annotated.__annotations__
    type("X", (Annotated,), {}).__annotations__, Base.__annotate__, Base.__type_params__
    Annotated.__annotate__ = lambda format: {"new": format}
    Annotated.__annotations__
    Annotated.__annotations__ = {"set": 1}
    Annotated.__annotations__, Annotated.__annotate__
    del Annotated.__annotations__
    del Annotated.__annotations__
    Annotated.__annotate__ = 1
    int.__annotations__
    Annotated.__type_params__ = (1,)
    Annotated.__type_params__
    Base.__abstractmethods__
    del Base.__abstractmethods__
    [(bool(c.__flags__ & 512), bool(c.__flags__ & 1024)) for c in (int, bool, Base)]
    object.__basicsize__, Base.__sizeof__(Base()) > 0, type.__sizeof__(Base) > 0
""")
