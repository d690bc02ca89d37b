"""memoryview: windows, formats, writing through, and release."""
import array  # noqa: F401
import gc

from _expressions import show

m = memoryview(b"abcdefgh")
w = memoryview(bytearray(8))
with memoryview(b"a") as released:
    pass
show(r"""
len(m), m[0], m[-1], bytes(m[1:3]), m[::-2].tolist(), list(m[:2]), list(reversed(m[:2])), 97 in m
m.format, m.itemsize, m.nbytes, m.ndim, m.obj, m.readonly, m.shape, m[::2].strides, m.suboffsets
m.contiguous, m[::2].c_contiguous, m[:0].f_contiguous, m[::2].tobytes(), m.hex(':', 4), bool(m[:0])
m.count(97), m.index(98), hash(m) == hash(b'abcdefgh'), m[(1,)], m.tobytes('C')
m == b'abcdefgh', m[::2] == b'aceg', m == 'a', m != m[1:], m.cast('b') == m, released == released
m < m
m[8]
m['a']
m['a', 'b']
m.tobytes('x')
memoryview('a')
hash(w)
m.__setitem__(0, 1)
w.__delitem__(0)
w.__setitem__(0, 256)
w.__setitem__(0, 'a')
w.__setitem__(slice(2), b'a')
w.__setitem__(0, 7), w.__setitem__(slice(1, None, 2), b'1234'), w.obj
w.__setitem__(slice(1, None), w[:-1]), w.obj, w.toreadonly().readonly
[m.cast(code)[0] for code in 'cbB?hHiIlLqQnNPfd'], m.cast('@I', [2]).cast('B') == m
[(w.cast(code).__setitem__(0, 1), w[0])[1] for code in '?hiqQfd']
w.cast('c').__setitem__(0, b'x'), w[0]
w.cast('Q').__setitem__(0, -1)
w.cast('Q').__setitem__(0, 2**64)
w.cast('c').__setitem__(0, 1)
w.cast('d').__setitem__(0, 'a')
m.cast('I').cast('H')
m[:3].cast('H')
m[::2].cast('B')
m.cast('xx')
m.cast('B', [3])
m.cast('B', 8)
hash(m.cast('I'))
memoryview(array.array('i', [1, 2])).tolist(), memoryview(array.array('d', [1])).format
b'a'.find(m[::2])
released[0]
len(released)
released.obj
repr(released)[:19], repr(m)[:10], memoryview[int]
m.__buffer__(0) == m, b'a'.__buffer__(0).obj, memoryview._from_flags(b'a', 0).tolist()
w.obj.__release_buffer__(w.obj.__buffer__(0))
""", globals())

keys = {m: 1}
m.release()
owner = bytearray(1)
cycle = [memoryview(owner)]
cycle.append(cycle)
del cycle
gc.collect()
owner.append(keys[m])
print(owner)
