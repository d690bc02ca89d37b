"""Raw and buffered files, and streams that a program defines."""
import io
import os  # noqa: F401
import random
from _trial import trial, write


class Source(io.RawIOBase):
    def __init__(self, data):
        self.data = data

    def readable(self):
        return True

    def readinto(self, room):
        piece, self.data = self.data[:min(3, len(room))], self.data[min(3, len(room)):]
        room[:len(piece)] = piece
        return len(piece)


class Sink(io.RawIOBase):
    data = b""

    def writable(self):
        return True

    def write(self, data):
        self.data += bytes(data[:2])
        return len(data[:2])


class Shouter(io.TextIOBase):
    def write(self, text):
        print(text.upper(), end="")


write("f", b"one\ntwo\nthree")
room = bytearray(4)
trial(r"""
f = open('f', 'rb')
f, f.mode, f.raw, f.peek(1)[:2], f.read(2), f.readline(), f.tell(), f.readinto(room), room
f.seek(-2, 1), f.read1(2), f.seek(-3, 2), f.read(), f.read(), f.seek(0), f.readline(2), list(f)
f.read(-2)
f.write(b'a')
f.seek(0, 9)
f.close(), f.raw.closed, f.raw
f = open('f', 'r+b', buffering=0)
f, f.read(3), f.write(b'!'), f.tell(), f.readline(), f.readinto(room), f.readall(), f.seek(2)
f.truncate(), f.truncate(4), f.seek(0), f.read(), f.seekable(), f.isatty(), f.closefd
f.close(), f.closed
io.FileIO('f').write(b'a')
io.FileIO('f', 'a').read()
io.FileIO('f', 'rr')
io.FileIO('f', 'z')
io.FileIO(-1)
f = open('f', 'w+b')
f.write(bytearray(b'abc')), f.write(b'x' * 70000), f.truncate(5), f.seek(0), f.read()
f.write('text')
f.detach()
open('f', 'rb', opener=os.open).read(), open(b'f', 'rb').name
fd = os.open('f', os.O_RDONLY)
open(fd, 'rb', closefd=False).read(), os.close(fd)
Source(b'ab\ncdefg').read(), Source(b'abcde').read(5), list(Source(b'ab\ncd'))
io.BufferedReader(Source(b'ab\ncdefg')).readlines(), io.BufferedReader(Source(b'abcde'), 2).read(4)
io.TextIOWrapper(io.BufferedReader(Source('aaé\nb'.encode())), 'utf-8').readlines()
sink = Sink(); f = io.BufferedWriter(sink)
f.write(b'abcde'), sink.data, f.flush(), sink.data, f.close(), sink.closed
io.BufferedWriter(Source(b''))
io.BufferedReader(Source(b''), 0)
Sink().fileno()
Sink().tell()
print('a', 1, file=Shouter()), Shouter().encoding, Shouter().readable(), Shouter().isatty()
Shouter().read()
Shouter().readline()
Shouter().detach()
Sink().truncate()
io.RawIOBase().write(b'a')
io.BufferedIOBase().read()
io.BufferedReader.__new__(io.BufferedReader).name
f = io.BufferedRandom(io.BytesIO(b'abc'))
f.read(1), f.write(b'X'), f.seek(0), f.read(), f.tell()
out, into = os.pipe()
open(out, 'rb', buffering=0).tell()
os.close(into)
""")

random.seed(1)
model, file = io.BytesIO(), open("g", "w+b", buffering=16)
for step in range(2000):
    size = random.randrange(40)
    method, argument = random.choice([("read", size), ("readline", size), ("seek", size * 3),
                                      ("write", bytes([step % 20]) * size)])
    assert getattr(model, method)(argument) == getattr(file, method)(argument)
    assert model.tell() == file.tell()
file.close()
print(open("g", "rb").read() == model.getvalue())
