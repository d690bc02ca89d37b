"""Every way to change a bytearray, also from inside the conversion of an argument."""
import copy  # noqa: F401

from _expressions import outcome


class Clearing:
    def __index__(self):
        data.clear()
        return 1


for line in r"""
data.append(120); data.extend([1, 2]); data.extend(data); data.insert(-99, 0); data.insert(99, 1)
data.append(256)
data.append('a')
data.extend('a')
data.extend(5)
data.extend([1, 300])
print(data.pop(), data.pop(0)); data.remove(99); data.reverse()
data.pop(9)
data.clear(); data.pop()
data.remove(0)
data[0] = 65; data[-1] = 66; del data[1]
data[9] = 0
data[0] = -1
data[1:3] = b'12345'; data[:0] = [1]; data[-1:] = data
data[::2] = b'123'; data[4:2] = b'!'
data[::2] = b'1'
data[:] = 'a'
data[:] = 5
del data[::2]
del data[::-3]; del data[:1]
data += b'x'; data *= 2
data += 'x'
data *= 0
view = memoryview(data); data[0] = 1; data.append(0)
view = memoryview(data); del data[::2]
memoryview(data).release(); data.resize(8); data.resize(7)
data.resize(-1)
print(data.take_bytes(2), data.take_bytes(-1)); print(data.take_bytes())
data.take_bytes(9)
data.take_bytes('a')
data.__init__(b'new'); print(data.copy(), copy.deepcopy(data), data.__alloc__() >= 3)
data[Clearing()] = 1
data[Clearing():] = b'x'
data.insert(3, Clearing())
print(data[Clearing():], data.find(b'a', Clearing()))
data *= 200; del data[:1190]; data += bytes(3)
""".strip().splitlines():
    data = bytearray(b"abcdef")
    print(line, "->", outcome(exec, line, globals()), data)
