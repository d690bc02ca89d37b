import collections
import copy
import queue
from collections import abc
from _lines import run

globals().update({name: getattr(collections, name) for name in collections.__all__})


class Upper(collections.UserDict):
    def __setitem__(self, key, value):
        super().__setitem__(key.upper(), value)

    def __missing__(self, key):
        return 0


class Bag(abc.MutableSet):
    def __init__(self, items=()):
        self.items = list(dict.fromkeys(items))

    def __contains__(self, item):
        return item in self.items

    def __iter__(self):
        return iter(self.items)

    def __len__(self):
        return len(self.items)

    def add(self, item):
        self.items += [item] * (item not in self)

    def discard(self, item):
        self.items = [kept for kept in self if kept != item]

    def __repr__(self):
        return f"Bag({self.items})"


class Row(abc.MutableSequence):
    def __init__(self, items):
        self.items = list(items)
        self.insert = self.items.insert

    def __getitem__(self, index):
        return self.items[index]

    def __setitem__(self, index, item):
        self.items[index] = item

    def __delitem__(self, index):
        del self.items[index]

    def __len__(self):
        return len(self.items)

    insert = None


def interfaces(value):
    return [name for name in sorted(abc.__all__)
            if name != "ByteString" and isinstance(value, getattr(abc, name))]


def drain(source):
    return [source.get() for _ in range(source.qsize())]


run("""
c = ChainMap({1: 2}, {1: 0, 3: 4}); c, c[1], c[3], c.get(9), 3 in c, len(c), list(c), dict(c)
c[9]
c[3] = 5; c, c.parents, c.new_child(), c.new_child({0: 0}, a=1), c.copy(), bool(ChainMap())
del c[3]; c.pop(1), c.pop(1, None), c ;; del c[3]; c ;; c.popitem() ;; c | {7: 8}, {1: 9, 7: 8} | c
c |= [(5, 6)]; c.popitem(), c.clear(), ChainMap.fromkeys("a", 1) ;; c[0] = c; c ;; c.clear()
u = Upper({"a": 1}, b=2); u.update(c=3); u.setdefault("d", 4); u, u["z"], u.get("z"), len(u), u.data
u.pop("A"), u.popitem(), u.copy(), copy.copy(u).data is u.data, u == {"B": 2, "C": 3}, u.keys()
u | {"e": 5}, {"e": 5} | u, Upper.fromkeys("x"), list(u.items()), 2 in u.values() ;; UserDict()[1]
u = UserList("ba"); u.append("c"); u += "d"; u.sort(reverse=True); u, u[0], type(u[1:]).__name__
u + [1], (1,) + u, u * 2, u == list("dcba"), u < UserList("e"), u.pop(), u.index("c"), len(u)
"c" in u
u[0] = 1; del u[1]; u.insert(0, 2); u.extend(u); u *= 2; u, u.copy(), u.count(2) ;; hash(u)
s = UserString("a b"); s, str(s), s.upper(), type(s.upper()).__name__, s.split(), s[0], len(s)
"a" in s
s + "c", "c" + s, s * 2, s == "a b", s < UserString("b"), hash(s) == hash("a b")
s.replace(UserString("a"), "x")
int(UserString(12)), float(UserString("1.5")), UserString("%d") % 5, s.startswith("a"), s.encode()
interfaces([]) ;; interfaces({}) ;; interfaces({}.keys()) ;; interfaces(b"") ;; interfaces(deque())
interfaces(x for x in "") ;; interfaces(()) ;; interfaces(len) ;; interfaces(range(1))
interfaces(frozenset())
?abc.Sized()
a, b = Bag("abc"), Bag("cd"); a & b, a | b, a - b, a ^ b, "az" - a, a <= b, a > Bag("a")
a == set("abc")
a |= "x"; a -= "a"; a ^= "by"; a &= "cxy"; a, a.pop(), a.isdisjoint("q"), a.clear(), a
a.remove(1)
r = Row("abc"); r.append("d"); r += "b"; r.reverse(); r.remove("c"); r.pop(), list(r)
list(reversed(r))
r.index("b", 1), r.count("b"), "d" in r, r.clear(), len(r) ;; ?r.index(1) ;; abc.Mapping[str, int]
q = queue.Queue(2); q.put(1); q.put_nowait(2); q.full(), q.empty() ;; q.put(3, timeout=0)
drain(q)
q.get_nowait() ;; q.task_done(); q.task_done(); q.join() ;; q.task_done() ;; q.get(timeout=-1)
q = queue.PriorityQueue(); [q.put(x) for x in (2, 3, 1)]; drain(q) ;; q.shutdown(); q.put(1)
q = queue.LifoQueue(); [q.put(x) for x in (2, 3, 1)]; drain(q) ;; queue.SimpleQueue().empty()
collections.missing ;; "Counter" in dir(collections)
""")
print(copy.copy(Upper(a=1)), queue.Queue[int])
