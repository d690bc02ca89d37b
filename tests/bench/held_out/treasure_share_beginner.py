"""Class exercise: split a huge treasure number among pirates and rebuild it from remainders."""
import math
import random
import sys

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1
random.seed(17)

# Step 1: give each pirate a big number with no factor in common with the others
keys = []
product = 1
candidate = 10 ** 40
while len(keys) < 14:
    candidate = candidate + 1
    if math.gcd(candidate, product) == 1:
        keys.append(candidate)
        product = product * candidate
print("The product has", len(str(product)), "digits")

correct = 0
digit_total = 0
for chest in range(2600 * SCALE):
    # Step 2: each pirate only learns a remainder
    treasure = random.randrange(product)
    shares = []
    for key in keys:
        shares.append(treasure % key)

    # Step 3: the Chinese remainder theorem gives the treasure back
    answer = 0
    for i in range(len(keys)):
        others = product // keys[i]
        answer = answer + shares[i] * others * pow(others, -1, keys[i])
    answer = answer % product
    if answer == treasure:
        correct = correct + 1
    for digit in str(answer):
        digit_total = digit_total + int(digit)
    if chest % 200 == 0:
        print("Chest " + str(chest) + " starts with " + str(answer)[:30])

print("Rebuilt", correct, "treasures")
print("All their digits add up to", digit_total)
