from _lines import Chance, digest, run


class Dict(dict):
    def __missing__(self, key):
        return key * 2

    def __setitem__(self, key, value):
        super().__setitem__(key, -value)


class Keyed:
    def keys(self):
        return "ab"

    def __getitem__(self, key):
        return key.upper()


class Text(str):
    pass


Proxy = type(type.__dict__)

run("""
dict(), dict(a=1), dict([(1, 2), "ab", [3, 4]], z=0), dict({1: 2}), dict(zip("ab", "cd"))
dict(Keyed())
dict(1) ;; dict([1]) ;; dict(["abc"]) ;; dict({}, {}) ;; dict(fails((1, 2))) ;; dict([([], 1)])
hash({})
d = {1: "a", 1.0: "b", True: "c", "k": 0, (1, 2): 3, None: 4}; d, len(d), d[1.0], d[1, 2]
d[Text("k")]
d[5] ;; d[(5,)] ;; d[[]] ;; d[[]] = 1; d ;; [] in d ;; d.get({}) ;; del d[5]; d ;; d[1, []]
{}[[]]
del d[1]; d[1] = 0; d ;; d.get(1), d.get(9), d.get(9, 8) ;; d.get() ;; ?d.get(1, default=2)
d.pop(1), d.pop(1, 7), d.popitem(), d ;; d.pop(1) ;; {}.popitem() ;; d.pop([]) ;; {}.pop([], 1)
d.setdefault("k", 5), d.setdefault(2), d.setdefault(3, []), d ;; d.setdefault([])
d = {}; d.update({1: 2}, a=3); d.update([(4, 5)]); d.update(d); d.update(); d ;; d.update(1, 2)
d.copy(), d.copy() is d, list(reversed(d)), d.clear(), d ;; dict[str, int]
dict.fromkeys("ab"), dict.fromkeys({1}, 0), {}.fromkeys([]), Dict.fromkeys("a", 1)
dict.fromkeys(1)
{1: 2} | {1: 3, 4: 5} ;; {} | [] ;; d = {}; d |= [(1, 2)]; d ;; d |= 1; d ;; {} < {}
{1: 2, 3: 4} == {3: 4, 1: 2.0}, {1: 2} == {1: 3}, {1: 2} != {2: 2}, {} == [], {1: 2} == {}
d = {}; d[1] = d; d[2] = d.values(); d ;; d.clear()
d = Dict(a=1); d["b"] = 2; d.update(c=3); d, d["z"], d.get("z"), "z" in d, type(d.copy())
type(d | d)
d = {1: 2, 3: [4]}; k, v, i = d.keys(), d.values(), d.items(); d[5] = 6; k, v, i, len(k), k.mapping
1 in k, [4] in v, (3, [4]) in i, (3, 4) in i, 3 in i, (1, 2, 3) in i ;; ([], 1) in i ;; hash(k)
list(reversed(k)), list(reversed(v)), list(reversed(i)) ;; k[0] ;; ?type(k)()
k & {1, 9}, k | [9], k - [1], k ^ {1, 9}, [1, 9] & k, [1, 9] - k, {1} | k, k & k ;; k & 1 ;; v & v
i & {(1, 2)}, {1: 2}.items() ^ {1: 2, 3: 4}.items(), {1: 2}.items() - [(1, 2)] ;; ?i | i
k == {1, 3, 5}, k < {1, 3, 5, 7}, k >= {1}, k != k, i == d.copy().items(), v == d.values()
k == [1, 3, 5]
k.isdisjoint([2]), k.isdisjoint({1, 2, 3, 4}), i.isdisjoint([(1, 2)]), k.isdisjoint(k)
i = iter(d.items()); next(i), i.__length_hint__(), i.__reduce__(), list(i), i.__length_hint__()
d = {1: 1, 2: 2}; [d.pop(key) for key in d] ;; d = {1: 1}; [d.setdefault(5) for key in d.values()]
d = {1: 1}; [(d.pop(key), d.setdefault(key + 1)) for key in d]
d = {1: 1, 2: 2}; [d.update({key: 0}) for key, value in d.items()], d
d = dict.fromkeys(range(9)); i = reversed(d); d.clear(); list(i)
d = {Meddler(lambda: d.clear()): 1}; d.get(Meddler()), d
d = {Meddler(lambda: d.clear(), True): 1}; d[Meddler()] = 2; d
d = {Meddler(lambda: d.update(dict.fromkeys(range(99))), True): 1}; d.pop(Meddler()), len(d)
d = {Meddler(): n for n in range(30)}; [d.pop(key) for key in list(d)[::2]], Meddler() in d, len(d)
d = {Meddler(): 1, Meddler(): 2}; a, b = d; b.action = lambda: d.pop(a); d.get(Meddler()), len(d)
d = {Meddler(lambda: 1 / 0): 1}; Meddler() in d
d = {1: Meddler(lambda: (d.clear(), e.clear()), True), 2: 0}; e = {1: 0, 2: 0}; d == e
d = {Meddler(lambda: e.clear()): 0}; e = {Meddler(): 0, 1: 1}; d.update(e)
d = {1: Mortal(lambda: print(d))}; d[1] = 0; d
d = {1: Mortal(lambda: d.update(a=1))}; d.clear(); d
?repr(nest(lambda x: {1: x})) ;; ?nest(lambda x: {1: x}) == nest(lambda x: {1: x})
d = {1: 2}; p = Proxy(d); d[3] = 4; p, str(p), p[1], len(p), 3 in p, list(p), p.get(9, 0), p.copy()
p.keys(), p.values(), p.items(), list(reversed(p)), p == d, p | {5: 6}, {1: 0} | p ;; p[1] = 0; p
p |= {}; p ;; Proxy([]) ;; hash(p) ;; p[9]
""")

chance = Chance(4)
for name, key_for in [("ints", int), ("spread", lambda n: n << 32), ("strs", str),
                      ("tuples", lambda n: (n % 7, str(n))), ("floats", lambda n: n / 2),
                      ("late floats", lambda n: n if len(table) < 60 else n / 2)]:
    table, seen = {}, []
    for step in range(1200):
        key, action = key_for(chance.below(step // 4 + 1)), chance.below(8)
        if action < 4:
            table[key] = step
        elif action == 4:
            seen.append(table.pop(key, None))
        elif action == 5 and table:
            seen.append(table.popitem())
        elif step % 50 == 0:
            table = table.copy()
        seen.append(table.get(key))
    print(name, digest(seen), digest(table))

# A display's names may repeat, and may be equal without being one object.
joined = "".join(["a", "b"])
print({"ab": 1, "c": 2, "ab": 3}, {"ab": 1, joined: 2}, {"ab": 1, "c": 2}[joined])  # noqa: F601
