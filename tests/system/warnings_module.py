"""Warnings and their filters, exit functions, and errors that nobody can catch."""
import atexit
import io
import sys
import warnings
from _trial import trial


def recorded(action, *messages, **options):
    with warnings.catch_warnings(record=True) as log:
        warnings.simplefilter(action)
        if options:
            warnings.filterwarnings("ignore", **options)
        for message in messages:
            warnings.warn(message)
        warnings.warn("a")
    return [(entry.message, entry.category.__name__, entry.lineno) for entry in log]


def shown(function):
    sys.stderr = io.StringIO()
    function()
    return sys.stderr.getvalue().replace(__file__, "FILE")


def blames_caller():
    warnings.warn("old", FutureWarning, stacklevel=2)


@warnings.deprecated("use another")
def old():
    return 1


@warnings.deprecated("gone")
class Old:
    pass


class Fragile:
    def __del__(self):
        raise KeyError("in del")


print(shown(lambda: blames_caller()))
print(shown(lambda: (old(), Old())))
print(shown(lambda: warnings.warn("quiet", ResourceWarning)))
trial("""
[recorded(action, 'a', 'a', 'b') for action in ('default', 'always', 'ignore', 'module')]
recorded('always', RuntimeWarning('r'), 'Spam', 'eggs', message='spa')
recorded('always', RuntimeWarning('r'), category=UserWarning)
recorded('error')
recorded('other')
warnings.warn('a', int)
warnings.formatwarning('text', UserWarning, 'absent.py', 3), old.__deprecated__
atexit.register(1)
""")
with warnings.catch_warnings(action="error"):
    trial("~(1 > 0) is None", messages=False)

sys.unraisablehook = lambda details: print(details.exc_type, repr(details.exc_value))
Fragile()
atexit.register(print, "last")
atexit.register(lambda: 1 / 0)
atexit.register(old)
atexit.register(print, "first", end="!\n")
atexit.unregister(old)
