"""The operations that hand back the very string they were given, and those that do not."""
from _expressions import show

s, b = "".join(["some ", "text"]), bytes(range(5))
show(r"""
str(s) is s, s[:] is s, s[-99:99] is s, s + '' is s, '' + s is s, s * 1 is s, '-'.join([s]) is s
f'{s}' is s, format(s) is s, '{}'.format(s) is s, '%s' % s is s, '%s' % (s,) is s
s.strip() is s, s.replace('q', 'r') is s, s.ljust(2) is s, s.center(2) is s, s.zfill(2) is s
s.split(',')[0] is s, s.partition(',')[0] is s, s.rpartition(',')[2] is s
s.removeprefix('q') is s, s.splitlines()[0] is s
s.lower() is s, ''.join([s, '']) is s
bytes(b) is b, b[:] is b, b + b'' is b, b * 1 is b, b.strip() is b
s[0] is chr(115), s[:0] is str(), (s + 'é')[-1] is chr(233), chr(256) is chr(256), b[:1] is b[:1]
""", globals())

grown = ""
for piece in ["a" * 300, "b", "é", "c" * 300, "€", "d", "🐍", "e"] * 3:
    kept = grown
    grown += piece
    grown += "."
    assert grown == "".join([kept, piece, "."]) and hash(grown) == hash(kept + piece + ".")
print(len(grown))
