"""Every way of leaving every block, nested two deep, against one model: the recorded trace."""
import io
import sys

BLOCKS = {
    "for": "for _ in 1, 2:\n{}\nelse:\n    log('for-else')",
    "while": "n@ = 2\nwhile (n@ := n@ - 1) >= 0:\n{}\nelse:\n    log('while-else')",
    "try": "try:\n{}\nexcept KeyError:\n    log('caught')\nelse:\n    log('else')",
    "guarded": "try:\n{}\nfinally:\n    log('finally')",
    "except": "try:\n    1 / z\nexcept ZeroDivisionError as error@:\n{}",
    "bare": "try:\n    1 / z\nexcept:\n{}\nfinally:\n    log('after')",
    "finally": "try:\n    log('body')\nfinally:\n{}",
    "raising": "try:\n    1 / z\nfinally:\n{}",
    "returning": "try:\n    return [z]\nfinally:\n{}",
    "with": "with Manager(False):\n{}",
    "quiet": "with Manager(True) as m, Manager(False):\n{}",
    "match": "match [z]:\n    case [_]:\n    {}",
}
EXITS = ["pass", "break", "continue", "return 1", "return [z]", "raise KeyError"]
trace = []


def log(word):
    handled = sys.exception()
    trace.append(word + (f"/{type(handled).__name__[0]}" if handled else ""))


class Manager:
    def __init__(self, suppresses):
        self.suppresses = suppresses

    def __enter__(self):
        log("enter")

    def __exit__(self, kind, error, traceback):
        log(f"exit{kind and kind.__name__[0]}")
        return self.suppresses


def indent(text, levels=1):
    return "\n".join("    " * levels + line for line in text.split("\n"))


def nest(name, inner, number):
    template = BLOCKS[name].replace("@", str(number)).replace("\n    {}", "\n{}")
    return template.format(indent(inner, 2 if name == "match" else 1))


def run(outer, inner, leave):
    body = nest(outer, nest(inner, f"log('in')\n{leave}", 1) + "\nlog('mid')", 2)
    loop = "for _ in 1, 2:\n" + indent(body + "\nlog('out')")
    exec("def f(z):\n" + indent(loop + "\nreturn 'error1' in dir()"), globals())
    trace.clear()
    try:
        trace.append(repr(globals()["f"](0)))
    except Exception as error:
        trace.append(f"{error!r} from {error.__context__!r}")
    log("end")
    return " ".join(trace)


def checksum(text):
    return int.from_bytes(text.encode(), "big") % 1_000_003


sys.stderr = io.StringIO()  # for the warnings about leaving `finally`
for name in BLOCKS:
    for leave in EXITS:
        print(name, leave, "->", run("match", name, leave))
for outer in BLOCKS:
    print(outer, [checksum("|".join(run(outer, inner, way) for way in EXITS)) for inner in BLOCKS])


def dead_code():
    while True:
        if 0:
            print("never")
        elif not 1:
            continue
        else:
            break
    else:
        print("never")
    while 0:
        print("never")
    else:
        return "else"
    yield


print(list(dead_code()))
