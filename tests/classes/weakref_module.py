"""Weak references, proxies, callbacks and the weak containers."""
import copy  # noqa: F401
import gc
import sys
import weakref  # noqa: F401
from weakref import WeakKeyDictionary, WeakSet, WeakValueDictionary, proxy, ref  # noqa: F401

from _table import show


class Thing:
    def __init__(self, name="thing"):
        self.name = name

    def __repr__(self):
        return self.name

    def method(self):
        return self.name


class Items(list):
    pass


class Real(float):
    pass


class Dying:
    def __del__(self):
        print("__del__")


def saying(word):
    return lambda reference: print(word, reference())


def in_dead_cycle():
    inside = Thing()
    inside.me, inside.reference = inside, ref(inside, saying("never"))
    outside = ref(inside, saying("outside"))
    del inside
    gc.collect()
    return outside()


def thousands():
    things = [Thing() for _ in range(3000)]
    order = []
    references = [ref(thing, lambda r, n=n: order.append(n)) for thing in things for n in (1, 2)]
    alive = sum(reference() is not None for reference in references)
    things.clear()
    return alive, order == [2, 1] * 3000, any(reference() for reference in references)


def failing_callback():
    sys.unraisablehook = lambda report: print("ignored", report.exc_type.__name__)
    thing = Thing()
    references = ref(thing, saying("still runs")), ref(thing, lambda r: 1 / 0)
    del thing
    return len(references)


def can_hold(value):
    try:
        return ref(value)() is value
    except TypeError:
        return False


show("""
    thing = Thing(); before = sys.getrefcount(thing); r = ref(thing)
    r(), r, sys.getrefcount(thing) - before, ref(thing) is r, thing.__weakref__ is r, ref(Thing)
    first, second, p = ref(thing, saying("first")), ref(thing, saying("second")), proxy(thing)
    weakref.getweakrefcount(thing), weakref.getweakrefs(thing)[0] is r, weakref.getweakrefs(1)
    first == r, first is r, hash(r) == hash(thing), r != ref(Thing), r == 1, r.__callback__
    p, p.name, p.method(), str(p), p == thing, isinstance(p, Thing), type(p), proxy(thing) is p
    p.extra = 1; del p.extra
    hash(p)
    next(p)
    del thing
    r(), r, p, first == r, r == r, type(hash(r)), first.__callback__
    hash(first)
    p.name
    bool(p)
    r(1)
    r < r
    ref()
    ref(1)
    ref(Thing, x=1)
    [can_hold(v) for v in (Items(), [], {1}, show, len, int, sys, object(), Real(), (), "")]
    [can_hold(type("X", (b,), {})()) for b in (int, tuple, bytes, str, dict, Exception)]
    [can_hold(type("X", (), {"__slots__": s})()) for s in ((), ("__weakref__",))]
    items, real = Items([1, 2]), Real(2.5); p, q = proxy(items), proxy(real); p[0] = 3; del p[1]
    len(p), p[0], 3 in p, list(p), list(reversed(p)), p + [4], bool(p), proxy(len)("ab")
    q + 1, 1 - q, q * q, -q, +q, abs(q), int(q), float(q), q < 3, divmod(q, 1)
    p += [5]
    p is items, items
    dying = Dying(); r = ref(dying, saying("callback")); del dying
    in_dead_cycle(), thousands(), failing_callback()
    thing = Thing(); method = weakref.WeakMethod(thing.method, saying("method"))
    method()(), method == weakref.WeakMethod(thing.method), method != method, method == 1
    del thing
    method(), method == method
    weakref.WeakMethod(len)
    thing = Thing(); done = weakref.finalize(thing, print, "finalized", end="!\\n")
    done.alive, done.atexit, done.peek(), done
    del thing
    done.alive, done(), done.peek(), done.detach(), done
    thing = Thing(); done = weakref.finalize(thing, abs, -1)
    done(), done(), weakref.finalize(thing, print, "never").detach()[0]
    weakref.finalize(Thing, print, "at exit, second").atexit
    weakref.finalize(Thing, print, "at exit, first").atexit
    weakref.finalize(Thing, print, "never").atexit = False
    a, b, c = map(Thing, "abc"); values = WeakValueDictionary({1: a}, two=b); values[3] = c
    keys, group = WeakKeyDictionary({a: 1, b: [2], c: 3}), WeakSet([a, b, c]); del c
    dict(values), len(values), 3 in values, values.get(3, 0), values.get(1), len(values.valuerefs())
    dict(keys), len(keys), a in keys, 1 in keys, keys.get(b), list(keys.values()), keys
    sorted(map(repr, group)), a in group, 1 in group, group == WeakSet([b, a]), group <= group
    values[3]
    values[4] = 1
    dict(values | {5: a}), dict({5: a} | values), dict(copy.deepcopy(values)), dict(copy.copy(keys))
    copy.deepcopy(keys)[b] is keys[b], keys.copy().popitem(), values.copy().popitem()
    values.pop(1), values.setdefault(6, a), keys.pop(a), len(keys.keyrefs()), values == values
    list(group - WeakSet([a])), list(group.intersection([a])), len(group.union([thing]))
    group.issubset([a, b, thing]), group.issuperset([a]), len(copy.copy(group))
    group.intersection_update([a, thing]); group.symmetric_difference_update([b]); group.remove(b)
    group.pop(), len(group)
    group.pop()
    for key in values: a = b = None
    len(values), len(keys)
""")
show("""
    number = type("Number", (), {"__index__": lambda self: 1, "__invert__": lambda self: "~"})()
    "ab"[proxy(number)], ~proxy(number)
    iterator = (n for n in (1, 2)); data = type("Data", (), {"__bytes__": lambda self: b"b"})()
    next(proxy(iterator)), bytes(proxy(data))
    proxy()
""")
