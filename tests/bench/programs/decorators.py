"""Closures, decorators, *args and **kwargs."""
import sys
from functools import partial, reduce, wraps

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1
calls = {}


def counted(function):
    @wraps(function)
    def wrapper(*args, **kwargs):
        calls[function.__name__] = calls.get(function.__name__, 0) + 1
        return function(*args, **kwargs)
    return wrapper


def clamped(low, high):
    def decorate(function):
        @wraps(function)
        def wrapper(*args, **kwargs):
            return max(low, min(high, function(*args, **kwargs)))
        return wrapper
    return decorate


@counted
@clamped(0, 5000)
def price(amount, *extras, rate=2, discount=0):
    return amount * rate + sum(extras) - discount


def accumulator():
    total = 0

    def add(amount):
        nonlocal total
        total += amount
        return total
    return add


def compose(*functions):
    return reduce(lambda f, g: lambda x: g(f(x)), functions)


def main():
    add = accumulator()
    process = compose(lambda x: x % 3000, partial(price, rate=3), add)
    for i in range(300000 * SCALE):
        process(i)
        add(price(i % 100, 1, 2, discount=5))
    print(add(0), calls)


main()
