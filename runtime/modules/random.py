"""Pseudo-random numbers. A seed gives the same sequence as it does in CPython."""
import _random
import math
import sys
from bisect import bisect as _bisect

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence
    from typing import Any, NoReturn

_native: "Any" = _random
_Generator: "Any" = _native.Random
_FLOAT_BITS = 53


def _running_totals(numbers: "Iterable[Any]") -> "list[Any]":
    from itertools import accumulate
    return list(accumulate(numbers))


def _old_string_hash(text: str) -> int:
    """The seed that `version=1` makes of text: Python 2's hash of it."""
    value = ord(text[0]) << 7 if text else 0
    for character in text:
        value = (value * 1000003 ^ ord(character)) % 2 ** 64
    return value ^ len(text)


def _below_from_bits(source: "Any", bound: int) -> int:
    while True:
        drawn: int = source.getrandbits(bound.bit_length())
        if drawn < bound:
            return drawn


def _below_from_floats(source: "Any", bound: int) -> int:
    grid = 1 << _FLOAT_BITS
    if bound >= grid:
        return int(source.random() * bound)
    while True:
        drawn = int(source.random() * grid)
        if drawn < grid - grid % bound:  # the incomplete last cycle would favour low values
            return drawn % bound


class Random(_Generator):  # type: ignore[misc]
    """A generator with a state of its own. A subclass may replace random() or getrandbits()."""

    VERSION = 3

    def __init__(self, x: "Any" = None) -> None:
        self.gauss_next: "float | None" = None
        self.seed(x)

    def __init_subclass__(cls, **options: "Any") -> None:
        super().__init_subclass__(**options)
        names = {"_randbelow", "getrandbits", "random"}
        nearest = next(base for base in cls.__mro__ if not names.isdisjoint(vars(base)))
        if "_randbelow" not in vars(nearest):
            has_bits = "getrandbits" in vars(nearest)
            cls._randbelow = _below_from_bits if has_bits else _below_from_floats

    def seed(self, a: "Any" = None, version: int = 2) -> None:
        """Start afresh from a number, text or bytes; or unpredictably, from None."""
        if isinstance(a, (str, bytes, bytearray)):
            if version == 1:
                a = _old_string_hash(a if isinstance(a, str) else a.decode("latin-1"))
            else:
                data = a.encode() if isinstance(a, str) else a
                a = int.from_bytes(data + _native.sha512(data), "big")
        elif a is not None and not isinstance(a, (int, float)):
            raise TypeError("The only supported seed types are:\n"
                            "None, int, float, str, bytes, and bytearray.")
        super().seed(a)
        self.gauss_next = None

    def getstate(self) -> "tuple[Any, ...]":
        """Return a value that setstate() can go back to."""
        return self.VERSION, super().getstate(), self.gauss_next

    def setstate(self, state: "tuple[Any, ...]") -> None:
        """Go back to what getstate() returned."""
        if state[0] not in (2, self.VERSION):
            raise ValueError(f"state with version {state[0]} passed to Random.setstate() "
                             f"of version {self.VERSION}")
        _, words, self.gauss_next = state
        super().setstate(words)

    def __setstate__(self, state: "tuple[Any, ...]") -> None:
        self.setstate(state)

    def __reduce__(self) -> "tuple[Any, ...]":
        return type(self), (), self.getstate()

    def randbytes(self, n: int) -> bytes:
        """Return n random bytes."""
        bits: int = self.getrandbits(8 * n)
        return bits.to_bytes(n, "little")

    def sample(self, population: "Sequence[Any]", k: int, *,
               counts: "Iterable[int] | None" = None) -> "list[Any]":
        """Pick k items from different places. `counts` says how often each item occurs."""
        if not isinstance(population, (list, tuple, range, str)):
            from collections import abc
            if not isinstance(population, abc.Sequence):
                raise TypeError("Population must be a sequence.  For dicts or sets, use sorted(d).")
        if counts is None:
            return [population[place] for place in self._places(len(population), k)]

        ends = _running_totals(counts)
        if len(ends) != len(population):
            raise ValueError("The number of counts does not match the population")
        size = ends[-1] if ends else 0
        if not isinstance(size, int):
            raise TypeError("Counts must be integers")
        if size < 0:
            raise ValueError("Counts must be non-negative")
        return [population[_bisect(ends, place)] for place in self._places(size, k)]

    def _places(self, size: int, k: int) -> "list[int]":
        """Pick k different numbers below `size`, by whichever method CPython would use."""
        if not 0 <= k <= size:
            raise ValueError("Sample larger than population or is negative")
        below = self._randbelow
        if size > 21 + (4 ** math.ceil(math.log(3 * k, 4)) if k > 5 else 0):
            seen: "dict[int, None]" = {}  # repeats are rare, so just draw again
            for count in range(k):
                while len(seen) == count:
                    seen[below(size)] = None
            return list(seen)
        places, picked = list(range(size)), []
        for left in range(size, size - k, -1):
            at = below(left)
            picked.append(places[at])
            places[at] = places[left - 1]
        return picked

    def choices(self, population: "Sequence[Any]", weights: "Iterable[float] | None" = None, *,
                cum_weights: "Sequence[float] | None" = None, k: int = 1) -> "list[Any]":
        """Pick k items, each from the whole population, with equal or given weights."""
        draw, size = self.random, len(population)
        if weights is not None:
            if cum_weights is not None:
                raise TypeError("Cannot specify both weights and cumulative weights")
            if isinstance(weights, int):
                raise TypeError(f"The number of choices must be a keyword argument: k={weights}")
            cum_weights = _running_totals(weights)
        if cum_weights is None:
            return [population[int(draw() * size)] for _ in range(k)]

        if len(cum_weights) != size:
            raise ValueError("The number of weights does not match the population")
        total = cum_weights[-1] + 0.0
        if not 0.0 < total < math.inf:
            wanted = "greater than zero" if total <= 0.0 else "finite"
            raise ValueError(f"Total of weights must be {wanted}")
        return [population[_bisect(cum_weights, draw() * total, 0, size - 1)] for _ in range(k)]

    def uniform(self, a: float, b: float) -> "Any":
        """Return a float between a and b."""
        return a + (b - a) * self.random()

    def triangular(self, low: float = 0.0, high: float = 1.0,
                   mode: "float | None" = None) -> float:
        """Return a float between low and high, most likely near the mode."""
        area = self.random()
        if mode is not None and high == low:
            return low
        peak = 0.5 if mode is None else (mode - low) / (high - low)
        if area <= peak:
            return low + (high - low) * math.sqrt(area * peak)
        return high + (low - high) * math.sqrt((1.0 - area) * (1.0 - peak))

    def gauss(self, mu: float = 0.0, sigma: float = 1.0) -> float:
        """Draw from the normal distribution. Box and Muller's method gives two at a time."""
        score, self.gauss_next = self.gauss_next, None
        if score is None:
            angle = self.random() * math.tau
            radius = math.sqrt(-2.0 * math.log(1.0 - self.random()))
            score, self.gauss_next = math.cos(angle) * radius, math.sin(angle) * radius
        return mu + score * sigma

    def normalvariate(self, mu: float = 0.0, sigma: float = 1.0) -> float:
        """Draw from the normal distribution, by Kinderman and Monahan's ratio of uniforms."""
        while True:
            across, up = self.random() - 0.5, 1.0 - self.random()
            score: float = _RATIO_WIDTH * across / up
            if score * score / 4.0 <= -math.log(up):
                return mu + score * sigma

    def lognormvariate(self, mu: float, sigma: float) -> float:
        """Draw a number whose logarithm is normally distributed."""
        return math.exp(self.normalvariate(mu, sigma))

    def expovariate(self, lambd: float = 1.0) -> float:
        """Draw from the exponential distribution whose mean is 1 / lambd."""
        return -math.log(1.0 - self.random()) / lambd

    def paretovariate(self, alpha: float) -> "Any":
        """Draw from the Pareto distribution of shape alpha."""
        return (1.0 - self.random()) ** (-1.0 / alpha)

    def weibullvariate(self, alpha: float, beta: float) -> "Any":
        """Draw from the Weibull distribution of scale alpha and shape beta."""
        return alpha * self.expovariate() ** (1.0 / beta)

    def vonmisesvariate(self, mu: float, kappa: float) -> float:
        """Draw an angle around mu, with concentration kappa."""
        import _distributions
        return _distributions.von_mises(self.random, mu, kappa)

    def gammavariate(self, alpha: float, beta: float) -> float:
        """Draw from the gamma distribution of shape alpha and scale beta."""
        import _distributions
        return _distributions.gamma(self.random, alpha, beta)

    def betavariate(self, alpha: float, beta: float) -> float:
        """Draw from the beta distribution, between 0 and 1."""
        share = self.gammavariate(alpha, 1.0)
        return share and share / (share + self.gammavariate(beta, 1.0))

    def binomialvariate(self, n: int = 1, p: float = 0.5) -> int:
        """Count the successes in n trials that each succeed with probability p."""
        import _distributions
        return _distributions.binomial(self.random, n, p)


