"""struct: every code in every byte order, its limits, and buffers with offsets."""
import random
import struct

from _numbers import cases, digest, sample, some_float

try:
    raise KeyError
except (struct.error, KeyError):
    print("struct.error can be named before one has been raised")


def packed_into(size, *arguments):
    buffer = bytearray(size)
    struct.pack_into(arguments[0], buffer, *arguments[1:])
    return buffer


def round_trip(layout, value):
    data = struct.pack(layout, value)
    return data, struct.unpack(layout, data)


cases(r"""
[calcsize(layout) for layout in ('', 'bi', '=bi', 'ib', 'ib0l', ' 2h 3x ', b'<l', 'P', 'bD')]
calcsize('z') ;; calcsize('3') ;; calcsize('3 h') ;; calcsize('<n') ;; calcsize('h<') ;; calcsize(1)
calcsize('9' * 30 + 'b') ;; calcsize('h\0h') ;; ?calcsize('é') ;; ?pack() ;; pack('h')
pack('h', 1, 2) ;; pack('>2hxI', 1, -2, 3) ;; pack('b', 128) ;; pack('>H', -1) ;; pack('i', 1.0)
pack('i', Index(7)) ;; pack('f', 'a') ;; pack('<f', 1e300) ;; pack('<e', 65520.0)
pack('>d', Real(1.5)) ;; pack('??', [], 'a') ;; pack('c', b'a') ;; pack('c', b'ab')
?pack('c', 'a') ;; pack('3s', b'abcd') ;; pack('3s', bytearray(1)) ;; pack('s', 'a')
pack('0s', b'a') ;; pack('4p', b'abcdef') ;; pack('0p', b'a') ;; pack('>F', 1 + 2j)
unpack('4p', b'\x09abc') ;; unpack('c2s?', b'abc\2') ;; unpack('h', b'a') ;; unpack('b', 'a')
unpack('<D', pack('<D', 1j)) ;; unpack('', b'') ;; unpack('>H', memoryview(b'abc')[1:])
unpack_from('b', b'abc', 1), unpack_from('b', b'abc', offset=-1) ;; unpack_from('h', b'abc', 2)
unpack_from('h', b'abc', -1) ;; unpack_from('h', b'abc', -4) ;; packed_into(4, '>h', 1, 258)
packed_into(4, 'h', 3, 1) ;; packed_into(4, 'h', -1, 1) ;; ?pack_into('b', b'a', 0, 1)
?packed_into(1, 'b') ;; list(iter_unpack('>bH', b'abcdef')) ;; iter_unpack('h', b'abc')
iter_unpack('', b'') ;; Struct('<2h') ;; Struct(b'<2h').format, Struct('<2h').size
Struct('>h').pack(1), Struct('b').unpack(b'a')
Struct('b').unpack_from(b'ab', 1), list(Struct('b').iter_unpack(b'ab')) ;; error.__mro__[:2]
""", vars(struct) | {"packed_into": packed_into})

LIMITS = [sign * 2 ** bits + step for bits in (0, 7, 8, 15, 16, 31, 32, 63, 64)
          for step in (-1, 0) for sign in (1, -1)]
random.seed(6)
for order in "@<>":
    digest(order, round_trip, [(order + code, value) for code in "bBhHiIlLqQ" for value in LIMITS])
    sample(order, round_trip, lambda: order + random.choice("efd"), lambda: some_float(random))
digest("halves", lambda bits: round_trip("<e", *struct.unpack("<e", bits.to_bytes(2))),
       [(bits,) for bits in range(0, 65536, 211) if bits & 0x7C != 0x7C])
