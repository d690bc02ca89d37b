"""What a report looks like: source lines, carets, repeats, causes, notes and groups."""
import sys
import traceback


def report(function, **options):
    try:
        function()
    except BaseException:
        print(traceback.format_exc(**options).replace(__file__, "FILE"))


def fail(*arguments):
    raise ValueError("failed")


def whole_value():
    value = fail(1)
    return value


def returned():
    return fail(2)


def over_lines():
    total = (1 +
             fail(1,
                  2,
                  3,
                  4,
                  5,
                  6))
    return total


def descend(depth):
    return descend(depth - 1) + 1 if depth else 1 // depth


def caused():
    try:
        {}["key"]
    except KeyError as error:
        raise RuntimeError("two\nlines") from error


def during():
    try:
        fail()
    finally:
        [][0]


def hidden():
    try:
        fail()
    except ValueError:
        raise OSError(2, "gone", "name") from None


class Unspeakable(Exception):
    def __str__(self):
        raise TypeError


def throw(error, *notes):
    for note in notes:
        error.add_note(note)
    raise error


def caught(function):
    try:
        function()
    except Exception as error:
        return error


def looped():
    first, second = KeyError(1), KeyError(2)
    first.__cause__, second.__cause__ = second, first
    raise first


def nested(depth):
    return ExceptionGroup(f"level {depth}", [nested(depth - 1)]) if depth else OSError()


def odd_notes():
    error = ValueError()
    error.__notes__ = 42
    raise error


data = {"a": [1, None], "宽": 0}
for case in (whole_value, returned, over_lines, caused, during, hidden, looped, odd_notes):
    report(case)
report(lambda: 1 + data["a"][0] / 0 * 3)
report(lambda: data["a"][1]["b"])
report(lambda: -data["a"][1])
report(lambda: (data["a"][0]) ** 2 ** data["a"][1])
report(lambda: "a + b" + data["宽"])
report(lambda: 1e-3 < data["a"])
report(lambda: data.get("a").pop(7))
report(lambda: [fail(item) for item in data])
report(lambda: descend(4))
report(lambda: descend(40))
report(lambda: throw(Unspeakable(), "a note", "of two\nlines"))
report(lambda: throw(SyntaxError("bad", ("f.py", 3, 7, "  a = b c\n", 3, 10))))
report(lambda: throw(SyntaxError("bad", ("f.py", 3, 4, "abc\n"))))
report(lambda: throw(SyntaxError("bad", ("f.py", None, None, None))))
report(lambda: throw(ExceptionGroup("top", [caught(caused), nested(2), caught(fail)]), "note"))
report(lambda: throw(ExceptionGroup("wide", [KeyError(i) for i in range(17)])))
report(lambda: throw(nested(12)))
report(lambda: eval("1 / 0"))
report(caused, chain=False)
report(returned, limit=1)
report(returned, limit=-1)
report(returned, limit=0)
sys.tracebacklimit = 0
report(returned)
