"""copy, deepcopy and replace, and the __reduce_ex__ protocol that they rest on."""
import copyreg
import types  # noqa: F401
from copy import copy, deepcopy, replace  # noqa: F401

from _table import show


class Node:
    def __init__(self, **values):
        vars(self).update(values)

    def method(self):
        pass


class Slots:
    __slots__ = "a", "b", "__dict__"


class Stateful:
    def __getstate__(self):
        return [1]

    def __setstate__(self, state):
        self.state = state


class Custom:
    def __copy__(self):
        return "shallow"

    def __deepcopy__(self, memo):
        print("memo is a", type(memo).__name__)
        return ["deep", deepcopy(SHARED, memo)]


class Keyworded:
    def __new__(cls, first, *, second):
        print("new", first, second)
        return super().__new__(cls)

    def __getnewargs_ex__(self):
        return (1,), {"second": 2}


class Growing:
    def __deepcopy__(self, memo):
        GROWING[len(GROWING)] = 0


SHARED = []
GROWING = {0: Growing()}
IMMUTABLE = None, 5000, 2**70, 1.5, 1j, True, "text", b"b", range(3), int, len, show, ..., (1, (2,))


def new(*bases, **body):
    return type("New", bases, body)


def reducing(*recipe):
    return new(__reduce__=lambda self: recipe)()


def too_deep():
    nest = []
    for _ in range(200_000):
        nest = [nest]
    try:
        deepcopy(nest)
    except RecursionError:
        return True


Registered = new()
copyreg.pickle(Registered, lambda value: (str, ("registered",)))
show("""
    all(copy(value) is value is deepcopy(value) for value in IMMUTABLE)
    values = [SHARED], {1: SHARED}, {1}, bytearray(b"a"), frozenset("a"), (SHARED,), slice(SHARED)
    [(copy(v) == v == deepcopy(v), copy(v) is v, deepcopy(v) is v) for v in values]
    copy(values[0])[0] is SHARED, deepcopy(values[0])[0] is SHARED
    twice = deepcopy([SHARED, (1, SHARED), Custom(), Node(a=SHARED)])
    twice[0] is twice[1][1] is twice[2][1] is twice[3].a is not SHARED, copy(Custom())
    ring = []; ring.append((ring, {"k": ring})); again = deepcopy(ring[0])
    again[0][0] is again, again[1]["k"] is again[0], again[0] is ring
    node = Node(b=[1], a=2); node.me = node; vars(node)[5] = 6; other = deepcopy(node)
    list(vars(other)), other.me is other, other.b is node.b, copy(node).me is node
    deepcopy(node.method).__self__ is node, copy(node.method) == node.method
    slots = Slots(); slots.a = [1]; slots.z = 2
    slots.__getstate__(), copy(slots).a is slots.a, deepcopy(slots).a, vars(deepcopy(slots))
    hasattr(copy(slots), "b"), Node().__getstate__(), copy(Stateful()).state
    deepcopy(Keyworded(0, second=0)), copy(Registered())
    subs = [new(type(v))(v) for v in ([SHARED], {1: SHARED}, (SHARED,), 5, "s", 1.5, {1})]
    for sub in subs: sub.tag = SHARED
    [(deepcopy(sub), type(copy(sub)) is type(sub), copy(sub).tag is SHARED) for sub in subs]
    deepcopy(KeyError(1, [2])), deepcopy(types.SimpleNamespace(a=[1])), copy(object())
    memo = {id(SHARED): "replaced"}
    deepcopy([SHARED, 1], memo), len(memo), len(memo[id(memo)])
    copy(reducing(list, (), None, iter("ab"))), deepcopy(reducing(dict, (), None, None, ["ab"]))
    named = new(__reduce__=lambda self: "name")()
    copy(named) is named is deepcopy(named), too_deep()
    copy(new(__reduce_ex__=None, __reduce__=None)())
    deepcopy(new(__reduce_ex__=None, __reduce__=lambda self: (int, ()))())
    deepcopy(GROWING)
    copy(value for value in ())
    deepcopy(types)
    Node(a=1).__reduce_ex__(2), Node(a=1).__reduce_ex__(0), object().__reduce__()
    subs[0].__reduce_ex__(4)[1:3], subs[3].__reduce_ex__(2)[1:], subs[3].__reduce__()[1:]
    recipe = subs[0].__reduce__()
    recipe[0](*recipe[1]), copyreg._reconstructor(Node, object, None)
    slots.__reduce__()
    [].__reduce__()
    new(__getnewargs__=lambda self: [])().__reduce_ex__(2)
    new(__getnewargs_ex__=lambda self: [])().__reduce_ex__(2)
    new(__getnewargs_ex__=lambda self: ())().__reduce_ex__(2)
    new(__getnewargs_ex__=lambda self: (1, {}))().__reduce_ex__(2)
    new(__getnewargs_ex__=lambda self: ((), 1))().__reduce_ex__(2)
    copyreg.pickle(int, 1)
    replace(types.SimpleNamespace(a=1, b=2), b=3)
    replace(1, a=2)
""")
