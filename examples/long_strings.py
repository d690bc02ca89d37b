# "a" * 4096 is folded into a constant, which is interned and never dies.
# One character more and the string is built afresh each time.
import sys

a = "a" * 4096
b = "a" * 4096
print("4096:", a is b, sys.getrefcount(a))
a = "a" * 4097
b = "a" * 4097
print("4097:", a is b, sys.getrefcount(a))
