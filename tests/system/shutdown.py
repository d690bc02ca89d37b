"""The order of things at exit: exit functions, dead cycles, and then outwards from the globals."""
import atexit
import sys


class Node:
    def __init__(self, name, child=None):
        self.name, self.child = name, child

    def __del__(self):
        print(self.name, label, sys.is_finalizing())


def suspended():
    try:
        yield
    finally:
        print("generator closed")


label = "still here"
parent = Node("parent", Node("child", Node("grandchild")))
listed = [Node("first"), Node("second")]
generator = suspended()
next(generator)
last = Node("last")
loop = Node("loop")
loop.child = loop
del loop
atexit.register(print, "exit function")
