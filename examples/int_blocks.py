# Ints live in blocks that are never given back. After `del`, the slots wait on
# the free list: no float can have them, and the next ints need no new memory.
def addresses(objects):
    return {hex(id(item)) for item in objects}


numbers = list(range(1000, 101000))
slots = addresses(numbers)
del numbers

floats = [n / 2 for n in range(100000)]
print("slots taken by floats:", len(slots & addresses(floats)))
numbers = list(range(500000, 600000))
print("reused by new ints:", f"{len(slots & addresses(numbers)) / len(slots):.0%}")
