import copy
import os
import random
import time as clock
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo  # noqa: F401


class Summer(tzinfo):
    def utcoffset(self, moment):
        return timedelta(hours=1) + self.dst(moment)

    def dst(self, moment):
        return timedelta(hours=moment is not None and 3 < moment.month < 10 and not moment.fold)

    def tzname(self, moment):
        return "S"

    def __repr__(self):
        return "Summer()"


class Wrong(tzinfo):
    def utcoffset(self, moment):
        return moment and timedelta(2) or 1

    tzname = utcoffset


class Birthday(datetime):
    pass


os.environ["TZ"] = "EST5EDT,M3.2.0,M11.1.0"
clock.tzset()
day, span = date(2024, 2, 29), timedelta(1, 2, 3)
india = timezone(timedelta(hours=5, minutes=30))
naive, aware = datetime(2024, 7, 1, 13, 5, 9, 120), datetime(2024, 7, 1, 13, tzinfo=india)
CASES = """timedelta(); -span; +span; abs(-span); str(-span); str(span * 2); bool(span)
    timedelta(weeks=1.5, hours=-1, milliseconds=0.0025); timedelta(microseconds=2.5); span * 0.5
    3 * span; span / 7; span / -0.3; span // 7; span / timedelta(hours=1); span % timedelta(0, 7)
    divmod(span, timedelta(hours=5)); span - span * 2; span.total_seconds(); span / 0; span * "a"
    timedelta.max // timedelta.resolution; timedelta.max / 3; timedelta.max + span; span < 1
    timedelta("1"); timedelta(10 ** 30); span.days, span.seconds, span.microseconds; hash(span)
    span * 2 ** 40; sorted([span, -span]); 1 / span; span + 1; span - 1; span // 1.5
    day + span; span + day; day - span; day - date.min; date.max + span; day + 1; 1 - day; day - 1
    date(2023, 2, 29); date(0, 1, 1); date(1, 13, 1); date(1); date(1.0, 1, 1); day.replace(day=1)
    day.weekday(), day.isoweekday(), day.toordinal(), day.isocalendar(), day.ctime(), str(day)
    date.fromordinal(738000); date.fromordinal(0); date.fromordinal(3652060); day.timetuple()
    date.fromisocalendar(2020, 53, 7); date.fromisocalendar(2021, 53, 1); day == naive; day < naive
    date.fromisocalendar(2020, 1, 8); date.fromisocalendar(0, 1, 1); date.fromtimestamp(0)
    time(); time(1, 2, 3, 4, UTC, fold=1); time(24); time(fold=2); time(tzinfo=1); str(time(1))
    time(12, tzinfo=india) < time(7, tzinfo=UTC); time(1) < time(1, tzinfo=UTC); time.max
    time(1, 2).strftime("%Y %I:%M%p %z"); time(1, 2, 3, 4567).isoformat("milliseconds")
    naive; str(aware); naive.isoformat("_", "minutes"); naive.isoformat(timespec="x"); f"{naive}"
    naive.date(), aware.time(), aware.timetz(), aware.tzname(), aware.dst(), naive.utcoffset()
    naive.year, naive.month, naive.day, naive.hour, naive.minute, naive.second, naive.microsecond
    f"{aware:%a %b %-d %j %y %f %z %:z %Z %% é %}"; date(5, 1, 9).strftime("%Y %G %C %F %U")
    naive - aware; naive < aware; naive == aware; aware - aware.astimezone(UTC); aware.timestamp()
    aware == aware.astimezone(UTC); len({aware, aware.astimezone(UTC), naive}); naive.timestamp()
    aware.astimezone(); naive.astimezone(india); aware.astimezone(Summer()); aware.utctimetuple()
    naive.replace(tzinfo=Summer()) == naive.replace(hour=11, tzinfo=UTC); naive.replace(fold=1)
    hash(naive.replace(tzinfo=Summer(), fold=1)) == hash(naive.replace(tzinfo=Summer()))
    naive.replace(tzinfo=Wrong()).utcoffset(); time(tzinfo=Wrong()).utcoffset(); tzinfo().dst(None)
    time(tzinfo=Wrong()).tzname(); datetime.combine(day, time(1), UTC); datetime.combine(day, 1)
    datetime.combine(1, 1); datetime.fromtimestamp(1730613600.5); datetime.fromtimestamp(-1.5, UTC)
    datetime.fromtimestamp(1e12); datetime.fromtimestamp(1e30); datetime.fromtimestamp(float("nan"))
    [datetime(2024, 3, 10, 2, 30, fold=fold).timestamp() for fold in (0, 1)]
    [datetime(2024, 11, 3, 1, 30, fold=fold).timestamp() for fold in (0, 1)]
    abs(datetime.now() - datetime.today()) < span; datetime.now(UTC).tzinfo; date.today() > day
    india; str(india); timezone(timedelta(0)); timezone(span); timezone(-timedelta(0, 1), "N")
    india == UTC, india == 1, {india: 1}[copy.copy(india)], india.utcoffset(None); india.dst(1)
    india.fromutc(aware); timezone(1); aware.astimezone(india) is aware; str(timezone(span / 9, ""))
    Birthday(2000, 1, 1) + span; Birthday(2000, 1, 1).replace(fold=1); str(Birthday(2000, 1, 1))
    copy.deepcopy([span, day, aware, time(1, fold=1)]); copy.replace(day, year=2028)
    date.fromisoformat("20240229"); date.fromisoformat("2024-W09-4"); date.fromisoformat("2024-2-9")
    date.fromisoformat("2024W60"); time.fromisoformat("T0102"); time.fromisoformat("01:02:03,5Z")
    datetime.fromisoformat("2024-02-29 01:02:03.1234567-05:30"); time.fromisoformat("24:00")
    datetime.fromisoformat("2024-02-29T24:00"); datetime.fromisoformat("2024-02-29T24:01")
    datetime.strptime("5 march 69 12:07am", "%d %B %y %I:%M%p"); date.strptime("2024 60", "%Y %j")
    datetime.strptime("2024-01-02 03:04:05.6 +0530", "%F %T.%f %z"); time.strptime("7", "%H")
    date.strptime("2024 10 Tue", "%Y %U %a"); date.strptime("2020 53 7", "%G %V %u")
    date.strptime("2024-13", "%Y-%m"); date.strptime("20245", "%Y"); date.strptime("1", "%q")"""
for source in CASES.replace("\n", ";").split(";"):
    try:
        print(source.strip(), "->", repr(eval(source)))
    except Exception as error:
        print(source.strip(), "->", type(error).__name__, error)

random.seed(2)
for _ in range(2000):
    moment = datetime.min + (datetime.max - datetime.min) * random.random()
    assert datetime.fromisoformat(moment.isoformat()) == moment == copy.copy(moment)
    assert date.fromisocalendar(*moment.isocalendar()) == moment.date()
    assert date(moment.year, moment.month, moment.day).toordinal() == moment.toordinal()
print(moment)
