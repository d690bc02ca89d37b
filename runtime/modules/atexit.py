"""Functions to call as the program ends, the last registered first."""

import _traceback

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_calls: "list[tuple[Callable[..., object], tuple[Any, ...], dict[str, Any]]]" = []


def register(func: "Any", /, *args: "Any", **kwargs: "Any") -> "Any":
    """Have func(*args, **kwargs) called at exit. Returns func, so it serves as a decorator."""
    if not callable(func):
        raise TypeError("the first argument must be callable")
    _calls.append((func, args, kwargs))
    return func


def unregister(func: object, /) -> None:
    """Cancel every call of this function."""
    _calls[:] = [call for call in _calls if not call[0] == func]


def _run_exitfuncs() -> None:
    """The runtime calls this, if the module has been imported."""
    for function, args, kwargs in _calls[::-1]:
        try:
            function(*args, **kwargs)
        except BaseException as error:
            trail = error.__traceback__
            _traceback.report_ignored(error.with_traceback(trail and trail.tb_next),
                                      "in atexit callback", function)
    _calls.clear()
