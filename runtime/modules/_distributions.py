"""The longer samplers of `random`, apart so that importing it stays quick.

Each takes the function that draws from [0, 1), and calls it just as often as CPython would.
"""
from math import acos, cos, e, exp, floor, lgamma, log, log2, pi, sqrt, tau

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    Draw = Callable[[], float]


def von_mises(draw: "Draw", mean: float, concentration: float) -> float:
    """Best and Fisher's method, which rejects from a wrapped Cauchy distribution."""
    if concentration <= 1e-6:
        return tau * draw()
    spread = 0.5 / concentration
    shape = spread + sqrt(1.0 + spread * spread)
    while True:
        cosine = cos(pi * draw())
        ratio, height = cosine / (shape + cosine), draw()
        if height < 1.0 - ratio * ratio or height <= (1.0 - ratio) * exp(ratio):
            break
    angle = acos((1.0 / shape + cosine) / (1.0 + 1.0 / shape * cosine))
    return (mean + angle if draw() > 0.5 else mean - angle) % tau


def gamma(draw: "Draw", shape: float, scale: float) -> float:
    if shape <= 0.0 or scale <= 0.0:
        raise ValueError("gammavariate: alpha and beta must be > 0.0")
    if shape == 1.0:
        return -log(1.0 - draw()) * scale
    return (_gamma_by_cheng if shape > 1.0 else _gamma_by_ahrens)(draw, shape) * scale


def _gamma_by_cheng(draw: "Draw", shape: float) -> float:
    """Cheng's algorithm GB, for a shape above 1."""
    width = sqrt(2.0 * shape - 1.0)
    while True:
        first = draw()
        if 1e-7 < first < 0.9999999:
            height = first * first * (1.0 - draw())
            logit = log(first / (1.0 - first)) / width
            candidate = shape * exp(logit)
            bound = shape - log(4.0) + (shape + width) * logit - candidate
            if bound + (1.0 + log(4.5)) >= 4.5 * height or bound >= log(height):
                return candidate


def _gamma_by_ahrens(draw: "Draw", shape: float) -> float:
    """Ahrens and Dieter's algorithm GS, for a shape below 1."""
    whole_area = (e + shape) / e
    while True:
        area = whole_area * draw()
        candidate: float = (area ** (1.0 / shape) if area <= 1.0
                            else -log((whole_area - area) / shape))
        if draw() <= (exp(-candidate) if area <= 1.0 else candidate ** (shape - 1.0)):
            return candidate


def binomial(draw: "Draw", trials: int, chance: float) -> int:
    if trials < 0:
        raise ValueError("n must be non-negative")
    if not 0.0 <= chance <= 1.0:
        raise ValueError("p must be in the range 0.0 <= p <= 1.0")
    if chance in (0.0, 1.0):
        return trials if chance else 0
    if trials == 1:
        return int(draw() < chance)
    if chance > 0.5:
        return trials - binomial(draw, trials, 1.0 - chance)
    method = _binomial_by_waiting if trials * chance < 10.0 else _binomial_by_rejection
    return method(draw, trials, chance)


def _binomial_by_waiting(draw: "Draw", trials: int, chance: float) -> int:
    """Devroye's method: leap from one success to the next until the trials run out."""
    rate, successes = log2(1.0 - chance), 0
    while rate:
        if uniform := draw():
            trials -= floor(log2(uniform) / rate) + 1
            if trials < 0:
                break
            successes += 1
    return successes


def _binomial_by_rejection(draw: "Draw", trials: int, chance: float) -> int:
    """Hörmann's algorithm BTRS, with the names and constants of his paper."""
    deviation = sqrt(trials * chance * (1.0 - chance))
    b = 1.15 + 2.53 * deviation
    a = -0.0873 + 0.0248 * b + 0.01 * chance
    mode = floor((trials + 1) * chance)

    def log_relative_chance(count: int) -> float:
        return (lgamma(mode + 1) + lgamma(trials - mode + 1) - lgamma(count + 1)
                - lgamma(trials - count + 1) + (count - mode) * log(chance / (1.0 - chance)))

    while True:
        u = draw() - 0.5
        margin = 0.5 - abs(u)
        count = floor((2.0 * a / margin + b) * u + (trials * chance + 0.5)) if margin else -1
        if 0 <= count <= trials:
            v = draw()
            if margin >= 0.07 and v <= 0.92 - 4.2 / b:
                return count
            v *= (2.83 + 5.1 / b) * deviation / (a / (margin * margin) + b)
            if log(v) <= log_relative_chance(count):
                return count
