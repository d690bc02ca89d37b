"""CPython overflows its C stack on these, so each line of the expected output is just its label."""
import functools
import itertools
import types
from _outcome import survives


def nest(wrap, value):
    for _ in range(200_000):
        value = wrap(value)
    return value


survives("hash", lambda: hash(nest(lambda inner: (inner,), 1)), RecursionError)
survives("hash slice", lambda: hash(nest(slice, 1)), RecursionError)
survives("hash alias", lambda: hash(nest(lambda inner: list[inner], int)), RecursionError)
survives("method", lambda: hash(nest(lambda f: types.MethodType(f, 1), max)), RecursionError)
survives("staticmethod", lambda: nest(staticmethod, int)(), RecursionError)
survives("partial", lambda: nest(lambda inner: functools.partial(next, map(inner, [1])), int)(),
         RecursionError, TypeError)
survives("proxy", lambda: len(nest(types.MappingProxyType, {})), RecursionError)
for name, wrap in {
    "map": lambda inner: map(abs, inner), "filter": lambda inner: filter(None, inner),
    "zip": zip, "enumerate": enumerate, "chain": itertools.chain, "cycle": itertools.cycle,
    "islice": lambda inner: itertools.islice(inner, 5), "accumulate": itertools.accumulate,
    "pairwise": itertools.pairwise, "groupby": itertools.groupby,
    "zip_longest": itertools.zip_longest,
}.items():
    survives(name, lambda: next(nest(wrap, iter([1])), None), RecursionError)
