# flake8: noqa: F821
"""def f[T], class C[T] and `type`."""
default = "default"


def first[T: Later, U: (int, str) = int, *Ts = *tuple[int], **P = [int]](x: T = default, *,
                                                                         k=1) -> U:
    return T, x, k


T, U, Ts, P = first.__type_params__
Later = float
print(first(), first.__annotations__, first.__qualname__, [type(p).__name__ for p in (T, Ts, P)])
print(T.__bound__, U.__constraints__, U.__default__, Ts.__default__, P.__default__)


class Box[Item, __Private](dict, metaclass=type):
    size = int
    kinds = Item, __Private

    def get[Key: size](self, key: Key, hint: size) -> Item:
        return Item, Key, super().get(key)

    type Pair[Other] = tuple[size, Other, Item]

    class Inner[Deep](list[size]):
        pass


print(Box.__type_params__, Box.__bases__, Box.kinds, Box().get(1, 2), Box.get.__annotations__)
print(Box.Pair.__value__, Box.get.__type_params__[0].__bound__, Box.Inner.__orig_bases__)
print(Box.Inner.__qualname__, Box.get.__qualname__, "Item" in globals())

type Tree = list[Tree] | Leaf
Leaf = int
print(Tree, Tree.__value__.__args__[0].__args__, Tree.__type_params__, type(Tree).__name__)


def enclosing(x):
    type Alias = [x for _ in "a"]
    x = "rebound"
    return Alias.__value__


print(enclosing(1))


class __Base:
    pass


class Mangling[__T: __Base, __U: __T](__Base):
    pass


print([parameter.__bound__ for parameter in Mangling.__type_params__], Mangling.__bases__)


def made_by_hand():
    from typing import TypeAliasType, TypeVar
    T = TypeVar("T")
    Pairs = TypeAliasType("Pairs", list[tuple[T, T]], type_params=(T,))
    print(Pairs, Pairs.__value__, Pairs.__module__, Pairs.__parameters__, Pairs[int] | None)
    print(Pairs.__reduce__(), Pairs.__qualname__, None | Pairs)
    for attempt in (lambda: TypeAliasType("A", int, type_params=[]), lambda: TypeAliasType(1, int),
                    lambda: TypeAliasType("A", int)[int], lambda: setattr(Pairs, "__value__", 1)):
        try:
            attempt()
        except (TypeError, AttributeError) as error:
            print(type(error).__name__)


made_by_hand()
