# Each of the 256 latin-1 characters exists once, however it was made.
# Two characters, or one wider character, make an ordinary string.
import sys

a = chr(128)
b = "\x80"
print("chr(128):", a is b, sys.getrefcount(a))
a = chr(128) + "x"
b = chr(128) + "x"
print("two characters:", a is b, sys.getrefcount(a))
print("chr(256):", chr(256) is chr(256))
print("cached:", sum(chr(n) is chr(n) for n in range(1000)))
