"""Play many football seasons and print the all-time league table."""
import random
import sys
from operator import itemgetter

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1
TEAMS = ["Málaga", "Köln", "Leeds", "Malmö", "Porto", "Lyon", "Genoa", "Łódź", "Gent", "Brno"]
NAME, WON, DRAWN, LOST, FOR, AGAINST, POINTS = range(7)


def goals(team):
    return len([shot for shot in range(6) if random.random() < 0.3 - team * 0.01])


def record(row, scored, conceded):
    row[FOR] += scored
    row[AGAINST] += conceded
    if scored > conceded:
        row[WON] += 1
    elif scored == conceded:
        row[DRAWN] += 1
    else:
        row[LOST] += 1
    row[POINTS] = 3 * row[WON] + row[DRAWN]


def standings(table):
    return sorted(table, key=lambda r: (-r[POINTS], r[AGAINST] - r[FOR], -r[FOR], r[NAME]))


random.seed(1966)
all_time = [[name] + [0] * 6 for name in TEAMS]
autumn_leaders_won = 0
for season in range(2200 * SCALE):
    table = [[name] + [0] * 6 for name in TEAMS]
    order = list(range(len(TEAMS)))
    leaders = []
    for week in range(18):
        for home, away in zip(order[:5], reversed(order[5:])):
            h, a = goals(home), goals(away)
            record(table[home], h, a)
            record(table[away], a, h)
        order.insert(1, order.pop())
        leaders.append(standings(table)[0][NAME])
    if leaders[8] == leaders[-1]:
        autumn_leaders_won += 1
    for total, row in zip(all_time, table):
        total[1:] = [x + y for x, y in zip(total[1:], row[1:])]

for row in [["Team", "W", "D", "L", "F", "A", "Pts"]] + standings(all_time):
    print(row[NAME].ljust(10) + "".join(str(cell).rjust(8) for cell in row[1:]))
print("Best defence:", min(all_time, key=itemgetter(AGAINST))[NAME])
print("Halfway leaders won the title", autumn_leaders_won, "times")
