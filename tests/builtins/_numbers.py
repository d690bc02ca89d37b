"""What the tests of numbers and of the numeric modules share."""
import sys

# Seeded tests print a digest of their results. `TEST.py 50000` prints that many results in full,
# for comparing with CPython by diff.
IN_FULL = len(sys.argv) > 1
COUNT = int(sys.argv[1]) if IN_FULL else 150


class Index:
    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


class Real(Index):
    __index__ = None

    def __float__(self):
        return self.value


def outcome(function, *arguments):
    try:
        return repr(function(*arguments))
    except Exception as error:
        return f"{type(error).__name__}: {error}"


def cases(text, names):
    """Evaluate each expression. After a `?` only the type of an error counts, not its wording."""
    names = {"Index": Index, "Real": Real, "inf": 1e999, "nan": float("nan"), **names}
    for case in text.replace(" ;; ", "\n").split("\n"):
        if case := case.strip():
            result = outcome(eval, case.lstrip("?"), names)
            print(case, "->", result.split(":")[0] if case[0] == "?" else result)


def digest(name, function, rows):
    total = 0
    for row in rows:
        result = outcome(function, *row)
        if IN_FULL:
            print(name, row, result)
        total = (total * 1000003 + int.from_bytes(result.encode())) % (2 ** 61 - 1)
    print(name, total)


def sample(name, function, *makers):
    digest(name, function, ([make() for make in makers] for _ in range(COUNT)))


def some_int(random):
    """Most lie near a power of two, where carries and changes of layout happen."""
    bits = random.choice([3, 31, 53, 62, 63, 64, 64, 65, 127, 128, 192, 700, 1024])
    size = random.choice([random.getrandbits(bits), 2 ** bits + random.randint(-2, 2),
                          random.getrandbits(9) << bits])
    return random.choice([size, -size])


def some_float(random):
    size = random.choice([
        random.random(), random.randrange(10 ** 6) / 10 ** random.randrange(9),
        random.randrange(2000) / 8, random.random() * 10.0 ** random.randint(-25, 25),
        random.random() * 2.0 ** random.randint(-1074, 1023)])
    return random.choice([size, -size])
