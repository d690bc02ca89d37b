"""One place in the code keeps giving the right attribute as classes, modules and objects change."""
import math
import types
from collections import namedtuple


def read(owner):
    try:
        return owner.value
    except AttributeError:
        return "absent"


def call(owner):
    try:
        return owner.value()
    except (AttributeError, TypeError) as error:
        return type(error).__name__


def write(owner, value):
    owner.value = value


def show(title, *owners):
    def plain(result):
        return result if isinstance(result, (int, str)) else type(result).__name__
    print(title, [[plain(probe(owner)) for probe in (read, read, call, call)] for owner in owners])


class Base:
    pass


class Derived(Base):
    pass


class Getter:
    def __get__(self, instance, owner):
        return "got"


item, other = Derived(), Derived()
show("nothing", item, Derived)
for title, value in [("number", 1), ("another number", 2), ("method", lambda self: "method"),
                     ("static", staticmethod(lambda: "static")),
                     ("class method", classmethod(lambda cls: cls.__name__)),
                     ("property", property(lambda self: "property")),
                     ("built-in getter", property(type)), ("descriptor", Getter())]:
    Base.value = value
    show(title, item, Derived)
del Getter.__get__
show("no longer a descriptor", item, Derived)
Getter.__get__ = lambda *arguments: "again"
show("a descriptor again", item, Derived)

Base.value = lambda self: "method"
write(item, lambda: "own")
show("hidden by the instance", item, other)
Derived.value = property(lambda self: "wins", lambda self, value: print("set", value))
write(item, 5)
show("hidden by a property", item, other)
Derived.value.__init__(lambda self: "replaced")
show("with a new getter", item)
del Derived.value
vars(other)["value"] = 7
show("in a dict", item, other)
del item.value
show("deleted", item)
item.__class__ = Getter
show("of another class", item)
del Base.value
Base.__getattr__ = lambda self, name: "fallback"
show("by __getattr__", Derived())
Base.__getattribute__ = lambda self, name: "always"
show("by __getattribute__", other)

first, second = types.ModuleType("first"), types.ModuleType("second")
first.value, second.padding, second.value = 1, 0, lambda: "called"
show("modules", first, second, math, first)
for number in range(50):
    setattr(first, f"name{number}", number)
show("grown", first)
del first.value
show("removed", first)
first.value = 3
show("restored", first)


class Meta(type):
    pass


class Made(metaclass=Meta):
    value = 1


show("with a metaclass", Made)
Meta.value = property(lambda cls: "from the metaclass")
show("overruled", Made, Made())


class Slotted:
    __slots__ = ("value",)


slotted = Slotted()
show("empty slot", slotted)
write(slotted, 4)
show("many types", slotted, namedtuple("Pair", "key value")(1, 2), StopIteration(3), slotted)


class Ordered:
    def __init__(self, names):
        for name in names:
            setattr(self, name, name)
        write(self, len(names))


for names in ("ab", "ba", "", "c", "abcdefghijklmnopqrstuvwxyz"):
    instance = Ordered(names)
    print(read(instance), "".join(vars(instance)))


# Once an instance has a real dict, a step guesses the entry, and must notice when it is wrong.
class Spot:
    def __init__(self):
        self.x, self.y = 1, 2


def nudge(spot):
    spot.y = spot.y + 10
    return getattr(spot, "x", None), spot.y


spots = [Spot() for _ in range(5)]
vars(spots[1])
spots[2].__dict__ = {"y": 5, "x": 6}
del vars(spots[3])["x"]
vars(spots[4]).clear()
vars(spots[4]).update(z=0, w=0, y=7)
print([nudge(spot) for spot in spots * 2], [vars(spot) for spot in spots])
