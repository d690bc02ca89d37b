"""What the fuzzers do with each input. These run inside ispy; see entry.c.

Each lets through only the errors that bad input deserves, and checks a round trip where it can.
"""
import json as json_module
import re
import struct as struct_module
import sys

TOO_MUCH = (MemoryError, OverflowError, RecursionError)
VALUES = (0, -1234567, 2 ** 70, True, 0.1, -1e300, float("nan"), 1.5 - 2j, "", "aé😀", b"x", None)

sys.stderr = open("/dev/null", "w")  # for warnings


def attempt(errors, function, *arguments):
    try:
        return function(*arguments)
    except errors + TOO_MUCH:
        return None
    except BaseException:
        sys.stderr = sys.__stderr__
        raise


def source(data):
    for mode in ("exec", "eval", "single"):
        attempt((SyntaxError, ValueError), compile, data, "<fuzz>", mode)


def formats(data):
    text = data.decode(errors="replace")
    if any(10 ** 4 <= int(digits) < 10 ** 10 for digits in re.findall(r"\d+", text)):
        return  # such a width is only slow
    errors = (ValueError, TypeError, LookupError, AttributeError)
    attempt(errors, lambda: text.format(*VALUES, a=VALUES, b={"c": 1}))
    attempt(errors, lambda: text % {"a": 1, "b": "c"})
    for value in VALUES:
        attempt(errors, format, value, text)
        attempt(errors, lambda: text % (value,))
        attempt(errors, lambda: data % (3, value))


def regex(data):
    """A pattern, a replacement and a subject, on three lines."""
    def use(pattern, replacement, subject):
        compiled = re.compile(pattern)
        for match in compiled.finditer(subject):
            assert 0 <= match.start() <= match.end() <= len(subject)
            match.groups(), match.groupdict(), match.lastgroup
        compiled.split(subject), compiled.fullmatch(subject), compiled.sub(replacement, subject)

    pattern, replacement, subject = (data.split(b"\n", 2) + [b"", b"ab"])[:3]
    parts = pattern, replacement, subject[:12]  # backtracking may take exponential time
    errors = (re.error, ValueError, IndexError, RuntimeError)
    attempt(errors, use, *parts)
    attempt(errors, use, *[part.decode(errors="replace") for part in parts])
    re.purge()


def json(data):
    def use():
        value = json_module.loads(data)
        text = json_module.dumps(value)
        spread = json_module.dumps(json_module.loads(text), indent=1, ensure_ascii=False)
        assert json_module.dumps(json_module.loads(spread)) == text

    attempt((ValueError,), use)


def struct(data):
    """A format, and then on the next line the bytes to unpack."""
    def use(layout, raw):
        size = struct_module.calcsize(layout)
        if size < 4096:
            values = struct_module.unpack_from(layout, raw.ljust(size))
            packed = struct_module.pack(layout, *values)
            assert repr(struct_module.unpack(layout, packed)) == repr(values)
            list(struct_module.iter_unpack(layout, raw))

    layout, _, raw = data.partition(b"\n")
    attempt((struct_module.error, ValueError), use, layout, raw)
