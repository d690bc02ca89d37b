"""The functions and classes of the traceback module."""
import io
import traceback
from _trial import trial


def inner(depth):
    if depth:
        inner(depth - 1)
    raise KeyError("key")


def plain(value):
    return repr(value).replace(__file__, "FILE")


def printed(function, *arguments, **options):
    file = io.StringIO()
    function(*arguments, file=file, **options)
    return plain(file.getvalue())


def stack():
    return traceback.format_stack(limit=1), traceback.extract_stack(limit=1)[0].name


try:
    inner(5)
except KeyError as caught:
    error, tb = caught, caught.__traceback__
    print(printed(traceback.print_exc, limit=1))
print(printed(traceback.print_stack, limit=1).count("in printed"), plain(stack()))
report = traceback.TracebackException.from_exception(error, limit=1)
trial("""
traceback.format_exc(), traceback.format_exception(None), traceback.format_exception_only(error)
traceback.format_exception_only(KeyError, error), traceback.format_exception(KeyError, error, None)
traceback.format_exception(KeyError, error)
traceback.format_exception(1)
plain(traceback.format_exception(error))
plain(traceback.format_tb(tb))
plain([tuple(call) for call in traceback.extract_tb(tb, limit=-2)])
plain(traceback.extract_tb(tb)[0]), len(traceback.extract_tb(tb)[0])
traceback.extract_tb(tb)[1] == traceback.extract_tb(tb)[2], traceback.extract_tb(None)
[line for _, line in traceback.walk_tb(tb)]
printed(traceback.print_tb, tb, limit=1), printed(traceback.print_exception, error, limit=0)
traceback.format_list([('a.py', 1, 'f', ' x = 1 '), ('a.py', 2, 'g', None)])
printed(traceback.print_list, [('a.py', 1, 'f', 'x')] * 5)
traceback.FrameSummary(__file__, 2, 'f').line
traceback.format_exception_only(SyntaxError('bad', ('f.py', 1, 2, 'abc')))
plain(list(report.format())), list(report.format_exception_only()), str(report), len(report.stack)
printed(report.print)
traceback.clear_frames(tb), dict(tb.tb_next.tb_frame.f_locals)
""")
