"""print() and input(), with ordinary files and with stand-ins."""
import io
import sys
from _trial import trial, write


class Recorder:
    def write(self, text):
        sys.__stdout__.write(f"[{text!r}]")

    def flush(self):
        sys.__stdout__.write("[flush]")


class Loud(str):
    def __str__(self):
        return "LOUD"


def silenced():
    sys.stdout = None
    try:
        return print("lost")
    finally:
        sys.stdout = sys.__stdout__


write("lines", "first\r\n\n é \nlast".encode())
sys.stdin = open("lines")
trial(r"""
print(), print(0, -1, -2 ** 63, 2 ** 64, 1.5, True, None, 'é', b'a', [''], Loud('a'))
print(1, 2, sep='', end='|'), print(1, 2, sep=None, end=None, file=None), print(1, 2, sep='€')
print(1, 'a', file=Recorder(), flush=True), print(end='', file=Recorder())
print(1, sep=1)
print(1, end=b'')
print(1, other=1)
print(1, sepp=1)
print(1, file=1)
silenced()
input('? '), input(), input(3), input()
input()
input(1, 2)
sys.stdin = io.StringIO('a\n')
input(), sys.stdin.readline()
sys.stdin = Recorder(); sys.stdin.readline = int; input()
sys.stdin = None; input()
del sys.stdin; input()
sys.stdout.write('é\n'), sys.stdout.flush(), sys.stdout.buffer.write(b'bytes\n'), sys.stdout.name
sys.displayhook(None), sys.displayhook('a'), _
""")
print(isinstance(sys.stdout, io.TextIOWrapper))
