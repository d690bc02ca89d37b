"""Count the words of a text, with a dict and with Counter."""
import random
import sys
from collections import Counter

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1
random.seed(1)
SYLLABLES = "ka lo mi ne su ta ri on el ad ing er".split()
vocabulary = ["".join(random.choices(SYLLABLES, k=random.randint(1, 4))) for _ in range(5000)]
lines = [" ".join(random.choices(vocabulary, k=11)).capitalize() + random.choice(".,!?")
         for _ in range(3000)]


def count_words(text):
    counts = {}
    for line in text.splitlines():
        for word in line.lower().split():
            word = word.strip(".,!?")
            counts[word] = counts.get(word, 0) + 1
    return counts


text = "\n".join(lines * SCALE)
for _ in range(70):
    counts = count_words(text)
print(sorted(counts.items(), key=lambda item: (-item[1], item[0]))[:5])
print(Counter(text.split()).most_common(3), Counter(text).most_common(3))
