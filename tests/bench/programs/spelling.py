"""Correcting misspelt words by trying every edit."""
import sys
from string import ascii_lowercase

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1
known = {"".join(ascii_lowercase[(n * k + n // 26 + k * k) % 26] for k in range(4 + n % 5)): n
         for n in range(5000)}


def edits(word):
    splits = [(word[:i], word[i:]) for i in range(len(word) + 1)]
    deletes = [left + right[1:] for left, right in splits if right]
    swaps = [left + right[1] + right[0] + right[2:] for left, right in splits if len(right) > 1]
    changes = [left + c + right[1:] for left, right in splits if right for c in ascii_lowercase]
    inserts = [left + c + right for left, right in splits for c in ascii_lowercase]
    return set(deletes + swaps + changes + inserts)


def correct(word):
    candidates = [word] if word in known else [e for e in edits(word) if e in known]
    return max(candidates, key=known.get, default=word)


mended = 0
for _ in range(4 * SCALE):
    for word in known:
        mended += correct(word[:2] + "q" + word[3:]) == word
print(mended)
