"""The types module."""
import types
from types import SimpleNamespace as Namespace  # noqa: F401

from _table import show


class Meta(type):
    @classmethod
    def __prepare__(mcs, name, bases, **keywords):
        return dict(keywords)

    def __new__(mcs, name, bases, namespace, **keywords):
        return super().__new__(mcs, name, bases, namespace)

    def __getattr__(cls, name):
        if name != "colour":
            raise AttributeError(name)
        return "from the metaclass"


class Dynamic(metaclass=Meta):
    colour = types.DynamicClassAttribute(lambda self: "from the instance")


def pause(value):
    return (yield value)


async def waits(function):
    return await function(1)


NAMES = """AsyncGeneratorType BuiltinFunctionType CellType ClassMethodDescriptorType CodeType
    CoroutineType EllipsisType FrameType FunctionType GeneratorType GenericAlias
    GetSetDescriptorType LambdaType MappingProxyType MemberDescriptorType MethodDescriptorType
    MethodType MethodWrapperType ModuleType NoneType NotImplementedType SimpleNamespace
    TracebackType UnionType WrapperDescriptorType""".split()

show("""
    [getattr(types, name).__name__ for name in NAMES], set(NAMES) <= set(types.__all__)
    types.missing
    types.__missing__
    space = Namespace({"b": 1}, a=2); space.me = space
    space, Namespace(), Namespace([("a", 1)]), type("Sub", (Namespace,), {})(a=1), list(vars(space))
    Namespace(a=1, b=2) == Namespace(b=2, a=1), Namespace(a=1) != Namespace(), Namespace() == 1
    Namespace({1: 2})
    Namespace(1, 2)
    Namespace() < Namespace()
    hash(space)
    space.__dict__ = {}
    space.__replace__(1)
    New = types.new_class("New", (list[int],), {"metaclass": Meta, "a": 1}, lambda n: n.update(b=2))
    type(New), New.a, New.b, New.__bases__, types.get_original_bases(New)
    types.prepare_class("X", (int, Dynamic), {"k": 1}), types.prepare_class("X")
    types.prepare_class("X", (Dynamic, type("Other", (type,), {})("Y", (), {})))
    types.resolve_bases((int, dict[str, int])), types.get_original_bases(bool)
    types.get_original_bases(1)
    Dynamic.colour, Dynamic().colour
    waits(pause).send(None)
    waits(types.coroutine(lambda value: pause(value))).send(None)
    waits(types.coroutine(pause)).send(None), types.coroutine(waits) is waits
    types.coroutine(1)
""")
