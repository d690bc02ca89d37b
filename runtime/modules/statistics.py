"""Averages, spread and correlation.

Means and variances are computed exactly, as ratios of ints, and rounded once at the end to the
type of the data.
"""

import math
from _statistics import normal_quantile as _normal_quantile  # type: ignore[import-not-found]
from collections import Counter, namedtuple

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterable, Sequence

__all__ = """NormalDist StatisticsError correlation covariance fmean geometric_mean harmonic_mean
    linear_regression mean median median_grouped median_high median_low mode multimode pstdev
    pvariance quantiles stdev variance""".split()


class StatisticsError(ValueError):
    pass


class _NotFinite(Exception):
    """The data hold infinities or NaNs. The argument is their sum."""


def _at_least(count: int, data: "Iterable", message: str) -> list:
    values = data if type(data) is list else list(data)
    if len(values) < count:
        raise StatisticsError(message)
    return values


def _scaled(values: list) -> tuple[list[int], int, type]:
    """The values as ints over one denominator, that denominator, and the type of a result."""
    kinds = set(map(type, values))
    if kinds <= {int, bool}:
        return values, 1, int
    for kind in kinds:
        if not hasattr(kind, "as_integer_ratio"):
            raise TypeError(f"can't convert type {kind.__name__!r} to numerator/denominator")
    try:
        sizes = [abs(value) for value in values] if kinds == {float} else []
        if least := min(filter(None, sizes), default=0):
            # Floats of like size can all be made whole by one exact multiplication.
            factor = 1.0 / min(math.ulp(least), 1.0)
            if max(sizes) * factor < math.inf:
                return [int(value * factor) for value in values], int(factor), float
        ratios = [value.as_integer_ratio() for value in values]
    except (OverflowError, ValueError):
        raise _NotFinite(sum(value for value in values if value - value != 0)) from None
    common = math.lcm(*{bottom for _, bottom in ratios})
    kinds -= {int, bool}
    result = float if any(issubclass(kind, float) for kind in kinds) else kinds.pop()
    return [top * (common // bottom) for top, bottom in ratios], common, result


def _convert(top: int, bottom: int, kind: "Any") -> "Any":
    if issubclass(kind, int) and top % bottom == 0:
        return top // bottom
    return top / bottom if issubclass(kind, (int, float)) else kind(top) / bottom


def mean(data: "Iterable") -> "Any":
    values = _at_least(1, data, "mean requires at least one data point")
    try:
        tops, bottom, kind = _scaled(values)
    except _NotFinite as failure:
        return failure.args[0]
    return _convert(sum(tops), bottom * len(tops), kind)


def fmean(data: "Iterable", weights: "Iterable | None" = None) -> float:
    values = _at_least(1, data, "fmean requires at least one data point")
    if weights is None:
        return math.fsum(values) / len(values)
    weights = list(weights)
    if len(weights) != len(values):
        raise StatisticsError("data and weights must be the same length")
    if not (total := math.fsum(weights)):
        raise StatisticsError("sum of weights must be non-zero")
    return _dot(values, weights) / total


def geometric_mean(data: "Iterable") -> float:
    values = _at_least(1, data, "Must have a non-empty dataset")
    if min(values) < 0:
        raise StatisticsError("No negative inputs allowed", min(values))
    if 0 in values:
        return math.prod(value * 0.0 for value in values)  # a NaN, beside a NaN or an infinity
    return math.exp(fmean(map(math.log, values)))


def harmonic_mean(data: "Iterable", weights: "Iterable | None" = None) -> "Any":
    values = _at_least(1, data, "harmonic_mean requires at least one data point")
    shares = [1] * len(values) if weights is None else list(weights)
    if len(shares) != len(values):
        raise StatisticsError("Number of weights does not match data size")
    if min(values + shares) < 0:
        raise StatisticsError("harmonic mean does not support negative values")
    if len(values) == 1 and weights is None:
        return values[0]
    try:
        terms = [share and share / value for share, value in zip(shares, values)]
        tops, bottom, kind = _scaled(terms)
    except ZeroDivisionError:
        return 0
    except _NotFinite as failure:
        return 1 / failure.args[0]
    if sum(tops) <= 0:
        raise StatisticsError("Weighted sum must be positive")
    portions, unit, _ = _scaled(shares)
    return _convert(sum(portions) * bottom, unit * sum(tops), kind)


def _in_order(data: "Iterable") -> list:
    if values := sorted(data):
        return values
    raise StatisticsError("no median for empty data")


def median(data: "Iterable") -> "Any":
    values = _in_order(data)
    half = len(values) // 2
    return values[half] if len(values) % 2 else (values[half - 1] + values[half]) / 2


def median_low(data: "Iterable") -> "Any":
    values = _in_order(data)
    return values[(len(values) - 1) // 2]


def median_high(data: "Iterable") -> "Any":
    values = _in_order(data)
    return values[len(values) // 2]


def median_grouped(data: "Iterable", interval: float = 1.0) -> float:
    values = sorted(data)
    centre = median_high(values)
    share = (len(values) / 2 - values.index(centre))
    interval = float(interval)
    return float(centre) - interval / 2 + interval * share / values.count(centre)


def multimode(data: "Iterable") -> list:
    counts = Counter(iter(data))
    highest = max(counts.values(), default=0)
    return [value for value, count in counts.items() if count == highest]


def mode(data: "Iterable") -> "Any":
    return _at_least(1, multimode(data), "no mode for empty data")[0]


def quantiles(data: "Iterable", *, n: int = 4, method: str = "exclusive") -> list:
    if n < 1:
        raise StatisticsError("n must be at least 1")
    if method not in ("inclusive", "exclusive"):
        raise ValueError(f"Unknown method: {method!r}")
    values = sorted(_at_least(1, data, "must have at least one data point"))
    if len(values) == 1:
        return values * (n - 1)
    cuts = []
    for cut in range(1, n):
        # The cut's place among the values, in nths of the gap between two of them.
        place = cut * (len(values) - 1) if method == "inclusive" else cut * (len(values) + 1) - n
        below = min(max(place // n, 0), len(values) - 2)
        beyond = place - below * n
        cuts.append((values[below] * (n - beyond) + values[below + 1] * beyond) / n)
    return cuts


def _spread(name: str, data: "Iterable", centre: "Any", lost: int) -> tuple[int, int, type]:
    """The variance as numerator, denominator and type, with `lost` degrees of freedom."""
    amount = "two data points" if lost else "one data point"
    values = _at_least(1 + lost, data, f"{name} requires at least {amount}")
    count = len(values)
    if centre is not None:
        tops, bottom, kind = _scaled([(value - centre) * (value - centre) for value in values])
        return sum(tops), bottom * (count - lost), kind
    tops, bottom, kind = _scaled(values)
    squares = count * sum([top * top for top in tops]) - sum(tops) ** 2
    return squares, bottom * bottom * count * (count - lost), kind


def _variance(name: str, data: "Iterable", centre: "Any", lost: int) -> "Any":
    try:
        return _convert(*_spread(name, data, centre, lost))
    except _NotFinite as failure:
        return failure.args[0]


def _deviation(name: str, data: "Iterable", centre: "Any", lost: int) -> "Any":
    try:
        top, bottom, kind = _spread(name, data, centre, lost)
    except _NotFinite:
        raise ValueError("inf or nan encountered in data") from None
    if not hasattr(kind, "sqrt"):
        return _root(top, bottom)
    from decimal import Decimal, getcontext, localcontext
    with localcontext(prec=2 * getcontext().prec + 2):
        square = Decimal(top) / bottom
    return square.sqrt()


def _root(top: int, bottom: int) -> float:
    """The square root, correctly rounded: ample bits, the last one set if any were dropped."""
    shift = max(0, 64 - (top.bit_length() - bottom.bit_length()) // 2)
    root = math.isqrt((top << 2 * shift) // bottom)
    return (root | (root * root * bottom != top << 2 * shift)) / (1 << shift)


def variance(data: "Iterable", xbar: "Any" = None) -> "Any":
    return _variance("variance", data, xbar, 1)


def pvariance(data: "Iterable", mu: "Any" = None) -> "Any":
    return _variance("pvariance", data, mu, 0)


def stdev(data: "Iterable", xbar: "Any" = None) -> float:
    return _deviation("stdev", data, xbar, 1)


def pstdev(data: "Iterable", mu: "Any" = None) -> float:
    return _deviation("pstdev", data, mu, 0)


_dot = getattr(math, "sumprod")


def _check_pair(name: str, x: "Sequence", y: "Sequence") -> None:
    if len(x) != len(y):
        raise StatisticsError(f"{name} requires that both inputs have same number of data points")
    _at_least(2, x, f"{name} requires at least two data points")


def _centred(values: "Sequence") -> list[float]:
    centre = fmean(values)
    return [value - centre for value in values]


def _ranks(values: "Sequence") -> list[float]:
    from bisect import bisect_left, bisect_right
    order = sorted(values)
    return [(bisect_left(order, value) + bisect_right(order, value)) / 2 for value in values]


def covariance(x: "Sequence", y: "Sequence", /) -> float:
    _check_pair("covariance", x, y)
    return _dot(_centred(x), _centred(y)) / (len(x) - 1)


def correlation(x: "Sequence", y: "Sequence", /, *, method: str = "linear") -> float:
    _check_pair("correlation", x, y)
    if method not in ("linear", "ranked"):
        raise ValueError(f"Unknown method: {method!r}")
    x, y = (_centred(_ranks(values) if method == "ranked" else values) for values in (x, y))
    (top, bottom), (other_top, other_bottom) = (_dot(v, v).as_integer_ratio() for v in (x, y))
    if not top or not other_top:
        raise StatisticsError("at least one of the inputs is constant")
    return _dot(x, y) / _root(top * other_top, bottom * other_bottom)


LinearRegression = namedtuple("LinearRegression", ["slope", "intercept"])


def linear_regression(x: "Sequence", y: "Sequence", /, *,
                      proportional: bool = False) -> LinearRegression:
    _check_pair("linear regression", x, y)
    across, up = (x, y) if proportional else (_centred(x), _centred(y))
    if not any(across):
        raise StatisticsError("x is constant")
    slope = float(_dot(across, up) / _dot(across, across))
    return LinearRegression(slope, 0.0 if proportional else fmean(y) - slope * fmean(x))


class NormalDist:
    """A normal distribution. Arithmetic treats it as an independent random variable."""

    __slots__ = ("_mu", "_sigma")

    def __init__(self, mu: float = 0.0, sigma: float = 1.0) -> None:
        if sigma < 0.0:
            raise StatisticsError("sigma must be non-negative")
        self._mu, self._sigma = float(mu), float(sigma)

    @classmethod
    def from_samples(cls, data: "Iterable") -> "NormalDist":
        values = _at_least(2, data, "stdev requires at least two data points")
        return cls(mean(values), stdev(values))

    mean = median = mode = property(lambda self: self._mu)
    stdev = property(lambda self: self._sigma)
    variance = property(lambda self: self._sigma * self._sigma)

    def _need_spread(self, method: str) -> None:
        if not self._sigma:
            raise StatisticsError(f"{method}() not defined when sigma is zero")

    def zscore(self, x: float) -> float:
        self._need_spread("zscore")
        return (x - self._mu) / self._sigma

    def pdf(self, x: float) -> float:
        self._need_spread("pdf")
        gap, square = x - self._mu, self._sigma * self._sigma
        return math.exp(gap * gap / (-2.0 * square)) / math.sqrt(math.tau * square)

    def cdf(self, x: float) -> float:
        self._need_spread("cdf")
        return 0.5 * math.erfc((self._mu - x) / (self._sigma * math.sqrt(2.0)))

    def inv_cdf(self, p: float) -> float:
        if p <= 0.0 or p >= 1.0:
            raise StatisticsError("p must be in the range 0.0 < p < 1.0")
        score: float = _normal_quantile(p)
        return self._mu + score * self._sigma

    def quantiles(self, n: int = 4) -> list[float]:
        return [self.inv_cdf(cut / n) for cut in range(1, n)]

    def samples(self, n: int, *, seed: "Any" = None) -> list[float]:
        import random
        draw = random.random if seed is None else random.Random(seed).random
        return [self.inv_cdf(draw()) for _ in range(n)]

    def overlap(self, other: "NormalDist") -> float:
        """The area under both curves, found from the one or two points where they cross."""
        if not isinstance(other, NormalDist):
            raise TypeError("Expected another NormalDist instance")
        narrow, wide = sorted((self, other), key=lambda curve: (curve._sigma, curve._mu))
        narrow._need_spread("overlap")
        gap, excess = abs(wide._mu - narrow._mu), wide.variance - narrow.variance
        if not excess:
            return math.erfc(gap / (2.0 * narrow._sigma * math.sqrt(2.0)))
        centre = narrow._mu * wide.variance - wide._mu * narrow.variance
        reach = narrow._sigma * wide._sigma * math.sqrt(
            gap * gap + excess * math.log(wide.variance / narrow.variance))
        crossings = (centre + reach) / excess, (centre - reach) / excess
        return 1.0 - sum(abs(wide.cdf(x) - narrow.cdf(x)) for x in crossings)

    def __add__(self, other: "Any") -> "NormalDist":
        if isinstance(other, NormalDist):
            return NormalDist(self._mu + other._mu, math.hypot(self._sigma, other._sigma))
        return NormalDist(self._mu + other, self._sigma)

    def __mul__(self, factor: float) -> "NormalDist":
        return NormalDist(self._mu * factor, self._sigma * abs(factor))

    __radd__, __rmul__ = __add__, __mul__

    def __sub__(self, other: "Any") -> "NormalDist":
        return self + -other

    def __rsub__(self, other: "Any") -> "NormalDist":
        return -(self - other)

    def __truediv__(self, divisor: float) -> "NormalDist":
        return NormalDist(self._mu / divisor, self._sigma / abs(divisor))

    def __pos__(self) -> "NormalDist":
        return NormalDist(self._mu, self._sigma)

    def __neg__(self) -> "NormalDist":
        return NormalDist(-self._mu, self._sigma)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, NormalDist):
            return NotImplemented
        return self._mu == other._mu and self._sigma == other._sigma

    def __hash__(self) -> int:
        return hash((self._mu, self._sigma))

    def __repr__(self) -> str:
        return f"{type(self).__name__}(mu={self._mu!r}, sigma={self._sigma!r})"
