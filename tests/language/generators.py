"""yield and yield from."""
import sys


def attempt(function, *arguments):
    try:
        print(repr(function(*arguments)))
    except BaseException as error:
        print("raised", repr(error), repr(error.__cause__))


def echo():
    try:
        received = yield "first"
        while received != "stop":
            try:
                received = yield [received, (yield received)]
            except KeyError:
                received = "recovered"
    finally:
        print("cleaning up")
    return "result"


def delegating(inner):
    print("inner gave", (yield from inner))
    yield from [1]


for make in echo, lambda: delegating(echo()):
    generator = make()
    attempt(generator.send, 1)
    for value in None, "a", "b":
        attempt(generator.send, value)
    attempt(generator.throw, KeyError)
    attempt(generator.send, "c")
    attempt(generator.send, "stop")
    attempt(next, generator)
    attempt(generator.throw, OSError("late"))
    generator = make()
    next(generator)
    attempt(generator.throw, 1)
    attempt(generator.throw, OSError("through"))
    generator = make()
    next(generator)
    attempt(generator.close)
    generator = make()
    next(generator)
    del generator
    attempt(make().throw, OSError("early"))


def stubborn(gives):
    try:
        yield
    except GeneratorExit:
        if gives:
            return "closed"
        yield


for gives in True, False:
    generator = stubborn(gives)
    next(generator)
    attempt(generator.close)


def leaking():
    yield next(iter([]))


def reentrant():
    yield next(generator)


generator = reentrant()
attempt(next, generator)
attempt(next, leaking())


def handling():
    try:
        raise KeyError
    except KeyError:
        yield repr(sys.exception())
        yield repr(sys.exception())
    yield repr(sys.exception())


generator = handling()
print(next(generator), sys.exception())
try:
    raise OSError
except OSError:
    print(next(generator), next(generator))


class Bare:
    def __iter__(self):
        return self

    def __next__(self):
        return "bare"


class Full(Bare):
    def send(self, value):
        raise StopIteration(value)

    def throw(self, error):
        return f"thrown {error!r}"

    def close(self):
        print("closed")


for inner in Bare, Full:
    for action in ("send", 1), ("throw", KeyError()), ("close",):
        generator = delegating(inner())
        next(generator)
        print(type(generator.gi_yieldfrom).__name__, generator.gi_suspended, generator.gi_running)
        attempt(getattr(generator, action[0]), *action[1:])
