"""Objects die at once and in order, also at the end of a chain too long to free by recursion."""


class Noisy:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print(self.name, end=" ")

    def __add__(self, other):
        return Noisy("sum")


class Link:
    def __init__(self, rest):
        self.rest = rest


def pair():
    return Noisy("first"), Noisy("second")


def run():
    a, b = pair()
    print("unpacked", end=" ")
    a = Noisy("new")
    for b in [Noisy("item")]:
        print("looping", end=" ")
    a + b
    print("returning", end=" ")
    del a, b


run()
for wrap in (Link, lambda rest: (rest,), lambda rest: [rest], lambda rest: {0: rest}):
    chain = Noisy("end")
    for _ in range(30000):
        chain = wrap(chain)
    del chain
    print("freed")
