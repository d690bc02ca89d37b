"""property, staticmethod, classmethod, and the descriptors of built-in types."""
from _table import show


class Thing:
    @property
    def size(self):
        """How big."""
        return self._size

    @size.setter
    def size(self, value):
        self._size = value

    @size.deleter
    def size(self):
        del self._size

    fixed = property(lambda self: 1)
    blank = property()

    @staticmethod
    def static(value: int):
        """Static."""
        return value

    @classmethod
    def named(cls, value):
        return cls.__name__, value


class Loud:
    def __get__(self, instance, owner=None):
        return "get", type(instance).__name__, owner.__name__


class Data(Loud):
    def __set__(self, instance, value):
        print("set", value)


class OnlySet:
    def __set__(self, instance, value):
        vars(instance)["only"] = value * 2


class Holder:
    loud, data, only = Loud(), Data(), OnlySet()
    append, real, length = list.append, int.real, list.__len__


class Documented(property):
    """The subclass's own."""


show("""
    thing = Thing(); thing.size = 3
    thing.size, Thing.size.__doc__, Thing.size.__name__, Thing.size.fset.__name__, Thing.fixed.fdel
    del thing.size
    thing.size
    thing.fixed = 2
    del thing.fixed
    thing.blank
    property().__get__(thing)
    property().__name__
    property(len).__name__, property(len, doc="given").getter(abs).__doc__
    Thing.size.getter(lambda self: 0).__doc__, Thing.size.__isabstractmethod__
    Documented(Thing.size.fget).__doc__, Documented().__doc__, Documented(doc="d").setter(len)
    Thing.size.fget = 1
    Thing.size.__set_name__(1)
    property(1, 2, 3, 4, 5)
    Thing.static(1), thing.static(2), Thing.named(3), type("Sub", (Thing,), {})().named(4)
    static, named = vars(Thing)["static"], vars(Thing)["named"]
    static, named, Thing.named, static(5), static.__wrapped__ is static.__func__
    vars(static), static.__annotations__, named.__isabstractmethod__, named.__get__(thing)(6)
    named.__annotations__ = {"a": 1}
    named.__annotations__, named.__func__.__annotations__, staticmethod[int]
    named()
    classmethod()
    staticmethod(len, x=1)
    holder = Holder(); holder.loud = 1; holder.data = 2; vars(holder)["data"] = 3
    holder.loud, holder.data, Holder.data, holder.only
    holder.only = 4
    holder.only
    del holder.data
    holder.append
    holder.real
    holder.length
    len, [].append, list.append, dict.fromkeys, vars(dict)["fromkeys"], str.maketrans
    int.__add__, (1).__add__, int.real, int.__new__, vars(Thing)["__dict__"], range.start
    object.__init__, object.__dir__, vars(object)["__class__"]
    [type(x).__name__ for x in (len, list.append, int.__add__, (1).__add__, int.real)]
    [(x.__name__, x.__qualname__) for x in (len, [].pop, list.pop, int.__add__, int.real)]
    dict.fromkeys.__qualname__, (1).__add__.__self__, len.__module__, [].pop.__module__
    list.pop.__objclass__, int.__add__.__objclass__, len.__self__.__name__
    [type(x.__doc__).__name__ for x in (len, list.pop, int.__add__, int)]
    items = []
    items.pop == items.pop, items.pop == [].pop, items.pop is items.pop, len({items.pop, items.pop})
    items.__len__ == items.__len__, items.__len__ != [].__len__, len({items.__len__, items.__len__})
    len.__reduce__(), items.pop.__reduce__(), list.pop.__reduce__(), items.__len__.__reduce__()
    list.append(items, 1), list.append.__get__(items)(2), list.append.__get__(None, list), items
    vars(dict)["fromkeys"](dict, "a"), vars(dict)["fromkeys"].__get__({})("b")
    list.append()
    list.append(1, 2)
    vars(dict)["fromkeys"]()
    vars(dict)["fromkeys"](1)
    vars(dict)["fromkeys"](list)
    vars(dict)["fromkeys"].__get__(None, 1)
    list.append.__get__(None, None)
    list.append.__get__()
    int.__add__()
    int.__add__("a", 1)
    (1).__add__()
    (1).__add__(x=1)
    (1).__neg__(1)
    (1).__add__("a"), (1).__rsub__(5), (1).__lt__(2), (0).__bool__(), (5).__hash__()
    [1].__mul__(2), [1].__rmul__(2), [1].__add__([2]), [1].__contains__(1), [1].__len__()
    items.__setitem__(0, 5), items.__delitem__(1), items.__imul__(2), items.__init__("ab"), items
    items.__setitem__(0)
    [1].__mul__("a")
    iter([]).__next__()
    (2.0).__pow__(2, None), len.__call__("abc"), list.__hash__, b"ab".__buffer__(0).tolist()
    (2.0).__pow__(2, 3)
    (2j).__pow__(2, 3)
    (x for x in ()).__del__()
    int.__new__(int, "5"), object.__new__(Thing), tuple.__new__(tuple, "a")
    int.__new__()
    int.__new__(1)
    int.__new__(str)
    int.__new__(bool)
    object.__new__(list)
    object.__new__(type(iter([])))
""")
