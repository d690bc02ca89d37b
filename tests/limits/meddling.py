"""Code that runs in the middle of an operation may change whatever that operation is using.

CPython crashes on some of these, so the expected output is just that each container stays whole.
"""
import collections
import gc
import heapq  # noqa: F401
import io
import json  # noqa: F401
import weakref

target = None


def meddle():
    target.clear()
    return [object() for _ in range(10)]


class Meddler:
    def __eq__(self, other):
        return not meddle()

    def __lt__(self, other):
        return not meddle()

    def __hash__(self):
        return 1

    def __index__(self):
        return len(meddle()) // 10

    def __repr__(self):
        return str(len(meddle()))

    def __iter__(self):
        return iter(range(len(meddle())))

    def __bool__(self):
        return not meddle()


class Dying:
    def __del__(self):
        meddle()


def filled(kind, item):
    global target
    target = []
    items = [item() for _ in range(20)]
    if issubclass(kind, dict):
        return kind(dict.fromkeys(items[:1]) | dict(enumerate(items)))
    return kind(range(20) if kind is bytearray else items[:1] if kind is set else items)


actions = """m in t; t.index(m); t.count(m); t.remove(m); t == other; t < other; t.sort(); repr(t)
t[m]; t[m] = 1; del t[m]; t[m:]; t[:m] = m; t[::2] = m; del t[::m]; t.insert(m, 1); t.pop(m)
t * m; t *= m; t.extend(m); t.update(other); t.update(m); t.get(m); t.setdefault(m); t.add(m)
t | other; t & other; t ^ other; t - other; t -= other; t ^= other; t.append(m); t.rotate(m)
t.sort(key=lambda item: meddle() and 0); max(t); sorted(t); any(t); sum(t); print(*t, file=sink)
heapq.heapify(t); heapq.heappush(t, m); heapq.heappop(t); json.dumps(t, default=repr); t.clear()
del t[3:9]; t[0] = 1; t[2:5] = []; t.__init__(other); t.items() == other.items(); t.copy()
t.move_to_end(m); t.popitem(); t.pop(); t.find(m); list(map(repr, t)); '%r%r' % (t, t)"""
actions = [compile(text, text, "exec") for text in actions.replace("\n", "; ").split("; ")]
for kind in list, dict, set, bytearray, collections.deque, collections.OrderedDict:
    for item in Meddler, Dying:
        for action in actions:
            other, t, m, sink = filled(kind, item), filled(kind, item), Meddler(), io.StringIO()
            target = t
            try:
                exec(action)
            except (RuntimeError, LookupError, ValueError, TypeError, AttributeError, BufferError):
                pass
            assert len(list(t)) == len(t)
    print(kind.__name__, "is whole")


class Phoenix:
    def __del__(self):
        risen.append(self)


risen = []
bird = Phoenix()
bird.self, bird.data, watcher = bird, [1, 2], weakref.ref(bird, lambda ref: gc.collect())
del bird
gc.collect()
print(risen[0].self.data, watcher())
