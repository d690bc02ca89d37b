"""References that do not keep an object alive.

The containers need `collections.abc`, so they are in `_weak_containers`, loaded on first use.
"""

from _weakref import (CallableProxyType, ProxyType, ReferenceType, getweakrefcount, getweakrefs,
                      proxy, ref)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_CONTAINERS = ["WeakKeyDictionary", "WeakValueDictionary", "WeakSet", "KeyedRef"]
__all__ = ["ref", "proxy", "getweakrefcount", "getweakrefs", "ReferenceType", "ProxyType",
           "CallableProxyType", "ProxyTypes", "WeakMethod", "finalize", *_CONTAINERS[:3]]

ProxyTypes = ProxyType, CallableProxyType


class WeakMethod(ref):
    """A weak reference to a bound method, which lasts while its object and its function do."""

    __slots__ = "_function", "_method_type", "_alive", "__weakref__"
    _function: "Any"
    _method_type: type
    _alive: bool

    def __new__(cls, meth: "Any", callback: "Any" = None) -> "WeakMethod":
        if not (hasattr(meth, "__self__") and hasattr(meth, "__func__")):
            raise TypeError(f"argument should be a bound method, not {type(meth)}")

        def on_death(part: object) -> None:
            self = itself()
            if self is not None and self._alive:
                self._alive = False
                if callback is not None:
                    callback(self)

        self = super().__new__(cls, meth.__self__, on_death)
        self._function = ref(meth.__func__, on_death)
        self._method_type, self._alive = type(meth), True
        itself = ref(self)
        return self

    def __call__(self) -> "Any":
        instance, function = super().__call__(), self._function()
        if instance is None or function is None:
            return None
        return self._method_type(function, instance)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, WeakMethod):
            return NotImplemented
        if not (self._alive and other._alive):
            return self is other
        return ref.__eq__(self, other) and self._function == other._function

    __ne__ = object.__ne__
    __hash__ = ref.__hash__


class finalize:
    """Calls func(*args, **kwargs) once: when the object dies, when called, or at exit."""

    __slots__ = "_reference", "_call", "_at_exit"
    _alive: "dict[finalize, None]" = {}  # in order of creation; this is what keeps them
    _is_hooked = False

    def __init__(self, obj: object, func: "Any", /, *args: object, **kwargs: object) -> None:
        if not finalize._is_hooked:
            import atexit
            atexit.register(finalize._run_at_exit)
            finalize._is_hooked = True
        self._reference: "Any" = ref(obj, self)
        self._call: "Any" = func, args, kwargs
        self._at_exit = True
        self._alive[self] = None

    def _retire(self) -> "Any":
        call, self._call, self._reference = self._call, None, None
        del self._alive[self]
        return call

    def __call__(self, _: object = None) -> "Any":
        if self.alive:
            function, args, kwargs = self._retire()
            return function(*args, **kwargs)

    def peek(self) -> "tuple | None":
        """(obj, func, args, kwargs), or None if the call has been made."""
        target = self._reference() if self.alive else None
        return None if target is None else (target, *self._call)

    def detach(self) -> "tuple | None":
        """Like peek(), and gives up the call."""
        details = self.peek()
        if details:
            self._retire()
        return details

    @property
    def alive(self) -> bool:
        return self in self._alive

    @property
    def atexit(self) -> bool:
        return self.alive and self._at_exit

    @atexit.setter
    def atexit(self, value: bool) -> None:
        self._at_exit = bool(value)

    def __repr__(self) -> str:
        details = self.peek()
        state = f"for {type(details[0]).__name__!r} at {id(details[0]):#x}" if details else "dead"
        return f"<{type(self).__name__} object at {id(self):#x}; {state}>"

    @classmethod
    def _run_at_exit(cls) -> None:
        """Newest first, and that includes any that a finalizer makes."""
        import sys
        for finalizer in [finalizer for finalizer in cls._alive if not finalizer._at_exit]:
            finalizer._retire()
        while cls._alive:
            try:
                next(reversed(cls._alive))()
            except Exception as error:
                sys.excepthook(type(error), error, error.__traceback__)


def __getattr__(name: str) -> "Any":
    if name not in _CONTAINERS:
        raise AttributeError(f"module 'weakref' has no attribute {name!r}")
    value = globals()[name] = getattr(__import__("_weak_containers"), name)
    return value
