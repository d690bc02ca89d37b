"""Generic aliases, unions, type parameters and `type` statements."""
import copy  # noqa: F401
import types  # noqa: F401
from typing import Callable, ParamSpec, TypeAliasType, TypeVar, TypeVarTuple, Union  # noqa: F401

from _table import show

T, U, Ts, P = TypeVar("T"), TypeVar("U", default=int), TypeVarTuple("Ts"), ParamSpec("P")


class Box:
    __class_getitem__ = classmethod(types.GenericAlias)
    size = 3


show("""
    list[int], dict[str, list[Box]], tuple[()], tuple[int, ...], Box[[int, str], None], type[int]
    list[int].__origin__, list[int].__args__, list[int].__parameters__, list["a"], list[show]
    list[int]("ab"), Box[int]().__orig_class__, Box[int].size, Box[int].__name__
    list[int] == list[int], list[int] != list[str], list[int] == list, len({set[int], set[int]})
    hash(list[[]])
    type("X", (), {})[int]
    types.GenericAlias(list)
    list[int].__bases__
    class Numbers(list[int]): pass
    Numbers.__mro__, Numbers.__orig_bases__, Numbers[str]
    (*tuple[int],), [*tuple[int]][0].__unpacked__, [*tuple[int]][0] == tuple[int]
    copy.copy(list[int]), copy.deepcopy([*tuple[int]]), {"__args__", "pop"} <= {*dir(list[int])}
    dict[T, list[U]].__parameters__, dict[T, list[T]][int], dict[T, U][str], Box[[T], U][int, str]
    tuple[int, *Ts][str, bytes], tuple[T, *Ts][int], dict[T, U][*tuple[int, str]], list[T][None]
    Box[P, T][[int, str], bytes], Box[P][int, str], Box[P][...], list[T | None][int]
    list[int][str]
    list[T][int, str]
    dict[T, TypeVar("V")][int]
    int | str, int | None, None | int, int | int, (int | str) | (str | bytes), list[int] | None
    (int | str).__args__, (int | T).__parameters__, (int | T)[str], (int | T)[int], T | None
    int | str == str | int, int | str != int | bytes, hash(int | str) == hash(str | int)
    Union[int, str], Union[int], Union[int, "Later"], type(int | str), (int | str).__origin__
    (int | str).__name__, copy.deepcopy(int | str), (int | str) | "Later", 1 | (int | str)
    Union[()]
    Union()
    int | 1
    int | "Later"
    None | None
    hash(int | list[[]])
    (int | str) < (int | str)
    (int | str)()
    class X(int | str): pass
    T, P, Ts, TypeVar("C", covariant=True), TypeVar("C", contravariant=True), P.args, P.kwargs
    T.__name__, T.__bound__, T.__constraints__, T.__default__, T.has_default(), T.__module__
    TypeVar("B", bound="Later").__bound__, TypeVar("C", int, str).__constraints__, type(T), [*Ts]
    P.args == P.args, P.args == P.kwargs, copy.deepcopy(T) is T
    TypeVar("X", int)
    TypeVar("X", int, str, bound=int)
    TypeVar("X", covariant=True, contravariant=True)
    TypeVar(1)
    class X(T): pass
    class X(TypeVar): pass
    def f[A: Later, B: (int, str), *C, **D = [int]](): pass
    f.__type_params__, f.__type_params__[1].__constraints__, f.__type_params__[3].__default__
    f.__type_params__[0].__bound__
    Later = bytes
    f.__type_params__[0].__bound__, f.__type_params__[0].__infer_variance__
    class Pair[A, *B]: pass
    Pair.__type_params__, Pair.__orig_bases__, Pair[int, str]
    type Tree[A] = A | list[Tree[A]]
    Tree, Tree.__value__, Tree[int], Tree.__parameters__, Tree | None, Tree.__module__, type(Tree)
    Tree.__value__ = 1
    TypeAliasType("Plain", int).__value__
    TypeAliasType("Plain", int)[int]
    TypeAliasType("Plain", int, type_params=[])
""")
