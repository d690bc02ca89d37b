"""Random calls of the methods that str, bytes and bytearray share."""
from _chance import chance, run, text_of
from _expressions import outcome

ALPHABETS = ["ab", "aB1 \n\r\t,-", "aéÉ ß\xa0\x85", "aΣσ €İ.\u2028", "a🐍𐐀 Āǅ"]
# t: text, i: index, n: small number, c: character
SIGNATURES = """find:t find:ti rfind:tii index:t rindex:ti count:t count:tii startswith:t
startswith:tii endswith:t endswith:tii split: split:t split:tn rsplit: rsplit:tn splitlines:
splitlines:n partition:t rpartition:t strip: strip:t lstrip:t rstrip: rstrip:t removeprefix:t
removesuffix:t replace:tt replace:cc replace:ttn center:nc ljust:nc rjust:n zfill:n expandtabs:n
lower: upper: title: capitalize: swapcase: istitle: islower: isupper: isalpha: isalnum: isspace:
isdigit: isascii: __contains__:t __add__:t __mul__:n __lt__:t __eq__:t __getitem__:s
__repr__:""".split()


def case():
    alphabet = chance.choice(ALPHABETS)
    convert = chance.choice([str, str, str, str.encode, lambda text: bytearray(text.encode())])
    name, kinds = chance.choice(SIGNATURES).split(":")
    makers = {
        "t": lambda: convert(text_of(chance.choice([alphabet, alphabet, "a€"]), 3)),
        "c": lambda: convert(chance.choice(alphabet)),
        "i": lambda: chance.choice([None, chance.randint(-12, 12)]),
        "n": lambda: chance.randint(-1, 9),
        "s": lambda: slice(makers["i"](), makers["i"](), chance.choice([None, -1, 2, -3])),
    }
    subject = convert(text_of(alphabet, chance.choice([3, 10, 40, 150])))
    arguments = [makers[kind]() for kind in kinds]

    def call():
        result = getattr(subject, name)(*arguments)
        # Only a string of the narrowest width equals its own copy.
        for part in result if isinstance(result, (list, tuple)) else [result]:
            if isinstance(part, str):
                assert part == part.encode().decode()
                assert part.isascii() == (max(part + " ") < "\x80")
        return result

    return f"{subject!a}.{name}{arguments!a} {outcome(call)}"


run(case, 3000)
