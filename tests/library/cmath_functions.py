"""cmath: branch cuts, special values and errors."""
import cmath
import random

from _numbers import cases, digest, sample

cases(r"""
pi, e, tau, inf, infj, nan, nanj ;; sqrt(-1), sqrt(complex(-4, -0.0)), sqrt(Index(4)) ;; sqrt('a')
log(0) ;; log(8, 2) ;; log(1j, 1) ;; log(2, 0) ;; log10(100) ;; exp(1000) ;; exp(pi * 1j)
atanh(1) ;; phase(-1), phase(complex(-1, -0.0)) ;; polar(3 + 4j) ;; polar(1.5e308 + 1.5e308j)
rect(2, pi / 2) ;; rect(1, inf) ;; isclose(1j, 1j + 1e-10), isclose(1j, 2j, abs_tol=1)
isclose(1, 1, abs_tol=-1)
""", vars(cmath))

PARTS = [0.0, -0.0, 0.5, -2.0, cmath.inf, -cmath.inf, cmath.nan]
random.seed(4)


def point():
    return complex(random.uniform(-3, 3), random.choice([0, random.uniform(-3, 3)]))


def special(function, z):
    """Beside an infinity or a NaN, the standards leave some signs open."""
    result = function(z)
    if isinstance(result, complex) and not cmath.isfinite(z):
        return abs(result.real), abs(result.imag)
    return result


for name in """acos acosh asin asinh atan atanh cos cosh exp log log10 sin sinh sqrt tan tanh phase
        polar isfinite isinf isnan""".split():
    function = getattr(cmath, name)
    digest(name, lambda z: special(function, z), [(complex(a, b),) for a in PARTS for b in PARTS])
    sample(name, function, point)
digest("rect", cmath.rect, [(a, b) for a in PARTS for b in PARTS])
