"""The attributes, messages and copies of the built-in exceptions."""
import builtins
from _trial import trial

for name, value in sorted(vars(builtins).items()):
    if isinstance(value, type) and issubclass(value, BaseException) and name[0] != "_":
        print(name, value.__name__, [base.__name__ for base in value.__bases__])


class Quiet(Exception):
    def __init__(self, first, second=2):
        self.first = first


class Missing(OSError):
    pass


class Labelled(OSError):
    def __init__(self, label):
        super().__init__(2, label)


trial(r"""
Exception(), Exception(1), Exception(1, 'a'), Exception((1, 2))
str(Exception()), str(Exception('a')), str(Exception(1, 'a')), str(KeyError('a')), str(KeyError())
Exception(a=1)
Quiet(1).args, Quiet(1, second=3).args, Quiet(1).__reduce__()
e = ValueError('a'); e.args = [1, 2]
e.args, e.__cause__, e.__context__, e.__traceback__, e.__suppress_context__, e.__dict__
del e.args
e.__cause__ = 1
e.__context__ = 1
e.__traceback__ = 1
del e.__cause__
e.__cause__ = KeyError(1)
e.__cause__, e.__suppress_context__
e.__suppress_context__ = 1
e.__suppress_context__ = False
e.with_traceback(None) is e
e.__notes__
e.add_note('one'), e.add_note('two'), e.__notes__
e.add_note(3)
e.__notes__ = 3; e.add_note('x')
e.__setstate__({'a': 1}), e.a, e.__setstate__(None)
e.__setstate__(1)
StopIteration().value, StopIteration(1, 2).value, SystemExit().code, SystemExit(1, 2).code
SystemExit(3).code, NameError('a', name='b').name, NameError('a').name
e = AttributeError('m', name='n', obj=4)
e.name, e.obj, e.args
e = ImportError('m', name='n', path='p')
e, e.msg, e.name, e.path, str(e), ImportError(1, 2).msg, str(ImportError(1, 2))
e.__reduce__()
ImportError(other=1)
e = SyntaxError('m', ('a/b.py', 3, 4, 'text', 3, 6))
str(e), e.msg, e.filename, e.lineno, e.offset, e.text, e.end_lineno, e.end_offset
str(SyntaxError()), str(SyntaxError('m', (None, 2, 1, '')))
str(SyntaxError('m', ('f', None, 1, '')))
SyntaxError('m', (1, 2))
SyntaxError('m', (1, 2, 3, 4, 5))
[type(OSError(n, 'x')).__name__ for n in (1, 2, 3, 4, 5, 10, 11, 13, 17, 20, 21, 32, 104, 110)]
e = OSError(2, 'gone', 'a', None, 'b')
e, str(e), e.args, e.errno, e.strerror, e.filename, e.filename2, e.__reduce__()
str(OSError(2, 'gone', 'a')), str(OSError('only')), OSError('only').errno, OSError('a', 'b').errno
Missing(2, 'gone'), Labelled('x').errno, str(Labelled('x'))
BlockingIOError(11, 'wait', 5).characters_written
BlockingIOError(11, 'wait').characters_written
e = UnicodeDecodeError('utf-8', bytearray(b'a\xffc'), 1, 2, 'bad')
str(e), e.object, e.start, e.end, e.reason, e.encoding
e.end = 3
str(e)
[str(UnicodeEncodeError('ascii', 'é€😀', i, i + 1, 'no')) for i in range(4)]
str(UnicodeTranslateError('éa', 0, 1, 'no')), str(UnicodeTranslateError('éa', 0, 2, 'no'))
str(UnicodeEncodeError.__new__(UnicodeEncodeError))
raise 1
raise ValueError from 1
raise
""")


def chain_of(error):
    return [repr(error), *chain_of(error.__context__)] if error else []


first, second = KeyError(1), IndexError(2)
try:
    try:
        try:
            raise first
        except KeyError:
            raise second
    except IndexError:
        raise first
except KeyError as error:
    print(chain_of(error))
    entry = error.__traceback__
    print(entry.tb_lineno, entry.tb_frame.f_code.co_name, entry.tb_next.tb_lineno)

trial("""
entry.tb_next = entry
entry.tb_next = 1
del entry.tb_next
entry.tb_next = None
type(entry)(entry, entry.tb_frame, entry.tb_lasti, entry.tb_lineno).tb_next is entry
""")
