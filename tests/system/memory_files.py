"""StringIO and BytesIO."""
import copy  # noqa: F401
from io import BytesIO, StringIO  # noqa: F401
from _trial import trial


class Numbered(StringIO):
    def readline(self):
        line = super().readline()
        return line and "> " + line


room = bytearray(3)
trial(r"""
f = StringIO('one\ntwo')
f.read(2), f.readline(), f.tell(), f.write('€'), f.getvalue(), f.read(), f.read()
f.seek(10), f.write('😀'), f.getvalue(), f.seek(1), f.truncate(), f.getvalue(), f.seek(0, 2)
f.seek(0, 1), f.readable(), f.writable(), f.seekable(), f.encoding, f.line_buffering
f.seek(-1)
f.seek(1, 1)
f.seek(0, 3)
f.truncate(-1)
f.write(b'a')
f.fileno()
f.close(), f.closed
StringIO(1)
[StringIO('a\r\nb\rc\n', newline=end).readlines() for end in (None, '', '\n', '\r', '\r\n')]
list(Numbered('a\nb')), StringIO('abc').readline(2), StringIO(None).read()
f = StringIO('abc'); f.read(1); g = copy.copy(f)
g.read(), g.write('d'), g.getvalue(), f.getvalue()
f = BytesIO(b'one\ntwo')
f.read(2), f.readline(), f.write(b'T'), f.getvalue(), f.readinto(room), room, f.read()
f.seek(9), f.read(), f.write(room), f.getvalue(), f.seek(-2, 2), f.seek(-99, 1), list(f)
f.truncate(2), f.tell(), f.seek(0), f.read1(), f.read(-5), f.writelines([b'a', b'b']), f.getvalue()
f.seek(1), copy.deepcopy(f).read(), bytes(f.getbuffer())
f.seek(-1)
f.seek(0, 3)
f.write('a')
f.close(), f.closed
f.getvalue()
BytesIO('a')
""")
