# options: -O
"""-O drops assertions without evaluating them."""
assert print("never"), print("never")
print(__debug__, "on" if __debug__ else "off")
try:
    exec(compile("assert 0, 'kept'", "text", "exec", optimize=0))
except AssertionError as error:
    print(error)
