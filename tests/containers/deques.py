import copy
from collections import deque
from _lines import Chance, digest, run


class Deque(deque):
    pass


run("""
deque(), deque("ab"), deque(range(5), 2), deque("a", maxlen=0), Deque([1], 3), deque().maxlen
deque([], 2).maxlen
deque(1) ;; deque([], -1) ;; deque([], "a") ;; deque([], 1, 2) ;; hash(deque())
?deque().maxlen = 1; 0
d = deque([1]); d.append(2); d.appendleft(0); d.extend("ab"); d.extendleft("xy"); d ;; deque[int]
d.pop(), d.popleft(), d[0], d[-1], d[Index(1)], len(d) ;; d[5] ;; d[-6] ;; d[1:] ;; d[HUGE]
d["a"]
d[1] = "z"; del d[2]; del d[-1]; d ;; d[9] = 0; d ;; del d[9]; d ;; d.extend(d); d.extendleft(d); d
deque().pop() ;; deque().popleft() ;; d.extend(fails(1)) ;; d.extend(1) ;; d.clear(); d
d = deque("abc", 3); d.append(1); d.appendleft(2); d ;; d.insert(0, 0) ;; d.__init__("z"); d
d = deque("abcb"); d.count("b"), d.index("b"), d.index("b", 2), d.index("c", -HUGE, HUGE), "c" in d
d.index("z") ;; d.index("c", 0, 2) ;; d.remove("b"); d ;; d.remove("z")
d.reverse(); d, list(reversed(d))
d.insert(1, 1); d.insert(-99, 2); d.insert(99, 3); d.insert(-1, 4); d
d.rotate(); d ;; d.rotate(-3); d ;; d.rotate(10 ** 18); d ;; deque().rotate(5) ;; d.rotate("a")
deque("ab") + deque("c"), deque("ab", 3) + deque("cd"), deque("ab") * 2, 0 * deque("a")
deque("ab", 3) * 10 ** 18
deque() + [] ;; d = e = deque("a"); d += "bc"; d *= 2; d, d is e ;; ?d * 2 ** 62 ;; Deque("a") * 2
deque("ab") == deque("ab", 5), deque("ab") < deque("b"), deque("a") >= deque("ab"), deque() == []
deque() < []
d = Deque("ab", 5); d.x = 1; d.copy(), copy.copy(d), copy.deepcopy(d), copy.deepcopy(d).x
d.__reduce__()[:3]
d = deque([1]); d.append(d); d ;; d.clear()
d = deque("abc"); [d.append(x) for x in d] ;; [d.rotate() for x in reversed(d)]
[d.__setitem__(0, x) for x in d], d
i = iter(deque("abc")); next(i), i.__length_hint__(), list(copy.copy(i)), list(i)
d = deque([Meddler(lambda: d.clear()), 1]); 1 in d
d = deque([Meddler(lambda: d.pop()), 1]); d.count(1)
d = deque([Meddler(lambda: d.clear(), True), 1]); d.remove(1)
d = deque([Meddler(lambda: d.clear(), True), 1]); d == deque([1, 1])
d = deque([Mortal(lambda: d.append(9))], 1); d.append(1); d
d = deque([Mortal(lambda: d.append(9))]); d.clear(); d ;; d = deque("ab"); d[Index(1, d.clear)]
?repr(nest(lambda x: deque([x]))) ;; ?nest(lambda x: deque([x])) == nest(lambda x: deque([x]))
""")

chance = Chance(6)
for limit in None, 8, 21:
    items, seen = deque(maxlen=limit), []
    for step in range(900):
        action, index = chance.below(7), chance.below(len(items) or 1)
        if action < 3:
            chance.pick(items.append, items.appendleft)(step)
        elif action == 3:
            items.rotate(chance.below(99) - 50)
        elif action == 4 and len(items) != limit:
            items.insert(index, step)
        elif action == 5 and items:
            del items[index]
        elif items:
            chance.pick(items.pop, items.popleft, items.reverse)()
        seen.append(digest(items))
    print(limit, digest(seen), copy.copy(items) == items)
