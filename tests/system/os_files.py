"""Files, folders, descriptors and the environment through os."""
import errno
import os
import stat
from _trial import trial, write


class Place:
    def __init__(self, path):
        self.path = path

    def __fspath__(self):
        return self.path


def walked(*arguments, **options):
    return sorted((path, sorted(folders), sorted(files))
                  for path, folders, files in os.walk(*arguments, **options))


def entries(path):
    with os.scandir(path) as listing:
        return sorted((entry.path, repr(entry), entry.is_dir(), entry.is_file(), entry.is_symlink())
                      for entry in listing)


write("top/a/one.txt", "12345")
write("top/two.txt", "")
print(errno.ENOENT, errno.errorcode[errno.EEXIST], errno.EWOULDBLOCK, stat.filemode(0o104751))
trial(r"""
os.name, os.sep, os.linesep, os.curdir, os.devnull, os.error, os.strerror(2), os.getpid() > 0
sorted(os.listdir('top')), os.listdir(b'top/a'), os.listdir(Place('top/a')), os.listdir()
os.listdir('absent')
os.listdir('top/two.txt')
os.symlink('a', 'top/link'), os.symlink('absent', 'top/broken'), os.readlink('top/link')
walked('top'), walked('top', followlinks=True), walked('absent', onerror=print)
[path for path, _, _ in os.walk('top', topdown=False)], entries('top')
next(os.scandir('top/a')).stat().st_size, os.fspath(next(os.scandir('top/a/')))
os.chmod('top/two.txt', 0o640), os.truncate('top/two.txt', 3), os.utime('top/two.txt', (1, 2.5))
s = os.stat('top/two.txt')
len(s), s.st_size, s[stat.ST_MTIME], s.st_mtime, s.st_atime_ns, oct(stat.S_IMODE(s.st_mode))
stat.S_ISREG(s.st_mode), stat.S_ISDIR(s.st_mode), stat.S_ISLNK(os.lstat('top/link').st_mode)
os.access('top', os.R_OK), os.access('absent', os.F_OK), os.utime('top/two.txt')
os.utime('top', 1)
os.stat('absent')
os.mkdir('top')
os.mkdir(None)
os.makedirs('x/y/z/'), os.makedirs('x/y', exist_ok=True), walked('x')
os.makedirs('x/y')
os.rmdir('x')
os.removedirs('x/y/z'), os.path.exists('x')
os.rename('absent', 'b')
os.link('top/two.txt', 'hard'), os.rename('hard', 'moved'), os.replace('moved', 'again')
os.stat('again').st_nlink, os.remove('again'), os.unlink('top/broken')
os.remove('top')
os.chdir('top'), os.getcwd().endswith('/top'), os.getcwdb().endswith(b'/top'), os.chdir('..')
fd = os.open('raw', os.O_RDWR | os.O_CREAT)
os.write(fd, b'abc'), os.lseek(fd, 1, os.SEEK_SET), os.read(fd, 9), os.fstat(fd).st_size
os.isatty(fd), os.fsync(fd), os.close(os.dup(fd)), os.dup2(fd, 50), os.close(50)
os.get_terminal_size(fd)
os.read(fd, -1)
os.fdopen(fd).close(), os.close(fd)
out, into = os.pipe()
os.write(into, b'a\nb'), os.close(into), os.fdopen(out).readlines()
os.fspath('a'), os.fspath(Place(b'b')), os.fsencode('é\udcff'), os.fsdecode(b'\xff')
os.fspath(1)
os.fspath(Place(1))
isinstance(Place(''), os.PathLike), isinstance('', os.PathLike), os.terminal_size((80, 24))
os.environ['TRIAL'] = 'é'
os.getenv('TRIAL'), os.getenv('ABSENT', 1), 'TRIAL' in os.environ, os.environ.copy()['TRIAL']
os.system('echo $TRIAL > out; exit 3'), open('out').read(), (os.environ | {'a': 'b'})['a']
os.environ.pop('TRIAL'), os.system('test -z "$TRIAL"'), len(os.environ) == len(list(os.environ))
os.environ['TRIAL']
os.environ['TRIAL'] = 1
os.environ['A=B'] = ''
len(os.urandom(5)), os.cpu_count() > 0, os.umask(os.umask(0o27)), os.kill(os.getpid(), 0)
os.urandom(-1)
[type(ask()) for ask in (os.getppid, os.getuid, os.geteuid, os.getgid)]
os.absent
""")
