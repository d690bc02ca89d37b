# flake8: noqa: E731, F821, F823, F841
"""Which variable a name means."""
x = "global"


def attempt(function):
    try:
        print(function())
    except NameError as error:
        print(type(error).__name__, error)


def counter():
    count = 0

    def middle():
        def step():
            nonlocal count
            count += 1
            return count
        return step
    return middle()


step = counter()
print(step(), step(), counter()(), step.__code__.co_freevars, step.__qualname__)


@attempt
def local_throughout():
    print(x)
    x = 1


@attempt
def free_but_unbound():
    def inner():
        return later
    inner()
    later = 1


@attempt
def cell_deleted():
    cell = 1
    read = lambda: cell
    del cell
    return read()


@attempt
def global_hides_outer():
    x = "outer"

    def middle():
        global x, made

        def made():
            return x
        return made(), made.__qualname__
    return middle()


@attempt
def class_is_skipped():
    x, y, z = "function", "y", "z"

    class Inner:
        nonlocal z
        before = x
        x = "class"
        same_y = y
        z = "changed"
        squares = [x for _ in x[:2]]
        locals()["y"] = "from the namespace"
        other_y = y

        def method(self):
            return x
    return Inner.before, Inner.same_y, Inner.squares, Inner.other_y, Inner().method(), z


def captured(b, a, *rest, c=3, **more):
    return lambda: (c, more, b, rest, a)


closure = captured(1, 2, 5)
print(closure(), closure.__code__.co_freevars, [cell.cell_contents for cell in closure.__closure__])
print([f() for f in [lambda: n for n in range(3)]],
      [f() for f in [lambda n=n: n for n in range(3)]])


def snapshot(a):
    b = 2

    def inner():
        return a, locals()
    return sorted(locals()), inner()


print(snapshot(1))
globals_, locals_ = {}, {"given": 1}
exec("global g\ng = l = given\ndef f():\n    global h\nh = [given for _ in 'a']", globals_, locals_)
print(sorted(globals_), sorted(locals_))


class Private:
    __count = 1
    __dunder__ = 2

    def __method(self, __argument=3, *, __keyword=4):
        self.__field = __local = __argument + __keyword
        return sorted(locals()), vars(self), dict(__plain=1), (lambda: self.__count)()

    class __Nested:
        __deep = 1

    def run(self):
        global __shared
        __shared = 5
        return self.__method(), self.__method.__kwdefaults__, self.__method.__name__


class ___:
    __kept = 1


print(Private().run(), _Private__shared, [name for name in dir(___) if "kept" in name])
print([name for name in vars(Private) if "Private" in name], Private._Private__Nested.__qualname__)
print(Private._Private__Nested._Nested__deep, Private.__static_attributes__,
      Private.__firstlineno__)


class Base:
    def greet(self, word="hello"):
        return word

    @classmethod
    def make(cls):
        return cls.__name__


class Derived(Base):
    def greet(self):
        keep = lambda: self
        return super().greet(word="hi"), [super().greet() for _ in "a"], __class__.__name__

    @classmethod
    def make(cls):
        return super().make() + "!"

    def shadowed(self):
        def super():
            return "text"
        return super().upper()

    def starred(*arguments):
        return super().greet()


print(Derived().greet(), Derived.make(), Derived().shadowed())
try:
    Derived().starred()
except RuntimeError as error:
    print(error)
