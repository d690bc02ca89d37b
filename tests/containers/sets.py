from _lines import Chance, digest, run


class Set(set):
    pass


class Frozen(frozenset):
    pass


run("""
set(), set([1, 1.0, True]), set({1: 2}), frozenset(), frozenset([1]), Set([1]), Set(), Frozen([2])
set(1) ;; set([], []) ;; set(x=1) ;; set([[]]) ;; set(fails(1)) ;; hash(set()) ;; {[]} ;; set[int]
{8, 0, 16}, set([100, 3, 64, -1, 17]), {2.5, 1, 0.5}, {(1, 2), (2, 1), (0, 0)}
set(range(50, 0, -7))
s = {1, 2}; s.add(3); s.add(3.0); s.discard(1); s.discard(9); s.remove(2); s ;; s.remove(9)
s.add([]) ;; s.remove([]) ;; [] in s ;; s.pop(), s ;; s.pop() ;; s.__init__([5]); s ;; s.clear(); s
s = {frozenset([1]), frozenset()}; {1} in s, {2} in s, s.remove({1}), s.discard(set()), s
s.remove({2})
a, b = {1, 2, 3}, frozenset([3, 4]); a | b, a & b, a - b, a ^ b, b | a, b & a, b - a, b ^ a
a | [1] ;; a.union([5], "", {6: 0}), a.intersection([1, 2], (2,)), a.difference([1], {2: 0})
a.union(), a.intersection(), a.difference(), a.symmetric_difference([1, 1, 7]) ;; a.union(1)
?a.symmetric_difference() ;; ?a.intersection([[]]) ;; a.difference(fails(1))
a - a, a ^ a, a & a, a | a
a.issubset(range(9)), a.issubset([1]), a.issuperset([1]), a.issuperset(b), a.isdisjoint([9])
a.isdisjoint(b)
a <= a, a < a, a > {1}, a >= b, a == frozenset(a), a != b, a == [1, 2, 3] ;; a < [1]
s = t = {1, 2}; s |= {3}; s &= {2, 3, 4}; s ^= {3, 5}; s -= {2}; s, s is t ;; s |= [1]; s
s.update([1], [2]); s.intersection_update([1, 2, 5], {1, 2}); s.difference_update([1]); s
s.symmetric_difference_update([2, 3, 3]); s ;; s ^= s; s ;; s = {1}; s -= s; s
f = g = frozenset([1]); f |= {2}; f, g, g.copy() is g, frozenset(g) is g, type(Frozen(g).copy())
g.add
hash(frozenset()), hash(frozenset([1, 2, 3])), hash(frozenset([frozenset([-1]), 2.5, (1,)]))
type(Set() | Set()), type(Set().copy()), Set([1]).__reduce__(), frozenset([1]).__reduce__()
i = iter({1, 2}); next(i), i.__length_hint__(), i.__reduce__(), list(i) ;; reversed({1}) ;; {1}[0]
s = {1, 2}; [s.add(x + 9) for x in s] ;; s = {1, 2}; [s.discard(x) for x in s]
s = {Meddler(lambda: s.clear())}; Meddler() in s, s
s = {Meddler(lambda: s.clear())}; s.add(Meddler()); s
s = {Meddler(lambda: s.update(range(99)), True)}; s.discard(Meddler()); len(s)
s = {Meddler(lambda: t.clear())}; t = {Meddler(), 1, 2}; s |= t; len(s) > 1
s = {Meddler(lambda: (s.clear(), t.clear()))}; t = {Meddler()}; s & t
Meddler() in {Meddler(lambda: 1 / 0)}
s = {Mortal(lambda: s.add(1))}; s.clear(); s
""")

# The order in which sets print is CPython's, whatever they have been through.
chance = Chance(5)
for name, item_for in [("ints", int), ("spread", lambda n: n * 1024 - 9000),
                       ("pairs", lambda n: divmod(n, 9)), ("floats", lambda n: n / 4),
                       ("frozen", lambda n: frozenset([n, 1])),
                       ("mostly ints", lambda n: n if n > 1 else n + 0.5)]:
    current, seen = set(), []
    for step in range(250):
        some = [item_for(chance.below(90)) for _ in range(chance.pick(1, 3, 9, 40))]
        other = chance.pick(set, set, list, dict.fromkeys)(some)
        name_of_method = chance.pick("union", "union", "intersection", "difference",
                                     "symmetric_difference")
        if chance.below(2):
            current = getattr(current, name_of_method)(other)
        else:
            getattr(current, name_of_method.replace("union", "")
                    + "_update"[name_of_method == "union":])(other)
        current.discard(some[0])
        current.add(some[-1])
        seen.append((list(current), chance.below(4) or current.pop(), list(current.copy())))
    print(name, digest(seen))
