"""Many objects alive at once: a search tree and a trie."""
import sys

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1


class Node:
    def __init__(self, key):
        self.key = key
        self.left = self.right = None


def insert(node, key):
    if node is None:
        return Node(key)
    if key < node.key:
        node.left = insert(node.left, key)
    else:
        node.right = insert(node.right, key)
    return node


def height(node):
    return 1 + max(height(node.left), height(node.right)) if node else 0


def main():
    root, trie, key = None, {}, 1
    for _ in range(140000 * SCALE):
        key = key * 48271 % 2147483647
        root = insert(root, key)
        level = trie
        for digit in str(key)[:7]:
            level = level.setdefault(digit, {})
    print(height(root), sorted(trie["1"]["2"]))


main()
