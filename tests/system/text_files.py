"""Text files: modes, line ends, encodings and positions."""
import io
from _trial import trial, write


def read(data, *arguments, **options):
    write("f", data)
    return open("f", *arguments, **options)


def written(text, **options):
    with open("f", "w", **options) as file:
        file.write(text)
    return open("f", "rb").read()


def resumed(file, count):
    first, position, rest = file.read(count), file.tell(), file.read()
    file.seek(position)
    return first, rest, file.read() == rest


mixed = b"a\nb\r\nc\rd"
endings = None, "", "\n", "\r", "\r\n"
trial(r"""
[read(mixed, newline=end).readlines() for end in endings]
[read(mixed, newline=end).read() for end in endings]
[written('a\nb\r', newline=end) for end in endings]
[read(mixed).read(size) for size in range(9)]
read(b'x' * 65535 + b'\r\ny').readlines()[1:], len(read(b'x' * 200000).readline())
[len(line) for line in read(b'x' * 65535 + 'é\n'.encode() * 2)]
[written('é€', encoding=name) for name in ('utf-8', 'utf-8-sig', 'utf-16', 'utf-16-be', 'cp1252')]
read(b'\xef\xbb\xbfa\n').read(), read(b'\xef\xbb\xbfa\n', encoding='utf-8-sig').readline()
read('a\r\né\n'.encode('utf-16'), encoding='utf-16').readlines()
read('中\n文'.encode('gbk'), encoding='gbk').readlines(), read(b'\xe9', encoding='latin-1').read()
read(b'a\xff').read()
[read(b'a\xff', errors=name).read() for name in ('replace', 'ignore', 'surrogateescape')]
written('é', encoding='ascii')
written('é', encoding='ascii', errors='backslashreplace')
resumed(read('aé\n€b'.encode()), 2), resumed(read(mixed), 4)
resumed(read('aé\nb'.encode('utf-16'), encoding='utf-16'), 2)
f = read(b'one\ntwo\nthree\n')
f.name, f.mode, f.closed, f.encoding.lower(), f.errors, f.line_buffering, f.buffer, f.buffer.raw
f.readable(), f.writable(), f.seekable(), f.isatty(), f.fileno() > 2, iter(f) is f
f.readline(2), f.readline(0), f.readline(), f.tell(), f.readlines(1), next(f), f.read()
next(f)
f.seek(0), f.readline(), f.seek(0, 1), f.seek(0, 2)
f.seek(1, 1)
f.seek(-1)
f.seek(0, 7)
f.write('a')
f.close(), f.close(), f.closed
f.read()
list(f)
with f: pass
f = read(b'one\ntwo\n', 'r+')
f.write('ON'), f.readline(), f.seek(0, 2), f.writelines(['a', 'é']), f.seek(0), f.read()
f.truncate(3), f.seek(0), f.read(), f.close()
f = read(b'one\n', 'a+')
f.tell(), f.write('two'), f.seek(0), f.read(), f.close()
f = open('f', 'w')
f.read()
f.write(b'a')
f.write('kept'), open('f').read(), f.flush(), open('f').read()
f.reconfigure(encoding='latin-1', newline='\r\n', line_buffering=True), f.write('é\n')
open('f', 'rb').read(), f.detach()
f.write('a')
written('a', encoding='utf-16'), open('f', 'a', encoding='utf-16').write('b')
open('f', 'rb').read()
open('absent')
open('.')
open('f', 'x')
open('f', 'rw')
open('f', 'q')
open('f', 'bt')
open('f', '')
open('f', 'rb', encoding='ascii')
open('f', buffering=0)
open('f', newline='x')
open('f', encoding='absent')
open('f', closefd=False)
open('a\0b')
open(None)
open(9999)
io.TextIOWrapper(io.BytesIO(b'a\r\nb'), 'ascii').readlines()
raw = io.BytesIO(); f = io.TextIOWrapper(raw, 'utf-8', write_through=True)
f.write('é'), raw.getvalue(), f.close(), raw.closed
io.open is open, isinstance(f, io.TextIOBase), isinstance(f, io.IOBase)
""")
print(io.UnsupportedOperation.__mro__[:3])
