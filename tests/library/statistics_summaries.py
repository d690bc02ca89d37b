"""statistics: the type of each result, its last digit, and the errors."""
import random
import statistics
from fractions import Fraction

from _numbers import cases, sample

cases(r"""
mean([1, 2, 3]), mean([1, 2]), mean([0.1] * 3), mean([F(1, 2), 1]) ;; mean(iter([True, 2.5]))
mean([]) ;; mean([inf, 1]), mean([nan]) ;; mean(['a']) ;; fmean([1, 2], [3, 1]) ;; fmean([])
fmean([1], [0]) ;; fmean([1], [1, 2]) ;; geometric_mean([2, 8]), geometric_mean([0, 1])
?geometric_mean([-1])
harmonic_mean([40, 60]), harmonic_mean([40, 60], [5, 30]), harmonic_mean([1, 0]), harmonic_mean([3])
harmonic_mean([-1, 2]) ;; median([3, 1, 2]), median([1, 2]), median_low([1, 2]), median_high('ab')
median([]) ;; median_grouped([1, 2, 2, 3, 4, 4, 4]), median_grouped([10, 20, 20], 10)
mode('abbc'), multimode('aabbc'), multimode([]) ;; mode([]) ;; quantiles([1])
quantiles([1, 2], n=0) ;; quantiles([]) ;; quantiles([1, 2], method='x') ;; variance([1])
pstdev([]) ;; stdev([1])
variance([1, 3]), variance([1, 2]), pvariance([F(1), F(2)]), variance([1.0, 3.0], 2.5)
stdev([2, 2]) ;; variance([inf, 1.0]) ;; stdev([nan, 1.0]) ;; mean([1e300, 1e-300, 0.0])
mean([5e-324]) ;; stdev([1e200, -1e200]), pstdev([1e-200, 0]) ;; covariance([1], [1])
correlation([1, 1], [1, 2]) ;; correlation([1, 2], [1, 2, 3])
linear_regression([1, 1], [1, 2])
linear_regression([1, 2, 3], [2, 4, 7], proportional=True)
issubclass(StatisticsError, ValueError)
NormalDist(), NormalDist(2, 3).variance, NormalDist.from_samples([1, 2, 4]) ;; NormalDist(0, -1)
NormalDist(1, 2).pdf(0), NormalDist(1, 2).cdf(0), NormalDist(1, 2).zscore(0)
NormalDist(0, 0).cdf(1) ;; NormalDist(1, 3) + NormalDist(1, 4), 2 - NormalDist(1, 3) * -2
NormalDist(1, 3) / 2, -NormalDist(1)
NormalDist() == NormalDist(0, 1), len({NormalDist(), +NormalDist()}) ;; NormalDist().inv_cdf(1)
NormalDist(5, 2).quantiles(), NormalDist().samples(2, seed=1) ;; geometric_mean([0, inf])
NormalDist().overlap(NormalDist(1, 2)), NormalDist().overlap(NormalDist(1))
""", vars(statistics) | {"F": Fraction})

random.seed(9)


def data():
    draw = random.choice([lambda: random.randint(1, 9), lambda: random.uniform(0.1, 100)])
    return [draw() for _ in range(7)]


for name in """mean fmean geometric_mean harmonic_mean median median_grouped mode quantiles variance
        pvariance stdev pstdev""".split():
    sample(name, getattr(statistics, name), data)
for name in "covariance correlation linear_regression".split():
    sample(name, getattr(statistics, name), data, data)
sample("normal", statistics.NormalDist(1, 2).inv_cdf,
       lambda: random.random() ** random.choice([1, 1, 9, 99]))
sample("ranked", lambda x, y: statistics.correlation(x, y, method="ranked"), data, data)
sample("inclusive", lambda x: statistics.quantiles(x, n=5, method="inclusive"), data)
