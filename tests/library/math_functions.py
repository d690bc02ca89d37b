"""math: special values, errors, and seeded arguments."""
import math
import random

from _numbers import Index, cases, digest, sample, some_float, some_int


class Rounds:
    def __floor__(self):
        return "floor"

    def __ceil__(self):
        return "ceil"

    def __trunc__(self):
        return "trunc"


cases(r"""
pi, e, tau, inf, nan ;; sqrt(-1) ;; sqrt('4') ;; sqrt(Index(4)) ;; sqrt(Real(9.0))
sqrt(10 ** 400) ;; ?sqrt() ;; ?sqrt(x=1) ;; acos(2) ;; acosh(0) ;; atanh(1) ;; sin(inf) ;; exp(1000)
log1p(-1) ;; log(0) ;; log(-1.5) ;; log(8, 2) ;; log(2, 1) ;; log(10 ** 400) ;; log10(10 ** 400)
log2(2 ** 2000) ;; log(1000, 10) ;; log('a') ;; gamma(0) ;; gamma(-1) ;; gamma(172) ;; gamma(0.5)
lgamma(-2) ;; pow(0, -1) ;; pow(-1, 0.5) ;; pow(10, 400) ;; pow(2, 3) ;; fmod(1, 0)
remainder(5, 2) ;; floor(-2.5), ceil(-2.5), trunc(-2.5), floor(1e20), ceil(True), floor(2 ** 70)
floor(Real(1.5)) ;; floor(Rounds()), ceil(Rounds()), trunc(Rounds()) ;; floor(inf) ;; ceil(nan)
trunc('a') ;; floor('a') ;; ldexp(1, 1024) ;; ldexp(1, -10 ** 30) ;; ldexp(0, 10 ** 30)
ldexp(1, 1.0) ;; ldexp(3, -1075) ;; fma(2, 3, 4) ;; fma(inf, 0, 1) ;; fma(1e308, 10, 0)
nextafter(1, 2) ;; nextafter(1, 0, steps=3) ;; nextafter(5e-324, -1, steps=2)
nextafter(0, 1, steps=10 ** 30) ;; nextafter(0, 1, steps=-1)
isclose(1, 1 + 1e-10), isclose(0, 1e-10), isclose(0, 1e-10, abs_tol=1e-9), isclose(inf, inf)
isclose(1, 2, rel_tol=-1) ;; gcd(), gcd(-4), gcd(12, 18, 8), gcd(0, 0), gcd(-2 ** 63, 0)
gcd(1.0, 2) ;; lcm(), lcm(-4), lcm(4, 6, 10), lcm(0, 5) ;; isqrt(-1)
isqrt(2 ** 63 - 1), isqrt(0), isqrt(True)
factorial(0), factorial(20), factorial(21), factorial(60) ;; factorial(-1) ;; factorial(5.0)
?factorial(10 ** 30) ;; perm(5), perm(5, 2), perm(2, 5), perm(2 ** 70, 3), perm(2 ** 70, 0)
perm(-1, 1) ;; comb(5, 2), comb(2, 5), comb(100, 50), comb(2 ** 70, 2), comb(2 ** 70, 2 ** 70)
comb(1, -1) ;; ?comb(2 ** 200, 2 ** 100)
fsum([0.1] * 10), fsum([]), fsum([1e100, 1, -1e100]), fsum([inf, 1])
fsum([1, 2 ** -53, 2 ** -106]) ;; fsum([inf, -inf]) ;; fsum([1e308, 1e308]) ;; fsum(['a'])
fsum([nan])
hypot(), hypot(-3), hypot(3, 4), hypot(1e308, 1e308), hypot(5e-324, 5e-324), hypot(nan, inf)
hypot('a') ;; dist((0, 0), [3, 4]) ;; dist((1,), (1, 2)) ;; dist(1, 2) ;; dist((), ())
prod([]), prod(range(1, 25)), prod([0.5, 3, 2.0]), prod([2], start='ab') ;; prod([1, None])
sumprod([1, 2], [3, 4]), sumprod([0.1] * 10, [1] * 10), sumprod([], []) ;; sumprod([1], [1, 2])
sumprod([1.5, 2 ** 70, 1j], [2, 2, 2]) ;; sumprod([inf, 1.0], [1.0, 1.0]) ;; sumprod([1], ['a'])
""", vars(math) | {"Rounds": Rounds, "Index": Index})

SPECIAL = [0.0, -0.0, 0.5, 1.0, -1.0, -2.5, 3, 200.5, -200.5, 1e308, 5e-324,
           math.inf, -math.inf, math.nan]
random.seed(3)


def real():
    return some_float(random)


def moderate():
    return random.uniform(-30, 30)


def whole():
    return some_int(random)


for name in """acos acosh asin asinh atan atanh cbrt cos cosh degrees erf erfc exp exp2 expm1 fabs
        frexp gamma isfinite isinf isnan isnormal issubnormal lgamma log log10 log1p log2 modf
        radians signbit sin sinh sqrt tan tanh ulp""".split():
    digest(name, getattr(math, name), [(x,) for x in SPECIAL])
for name in "atan2 copysign fmod hypot log nextafter pow remainder".split():
    digest(name, getattr(math, name), [(x, y) for x in SPECIAL for y in SPECIAL])
sample("gamma", lambda x: (math.gamma(x), math.lgamma(x)), moderate)
sample("hypot", lambda x, y, z: (math.hypot(x, y, z), math.hypot(y, z)), real, moderate, moderate)
sample("fsum", lambda *terms: math.fsum(terms), *[real] * 8)
sample("sumprod", lambda *terms: math.sumprod(terms[:3], terms[3:]), *[moderate] * 6)
sample("gcd", lambda a, b, c: (math.gcd(a * c, b * c), math.lcm(a, b)), whole, whole, whole)
sample("roots", lambda a: (math.isqrt(a * a - 1), math.log(a ** 4), math.log10(a ** 4)), whole)
sample("counting", lambda n, k: (math.comb(n, k), math.perm(n, k), math.factorial(n)),
       lambda: random.randrange(150), lambda: random.randrange(80))
