"""Importing a module whose name is only known at run time."""

import _import
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType

__all__ = ["import_module", "invalidate_caches", "reload"]


def import_module(name: str, package: str | None = None) -> "ModuleType":
    """The module itself, not its top package. A name with leading dots is relative to `package`."""
    level = len(name) - len(name.lstrip("."))
    if level and not package:
        raise TypeError("the 'package' argument is required to perform a relative import for "
                        f"{name!r}")
    return _import.module_named(name[level:], {"__package__": package}, level)


def reload(module: "ModuleType") -> "ModuleType":
    """Run a module's file again, in the namespace that it already has."""
    name = getattr(module, "__name__", None)
    if not isinstance(name, str):
        raise TypeError("reload() argument must be a module")
    if sys.modules.get(name) is not module:
        raise ImportError(f"module {name} not in sys.modules", name=name)
    _import.run_again(module, name)
    return sys.modules[name]


def invalidate_caches() -> None:
    """Nothing needs doing, since ispy looks at the folders afresh for each import."""
