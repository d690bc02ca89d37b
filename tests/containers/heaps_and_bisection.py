import bisect as bisection
import heapq
from _lines import Chance, digest, run

globals().update({name: getattr(heapq, name) for name in heapq.__all__})
globals().update({name: getattr(bisection, name) for name in dir(bisection) if name[0] != "_"})


class Loud(list):
    def insert(self, index, item):
        print("insert", index, item)


run("""
h = [5, 3, 8, 1, 9, 2]; heapify(h); h ;; heappush(h, 0); h ;; heappop(h), heapreplace(h, 7), h
heappushpop(h, 0), heappushpop(h, 6), heappushpop([], 1), h ;; heappop([]) ;; heapreplace([], 1)
heapify_max(h); heappush_max(h, 8); h
heappop_max(h), heapreplace_max(h, 0), heappushpop_max(h, 1), h
heappush((), 1) ;; heappop(None) ;; heapify("a") ;; heappush([]) ;; heappush([1], "a")
heappush([(1, {})], (1, {2: 3})) ;; heappop([1, "a", 2, 3]) ;; heappushpop([1], "a")
h = [1]; heappush(h, Meddler(h.clear))
h = [Meddler(lambda: h.clear()) for _ in "abcd"]; heappop(h)
h = [Meddler(lambda: h.clear(), True)]; heappushpop(h, 1)
list(merge()), list(merge([1, 4], [], [2, 3], [1.0]))
list(merge("Ca", "b", key=str.lower, reverse=True))
list(merge([1], fails(0)))
nlargest(2, [1, 3, 2]), nsmallest(9, "bca"), nlargest(0, [1]), nsmallest(-1, [1])
nlargest(2, iter("abcABC"), key=str.lower), nsmallest(3, iter("bBaAbB"), str.lower)
nlargest(5, iter([1, 2]))
a = [1, 2, 2, 2.0, 5]; bisect_left(a, 2), bisect_right(a, 2), bisect(a, 0), bisect(a, 9)
bisect([], 1)
bisect_left(a, 2, 2), bisect(a, 2, hi=2), bisect(a, 2, 4, 1), bisect(a, 2, 0, None)
bisect(a=a, x=1.5)
bisect(a, 1, -1) ;; bisect(a, 9, 0, 99) ;; bisect(a, "a") ;; bisect(1, 1) ;; bisect(a, 1, 0, "a")
?bisect(a)
bisect("ace", "d"), bisect(range(10 ** 18), 10 ** 17)
bisect_left(range(99), 50, key=lambda x: x * x)
insort(a, 2.0); insort_left(a, 5.0); insort_right(a, 0); a ;; insort(Loud([1, 3]), 2)
insort((1,), 2)
a = ["a", "ccc"]; insort(a, "bb", key=len); a ;; a = [1, 2, 3, 4]; bisect(a, Meddler(a.clear))
""")

chance = Chance(8)
for make in (lambda: chance.below(50), lambda: chance.below(50) / 2, lambda: str(chance.below(99)),
             lambda: (chance.below(9), chance.below(9)), lambda: (chance.below(9) / 2, [0])):
    heap, ordered, seen = [make() for _ in range(30)], [], []
    heapq.heapify(heap)
    for _ in range(200):
        item = make()
        chance.pick(heapq.heappush, heapq.heappushpop, heapq.heapreplace)(heap, item)
        bisection.insort(ordered, item)
        seen.append((chance.below(4) or heapq.heappop(heap), bisection.bisect(ordered, make())))
    print(digest(seen), digest(heap), digest(ordered), digest(heapq.nlargest(7, iter(heap))))
