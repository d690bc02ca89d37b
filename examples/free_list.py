# A dead int's slot goes to the front of the free list, so the next int takes it.
# Two different numbers can have the same id(), one after the other.
def reuse(n):
    first = n + 1
    address = id(first)
    del first
    second = n + 2
    return id(second) == address


print("same address:", reuse(5000))
