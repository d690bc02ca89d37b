"""`ispy -m doctest [-v] FILE...`."""

import os
import sys

from . import testfile, testmod


def _passes(path: str) -> bool:
    if not path.endswith(".py"):
        return not testfile(path, module_relative=False).failed
    folder, name = os.path.split(path)
    sys.path.insert(0, folder)
    return not testmod(__import__(name.removesuffix(".py"))).failed


_paths = [word for word in sys.argv[1:] if word != "-v"]
if not _paths or any(path.startswith("-") for path in _paths):
    sys.exit("usage: ispy -m doctest [-v] FILE...")
sys.exit(0 if all(map(_passes, _paths)) else 1)
