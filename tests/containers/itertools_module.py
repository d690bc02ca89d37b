import itertools
from _lines import digest, run

globals().update({name: getattr(itertools, name) for name in dir(itertools) if name[0] != "_"})


def take(count, iterable):
    return list(itertools.islice(iterable, count))


class Chain(itertools.chain):
    pass


run("""
take(3, count()), take(3, count(5, -2)), take(2, count(0.5)), take(3, count(2 ** 63 - 2))
take(2, count(step=1j))
count(), count(1, 2), count(1.0, 1.0), count(True), count(HUGE) ;; count("a") ;; count(1, 2, 3)
take(5, cycle("ab")), list(cycle([])) ;; cycle(1) ;; take(3, cycle(fails(1)))
list(repeat(1, 2)), list(repeat(1, -1)), take(2, repeat("a")), repeat(1), repeat("a", times=-3)
repeat(1, 3).__length_hint__() ;; repeat(1).__length_hint__() ;; repeat(1, "a") ;; ?repeat()
list(accumulate([1, 2, 3])), list(accumulate("ab")), list(accumulate([2, 1, 3], max))
list(accumulate([]))
list(accumulate([1], initial=5)), list(accumulate([], None, initial=0))
list(accumulate([2 ** 62] * 3))
list(accumulate([1, "a"])) ;; accumulate(1)
list(chain()), list(chain("ab", [], (1,))), list(chain.from_iterable(["ab", "c"])), chain[int]
c = chain("a", 1, "b"); next(c) ;; next(c) ;; list(c) ;; chain(x=1) ;; chain.from_iterable(1)
list(chain(fails(1), "a")) ;; type(Chain.from_iterable([])).__name__, list(Chain("ab"))
list(starmap(pow, [(2, 3), [3, 2]])) ;; list(starmap(pow, [1])) ;; starmap(pow)
list(compress("abcd", [1, 0, 1])), list(compress(data="ab", selectors=repeat(1))) ;; compress("", 1)
list(filterfalse(None, [0, 1, ""])), list(filterfalse(str.isupper, "aB"))
list(takewhile(bool, [1, 2, 0, 3])), list(dropwhile(bool, [1, 0, 3])), list(dropwhile(bool, [1]))
t = takewhile(bool, [0, 1]); list(t), list(t) ;; list(takewhile(None, [1]))
list(dropwhile(len, [1]))
[list(islice(range(9), *a)) for a in [(2,), (None,), (2, 5), (1, None, 3), (5, 2)]]
list(islice(range(9), 20, 30)), list(islice(range(9), None, 4, None))
i = iter(range(9)); list(islice(i, 3, 3)), next(i), list(islice(i, 0, 3, 50)), next(i)
list(islice(range(9), 1, 5, 2 ** 63 - 1)), list(islice("abc", Index(2))) ;; islice("", -1)
islice("", "a")
islice("", -1, 1) ;; islice("", 0, 1, 0) ;; islice("") ;; islice(1, 1) ;; islice("", HUGE)
list(pairwise("abc")), list(pairwise("a")), list(pairwise("")), [a + b for a, b in pairwise("abc")]
list(pairwise(fails(1, 2))) ;; ?pairwise()
list(batched("abcde", 2)), list(batched("", 2)), list(batched("ab", n=2, strict=True))
batched("", 0)
list(batched("abc", 2, strict=True)) ;; list(batched(fails(1), 2)) ;; batched("", "a")
list(zip_longest()), list(zip_longest("ab", "", "c")), list(zip_longest("a", "bc", fillvalue=0))
list(zip_longest("abc", fails(1))) ;; ?zip_longest(x=1) ;; zip_longest(1)
[(k, list(g)) for k, g in groupby("aabccc")]
[k for k, g in groupby([1, 3, 2, 5], key=lambda x: x % 2)]
[(k, list(g)) for k, g in list(groupby("aab"))], list(groupby([])) ;; list(groupby([1], len))
g = groupby("aabba"); a = next(g)[1]; next(a), next(g)[0], list(a), list(next(g)[1])
g = groupby([Meddler(lambda: list(g)), Meddler(), 1]); len(list(g)) > 0
a, b = tee(range(200)); take(130, a)[-1], take(2, b), sum(a), sum(b.__copy__()), sum(b)
tee("a", 0), len(tee("a", 3)), [list(t) for t in tee(tee("ab")[0])] ;; tee("", -1) ;; tee(1)
a, b = tee(next(b) for _ in "ab"); next(a) ;; a, b = tee(range(300_000)); sum(a); del b; 0
list(product()), list(product("ab", [1, 2])), list(product("ab", repeat=2)), list(product("a", ""))
list(product("ab", repeat=0)), [a + b for a, b in product("ab", "cd")] ;; product("a", repeat=-1)
product(1) ;; ?product("ab", "c", repeat=2 ** 62) ;; ?product(x=1)
list(permutations("abc")), list(permutations("abc", 2)), list(permutations("", 0))
list(permutations("a", 2))
?permutations("a", -1) ;; permutations("a", "b")
list(combinations("abcd", 2)), list(combinations("ab", 0)), list(combinations("ab", 3))
combinations("a", -1)
list(combinations_with_replacement("abc", 2)), list(combinations_with_replacement("", 1))
combinations("a") ;; combinations_with_replacement("a")
?combinations_with_replacement("a", 2 ** 62)
c = combinations("ab", 2); list(c), list(c), [a + b for a, b in combinations("abc", 2)]
""")

for function in (itertools.permutations, itertools.combinations,
                 itertools.combinations_with_replacement):
    print(digest([list(function(range(count), places))
                  for count in range(6) for places in range(7)]))
