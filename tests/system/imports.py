"""Modules, packages, relative imports, and what goes wrong with them."""
import importlib  # noqa: F401
import os
import sys
import types
from _trial import trial, write

write("plain.py", '"""Doc."""\nprint("loading", __name__)\nvalue = 1\n_hidden = 2\n')
write("listed.py", "__all__ = ['a', '_b']\na = _b = c = 1\n")
write("wrong_list.py", "__all__ = [1]\n")
write("broken.py", "value = 1\n1 / 0\n")
write("bad_syntax.py", "a = (\n")
write("first.py", "import second\nvalue = 1\n")
write("second.py", "from first import value\n")
write("third.py", "import third\nthird.value\n")
write("swapped.py", "import sys\nsys.modules[__name__] = 42\n")
write("lazy.py", "def __getattr__(name): return name * 2\ndef __dir__(): return ['b', 'a']\n")
write("typed.py", "a: int = 1\n")
write("pack/__init__.py", "__all__ = ['one']\nfrom . import two\n")
write("pack/one.py", "from .two import value\nfrom .inner.deep import where\n")
write("pack/two.py", "value = 2\n")
write("pack/far.py", "from ... import x\n")
write("pack/needy.py", "import absent_module\n")
write("pack/inner/__init__.py", "")
write("pack/inner/deep.py", "from .. import two\nwhere = __name__, __package__\n")
write("loose/a.py", "value = 'a'\n")
write("other/loose/b.py", "value = 'b'\n")
sys.path[:0] = [os.getcwd(), os.path.abspath("other")]


def message(source):
    try:
        exec(source)
    except Exception as error:
        return type(error).__name__, str(error).replace(os.getcwd(), "HERE")


def starred(name):
    names = {}
    exec(f"from {name} import *", names)
    return sorted(set(names) - {"__builtins__"})


module = types.ModuleType("made", "text")
trial("""
import plain
import plain as again
again is plain, plain.__doc__, plain.__name__, plain.__package__, os.path.basename(plain.__file__)
repr(plain).replace(os.getcwd(), 'HERE'), sys
starred('plain'), starred('listed'), starred('pack')
starred('wrong_list')
import pack.inner.deep
pack.one.where, pack.one.value, pack.__package__, len(pack.__path__), pack.inner.__name__
import pack.inner.deep as deep
deep.__name__, __import__('pack.inner').__name__, __import__('pack.inner', fromlist=['x']).__name__
__import__('two', {'__package__': 'pack'}, level=1).__name__
__import__('two', {'__name__': 'pack.one'}, level=1).__name__
import pack.far
from pack import needy
import pack.absent
import plain.absent
import absent_module
from . import anything
message('from plain import absent'), message('from sys import absent')
import broken
'broken' in sys.modules
import bad_syntax
message('import first'), message('import third')
import swapped, lazy, typed
swapped, lazy.ab, dir(lazy), typed.__annotations__
import loose.a, loose.b
loose.a.value, loose.b.value, len(list(loose.__path__))
sys.modules['blocked'] = None; import blocked
del sys.modules['plain']; import plain
importlib.import_module('pack.two').__name__, importlib.import_module('..two', 'pack.inner').value
importlib.import_module('.two')
importlib.import_module('')
write('plain.py', 'value = 222'), importlib.invalidate_caches(), importlib.reload(plain).value
plain._hidden, importlib.reload(sys) is sys
importlib.reload(again)
importlib.reload(1)
__import__('')
__import__('a', level=-1)
module, module.__doc__, sorted(vars(module)), module.__annotations__
module.absent
module.__annotations__ = {'a': 1}; del module.__annotations__; del module.__annotations__
module.__annotate__ = lambda format: {'b': format}
module.__annotations__
del module.__name__; module.absent
module
""")
