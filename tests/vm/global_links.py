"""Code that has already run sees each change to a global or a built-in."""
import builtins
import types


def measure(text):
    try:
        return len(text) + offset
    except NameError as error:
        return str(error)


def bump():
    global offset
    offset += 1


def twice():
    print(measure("abc"), measure("abc"))


twice()
offset = 10
twice()
bump()
bump()
twice()
globals().update({f"name{number}": number for number in range(200)})
bump()
twice()
globals()["len"] = lambda text: 100
twice()
del globals()["len"]
twice()
del offset
twice()
builtins.offset = 1000
twice()
bump()
twice()
print(builtins.offset)
del builtins.offset

elsewhere = types.FunctionType(measure.__code__, {"offset": -3})
print([function("abc") for function in (measure, elsewhere, measure, elsewhere)])


def change():
    global order
    order = "after"
    return "!"


for _ in range(2):
    order = "before"
    print(order + change(), order)


def late(x):
    return x + (x := 5), x


def loop(count):
    return [index for index in range(count)]


print(late(1), late(2.5), loop(3))
globals()["range"] = lambda count: "xy"
print(loop(3))


# A built-in class outlives its name.
kept = filter(None, "ab")
del builtins.filter
print(type(kept), list(kept), list(type(kept)(None, "cd")))
