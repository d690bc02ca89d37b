"""Code that changes a class while the class is being made, searched or used."""
import gc

from _table import show


def new(name="New", *bases, **body):
    return type(name, bases, body)


def repeated(read):
    """Often enough for any cache to be filled."""
    return [read() for _ in range(5)][-1]


def grow(cls):
    """Enough to move the class's dict."""
    for number in range(100):
        setattr(cls, f"filler{number}", number)


def stranger_in_mro():
    stranger = new(value=[1], __len__=lambda self: 1)

    class Meta(type):
        def mro(cls):
            return cls, stranger, object

    instance = Meta("Odd", (), {})()
    before = repeated(lambda: (instance.value, len(instance)))
    grow(stranger)
    stranger.value, stranger.__len__ = [2], lambda self: 2
    return before, repeated(lambda: (instance.value, len(instance)))


def bases_set_inside_mro():
    first, second, third = (new(name, value=name) for name in "abc")
    pending = []

    class Meta(type):
        def mro(cls):
            if pending:
                cls.__bases__ = pending.pop()
            return super().mro()

    cls = Meta("Odd", (first,), {})
    pending.append((third,))
    cls.__bases__ = (second,)
    before = repeated(lambda: cls().value)
    grow(third)
    third.value = "changed"
    return before, cls().value, second.__subclasses__()


def metaclass_changes():
    meta = new("Meta", type)
    cls = meta("Odd", (), {"value": "class"})

    def read():
        return cls.value

    seen = [repeated(read)]
    meta.value = property(lambda cls: "metaclass")
    seen.append(repeated(read))
    cls.__class__ = new("Other", type)
    seen.append(repeated(read))
    type(cls).__getattribute__ = lambda cls, name: "hook"
    return seen + [repeated(read)]


def descriptor_changes_class():
    descriptor = new(__get__=lambda *args: "plain")()
    instance = new(value=descriptor)()
    instance.value = "own"
    before = repeated(lambda: instance.value)
    descriptor.__class__ = new(__get__=lambda *args: "data", __set__=print)
    return before, repeated(lambda: instance.value)


def methods_remove_themselves():
    class Vanishing:
        def __get__(self, instance, owner):
            del owner.value
            return "got"

    class Odd:
        value = Vanishing()

        def __len__(self):
            del Odd.__len__
            return 1

        def __add__(self, other):
            self.__class__ = new()
            return NotImplemented

        @property
        def reset(self):
            Odd.reset.__init__()
            return "reset"

    instance = Odd()
    return instance.value, len(instance), instance.reset, instance + new(__radd__=lambda *a: 5)()


def class_changes_in_del():
    plain = new()
    for _ in range(50):
        new(__del__=lambda self: setattr(self, "__class__", plain))()
    return gc.collect() > 0


def set_name_edits_the_class():
    class Editor:
        def __set_name__(self, owner, name):
            delattr(owner, name)
            grow(owner)

    return len(vars(new(a=Editor(), b=Editor())))


def unfinished_class():
    """Whether it is refused is up to the interpreter; it must only do no harm."""
    def slots():
        for each in gc.get_objects():
            if type(each) is Meta:
                try:
                    each().a = object.__new__(each).b = repr(each), dir(each)
                except (TypeError, AttributeError):
                    pass
        yield from "ab"

    class Meta(type):
        pass

    return Meta("Odd", (), {"__slots__": slots()}).a


def through_the_collector():
    cls = new(value=1)
    repeated(lambda: cls().value)
    for found in gc.get_referents(cls.__dict__):
        found.update(dict.fromkeys(map(str, range(100))))
    return cls().value


def deep_hierarchy():
    root = leaf = new()
    for _ in range(500):
        leaf = new("Leaf", leaf)
    root.__call__ = lambda self: len(type(self).__mro__)
    return leaf()()


show("""
    stranger_in_mro()
    bases_set_inside_mro()
    metaclass_changes()
    descriptor_changes_class()
    methods_remove_themselves()
    class_changes_in_del()
    set_name_edits_the_class()
    unfinished_class()
    through_the_collector()
    deep_hierarchy()
""")
