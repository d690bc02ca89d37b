"""Deep and huge patterns end in a result or a clear error, and wide text takes linear time."""
import re


def refusal(source):
    try:
        re.search(source, "")
    except (NotImplementedError, RecursionError) as error:
        return type(error)


assert refusal("(" * 100_000) is RecursionError
assert refusal("|".join(map(str, range(50_000)))) is NotImplementedError
assert refusal("a{65536}") is refusal("(?:|a){0,3}") is refusal("(?:()|a)+") is NotImplementedError
assert refusal("a{65535}") is refusal("(a*)+") is refusal("(.*?,){3}") is None
assert re.match("(" * 400 + "a" + ")*" * 400, "a").lastindex == 1
assert re.match("(a|b)*", "ab" * 500_000).end() == 1_000_000

text, token = "привет мир " * 20_000, re.compile(r"\w+|\s")
at = count = 0
while found := token.match(text, at, len(text) - 5):
    at, count = found.end(), count + 1
assert count == 79_997


def shrink(match):
    data.clear()
    return b"-"


data = bytearray(b"a" * 1000)
kept = re.search(b"a$", data)
assert re.sub(b"a", shrink, data) == b"-" and kept[0] == b""
print("done")
