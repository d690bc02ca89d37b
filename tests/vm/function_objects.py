"""Functions, cells, bound methods, code, frames and the singletons, as objects."""
import copy
import sys
import types


def show(*sources):
    for source in sources:
        try:
            result = eval(source)
        except Exception as error:
            result = f"{type(error).__name__}: {error}"
        print(source, "->", result)


def outer(a, /, b=2, *rest, c=3, **more) -> int:
    """Make a closure."""
    unused = 1

    def inner():
        return a + unused
    return inner


class Box:
    def method(self):
        """Do nothing."""

    def __repr__(self):
        return "box"


inner, box, code = outer(5), Box(), outer.__code__
cell, empty = inner.__closure__[0], types.CellType()
show("cell.cell_contents", "empty.cell_contents", "cell == types.CellType(5)", "empty < cell",
     "cell == 5", "hash(cell)", "repr(cell).split()[3]", "repr(empty).split()[-1]",
     "setattr(cell, 'cell_contents', 9) or inner()", "delattr(cell, 'cell_contents') or inner()")

show("code.co_varnames[:5]", "code.co_cellvars", "inner.__code__.co_freevars", "code.co_argcount",
     "code.co_posonlyargcount", "code.co_kwonlyargcount", "code.co_firstlineno", "code.co_name",
     "Box.method.__code__.co_nlocals", "code.co_flags & 15", "repr(code).split()[:3]",
     "type(code.co_code)", "code.co_stacksize > 0", "sys.getsizeof(code) > 0")

for name in ("__name__", "__qualname__", "__defaults__", "__kwdefaults__", "__code__",
             "__annotations__", "__annotate__", "__type_params__", "__globals__"):
    show(f"setattr(outer, {name!r}, 1)")
show("setattr(outer, '__code__', inner.__code__)", "delattr(outer, '__annotate__')",
     "outer.__annotations__", "setattr(outer, '__annotations__', None) or outer.__annotations__",
     "setattr(outer, '__annotate__', lambda format: {'a': 1}) or outer.__annotations__",
     "setattr(outer, '__annotate__', lambda format: 1) or outer.__annotations__",
     "setattr(outer, '__type_params__', (1,)) or outer.__type_params__",
     "outer.__builtins__['len']", "setattr(outer, '__code__', (lambda: 7).__code__) or outer()",
     "types.FunctionType(inner.__code__, {}, 'new', None, (types.CellType(1),) * 2)()",
     "types.FunctionType(inner.__code__, {}, closure=(1, 2))", "types.FunctionType(1, {})",
     "types.FunctionType(inner.__code__, {}, closure=())",
     "types.FunctionType(inner.__code__, {}, closure=1)")

show("box.method", "box.method == box.method", "box.method != Box().method", "box.method == 1",
     "hash(box.method) == hash(box.method)", "box.method.__doc__", "box.method.__name__",
     "box.method.__reduce__()", "box.method.absent", "types.MethodType(len, 'abc')()",
     "types.MethodType(1, 2)", "types.MethodType(len, None)", "types.MethodType(Box, 1)",
     "types.MethodType(box.method, box).__func__")

for name in ("None", "NotImplemented", "Ellipsis"):
    show(f"type({name})() is {name}", f"type({name})(1)", f"bool({name})",
         f"copy.deepcopy({name})")
show("NotImplemented.__reduce__()", "hash(None)", "None < None")


def finished(value):
    return sys._getframe()


frame = finished(4)
show("frame.f_locals", "frame.f_lineno", "repr(frame).split()[-1]", "frame.f_lasti >= 0",
     "frame.f_builtins is vars(__builtins__)", "frame.clear() or dict(frame.f_locals)",
     "sys._getframe().clear()", "sys._getframe(99)", "copy.copy(finished) is finished")
print(copy.copy(None))


def options(*, first=1, second, third=3):
    return first, second, third


print(options(second=2))
options.__kwdefaults__ = {"third": 30, "second": 20, "first": 10}
print(options(), options(**{"".join(["th", "ird"]): 0}))
