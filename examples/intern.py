# A constant with non-ASCII text is not interned, so only a pool can share it.
# sys.intern() gives the one copy of any string.
import sys

a = "naïve café"
b = "naïve café"
print("as written:", a is b)
a = sys.intern("naïve café")
b = sys.intern("naïve café")
print("interned:", a is b, sys.getrefcount(a))
