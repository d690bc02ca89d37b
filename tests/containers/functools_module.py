import copy
import functools
import sys
from collections import abc
from _lines import run

globals().update({name: getattr(functools, name) for name in functools.__all__})


def echo(*args, **keywords):
    """Give the arguments back."""
    return args, keywords


@functools.cache
def depth(n):
    return n and depth(n - 1) + 1


class Thing:
    bound = functools.partial(echo, 1)
    method = functools.partialmethod(echo, 1, a=2)
    nested = functools.partialmethod(method, 3)
    of_class = functools.partialmethod(classmethod(echo), 4)
    of_builtin = functools.partialmethod(isinstance, int)

    def __repr__(self):
        return "thing"

    @functools.cached_property
    def costly(self):
        print("working")
        return 5

    @functools.lru_cache
    def double(self, n):
        return 2 * n

    @functools.singledispatchmethod
    def sort_of(self, value):
        return "other"

    @sort_of.register
    def _(self, value: int):
        return "int"


@functools.singledispatch
def sort_of(value):
    return "other"


@sort_of.register
def _(value: int | str):
    return "int or str"


sort_of.register(abc.Sized, lambda value: "sized")
sort_of.register(abc.Mapping)(lambda value: "mapping")


def orderings(root):
    def compare(self, other):
        return getattr(self.n, root)(other.n) if hasattr(other, "n") else NotImplemented
    methods = {root: compare, "__eq__": lambda a, b: a.n == b.n}
    cls = functools.total_ordering(type("C", (), methods))
    one, two = cls(), cls()
    one.n, two.n = 1, 2
    return [(a < b, a <= b, a > b, a >= b) for a, b in [(one, two), (one, one), (two, one)]]


run("""
reduce(max, [1, 3, 2]), reduce(max, [], 5), reduce(pow, [2], initial=3), reduce(None, [1])
reduce(max, [])
reduce(max, 1) ;; reduce(max, fails(1)) ;; reduce(len, "ab") ;; ?reduce(max)
p = partial(echo, 1, a=2); p(), p(3, b=4), p(a=5), p.args, p.keywords, p.func is echo
partial(echo, 1)(2, a=3), partial(echo, *range(9))(*range(9)), partial(p, 7, b=8).args
partial(p).func is echo
partial(max, 1, key=abs), partial[int] ;; partial() ;; partial(1) ;; ?p.args = (); p
p.note = 1; vars(p)
P = Placeholder; q = partial(echo, P, 2, P, 4); q(1, 3), q(1, 3, 5, a=6), partial(q, 1).args, P
q(1)
partial(echo, P) ;; partial(echo, a=P) ;; partial(q, P, 3)(1), type(P)() is P, copy.copy(P) is P
copy.copy(p)(), copy.deepcopy(p).note ;; p.__setstate__((max, (1,), None, None)); p(2), vars(p)
p.__setstate__(()) ;; p.__setstate__((p, (), {}, None)); p
p.__setstate__((max, (), {}, None))
t = Thing(); t.bound(2), t.method(5), t.nested(), Thing.method(0), t.of_class(), t.of_builtin()
t.costly, t.costly, vars(t) ;; del t.costly; t.costly ;; t.double(2), Thing.double.cache_info()
t.sort_of(1), t.sort_of(""), [sort_of(x) for x in (1, True, "", [], {}, 1.5)] ;; sort_of()
sort_of.dispatch(float) is sort_of.registry[object], sort_of.__name__ ;; ?sort_of.register(1, 2)
sorted("bca", key=cmp_to_key(lambda a, b: (a < b) - (a > b)))
max([1, 2], key=cmp_to_key(lambda a, b: b / a - 1))
K = cmp_to_key(lambda a, b: a - b); K(1) < K(2), K(1) == K(1), K(obj=1) >= K(2), K(5).obj
K(1) < 1 ;; hash(K(1))
f = lru_cache(2)(echo); [f(x) for x in (1, 2, 1, 3, 2)] and f.cache_info(), f.cache_parameters()
f.cache_clear(), f.cache_info(), f.__name__, f.__doc__, f.__wrapped__ is echo, copy.copy(f) is f
f([])
f = cache(echo); f(1), f(1.0), f(1, 2), f(1.0, 2), f(a=1, b=2), f(b=2, a=1), f(a=1, b=2), f((1, 2))
f.cache_info()
f = lru_cache(typed=True)(echo); f(1, 2), f(1.0, 2), f(a=1), f(a=1.0), f(1, 2), f.cache_info()
f = lru_cache(-1)(echo); f([]), f.cache_info() ;; lru_cache("a") ;; lru_cache(1)(1)
f = lru_cache(1)(len); f(1) ;; f.cache_info()
f = lru_cache(1)(lambda x: 1); f(Meddler(f.cache_clear, True)), f(Meddler()), f.cache_info()
w = wraps(echo)(lambda: 0); w.__name__, w.__doc__, w.__wrapped__ is echo
update_wrapper(lambda: 0, 5).__wrapped__
orderings("__lt__") ;; orderings("__le__") ;; orderings("__gt__") ;; orderings("__ge__")
total_ordering(Thing)
?depth(5000) ;; functools.missing ;; "singledispatch" in dir(functools)
""")
sys.setrecursionlimit(10_000)
print(depth(3000), copy.deepcopy(depth) is depth)
