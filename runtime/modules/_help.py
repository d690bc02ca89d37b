"""What help() prints: signatures and docstrings, with no pager and no topics."""
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

WELCOME = """\
help(x) describes an object, and dir(x) lists its attributes. Tab completes names.

To look at objects, first type: from ispy import *
    why(a, b)        why a is, or is not, b
    holders(x)       every reference to x
    inspect(x)       its address, count, size and home
    pools()          small ints, characters, interned strings and int blocks
    explain(True)    explain every `is` from now on; explain(False) stops

Leave with exit or Ctrl-D."""
VARIABLE_ARGUMENTS, VARIABLE_KEYWORDS = 4, 8


def signature(function: Any) -> str:
    code = getattr(function, "__code__", None)
    if code is None:
        return "(...)"
    names = iter(code.co_varnames)
    positional = [next(names) for _ in range(code.co_argcount)]
    keywords = [next(names) for _ in range(code.co_kwonlyargcount)]
    defaults = dict(zip(reversed(positional), reversed(function.__defaults__ or ())))
    defaults.update(function.__kwdefaults__ or {})
    if code.co_posonlyargcount:
        positional.insert(code.co_posonlyargcount, "/")
    if code.co_flags & VARIABLE_ARGUMENTS:
        positional.append("*" + next(names))
    elif keywords:
        positional.append("*")
    if code.co_flags & VARIABLE_KEYWORDS:
        keywords.append("**" + next(names))
    return "(" + ", ".join(f"{name}={defaults[name]!r}" if name in defaults else name
                           for name in positional + keywords) + ")"


def describe(name: str, thing: Any, margin: str) -> None:
    if isinstance(thing, type):
        print(f"{margin}class {name}({', '.join(base.__name__ for base in thing.__bases__)})")
    else:
        print(margin + name + (signature(thing) if callable(thing) else ""))
    if callable(thing) or hasattr(thing, "__get__") or isinstance(thing, type(sys)):
        for line in (getattr(thing, "__doc__", None) or "").strip().splitlines():
            print(f"{margin}    {line}".rstrip())


def help(thing: Any = WELCOME) -> None:
    if thing is WELCOME:
        print(WELCOME)
        return
    if isinstance(thing, str) and thing.isidentifier():
        try:
            thing = getattr(__import__("builtins"), thing, None) or __import__(thing)
        except ImportError:
            print(f"No built-in or module is called {thing!r}. For strings, try help(str).")
            return
    elif not hasattr(thing, "__name__"):
        thing = type(thing)
    describe(thing.__name__, thing, "")
    if isinstance(thing, (type, type(sys))):
        for name in dir(thing):
            if not name.startswith("_") or (name == "__init__" and name in vars(thing)):
                print()
                describe(name, getattr(thing, name, None), "    ")
