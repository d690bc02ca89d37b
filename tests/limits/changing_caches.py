"""A hot loop notices when classes, globals and built-ins change under it."""
import builtins


class Base:
    size = 1

    def name(self):
        return "base"


class Other:
    size = 5

    def name(self):
        return "other"


class Derived(Base):
    pass


def look(item):
    for _ in range(50):
        seen = item.name(), item.size, len("ab"), scale
    return seen


item, scale = Derived(), 1
for change in ("pass", "Base.name = lambda self: 'new'", "item.size = 2", "Derived.size = 3",
               "del item.size", "Derived.size = property(lambda self: 4)", "del Derived.size",
               "item.name = lambda: 'own'", "item.__dict__ = {}", "Derived.__bases__ = (Other,)",
               "item.__class__ = Base", "len = lambda text: 'global'", "del len",
               "builtins.len = lambda text: 'built-in'", "globals()['scale'] = 2",
               "globals().update(dict.fromkeys(map(str, range(500))), scale=3)",
               "Base.name.__code__ = Other.name.__code__",
               "Base.__getattribute__ = lambda self, name: str"):
    exec(change)
    print(change, look(item))
print(builtins.len(""))
