"""inspect, timeit, keyword and __future__."""
import __future__
import functools
import inspect
import itertools
import keyword
import timeit


def sample(a, /, b: int = 1, *rest, c: list[str], d=None, **more) -> str:
    """First.

        Indented.
    Last.
    """
    yield


class Thing:
    def __init__(self, size=1):
        pass

    def __call__(self, *, flag):
        pass


for target in sample, functools.cache(sample), Thing, Thing(), Thing().__init__, lambda: 0:
    print(inspect.signature(target), inspect.isfunction(target), inspect.ismethod(target),
          inspect.isclass(target), inspect.isgeneratorfunction(target))
signature = inspect.signature(sample)
print([str(parameter.kind) for parameter in signature.parameters.values()], inspect.getdoc(sample))
for args, kwargs in ((1, 2, 3), {"c": 4, "e": 5}), ((1,), {"c": 2}), ((1,), {}), ((1, 2), {"b": 1}):
    try:
        print(bound := signature.bind(*args, **kwargs), bound.args, bound.kwargs)
        bound.apply_defaults()
        print(bound.arguments)
    except TypeError as error:
        print(error)
print([name for name, _ in inspect.getmembers(Thing, inspect.isfunction)])
print(inspect.getgeneratorstate(sample(1, c=2)), inspect.currentframe().f_code.co_name)

calls = []
ticks = itertools.count().__next__
print(timeit.timeit("calls.append(n)", "n = 1\nn += 1", ticks, 2, globals()), calls)
print(timeit.repeat(calls.clear, timer=ticks, repeat=2, number=1), calls)
print(timeit.Timer(timer=ticks).autorange())
for statement in "return", None:
    try:
        timeit.Timer(statement)
    except (SyntaxError, ValueError) as error:
        print(type(error).__name__)
print(len(keyword.kwlist), keyword.iskeyword("if"), __future__.annotations)
