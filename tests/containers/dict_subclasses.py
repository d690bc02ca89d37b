import copy
from collections import Counter, OrderedDict, defaultdict
from _lines import Chance, digest, run


class Echo(defaultdict):
    def __missing__(self, key):
        return key


class Loud(OrderedDict):
    def __setitem__(self, key, value):
        print("set", key)
        super().__setitem__(key, value)


class OrderedCounter(Counter, OrderedDict):
    pass


class Doubling(Counter):
    def __setitem__(self, key, value):
        super().__setitem__(key, 2 * value)


run("""
defaultdict(), defaultdict(list, {1: 2}, a=3), defaultdict(None, [(1, 2)]), Echo(int)
defaultdict(1)
d = defaultdict(list); d[1].append(2); d[3], d.get(4), 5 in d, d ;; d[[]] ;; defaultdict()[1]
d.default_factory = int; d[7] += 1; d ;; d.default_factory = None; d[8] ;; d.__missing__((1,))
d = defaultdict(lambda: d.setdefault(1, "inner") and "outer"); d[1], d[2], dict(d) ;; Echo(int)[5]
defaultdict(lambda: 1 / 0)[1]
d = defaultdict(set, a={1}); d.copy(), copy.copy(d), copy.deepcopy(d)
d | {1: 2}, {1: 2} | d, d == {"a": {1}}, d.__reduce__()[:4] ;; d | [] ;; defaultdict[int, str]
?d = defaultdict(lambda: d[1]); d[1] ;; copy.copy(defaultdict()), type(Echo().copy()).__name__

OrderedDict(), OrderedDict([(1, 2)], a=3), OrderedDict.fromkeys("ab", value=0) ;; OrderedDict(1, 2)
d = OrderedDict.fromkeys("abcd"); d.move_to_end("a"); d.move_to_end("d", last=False); list(d)
d.move_to_end("z") ;; d.popitem(), d.popitem(last=False), d.pop("b"), d.pop("z", default=1), d
d.pop("z") ;; OrderedDict().popitem() ;; d.setdefault("c", 1), d.setdefault(key="e", default=2)
d.keys(), d.values(), d.items(), list(reversed(d)), list(reversed(d.items()))
type(iter(d)).__name__
a, b = OrderedDict(x=1, y=2), OrderedDict(y=2, x=1); a == b, a != b, a == dict(b), a == a.copy()
a.keys() == b.keys(), a | {1: 2}, {1: 2} | a, dict(b), {**b} ;; a |= [(1, 2)]; a ;; a < b ;; a | []
a.note = 1; copy.copy(a).note, copy.deepcopy(a), a.__reduce__()[:3], vars(a) ;; a.update(1, 2)
a["self"] = a; a ;; a.clear() ;; hash(a)
d = Loud({1: 2}, a=3); d.update([(4, 5)]); d.setdefault(6), d.setdefault(6), d.copy(), d | {7: 8}
d = OrderedDict(a=1, b=2, c=3); [d.move_to_end(key) for key in d] ;; [d.pop(key) for key in d]
d = OrderedDict(a=1); [d.pop(key) for key in d]

Counter(), Counter("abbccc"), Counter({"a": 2}, b=1), Counter(self=1), Counter(a="x", b=1)
Counter(1)
c = Counter("abracadabra"); c["z"], "z" in c, c.total(), c.most_common(2), c.most_common()
c.most_common(0)
del c["z"]; del c["a"]; c["b"] += 1; c, sorted(c.elements()) ;; ?Counter([[]])
Counter.fromkeys("a")
c.update("bb", z=2); c.update({"r": 5}); c.subtract("cc", d=1); c.subtract({"q": 1}); c, +c, -c
a, b = Counter(x=3, y=1, n=-1), Counter(y=2, z=4, x=1); a + b, a - b, b - a, a | b, a & b, a ^ b
c = a.copy(); c += b; c ;; c -= {"x": 9}; c ;; c |= a; c ;; c &= b; c ;; c ^= a; c ;; a + {}
a | {1: 2}
Counter(a=1) == Counter(a=1, b=0), Counter(a=1) == Counter(a=2), Counter(a=1) == {"a": 1}, a != b
Counter("a") < Counter("ab"), Counter("ab") <= Counter("a"), Counter() > Counter(a=-1), a >= a
a < {}
c = Counter(a=0.5, b=2 ** 63 - 1); c.update("ab"); c ;; copy.deepcopy(a), hash(a)
OrderedCounter("abb"), Doubling("aab"), Counter(range(300)).most_common(2), Counter(fails())
Counter.__module__, Counter.__mro__
""")

chance, table, seen = Chance(7), OrderedDict(), []
for step in range(2500):
    key, action = chance.pick(int, float)(chance.below(40)), chance.below(6)
    if action < 2 or key not in table:
        table[key] = step
    elif action < 5:
        table.move_to_end(key, chance.below(2))
    else:
        table.popitem(chance.below(2))
    seen.append((next(iter(table), None), next(reversed(table), None), table.get(key)))
print(digest(seen), digest(table), copy.copy(table) == table)
