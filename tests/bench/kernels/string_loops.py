"""Indexing and comparing the characters of a string."""
import sys

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1


def palindromes(text):
    found = 0
    for centre in range(len(text)):
        left = right = centre
        while left >= 0 and right < len(text) and text[left] == text[right]:
            found += 1
            left -= 1
            right += 1
    return found


print(palindromes("abacabadabacaba racecar level noon " * 66000 * SCALE))
