"""The methods of coroutines and async generators, called directly, and faulty awaitables."""


def attempt(function, *arguments):
    try:
        print(repr(function(*arguments)))
    except BaseException as error:
        print("raised", repr(error))


class Pause:
    def __await__(self):
        return (yield "paused")


async def waits():
    try:
        return await Pause()
    except KeyError:
        return "caught"


for action in ("send", 1), ("throw", KeyError()), ("close",), ("__next__",):
    coroutine = waits()
    wrapper = coroutine.__await__()
    print(next(wrapper), coroutine.cr_suspended, coroutine.cr_frame.f_code.co_name)
    attempt(getattr(wrapper, action[0]), *action[1:])
    print(coroutine.cr_frame, coroutine.cr_await)

coroutine.__name__, coroutine.__qualname__ = "name", "qualified"
print(coroutine.__name__, coroutine.__qualname__, repr(coroutine).split(" at ")[0])
attempt(setattr, coroutine, "__name__", 1)


async def ticks(stubborn=False):
    try:
        await Pause()
        yield 1
    except GeneratorExit:
        if stubborn:
            yield "again"
    except KeyError:
        yield "caught"


generator = ticks()
step = generator.asend(None)
attempt(step.send, None)
for other in generator.asend(None), generator.athrow(KeyError()), generator.aclose():
    attempt(other.send, None)
attempt(step.throw, KeyError())
attempt(step.send, None)
attempt(step.close)
attempt(generator.aclose().send, None)
attempt(generator.aclose().send, None)
attempt(generator.asend(None).send, None)
attempt(ticks().asend(1).send, None)
for stubborn in False, True:
    generator = ticks(stubborn)
    step = generator.asend(None)
    next(step)
    attempt(next, step)
    attempt(next, generator.aclose())
step = ticks().asend(None)
next(step)
attempt(step.close)


def having(**methods):
    return type("Odd", (), {f"__{name}__": method for name, method in methods.items()})()


def itself(self, *ignored):
    return self


started = waits()
started.send(None)
for body in ["await having(**{'await': lambda self: 1})",
             "await having(**{'await': lambda self: started})",
             "await started",
             "async for x in having(aiter=lambda self: 1): pass",
             "async for x in having(aiter=itself, anext=lambda self: 1): pass",
             "async with having(aenter=itself, aexit=itself): pass"]:
    exec(f"async def faulty():\n {body}")
    attempt(globals()["faulty"]().send, None)


def delegates():
    yield from started


attempt(next, delegates())
started.close()
