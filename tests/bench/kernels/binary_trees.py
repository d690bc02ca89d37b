"""Allocating, walking and freeing small objects."""
import sys

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1


class Node:
    def __init__(self, left, right):
        self.left = left
        self.right = right


def build(depth):
    if depth == 0:
        return Node(None, None)
    return Node(build(depth - 1), build(depth - 1))


def size(node):
    if node.left is None:
        return 1
    return 1 + size(node.left) + size(node.right)


print(sum(size(build(13)) for _ in range(140 * SCALE)))
