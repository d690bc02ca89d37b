"""Clocks and the calendar. The zones are spelled out, so no database is needed."""
import os
import time
from _trial import trial

os.environ["TZ"] = "EST5EDT,M3.2.0,M11.1.0"
time.tzset()
before = time.monotonic()
time.sleep(0.01)
print(time.monotonic() - before >= 0.01, abs(time.time_ns() / 1e9 - time.time()) < 5)
for name in "time", "monotonic", "perf_counter", "process_time", "thread_time":
    print(name, type(getattr(time, name)()), type(getattr(time, name + "_ns")()))
trial(r"""
time.timezone, time.altzone, time.daylight, time.tzname
time.gmtime(0), time.gmtime(-0.5), time.gmtime().tm_year > 2000
t = time.localtime(1720000000.9)
t, t.tm_zone, t.tm_gmtoff, t[:3], len(t), time.mktime(t)
time.mktime((2024, 14, 1, 0, 0, 0, 0, 0, -1))
time.asctime(t), time.ctime(0), len(time.ctime()), len(time.asctime()), len(time.strftime('%Y'))
time.strftime('%Y-%m-%d %H:%M:%S %a %B %j %p %Z %z %% é\0%y', t), time.strftime('', t)
len(time.strftime('%A' * 200, t)), time.strftime('%m %d %j', (2000,) + (0,) * 8)
time.struct_time(range(9)), time.struct_time(range(9)).tm_zone
time.strptime('2024-02-29 13:05', '%Y-%m-%d %H:%M'), time.strptime('Thu Jan  1 00:00:00 1970')
time.strftime('%m', (2000, 13, 1, 0, 0, 0, 0, 1, 0))
time.strftime('%H', (2000, 1, 1, 24, 0, 0, 0, 1, 0))
time.strftime('%H', (1, 2))
time.asctime([1])
time.gmtime(1e200)
time.gmtime(float('nan'))
time.sleep(-1)
time.sleep('1')
""")
