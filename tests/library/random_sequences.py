"""random: a seed gives CPython's sequence through every method."""
import copy
import random

from _numbers import COUNT, cases, digest


class FromFloats(random.Random):
    def random(self):
        return 1 - super().random()


class FromBits(random.Random):
    def getrandbits(self, k):
        return super().getrandbits(k) // 2


def shuffled(source, items):
    source.shuffle(items)
    return items


def replayed(source):
    state, twin = source.getstate(), copy.deepcopy(source)
    first = source.random()
    source.setstate(state)
    return first == source.random() == twin.random()


random.seed(5)
cases(r"""
[Random(seed).random() for seed in (0, 1, -1, 2 ** 32, 2 ** 64, 10 ** 7000, 1.5, True)]
[Random(seed).randint(1, 10 ** 6) for seed in ('', 'text', 'é' * 200, b'text', bytearray(111))]
seed('text', version=1), random() ;; seed([]) ;; seed(7) ;; replayed(Random(1))
0 <= Random().random() < 1 ;; randint(2, 1) ;; randint(1.0, 2) ;; randint(Index(1), Index(6))
randint(-2 ** 63, 2 ** 63 - 1) ;; randrange(0) ;; randrange(3, 3) ;; randrange(1, 9, -1)
randrange(1, 9, 0) ;; randrange(5, step=2) ;; randrange(2.0) ;; getrandbits(0) ;; ?getrandbits(-1)
randbytes(5) ;; choice([]) ;; choice({1}) ;; choice('abc'), choice(range(10 ** 9)), choice({0: 'a'})
shuffle((1, 2)) ;; shuffle(5) ;; shuffled(Random(1), bytearray(b'abcdef')) ;; sample([1], 2)
sample({1}, 1) ;; sample('ab', -1) ;; sample('abc', 4, counts=[1, 2, 3])
sample('ab', 1, counts=[1]) ;; sample('a', 1, counts=[1.5]) ;; sample(b'abc', 2) ;; sample([], 0)
choices([], k=0) ;; choices([]) ;; choices('ab', 2) ;; choices('ab', [1]) ;; choices('ab', [0, 0])
choices('ab', [1, inf]) ;; choices('ab', [1, 1], cum_weights=[1, 2]) ;; triangular(1, 1, 1)
gammavariate(0, 1) ;; binomialvariate(-1) ;; binomialvariate(2, 2) ;; setstate((1, (), None))
setstate((3, (1, 2), None)) ;; setstate((3, (0,) * 624 + (625,), None)) ;; ?setstate((3, [], None))
SystemRandom().randint(4, 4) ;; SystemRandom().getstate()
0 <= SystemRandom(1).random() < 1, len(SystemRandom().randbytes(3))
""", vars(random) | {"shuffled": shuffled, "replayed": replayed})

for call in """r.random(); r.getrandbits(n); r.randint(-n, n * n); r.randint(0, 3 ** n)
        r.randrange(n + 1); r.randrange(n, -50, -7); r.choice(range(n + 1)); r.choice([1, 2, 3])
        r.choices('abcde', k=3); r.choices('abc', [1, 2.5, n], k=3); r.uniform(-n, 2.5)
        r.choices('abc', cum_weights=[1, 5, 6]); shuffled(r, list(range(n % 20))); r.gauss(n, 2)
        r.sample(range(n + 10), n % 11); r.normalvariate(); r.lognormvariate(0, 1)
        r.triangular(0, 10, n % 10); r.expovariate(2); r.paretovariate(3); r.weibullvariate(2, 3)
        r.vonmisesvariate(1, n % 4); r.gammavariate(n % 5 / 2 + 0.5, 2); r.betavariate(2, 0.5)
        r.binomialvariate(n, n % 11 / 10)""".replace("\n", ";").split(";"):
    function, source = eval(f"lambda r, n: {call}"), random.Random(call.strip())
    digest(call.strip(), lambda n: function(source, n), [(n % 150,) for n in range(COUNT)])
for kind in (FromFloats, FromBits):
    source = kind(6)
    print(source.randint(1, 1000), source.choice("abcdef"), source.sample(range(50), 3),
          shuffled(source, [1, 2, 3, 4]), source.uniform(1, 2), source.gauss())
