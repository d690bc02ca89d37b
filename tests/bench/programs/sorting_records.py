"""Sort and group records by several keys."""
import random
import sys
from itertools import groupby
from operator import itemgetter

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1
random.seed(4)
CITIES = ["Oslo", "Lima", "Pune", "Kyiv", "Cork", "Nice", "Baku"]
people = [{"name": f"user{random.randrange(10 ** 6)}", "age": random.randint(18, 90),
           "city": random.choice(CITIES), "score": random.random()} for _ in range(40000 * SCALE)]

for _ in range(5):
    by_name = sorted(people, key=lambda person: person["name"].upper())
    by_score = sorted(people, key=itemgetter("score"), reverse=True)
    by_city = sorted(people, key=lambda person: (person["city"], -person["age"]))
    ages = sorted(person["age"] for person in people)
print(by_name[0]["name"], by_score[0]["name"], ages[len(ages) // 2])
for city, group in groupby(by_city, key=itemgetter("city")):
    print(city, max(group, key=itemgetter("score"))["name"])
