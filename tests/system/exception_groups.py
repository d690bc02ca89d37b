"""Making, splitting and catching groups of exceptions."""
from _trial import trial


class Coded(ExceptionGroup):
    def derive(self, members):
        return Coded("derived", members)


def tree():
    inner = ExceptionGroup("inner", [KeyError(2), ValueError(3)])
    return ExceptionGroup("outer", [ValueError(1), inner, TypeError(4)])


trial("""
tree(), str(tree()), tree().message, tree().exceptions[0], str(ExceptionGroup('a', [OSError()]))
BaseExceptionGroup('a', [OSError()]), BaseExceptionGroup('a', (SystemExit(),))
ExceptionGroup('a', [SystemExit()])
Coded('a', [SystemExit()])
ExceptionGroup('a', [])
ExceptionGroup('a', [1])
ExceptionGroup('a', {OSError()})
ExceptionGroup(1, [OSError()])
ExceptionGroup('a')
tree().split(ValueError)
tree().split((KeyError, TypeError))
tree().split(Exception)[1], tree().split(OSError)[0], tree().subgroup(OSError)
tree().subgroup(lambda error: error.args[0] in (2, 4))
tree().split(1)
tree().split(int)
Coded('a', [KeyError(1), OSError(2)]).split(KeyError)
group = tree(); group.add_note('n'); group.__cause__ = OSError()
group.subgroup(KeyError).__notes__, group.subgroup(KeyError).__cause__
group.message = 'b'
ExceptionGroup[int], isinstance(group, Exception)
""")


def handle(error, classes, action):
    try:
        try:
            raise error
        except* classes as part:
            print("caught", repr(part))
            if action == "again":
                raise
            if action == "new":
                raise OSError("new")
        except* TypeError as part:
            print("second", repr(part))
    except BaseException as escaped:
        print("escaped", repr(escaped))


for action in "swallow", "again", "new":
    for error in tree(), ValueError(5), OSError(6), ExceptionGroup("one", [ValueError(7)]):
        handle(error, ValueError, action)
handle(tree(), (KeyError, ValueError), "swallow")
handle(tree(), ExceptionGroup, "swallow")
handle(tree(), 1, "swallow")
