"""Parse a web server's log with re."""
import re
import sys
from collections import Counter

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1
ENTRY = re.compile(r'(?P<host>\d+(?:\.\d+){3}) - (\w+) \[(.*?)\] "(GET|POST) (\S+)" (\d{3}) (\d+)')
log = [f'10.0.{n % 9}.{n % 251} - user{n % 40} [{n % 28 + 1}/Mar/2024:12:{n % 60:02}] '
       f'"{"POST" if n % 5 == 0 else "GET"} /shop/item_{n % 300}?page={n % 4}" '
       f'{404 if n % 13 == 0 else 200} {n * 37 % 9000}' for n in range(5000)]

hosts, size = Counter(), 0
for _ in range(20 * SCALE):
    for line in log:
        entry = ENTRY.match(line)
        if entry and entry.group(6) == "200":
            hosts[entry["host"]] += 1
            size += int(entry.group(7)) + len(re.split(r"[/?=]", entry.group(5)))
    text = "\n".join(log)
    size += len(re.findall(r"\b[a-z]+_\d+", text))
    size += len(re.sub(r"user(\d+)", lambda found: "u" + found.group(1).zfill(4), text))
print(size, hosts.most_common(2))
