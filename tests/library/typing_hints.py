import collections.abc
from typing import (Annotated, Any, Callable, ClassVar, Concatenate, Dict, Final, Generic, Iterable,
                    List, Literal, NamedTuple, NewType, NotRequired, Optional, ParamSpec, Protocol,
                    Self, Sized, SupportsInt, Tuple, TypedDict, TypeVar, Union, cast, final,
                    get_args, get_origin, get_type_hints, overload, runtime_checkable)

T, S, P = TypeVar("T"), TypeVar("S", default=int), ParamSpec("P")


def attempt(action):
    try:
        print(action())
    except (TypeError, NotImplementedError) as error:
        print(type(error).__name__, str(error)[:50])


class Box(Generic[T, S]):
    pass


for hint in (Any, List, List[int], Dict[str, List[T]][int], Tuple[int, ...], Tuple[()], Self,
             Optional[int], Union[int, "Later"], List[int] | None, Callable[[int], str],
             Callable[..., T][int], Callable[P, T][[int, str], None], Literal[1, True, 1],
             Callable[Concatenate[int, P], T], Annotated[int, "a"], ClassVar[int], Final[str],
             Box[str], Box[T, S][int, str], NewType("Id", int), collections.abc.Callable[[], T]):
    print(hint, get_origin(hint), [getattr(part, "__name__", "") for part in get_args(hint)])
print(List[int] is List[int], Literal[1] == Literal[True], Box[str]().__orig_class__, cast(int, ""))
print(isinstance([], Iterable), isinstance(1, Sized), isinstance(1.5, SupportsInt))
for wrong in (List, lambda: List[int, int], lambda: Generic[T, T], lambda: Generic[int], Any,
              lambda: isinstance([], List[int]), lambda: isinstance(1, Any), lambda: Box[()],
              lambda: Self[int], lambda: List[int][int], overload(lambda: 0)):
    attempt(wrong)


class Pair(NamedTuple, Generic[T]):
    left: T
    right: "list[Pair]" = []

    def swapped(self):
        return Pair(self.right, self.left)


print(Pair[int](1).swapped(), Pair._field_defaults, get_type_hints(Pair))
print(NamedTuple("Point", [("x", int)])(1))


class Movie(TypedDict):
    name: str
    year: NotRequired[int]


class Rated(Movie, total=False):
    stars: int


print(Rated(name="Up"), sorted(Rated.__optional_keys__), Rated.__required_keys__,
      get_type_hints(Rated), TypedDict("Empty", {}, total=False).__total__)


@runtime_checkable
class Closeable(Protocol):
    def close(self): ...


class Named(Sized, Protocol):
    name: str


@final
class Door:
    def close(self): ...


print(isinstance(Door(), Closeable), issubclass(int, Closeable), isinstance(1, Sized))
for wrong in Closeable, lambda: isinstance(1, Named), lambda: isinstance({}, Movie):
    attempt(wrong)


class Later:
    def method(self, items: "List[T]", size: Annotated[int, 1] = 0) -> None: ...


print(get_type_hints(Later.method), Door.__final__)
