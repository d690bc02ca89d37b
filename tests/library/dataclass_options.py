import copy
import inspect
from dataclasses import (KW_ONLY, InitVar, asdict, astuple, dataclass, field, fields, is_dataclass,
                         make_dataclass, replace)
from typing import ClassVar


def attempt(action):
    try:
        print(action())
    except (AttributeError, TypeError, ValueError) as error:
        print(type(error).__name__, error)


@dataclass(order=True)
class Item:
    count: ClassVar[int] = 0
    name: str
    price: float = 1.0
    tags: list[str] = field(default_factory=list, compare=False)
    scale: InitVar[int] = 1
    total: float = field(init=False, repr=False)
    _: KW_ONLY
    note: str = ""

    def __post_init__(self, scale):
        self.total = self.price * scale


item = Item("pen", 2, ["a"], 3, note="n")
print(item, item.total, item < Item("pot"), item == replace(item, scale=3), Item.__match_args__)
print(asdict(item), astuple(item), [entry.name for entry in fields(item)], is_dataclass(Item))
print(Item.__doc__, list(inspect.signature(Item).parameters), Item.__hash__)
item.tags.append(item)
print(item)


@dataclass(frozen=True, slots=True)
class Node:
    value: int
    next: Node | None = None  # noqa: F821

    def __str__(self):
        return "node " + super().__str__()


node = Node(1, Node(2))
print(fields(Node)[0].type)
print(node, {node: 1}[copy.deepcopy(node)], Node.__slots__, copy.replace(node, value=5))
Point = make_dataclass("Point", ["x", ("y", int, field(default=0))], frozen=True)
for action in (lambda: setattr(node, "value", 2), lambda: delattr(Point(1), "x"), Item,
               lambda: node < node, lambda: asdict(Item), lambda: replace(item, total=1),
               lambda: make_dataclass("Bad", [("a", list, [])]), lambda: Point(1),
               lambda: make_dataclass("Bad", [("a", int, 1), "b"]),
               lambda: make_dataclass("Bad", [], bases=(Point,))):
    attempt(action)
