"""os.path."""
import os
from os import path
from _trial import trial, write

for text in ("", ".", "/", "//", "///a", "a", "a/", "/a/b.c", "a//b/./c/..", "../../a", "/../a",
             ".rc", "a/..b", "a.tar.gz", "a.b/c", "a.", "../a/b/../../../é", "//a/../..",
             b"/a/../b.c"):
    print(repr(text), path.split(text), path.splitext(text), repr(path.normpath(text)),
          repr(path.basename(text)), repr(path.dirname(text)), path.isabs(text),
          path.splitroot(text), path.splitdrive(text))

write("real/file", "abc")
os.symlink("real", "link")
os.symlink(path.abspath("link/file"), "far")
os.symlink("loop", "loop")
os.environ.update(HOME="/home/me/", WORD="w")
here = os.getcwd()
trial(r"""
path.join('a', 'b', ''), path.join('a/', 'b'), path.join('a', '/b', 'c'), path.join('', 'a')
path.join(b'a', b'b'), path.normcase('A')
path.join('a', b'b')
path.join('a', 1)
path.join(None)
path.abspath('a/../b') == here + '/b', path.abspath('/a/./b'), path.abspath(b'') == here.encode()
[path.realpath(p)[len(here):] for p in ('far', 'link/../link/x', 'loop', '')]
path.realpath('far', strict=True)[len(here):]
path.relpath('/a/b/c', '/a/d'), path.relpath('a'), path.relpath('/a', '/a'), path.relpath(b'a/b')
path.relpath('')
path.commonprefix(['/ab', '/ac']), path.commonprefix([]), path.commonpath(['/a/b/', '/a//b/c'])
path.commonpath(['a', 'b']), path.commonpath([b'/a', b'/b'])
path.commonpath([])
path.commonpath(['a', '/a'])
path.expanduser('~'), path.expanduser('~/a'), path.expanduser('a/~'), path.expanduser('~no_one/a')
path.expandvars('$WORD/${WORD}x/$ABSENT/$/${'), path.expandvars(b'$WORD')
[(path.exists(p), path.lexists(p), path.islink(p)) for p in ('real', 'far', 'loop', '', 'a\0')]
[(path.isfile(p), path.isdir(p)) for p in ('real', 'link', 'far', 'absent')]
path.getsize('far'), path.samefile('far', 'real/file'), path.ismount('/'), path.ismount('real')
os.utime('far', (1, 2)), path.getatime('far'), path.getmtime('far'), path.getctime('far') > 2
path.getsize('absent')
""")
