"""Module-level code on globals, as in a first course."""
import sys

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1

primes = []
number = 2
while len(primes) < 12000 * SCALE:
    is_prime = True
    for p in primes:
        if p * p > number:
            break
        if number % p == 0:
            is_prime = False
            break
    if is_prime:
        primes.append(number)
    number = number + 1
print("Largest prime:", primes[-1])

fizz = 0
digit_total = 0
for i in range(1, 400000 * SCALE):
    if i % 3 == 0 or i % 5 == 0:
        fizz += 1
    n = i
    while n > 0:
        digit_total += n % 10
        n = n // 10
print("Fizz or buzz:", fizz, "digits:", digit_total)
