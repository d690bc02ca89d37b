from _lines import Chance, digest, run


class Tuple(tuple):
    pass


class WithKeyword(tuple):
    def __init__(self, items, name):
        self.name = name


run("""
tuple() ;; tuple("a") ;; tuple([1, 2]) ;; tuple(5) ;; tuple(fails(1)) ;; tuple(x=1)
tuple([]) is tuple()
t = (1, [2], "c"); t[0], t[-1], t[1:], t[::-1], t[:] is t, t * 1 is t, tuple(t) is t
t[3] ;; t["a"] ;; t[0] = 1; t ;; del t[0]; t ;; t + [1] ;; t + t, t * 2, t * 0 ;; hash(t)
t.index("c"), t.count([2]), [2] in t ;; t.index(5) ;; t.__getnewargs__() ;; t[1].append(t); t
t[1].clear() ;; (1, 2) < (1, 3), (1,) < (1, 0), () == (), (1, "a") >= (1, "a"), (1,) == [1]
(1,) < ("a",)
hash(()), hash((1,)), hash((1, 2, 3)), hash((1.0, -1, (2, 2 ** 70))) ;; tuple[int, ...]
t = tuple(range(20)); hash(t), hash(t), hash(t[1:]), hash(Tuple(t)) ;; t += ([],); hash(t)
hash(t)
t = Tuple("ab"); t.x = 1; t, t.x, type(t[:]), type(t * 1), type(t + ()), type(tuple(t)), Tuple()
t = WithKeyword("ab", name=5); t, t.name ;; {Tuple((1, 2)): 3}[1, 2]
i = iter((1, 2)); next(i), i.__length_hint__(), i.__reduce__() ;; list(reversed((1, 2, 3)))
?nest(lambda x: (x,)) < nest(lambda x: (x,))

range(5), range(1, 5), range(1, 5, 2), range(True, Index(3)) ;; range() ;; range(1, 2, 3, 4)
range(1.0) ;; range(1, 2, 0) ;; range(stop=1) ;; r = range(1, 9, 3); r.start, r.stop, r.step
?r.start = 0; r ;; r[0], r[-1], r[Index(1)], r[1:], r[::-1], r[5:], r[-HUGE:HUGE] ;; r[3] ;; r[-4]
r[HUGE] ;; r["a"] ;; r[::0] ;; len(r), bool(r), bool(range(0)), list(reversed(r)), r.__reduce__()
4 in r, 5 in r, 10 in r, 4.0 in r, True in r, "a" in r, HUGE in r, 3 in range(5), 5 in range(5)
r.index(7), r.index(4.0), r.count(4), r.count(4.0), r.count(2) ;; r.index(2) ;; r.index("a")
range(0) == range(5, 2), range(1, 2) == range(1, 3, 5), range(3) != range(4), range(3) == [0, 1, 2]
hash(range(0, 9, 3)) == hash(range(0, 7, 3)) ;; range(1) < range(2) ;; range(1) + range(2)
r = range(-HUGE, HUGE, 7); r[5], r[-1], r[10:13], list(r[10:13]), r.index(r[99]), bool(r) ;; len(r)
next(reversed(r)), type(iter(r)).__name__, iter(r).__length_hint__(), iter(r).__reduce__()
i = iter(r); i.__setstate__(2 ** 70), next(i), i.__setstate__(-1), i.__setstate__(HUGE), list(i)
M = 2 ** 63; list(range(M - 2, M + 1)), list(range(-M + 1, -M - 1, -1)), list(range(M - 3, M - 1))
list(range(-M, M - 1, M - 1)), list(reversed(range(M - 1, -M, -M))) ;; len(range(-M, M - 1))
i = iter(range(9)); next(i), i.__length_hint__(), i.__reduce__() ;; i.__setstate__(6); list(i)

slice(1), slice(1, 2), slice(None, "a", [1]) ;; slice()
s = slice(1, 9, 2); s.start, s.stop, s.step
s.indices(5), s.indices(HUGE), slice(None, None, -1).indices(0), slice(-HUGE, HUGE).indices(3)
s.indices(-1) ;; s.indices(1.0) ;; slice(0, 1, 0).indices(1) ;; ?slice("a").indices(1)
s == slice(1, 9, 2), s < slice(2, 0), s == (1, 9, 2), {s: 1}[slice(1, 9, 2)] ;; hash(slice([]))
s.__reduce__() ;; ?s.step = 1; s ;; hash(s)
""")

chance, results = Chance(2), []
for _ in range(400):
    scale = chance.pick(1, 1, 2 ** 60, 2 ** 70)
    numbers = range(*[(chance.below(21) - 10) * scale for _ in "ab"],
                    chance.pick(1, 2, -1, -3) * scale)
    span = slice(*[chance.pick(None, chance.below(21) - 10) for _ in "ab"], chance.pick(1, 3, -2))
    results.append((numbers[span], list(numbers), list(reversed(numbers)), 4 * scale in numbers,
                    span.indices(len(numbers)), tuple(numbers)[span]))
print(digest(results))
