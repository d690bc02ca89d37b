# flake8: noqa: F821, F841
"""Every kind of target, and the order in which its parts run."""


class Box:
    def __getitem__(self, key):
        print("get", key)
        return 10

    def __setitem__(self, key, value):
        print("set", key, value)

    def __delitem__(self, key):
        print("del", key)


def seen(value):
    print("seen", value if isinstance(value, int) else "box")
    return value


box = Box()
seen(box)[seen(1)] = seen(2)
seen(box)[seen(3)] += seen(4)
box[1], box[2] = seen(5), seen(6)
box[1], box[2], box[3] = seen(1), 2, 3
box[1], box[2], box[3], box[4] = seen(1), 2, 3, 4
box[1] = box[2] = x = seen(7)
box[1:2, ::3] *= 2
del box[1], (box[2], [box[3]])
seen(box).size = seen(8)
seen(box).size **= seen(2)
print(box.size)
del box.size
print(hasattr(box, "size"))


def parallel(a, b, c):
    a, b = b, a + b
    a, b, c = c, a, b
    first = a, b, c
    a, a = b, c
    items, i = [0, 0, 0], 0
    i, items[i] = 2, 9
    (b,) = (a,)
    a, b, c, i = i, c, b, a
    return first, a, b, c, i, items


print(parallel(1, 2, 3))
a, *b = "xyz"
*c, d = range(3)
[e, (f, *g), *h, i] = 1, (2,), 3
() = []
[] = ""
for j, *k in [(1, 2, 3), "a"]:
    print(j, k)
print(a, b, c, d, e, f, g, h, i)
for source in ("a, b = 1", "a, b = [1]", "a, b = 1, 2, 3", "a, b = iter('abc')", "a, *b, c = [1]",
               "a, b = {1: 1, 2: 2, 3: 3}", "() = [1]", "del missing", "missing += 1"):
    try:
        exec(source)
    except Exception as error:
        print(type(error).__name__, error)

value = 100
for symbol in "+ - * // % ** << >> & | ^ /".split():
    exec(f"value {symbol}= 3")
    print(value, end=" ")
shared = alias = [1]
shared += "a"
frozen = ([],)
try:
    frozen[0] += [1]
except TypeError:
    print(alias, frozen)


def deleted():
    x = 1
    del x
    try:
        del x
    except UnboundLocalError as error:
        print(error)
    x += 1


try:
    deleted()
except UnboundLocalError as error:
    print(error)
for source in "a, b = 'xy'", "a, b = '€y'", "a, *b = 'x'", "*a, b = iter('xy')", "a, *b, c = 'x'":
    try:
        exec(source)
        print(a, b)
    except ValueError as error:
        print(error)
