from _lines import Chance, digest, run


class List(list):
    pass


class Hinted:
    def __init__(self, hint):
        self.hint = hint

    def __iter__(self):
        return iter("ab")

    def __length_hint__(self):
        return self.hint


run("""
list() ;; list("abc") ;; list(range(3)) ;; list({1: 2}) ;; list(5) ;; list(1, 2)
list(iterable=[])
list(fails(1)) ;; ?list(range(10 ** 15)) ;; list(Hinted(100)) ;; ?list(Hinted(-1))
?list(Hinted(""))
a = [1, 2]; a.__init__("x"); a ;; a.__init__(); a ;; hash([])
a = [0, 1, 2, 3, 4]; a[0], a[-1], a[True], a[Index(2)] ;; a[5] ;; a[-6] ;; a[HUGE] ;; a["0"]
a[1.0]
a[1:3], a[::-1], a[-HUGE:HUGE], a[HUGE:-HUGE:-2], a[3:1], a[::HUGE], a[::-HUGE], a[Index(1):]
a[::0] ;; a["a":] ;; a[:] is a ;; a[5] = 0; a ;; a[-6] = 0; a ;; del a[5]; a ;; a[None] = 1; a
a = [0, 1, 2, 3, 4]; a[1:3] = "abc"; a ;; a[4:1] = [9]; a ;; a[:] = a; a ;; a[1:1] = a; a
a = list(range(9)); a[::2] = "abcde"; a ;; a[::-1] = a; a ;; a[::2] = [1]; a ;; a[::2] = 1; a
?a[:1] = 1; a ;; a[:1] = fails(1); a ;; del a[::3]; a ;; del a[::-2]; a ;; del a[5:]; a
del a[:]; a
[1] + [2] ;; [1] + (2,) ;; [1] * 3, 2 * [1, 2], [1] * -1, [] * 10 ** 18, [1] * Index(2)
[1] * 1.0 ;; ?[1] * 2 ** 62 ;; [1] * HUGE ;; a = b = [1]; a += "xy"; a *= 2; a, a is b ;; a += a; a
a *= 0; a ;; a += 1; a ;; a = [1]; a *= 1; a ;; ?a *= 2 ** 62; a
a = []; a.append(1); a.extend(range(2)); a.extend(a); a ;; a.extend(fails(7)) ;; a
?a.append() ;; ?a.append(1, 2) ;; a.extend(None) ;; ?a.append(object=1)
a = []; a.insert(5, 1); a.insert(-5, 2); a.insert(-1, 3); a.insert(1, 4); a ;; ?a.insert(HUGE, 0)
a.insert("0", 0) ;; a.insert(0) ;; a.pop(), a.pop(0), a.pop(-2), a ;; a.pop(1) ;; [].pop()
a.pop(1, 2)
a = [1, 2.0, True, "a", (1,)]; a.count(1), a.count(2), a.count("a"), a.count(None), a.index((1,))
a.index(1, 1), a.index(2, -HUGE, HUGE), a.index("a", -2) ;; a.index(1, 3) ;; a.index(2, 0, 1)
a.index(1, None) ;; a.remove(1); a ;; a.remove(9) ;; a.reverse(); a ;; a.copy() == a ;; a.clear(); a
nan = float("nan"); nan in [nan], [nan] == [nan], [nan] == [float("nan")], [nan].count(nan)
[1, 2] < [1, 3], [1] < [1, 0], [2] > [1, 5], [] <= [], [1] >= [1.0], [1] != [1], [1] == (1,)
2.5 in [1.5, 2.5], None in [0, "", (), []], [True, None, 1.5] == [True, None, 1.5], [(1,)] == [[1]]
list({1: 2}.values()), list(frozenset([1])), list({1: 2}.items()), list(set()), list({}.keys())
[1] < (1,) ;; [1] < ["a"] ;; [[1, 2], [3]] < [[1, 2], [4]]
"b" in ["a", 1, "b"], 5 in [1, "a", 5.0]
a = [1]; a.append(a); a ;; a.append((a,)); a ;; a.clear()
a = List("ab"); a, type(a + a), type(a[:]), type(a * 2), type(a.copy()) ;; a += "c"; type(a), a
a = [1, 2, 3]; i = iter(a); next(i), i.__length_hint__(), a.append(4), list(i), a.append(5), list(i)
i = reversed(a); next(i), i.__length_hint__(), i.__reduce__(), a.clear(), list(i), i.__reduce__()[0]
i = iter([1, 2, 3]); i.__setstate__(2); i.__reduce__(), list(i) ;; list[int]
a = [1, 2, 3, 4]; [a.remove(x) for x in a], a
a = [Meddler(lambda: a.clear()), 1, 2]; 2 in a, a
a = [Meddler(lambda: a.clear(), True), 1]; a.remove(0), a
a = [Meddler(lambda: a.clear()), 1]; a.count(1) ;; a = [Meddler(lambda: a.clear()), 1]; a.index(1)
a = [Meddler(lambda: (a.clear(), b.clear())), 1]; b = [0, 1]; a == b
a = [Meddler(lambda: (a.clear(), b.clear())), 1]; b = [0, 1]; a < b
a = [1, 2, 3]; a[Index(2, a.clear)] ;; a = [1, 2, 3]; a[Index(1, a.clear):]
a = [1, 2, 3]; a[Index(2, a.clear)] = 0; a ;; a = [1, 2, 3]; a.pop(Index(2, a.clear))
a = [1, 2, 3]; a[1:] = (a.clear() for _ in "ab"); a
a = [Mortal(lambda: print(a)), 1]; a[0] = 0; a ;; a = [Mortal(lambda: print(a)), 1]; del a[:1]; a
a = [Mortal(lambda: a.append(5)), 1]; a.clear(); a
?repr(nest(lambda x: [x])) ;; ?nest(lambda x: [x]) == nest(lambda x: [x])
""")

chance, items, history = Chance(1), [], []
for step in range(1500):
    span = slice(*[chance.pick(None, chance.below(40) - 20) for _ in "ab"],
                 chance.pick(None, 1, 2, -1, -3))
    action = chance.below(5)
    if action == 0:
        del items[span]
    elif action == 1:
        items[span] = range(step, step + (len(items[span]) if span.step else chance.below(90)))
    elif action == 2:
        items.insert(chance.below(40) - 20, step)
    elif action == 3 and items:
        items.pop(chance.below(len(items)))
    history.append(items[span][:5])
print(digest(history), digest(items))

# count() has quick loops for ints and for interned strs, and leaves them for anything else.
fresh = "".join(["a", "b"])
print([1, 2, True, 1.0, 1].count(1), ["ab", "c", fresh, "ab", 1].count("ab"), ("ab",).count(fresh))
