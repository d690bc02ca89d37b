"""Ranking five-card hands, with enums, named tuples and counting."""
import sys
import random
from collections import Counter, namedtuple
from enum import Enum

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1
Suit = Enum("Suit", "CLUBS DIAMONDS HEARTS SPADES")
Card = namedtuple("Card", "rank suit")


def category(hand):
    ranks = sorted((card.rank for card in hand), reverse=True)
    shape = sorted(Counter(ranks).values(), reverse=True)
    is_flush = len({card.suit for card in hand}) == 1
    is_straight = shape[0] == 1 and ranks[0] - ranks[-1] == 4
    if is_flush:
        return "straight flush" if is_straight else "flush"
    if is_straight:
        return "straight"
    if shape[0] >= 3:
        return "four" if shape[0] == 4 else "full house" if shape[1] == 2 else "three"
    return "two pairs" if shape[:2] == [2, 2] else "pair" if shape[0] == 2 else "high card"


random.seed(11)
deck = [Card(rank, suit) for suit in Suit for rank in range(2, 15)]
tally = Counter()
for _ in range(14000 * SCALE):
    random.shuffle(deck)
    for start in range(0, 50, 5):
        tally[category(deck[start:start + 5])] += 1
for name, count in tally.most_common():
    print(f"{name:<15}{count / tally.total():8.3%}")
