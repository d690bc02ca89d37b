"""Building a Huffman code, then encoding and decoding with it."""
import sys
import heapq
from collections import Counter

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1


class Tree:
    def __init__(self, weight, letter=None, left=None, right=None):
        self.weight, self.letter, self.left, self.right = weight, letter, left, right

    def __lt__(self, other):
        return self.weight < other.weight


def build(text):
    heap = [Tree(count, letter) for letter, count in Counter(text).items()]
    heapq.heapify(heap)
    while len(heap) > 1:
        a, b = heapq.heappop(heap), heapq.heappop(heap)
        heapq.heappush(heap, Tree(a.weight + b.weight, left=a, right=b))
    return heap[0]


def codes(tree, prefix=""):
    if tree.letter is not None:
        return {tree.letter: prefix}
    return {**codes(tree.left, prefix + "0"), **codes(tree.right, prefix + "1")}


def decode(bits, root):
    letters, node = [], root
    for bit in bits:
        node = node.left if bit == "0" else node.right
        if node.letter is not None:
            letters.append(node.letter)
            node = root
    return "".join(letters)


for round_number in range(250 * SCALE):
    text = "".join(chr(32 + (n * n + round_number) % 91 * (n % 3) // 2) for n in range(3000))
    root = build(text)
    table = codes(root)
    bits = "".join(table[letter] for letter in text)
    assert decode(bits, root) == text
print(len(bits))
