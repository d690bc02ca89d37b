from _lines import run


class Squares:
    def __len__(self):
        return 3

    def __getitem__(self, index):
        return [0, 1, 4][index]


class Forward(Squares):
    __reversed__ = None


class Numbering(enumerate):
    def __next__(self):
        return super().__next__()[::-1]


async def numbers():
    yield 1


def finish(awaitable):
    try:
        awaitable.send(None)
    except StopIteration as stop:
        return stop.value


run("""
list(enumerate("ab")), list(enumerate("ab", 5)), list(enumerate(start=Index(-1), iterable="a"))
list(enumerate("abc", 2 ** 63 - 2)), list(enumerate("ab", HUGE)), list(enumerate("a", True))
enumerate(1) ;; enumerate("", "") ;; ?enumerate() ;; [(a, b) for a, b in Numbering("xy")]
list(enumerate(fails(1))) ;; e = enumerate("ab"); next(e); e.__reduce__()[1][1] ;; enumerate[int]
list(zip()), list(zip("ab")), list(zip("abc", range(2))), list(zip("a", "b", "c")) ;; zip("", 1)
[a + b for a, b in zip("ab", "cde")], list(zip("ab", "cd", strict=True)) ;; zip(x=1)
list(zip("a", "bc", strict=True)) ;; list(zip("ab", "c", strict=True))
list(zip("a", "b", "", strict=True)) ;; list(zip("a", "b", "cd", strict=True))
list(zip("a", fails(1), strict=True)) ;; i = iter(range(5)); list(zip(i, i)), list(i)
z = zip([], [], strict=True); z.__reduce__()[::2], z.__setstate__(False), len(z.__reduce__())
list(map(abs, [-1, 2])), list(map(pow, [2, 3], [3, 2, 1])), list(map(max, "ab", "ba", "cc"))
map(abs) ;; map(abs, 1) ;; list(map(1, [1])) ;; list(map(pow, [1], [], strict=True))
list(map(next, [iter("a"), iter(""), iter("c")])) ;; map(abs, []).__reduce__()[0]
list(filter(None, [0, 1, "", "a"])), list(filter(str.isupper, "aBc")) ;; filter(None)
filter(None, 1)
list(filter(lambda x: 1 / x, [1, 0])) ;; filter(None, []).__reduce__()[1][0]
list(reversed("abc")), list(reversed(Squares())), list(reversed(b"a")) ;; reversed(1)
reversed(Forward())
r = reversed(Squares()); next(r), r.__length_hint__(), r.__setstate__(0), list(r)
r.__length_hint__()
list(Squares()), 4 in Squares() ;; iter(1) ;; iter() ;; iter(1, 2) ;; next([]) ;; next(iter([]))
next(iter([]), 5), next(iter([1]), 5) ;; next(fails(), 5)
a = [1, 2, 3, 4]; list(iter(a.pop, 2)), a
i = iter(iter([1]).__next__, 0); list(i), list(i) ;; list(iter([].pop, 0))
iter(int, 1).__reduce__(), i.__reduce__()
all([]), all([1, 0]), all("ab"), any([]), any([0, 1]), any(x for x in [0]), any(fails(1))
all(fails(1))
all(1) ;; len([1]), len("ab"), len({}), len(Squares()) ;; len(1) ;; len() ;; len(iter([]))
g = numbers(); aiter(g) is g, finish(anext(g)), finish(anext(g, "end")) ;; aiter([]) ;; anext([])
a = anext(numbers(), 0); a.close() ;; anext(numbers(), 0).throw(KeyError(1))
""")
