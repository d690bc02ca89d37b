"""A beginner's exercises, all at the top level of the file."""
import sys

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1

count = 0
for number in range(1, 150000 * SCALE):
    total = 0
    rest = number
    while rest > 0:
        digit = rest % 10
        total += digit ** 3
        rest //= 10
    if total == number:
        count += 1
print("Armstrong numbers:", count)

lines = []
for number in range(1, 300000 * SCALE):
    if number % 15 == 0:
        lines.append("FizzBuzz")
    elif number % 3 == 0:
        lines.append("Fizz")
    elif number % 5 == 0:
        lines.append("Buzz")
    else:
        lines.append(str(number))

vowels = 0
for line in lines:
    for letter in line.lower():
        if letter in "aeiou":
            vowels = vowels + 1
print("Vowels: " + str(vowels))
