"""A small Lisp: a tokenizer, a reader and a recursive evaluator."""
import sys
import operator

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1


class Scope(dict):
    def __init__(self, names=(), values=(), outer=None):
        super().__init__(zip(names, values))
        self.outer = outer

    def find(self, name):
        return self if name in self else self.outer.find(name)


def read(tokens):
    token = tokens.pop(0)
    if token == "(":
        items = []
        while tokens[0] != ")":
            items.append(read(tokens))
        tokens.pop(0)
        return items
    try:
        return int(token)
    except ValueError:
        return token


def evaluate(form, scope):
    if isinstance(form, str):
        return scope.find(form)[form]
    if not isinstance(form, list):
        return form
    head, *rest = form
    if head == "if":
        test, then, otherwise = rest
        return evaluate(then if evaluate(test, scope) else otherwise, scope)
    if head == "define":
        scope[rest[0]] = evaluate(rest[1], scope)
        return None
    if head == "lambda":
        return lambda *values: evaluate(rest[1], Scope(rest[0], values, scope))
    return evaluate(head, scope)(*[evaluate(item, scope) for item in rest])


def run(source, scope):
    return evaluate(read(source.replace("(", " ( ").replace(")", " ) ").split()), scope)


top = Scope("+-<", (operator.add, operator.sub, operator.lt))
run("(define fib (lambda (n) (if (< n 2) n (+ (fib (- n 1)) (fib (- n 2))))))", top)
for _ in range(8 * SCALE):
    answer = run("(fib 20)", top)
print(answer)
