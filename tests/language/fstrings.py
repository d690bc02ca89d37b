# flake8: noqa: E201, E202, E225, E251, F541
"""String literals, their escapes, and f-strings."""
name, width, number, table = "é", 7, 3.14159, {"key": [1, 2]}
print(ascii("\a\b\f\n\r\t\v\\\'\"\0\101\x41\u00e9\U0001f600\ud800" 'a\
b'), b"\x00\377\n" rb"\n", r"\"\n", U"u", '''a'b''c''', """""", "" '')
print(f"{name}", f"{name!r} {name!a} {name!s:>3}", f"", f"plain", f"{{}} {{{width}}}", F"{1}{2}")
print(f"{number:{width}.{2}f}|{number:.{width - 5}}|{name:{'*'}^{width}}|{width:}|{width:#x}")
print(f"{width=} {width = } {name=!s} {number=:.1f} { width + 1 = :>4} {name=:}")
print(f"{table["key"][0]} {f'{f"{width}"}'} {"\n".join("ab")!r} {'{'} { {1: 2}[1] }")
print(f"{width != 1} {(lambda: 1)()} {(x := 5)} {width:=5} {1, 2} {*"ab",} {width if x else 0}")
print("a" f"{width}" "{b}" rf"\n{width}" f"\t{width}\\", f"{width:\x3e3}", fr"\{width}")
print(f"""{
    width  # a comment
    + 1
} {width
   =}""")


class Shown:
    def __format__(self, spec):
        print("format", repr(spec))
        return spec

    def __repr__(self):
        return "repr"


print(f"{Shown():a b}{print('between')}{Shown()!r:>6}{Shown():{Shown():x}!r}")


def generator():
    yield f"[{yield}]"


running = generator()
print(next(running), running.send("sent"))
