"""Training a word-pair model on text, and sampling from it."""
import sys
from collections import defaultdict
from random import Random

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1
WORDS = "the a cat dog sat ran on under mat tree quickly and then slept, woke. barked!".split()


def train(text):
    model = defaultdict(list)
    words = [word.strip(",.!").lower() for word in text.split()]
    for first, second, third in zip(words, words[1:], words[2:]):
        model[first, second].append(third)
    return model


def babble(model, chance, length):
    state = chance.choice(sorted(model))
    out = list(state)
    while len(out) < length and model[state]:
        out.append(chance.choice(model[state]))
        state = (state[1], out[-1])
    return " ".join(out).capitalize() + "."


chance = Random(5)
corpus = " ".join(chance.choices(WORDS, k=30000))
for _ in range(30 * SCALE):
    story = babble(train(corpus), chance, 15000)
print(len(story), story[:60])
