"""A first-course script: loops over lists and dicts at the top level, and printing."""
import sys

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1

names = []
marks = {}
for i in range(30000 * SCALE):
    name = "pupil" + str(i)
    names.append(name)
    marks[name] = []
    for test in range(10):
        marks[name].append((i * 31 + test * test * 7) % 101)

passed = 0
for name in names:
    total = 0
    lowest = 100
    for mark in marks[name]:
        total = total + mark
        if mark < lowest:
            lowest = mark
    average = (total - lowest) / (len(marks[name]) - 1)
    if average >= 60:
        grade = "good"
    elif average >= 50:
        grade = "pass"
    else:
        grade = "fail"
    if grade != "fail":
        passed += 1
    print(name.capitalize(), round(average, 1), grade, "*" * int(average / 10))
print("Passed:", passed, "of", len(names))
