# Each function has its own pool of constants, so m() and n() hold two 1000s.
# Their 1 is the same small int. From CPython 3.8 a whole script shares one pool.
def m():
    return [1, 1000]


def n():
    return [1, 1000]


print("m and n share 1:", m()[0] is n()[0])
print("m and n share 1000:", m()[1] is n()[1])
print("two calls of m share it:", m()[1] is m()[1])
