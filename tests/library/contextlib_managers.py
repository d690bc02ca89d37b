import io
from contextlib import (ExitStack, asynccontextmanager, closing, contextmanager, nullcontext,
                        redirect_stdout, suppress)


@contextmanager
def tag(name, swallows=()):
    print("enter", name)
    try:
        yield name
    except swallows as error:
        print("swallowed", repr(error))
    finally:
        print("leave", name)


@tag("decorator")
def work():
    print("work")


work(), work()
with tag("a", KeyError) as name, nullcontext(1) as one:
    raise KeyError(name, one)
with suppress(StopIteration), tag("b"):
    next(iter(()))
for generator in lambda: iter(()), lambda: (n for n in (1, 2)):
    try:
        with contextmanager(generator)():
            pass
    except RuntimeError as error:
        print(error)
with redirect_stdout(io.StringIO()) as text, closing(io.StringIO()) as other:
    print("hidden")
print(repr(text.getvalue()), other.closed)
try:
    with ExitStack() as stack:
        stack.enter_context(tag("outer"))
        stack.callback(lambda: 1 / 0)
        stack.callback(print, "callback")
        raise KeyError
except ZeroDivisionError as error:
    print(repr(error.__context__))


@asynccontextmanager
async def opened():
    yield "resource"
    print("closed")


async def use():
    async with opened() as resource:
        print(resource)


with suppress(StopIteration):
    use().send(None)
