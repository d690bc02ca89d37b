"""async def, await, async for, async with and async generators, driven by hand."""


class Pause:
    def __init__(self, value):
        self.value = value

    def __await__(self):
        yield f"pause {self.value}"
        return self.value


def run(coroutine):
    pauses = []
    try:
        while True:
            pauses.append(coroutine.send(None))
    except StopIteration as stop:
        print(len(pauses), "pauses, then", stop.value)
    except Exception as error:
        print(len(pauses), "pauses, then", repr(error))


async def count(limit):
    try:
        for number in range(limit):
            yield await Pause(number)
    finally:
        print("count ends")


class Manager:
    async def __aenter__(self):
        return await Pause("entered")

    async def __aexit__(self, kind, error, traceback):
        print("exit", repr(error))
        return await Pause(kind is KeyError)


async def loops():
    async for number in count(4):
        if number == 1:
            continue
        if number == 2:
            break
    else:
        print("never")
    async for _ in count(0):
        print("never")
    else:
        print("else")
    return -await Pause(2) ** 2, number


async def comprehensions():
    lazy = (n * await Pause(2) async for n in count(3) if n)
    return ([n async for n in lazy], {n: m for n in "a" async for m in count(2)},
            [[await Pause(a + b) for a in "x"] for b in "yz"], type(lazy).__name__)


async def managed(error):
    async with Manager() as word, Manager():
        if error:
            raise error
        return word
    return "suppressed"


async def by_hand():
    async def talker():
        try:
            print("got", (yield 1))
            yield 2
        except KeyError:
            yield await Pause("recovered")
        finally:
            await Pause("closing")
    generator = talker()
    results = [await anext(generator), await generator.asend("x"),
               await generator.athrow(KeyError())]
    return results, await generator.aclose(), await anext(generator, "default")


for coroutine in [loops(), comprehensions(), managed(0), managed(KeyError), managed(OSError),
                  by_hand()]:
    run(coroutine)
run(coroutine)

for body in ["await 1", "async for x in 1: pass", "async with 1: pass", "with Manager(): pass",
             "raise StopIteration", "for x in count(1): pass", "await count(1)",
             "async def g():\n  yield\n  raise StopAsyncIteration\n [x async for x in g()]"]:
    exec(f"async def faulty():\n {body}")
    run(globals()["faulty"]())
