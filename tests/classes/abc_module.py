"""Abstract methods, registration and __subclasshook__."""
import abc
import gc
import weakref
from abc import ABC, ABCMeta, abstractmethod

from _table import show


class Shape(ABC):
    @abstractmethod
    def area(self):
        pass

    @property
    @abstractmethod
    def name(self):
        pass

    @classmethod
    @abstractmethod
    def unit(cls):
        pass


class Half(Shape):
    name = "half"

    def area(self):
        return 1


class Whole(Half):
    unit = None


class Quacks(metaclass=ABCMeta):
    @classmethod
    def __subclasshook__(cls, other):
        return getattr(other, "quacks", NotImplemented)


class Old(ABC):
    first, second = abc.abstractproperty(len), abc.abstractclassmethod(lambda cls: 0)


class Counting(ABCMeta):
    def __subclasscheck__(cls, other):
        print("asked about", other.__name__)
        return super().__subclasscheck__(other)


class Row(ABC):
    __abc_tpflags__ = 1 << 5


def new(name="New", *bases, **body):
    return type(name, bases, body)


def sort_of(value):
    match value:
        case [*_]:
            return "sequence"
    return "other"


def registration_is_weak():
    reference = weakref.ref(Shape.register(new()))
    isinstance(reference()(), Shape)
    gc.collect()
    return reference(), isinstance(1, Shape)


show("""
    Shape()
    Half()
    Whole().area(), sorted(Shape.__abstractmethods__), Whole.__abstractmethods__, type(Shape), ABC
    Old()
    new("Younger", Old)()
    Half.unit = 1
    abc.update_abstractmethods(Half)().name, abc.update_abstractmethods(int)
    Whole.__abstractmethods__ = {"late"}
    Whole()
    Late = new(); Child = new("Child", Late); token = abc.get_cache_token()
    isinstance(Child(), Shape), issubclass(Late, Half), isinstance(Child(), Shape)
    Half.register(Late), abc.get_cache_token() > token, Half.register(Late)
    isinstance(Child(), Shape), issubclass(Late, Half), issubclass(Late, Whole), Late.__mro__
    isinstance(new(__class__=Late)(), Shape), registration_is_weak()
    Shape.register(1)
    Half.register(Shape)
    issubclass(1, Shape)
    [issubclass(new(quacks=answer), Quacks) for answer in (True, False, NotImplemented)]
    issubclass(new(quacks=1), Quacks)
    Asked = Counting("Asked", (), {})
    isinstance(1, Asked), isinstance(2, Asked), issubclass(int, Asked)
    Indexed = new(__len__=lambda self: 0, __getitem__=abs); Below = new("Below", Indexed)
    sort_of(Below()), Row.register(Indexed), sort_of(Below()), hasattr(Row, "__abc_tpflags__")
    ABCMeta("Both", (), {"__abc_tpflags__": 96})
    abstractmethod(1)
""")
