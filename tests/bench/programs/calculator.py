"""Tokenize, parse and evaluate expressions, dispatching with isinstance."""
import sys

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1


class Operation:
    def __init__(self, symbol, left, right):
        self.symbol, self.left, self.right = symbol, left, right


class Parser:
    def __init__(self, text):
        self.tokens = text.replace("(", " ( ").replace(")", " ) ").split()
        self.position = 0

    def peek(self):
        return self.tokens[self.position] if self.position < len(self.tokens) else None

    def take(self):
        self.position += 1
        return self.tokens[self.position - 1]

    def expression(self):
        node = self.term()
        while self.peek() in ("+", "-"):
            node = Operation(self.take(), node, self.term())
        return node

    def term(self):
        node = self.atom()
        while self.peek() in ("*", "%"):
            node = Operation(self.take(), node, self.atom())
        return node

    def atom(self):
        token = self.take()
        if token == "(":
            node = self.expression()
            self.take()
            return node
        return int(token) if token.isdigit() else token


def evaluate(node, names):
    if isinstance(node, (int, float)):
        return node
    if isinstance(node, str):
        return names[node]
    left, right = evaluate(node.left, names), evaluate(node.right, names)
    if node.symbol == "+":
        return left + right
    elif node.symbol == "-":
        return left - right
    elif node.symbol == "*":
        return left * right
    return left % right


total = 0
for n in range(24000 * SCALE):
    tree = Parser(f"(x + {n}) * (y - 3) % 97 + x * (x + y * (2 + {n % 7})) - 11").expression()
    total += sum(evaluate(tree, {"x": x, "y": n}) for x in range(4))
print(total)
