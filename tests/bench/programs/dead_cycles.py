"""Short-lived structures with back references, which only the collector can free."""
import sys

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1


class Element:
    def __init__(self, tag, parent=None):
        self.tag, self.parent, self.children = tag, parent, []
        if parent is not None:
            parent.children.append(self)

    def depth(self):
        return 0 if self.parent is None else 1 + self.parent.depth()


def page():
    body = Element("body")
    for _ in range(5):
        section = Element("section", body)
        for _ in range(4):
            last = Element("p", section)
    return last


print(sum(page().depth() for _ in range(70000 * SCALE)))
