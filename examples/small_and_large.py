# Each int from -5 to 256 exists once. A larger constant is shared only within
# one unit of code: a whole script, but just one input at the prompt.
a = 1
b = 1
print("1 is 1:", a is b)
a = 1000
b = 1000
print("1000 == 1000:", a == b)
print("1000 is 1000:", a is b)
