"""Whatever recurses over nested data ends in an answer or a RecursionError."""
import copy
import functools
import itertools
import json
import re
from collections import OrderedDict, deque
from _outcome import survives

DEPTH = 100_000


def nest(wrap, value=None):
    for _ in range(DEPTH):
        value = wrap(value)
    return value


wrappers = {
    "list": lambda inner: [inner], "tuple": lambda inner: (inner,),
    "dict": lambda inner: {1: inner}, "deque": lambda inner: deque([inner]),
    "ordered": lambda inner: OrderedDict(a=inner), "slice": lambda inner: slice(inner),
    "exception": ValueError, "key error": KeyError, "alias": lambda inner: list[inner],
    "partial": lambda inner: functools.partial(print, inner),
}
for name, wrap in wrappers.items():
    left, right = nest(wrap), nest(wrap)
    for action in repr, str, copy.deepcopy, json.dumps, right.__eq__, right.__lt__:
        survives(name, lambda: action(left), RecursionError, TypeError)

classes = nest(lambda inner: (inner,), int)
survives("isinstance", lambda: isinstance(1, classes), RecursionError)
survives("issubclass", lambda: issubclass(int, classes), RecursionError)
survives("json", lambda: json.loads("[" * DEPTH + "]" * DEPTH), RecursionError)
survives("pattern", lambda: re.compile("(" * DEPTH + ")" * DEPTH), RecursionError, re.error)
print(re.fullmatch("(a|b)*", "ab" * DEPTH).end())
group = nest(lambda inner: ExceptionGroup("", [inner]), KeyError())
survives("split", lambda: group.split(KeyError), RecursionError)
generators = nest(lambda inner: (item for item in inner), [1])
survives("generators", lambda: list(generators), RecursionError)
survives("chain", lambda: list(itertools.chain.from_iterable([[]] * DEPTH)), RecursionError)
loop = []
loop.append(loop)
print(loop)
survives("loop", lambda: loop == [loop, 1] or loop < [[loop]], RecursionError)