class SystemRandom(Random):
    """Draws from the operating system, so it has no seed and no state."""

    def getrandbits(self, k: int) -> int:
        if k < 0:
            raise ValueError("number of bits must be non-negative")
        return int.from_bytes(_native.system_bytes((k + 7) // 8), "big") >> -k % 8

    def random(self) -> float:
        return self.getrandbits(_FLOAT_BITS) / (1 << _FLOAT_BITS)

    def seed(self, a: "Any" = None, version: int = 2) -> None:
        """Do nothing."""

    def getstate(self) -> "NoReturn":
        raise NotImplementedError("System entropy source does not have state.")

    def setstate(self, state: "tuple[Any, ...]") -> None:
        self.getstate()


_RATIO_WIDTH = 4 * math.exp(-0.5) / math.sqrt(2.0)

# The module's functions are the methods of one shared generator.
_inst = Random()
_METHODS = """seed getstate setstate random getrandbits randbytes randrange randint choice choices
    shuffle sample uniform triangular gauss normalvariate lognormvariate expovariate paretovariate
    weibullvariate vonmisesvariate gammavariate betavariate binomialvariate""".split()
globals().update({sys.intern(name): getattr(_inst, name) for name in _METHODS})
__all__ = ["Random", "SystemRandom", *_METHODS]
