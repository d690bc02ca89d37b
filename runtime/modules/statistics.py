"""Averages, spread and correlation.

Means and variances are computed exactly, as ratios of ints, and rounded once at the end to the
type of the data.
"""

import math
from collections import Counter, namedtuple
from fractions import Fraction

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterable, Sequence


class StatisticsError(ValueError):
    pass


def _at_least(count: int, data: "Iterable", message: str) -> list:
    values = list(data)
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
    ratios = [value.as_integer_ratio() for value in values]
    common = math.lcm(*{bottom for _, bottom in ratios})
    kinds -= {int, bool}
    result = float if any(issubclass(kind, float) for kind in kinds) else kinds.pop()
    return [top * (common // bottom) for top, bottom in ratios], common, result


def _convert(top: int, bottom: int, kind: type) -> "Any":
    if issubclass(kind, int) and top % bottom == 0:
        return top // bottom
    return top / bottom if issubclass(kind, (int, float)) else kind(top) / bottom


def _not_finite(values: list) -> list[float]:
    return [value for value in values if isinstance(value, float) and not math.isfinite(value)]


def mean(data: "Iterable") -> "Any":
    values = _at_least(1, data, "mean requires at least one data point")
    try:
        tops, bottom, kind = _scaled(values)
    except (OverflowError, ValueError):
        return sum(_not_finite(values))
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
    return 0.0 if 0 in values else math.exp(fmean(map(math.log, values)))


def harmonic_mean(data: "Iterable", weights: "Iterable | None" = None) -> "Any":
    values = _at_least(1, data, "harmonic_mean requires at least one data point")
    shares = [1] * len(values) if weights is None else list(weights)
    if len(shares) != len(values):
        raise StatisticsError("Number of weights does not match data size")
    if min(values + shares) < 0:
        raise StatisticsError("harmonic mean does not support negative values")
    if len(values) == 1 and weights is None:
        return values[0]
    if any(share and not value for share, value in zip(shares, values)):
        return 0
    tops, bottom, kind = _scaled([share and share / value for share, value in zip(shares, values)])
    if sum(tops) <= 0:
        raise StatisticsError("Weighted sum must be positive")
    total = sum(map(Fraction, shares), Fraction())
    return _convert(total.numerator * bottom, total.denominator * sum(tops), kind)


def _middle(data: "Iterable") -> list:
    """The middle value, or the middle two."""
    values = sorted(_at_least(1, data, "no median for empty data"))
    return values[(len(values) - 1) // 2:len(values) // 2 + 1]


def median(data: "Iterable") -> "Any":
    middle = _middle(data)
    return middle[0] if len(middle) == 1 else (middle[0] + middle[1]) / 2


def median_low(data: "Iterable") -> "Any":
    return _middle(data)[0]


def median_high(data: "Iterable") -> "Any":
    return _middle(data)[-1]


def median_grouped(data: "Iterable", interval: float = 1.0) -> float:
    values = sorted(data)
    centre = median_high(values)
    share = (len(values) / 2 - values.index(centre))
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


def _root(top: int, bottom: int, kind: type) -> float:
    """The square root, correctly rounded: ample bits, the last one set if any were dropped."""
    shift = max(0, 64 - (top.bit_length() - bottom.bit_length()) // 2)
    root = math.isqrt((top << 2 * shift) // bottom)
    return (root | (root * root * bottom != top << 2 * shift)) / (1 << shift)


def variance(data: "Iterable", xbar: "Any" = None) -> "Any":
    return _convert(*_spread("variance", data, xbar, 1))


def pvariance(data: "Iterable", mu: "Any" = None) -> "Any":
    return _convert(*_spread("pvariance", data, mu, 0))


def stdev(data: "Iterable", xbar: "Any" = None) -> float:
    return _root(*_spread("stdev", data, xbar, 1))


def pstdev(data: "Iterable", mu: "Any" = None) -> float:
    return _root(*_spread("pstdev", data, mu, 0))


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
    scale = Fraction(_dot(x, x)) * Fraction(_dot(y, y))
    if not scale:
        raise StatisticsError("at least one of the inputs is constant")
    return _dot(x, y) / _root(scale.numerator, scale.denominator, float)


LinearRegression = namedtuple("LinearRegression", ["slope", "intercept"])


def linear_regression(x: "Sequence", y: "Sequence", /, *,
                      proportional: bool = False) -> LinearRegression:
    _check_pair("linear regression", x, y)
    across, up = (x, y) if proportional else (_centred(x), _centred(y))
    if not any(across):
        raise StatisticsError("x is constant")
    slope = _dot(across, up) / _dot(across, across)
    return LinearRegression(slope, 0.0 if proportional else fmean(y) - slope * fmean(x))
