"""What bytes and bytearray have beyond the methods that they share with str."""
from _expressions import show


class Sub(bytes):
    pass


class Convertible:
    def __init__(self, result):
        self.result = result

    def __bytes__(self):
        return self.result


for B in bytes, bytearray:
    show(r"""
B(), B(3), B(Index(1)), B([1, Index(2)]), B('é', 'utf-8'), B(memoryview(b'abc')[::2]), B(range(3))
B(-1)
B(2**70)
B([256])
B(['a'])
B('a')
B(1.5)
B(b'a', 'ascii')
B(errors='x')
B(Convertible(b'a'))
B(Convertible('a'))
B(b'\0\t\n\'\\\x7f\xff'), B(b'\'"'), str(B(b'a')), list(B(b'ab')), type(iter(B())).__name__
B(b'abc')[0], B(b'abc')[-1], B(b'abc')[::-1], B(b'abc')[5:]
B(b'a')[1]
B(b'a')['a']
B(b'a') + b'b', B(b'a') + bytearray(b'b'), B() + memoryview(b'c'), B(b'ab') * 2
B(b'a') + 'b'
B(b'a') == b'a', B(b'a') < bytearray(b'b'), B(b'a') == 'a', B(b'a') == memoryview(b'a')
B(b'a') < 'a'
97 in B(b'a'), b'a' in B(b'ab'), B(b'abc').find(98), B(b'aba').count(97), B(b'ab').rindex(b'b')
256 in B()
'a' in B()
B().find('a')
B().index(1)
B().startswith('a')
B().endswith(('a',))
B(b' a\x1c\x85b\n').split(), B(b'a\rb\vc\r\n').splitlines(), B(b'a,b').rsplit(b',')
B(b'a').split(',')
B(b'a=b').partition(b'='), B(b'a').rpartition(bytearray(b'=')), B(b' a\xa0').strip()
B(b'-').join([b'a', bytearray(b'b'), memoryview(b'c')]), B().join([b'a'])
B().join(['a'])
B(b'a\xe9 b').title(), B(b'\xe9').isalpha(), B(b'\xe9').isascii(), B(b'aB').swapcase()
B(b'a').center(3, b'*'), B(b'1').zfill(2), B(b'aa').replace(b'a', b'\xff'), B(b'\t').expandtabs(2)
B(b'a').center(3, '*')
B(b'a').ljust(3, b'ab')
B(b'\1\2\3').hex(), B(b'\1\2\3').hex(':'), B(b'\1\2\3').hex(b' ', 2), B(b'\1\2\3').hex('-', -2)
B().hex('ab')
B().hex('€')
B().hex([1])
B.fromhex(' 0a FF\n'), B.fromhex(b'41'), B.fromhex('')
B.fromhex('0')
B.fromhex('0 0')
B.fromhex('é')
B.fromhex(1)
B(b'abc').translate(B.maketrans(b'a', b'x'), b'c'), B(b'ab').translate(None, delete=b'a')
B().translate(b'a')
B.maketrans(b'a', b'')
""", globals())

show(r"""
Sub(b'a'), type(Sub(b'ab')[:]), type(Sub.fromhex('00')), type(Sub(b'a').__bytes__())
hash(b'ab') == hash(Sub(b'ab')) == hash('ab'), b'a'.__getnewargs__()
hash(bytearray())
bytes(memoryview(Sub(b'a'))), b'-'.join([Sub(b'a'), Sub(b'b')])
""", globals())

for size in range(20):
    raw = bytes(range(200, 200 + size))
    numbers = [int.from_bytes(raw, order, signed=signed)
               for order in ("big", "little") for signed in (False, True)]
    print(numbers, numbers[1].to_bytes(size + 3, "big", signed=True).hex(),
          numbers[2].to_bytes(size, "little") == bytes.fromhex(raw.hex(" ", 3).upper()) == raw)
