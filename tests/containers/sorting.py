from _lines import Chance, digest, run


class Counted:
    comparisons = 0

    def __init__(self, value):
        self.value = value

    def __lt__(self, other):
        Counted.comparisons += 1
        return self.value < other.value


def comparisons(values):
    Counted.comparisons = 0
    sorted(map(Counted, values))
    return Counted.comparisons


run("""
sorted([]), sorted([1]), sorted("hello"), sorted({3: 0, 1: 0}, reverse=True), sorted([2, 1.5, True])
sorted(["b", "A", "a", "B"], key=str.lower), sorted(["b", "A", "a", "B"], key=str.lower, reverse=1)
sorted([1, "a"]) ;; sorted([None, None]) ;; sorted([(1, "a"), (1, 2)]) ;; sorted([1, 2], key=5)
sorted() ;; sorted([], None) ;; sorted([], cmp=None) ;; [].sort(None) ;; sorted(5)
sorted(fails(1))
sorted([1], key=lambda x: 1 / 0) ;; sorted([0.0, -0.0, 0.0, -1.0] * 4) ;; sorted([{1}, {2}, set()])
a = [3, 1, 2]; a.sort(key=lambda x: print(a) or x), a ;; a.sort(key=a.append) ;; a
a = [3, 1, 2]; a.sort(key=lambda x: a.append(x) or x) ;; a
a = [Meddler(lambda: a.extend("ab")) for _ in "abc"]; a.sort() ;; a
a = [3, 1, 2]; a.sort(key=lambda x: a.clear() or x), a
comparisons(range(500)), comparisons(range(500, 0, -1)), comparisons([1] * 500)
nan = float("nan"); sorted([3, nan, 1, 2]), sorted([nan, 2, 1]), sorted([2, 1, nan, 0, 5, 4])
sorted([(n % 2, {n % 3, n % 5}) for n in range(14)])
a = [[0, "ab", Meddler(lambda: [key.clear() for key in b])] for _ in range(99)]; b = a[:]; a.sort()
max([1, 3, 2]), min("bca"), max(1, 2.0, 2), min(1, 1.0), max([], default=5), max([1], default=5)
max("a", "bb", "cc", key=len), min([3, 4], key=None), max([(1, 2), (1, 3)]), min({2: 0, 1: 0})
max() ;; max([]) ;; min(1) ;; max(1, 2, default=0) ;; max(1, "a") ;; min([1, "a"])
max([1], size=1)
max(fails(1)) ;; min([1], key=lambda x: 1 / 0) ;; max(nan, 1), max(1, nan), min([1.5, nan, 0.5])
""")

chance = Chance(3)
makers = {
    "small ints": lambda: chance.below(9),
    "ints": lambda: chance.below(2 ** 40) - 2 ** 39,
    "wide ints": lambda: chance.pick(-2 ** 63, 2 ** 63 - 9, 0) + chance.below(9),
    "big ints": lambda: chance.below(99) << 64,
    "floats": lambda: chance.pick(1e300, -1.0, 1e-300, 0.0) * chance.below(999),
    "mixed numbers": lambda: chance.pick(1, 1.0, True, 0.5) * chance.below(9),
    "words": lambda: "".join(chance.pick(*"ab\0") for _ in range(chance.below(12))),
    "long prefixes": lambda: "x" * chance.pick(7, 14, 300) + str(chance.below(99)),
    "wide text": lambda: "".join(chance.pick(*"a\xff\u20ac\U0001f600") for _ in "abcde"),
    "pairs": lambda: (chance.below(3), chance.pick("a", "b", ""), chance.below(99) / 2),
    "ragged": lambda: (chance.below(2),) * chance.below(4),
    "nested": lambda: (chance.below(2), (chance.below(3), [chance.below(3)])),
    "lists": lambda: [chance.below(4), chance.below(4)],
}
for name, make in makers.items():
    results = []
    for count in 5, 13, 40, 400:
        keys = [make() for _ in range(count)]
        for arrangement in (keys, sorted(keys), sorted(keys) + keys[:3],
                            sorted(keys[::2]) + sorted(keys[1::2])):
            for reverse in False, True:
                results.append(sorted(range(len(arrangement)), key=arrangement.__getitem__,
                                      reverse=reverse))
    print(name, digest(results))


class OnlyGreater(int):
    def __lt__(self, other):
        return NotImplemented


print(sorted(map(OnlyGreater, [3, 1, 2])))
for rows in ([(n % 2, float("nan") if n == 3 else -n / 2) for n in range(9)],
             [(n % 2, "a" if n == 3 else n) for n in range(9)], [object(), object()]):
    try:
        print(sorted(rows))
    except TypeError as error:
        print(error)
