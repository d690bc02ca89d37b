"""sys and gc."""
import gc
import sys
from _trial import trial


class Node:
    def __del__(self):
        survivors.append(self)


class Sized:
    def __sizeof__(self):
        return "big"


def dead_cycle():
    first = []
    first.append([first])


def handled():
    try:
        raise KeyError(1)
    except KeyError:
        return sys.exception(), sys.exc_info()[:2], type(sys.exc_info()[2]).__name__


survivors, item = [], object()
holder = [item]
gc.collect()
gc.disable()
dead_cycle()
print(gc.collect(), gc.collect(), gc.isenabled(), gc.enable(), gc.isenabled())
Node()
print(gc.is_finalized(survivors[0]), gc.is_finalized(holder), sys.getrefcount(item))
trial("""
gc.get_referents(holder) == [item], any(each is holder for each in gc.get_referrers(item))
any(each is holder for each in gc.get_objects()), gc.is_tracked(holder), gc.is_tracked(1)
gc.set_threshold(500, 5), gc.get_threshold()[:2], gc.garbage
gc.collect(3)
len(gc.get_count()), len(gc.get_stats()), gc.get_stats()[2]['collected'] >= 2
sys.is_finalizing(), sys.getfilesystemencodeerrors(), sys.flags.debug, sys.implementation.version[0]
handled(), sys.exception(), sys.exc_info()
sys.exit()
sys.exit('why')
sys.version_info >= (3, 14), sys.version_info.major, sys.maxsize, sys.maxunicode, sys.byteorder
sys.float_info, sys.hash_info.modulus, sys.flags.optimize, sys.getdefaultencoding(), len(sys.argv)
type(sys.version_info)()
sys.getrecursionlimit(), sys.setrecursionlimit(5000), sys.getrecursionlimit()
sys.setrecursionlimit(0)
sys.get_int_max_str_digits(), sys.set_int_max_str_digits(0), len(str(10 ** 5000))
sys.getsizeof([1] * 100) > sys.getsizeof([]), sys.getsizeof(Sized(), 'unknown')
sys.intern('a b') is sys.intern(' '.join('ab'))
sys.intern(1)
sys.intern(type('Text', (str,), {})())
sys._is_interned(sys.intern('a b')), sys.settrace(None)
sys.absent
sys._getframe().f_code.co_name, sys._getframe(1).f_code.co_name, sys.gettrace()
sys._getframe(99)
'sys' in sys.builtin_module_names, 'json' in sys.stdlib_module_names, sys.modules['sys'] is sys
""")
