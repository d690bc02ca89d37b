"""Dates and times. The types are written in C, and their rarer methods are added to them here."""

import time as _time
from _datetime import date, datetime, extend as _extend, time, timedelta, timezone, tzinfo

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

__all__ = ["MAXYEAR", "MINYEAR", "UTC", "date", "datetime", "time", "timedelta", "timezone",
           "tzinfo"]

MINYEAR, MAXYEAR = 1, 9999
_TICK = timedelta(microseconds=1)


def _adds_to(*natives: type) -> Callable[[type], None]:
    """A decorator that gives the methods of a class to built-in types."""
    def add(body: type) -> None:
        for native in natives:
            _extend(native, {name: member for name, member in vars(body).items()
                             if callable(member) or isinstance(member, classmethod)})
    return add


def _struct_time(moment: Any, is_dst: int) -> _time.struct_time:
    clock = [getattr(moment, field, 0) for field in ("hour", "minute", "second")]
    day_of_year = moment.toordinal() - date(moment.year, 1, 1).toordinal() + 1
    return _time.struct_time((moment.year, moment.month, moment.day, *clock, moment.weekday(),
                              day_of_year, is_dst))


def _rebuild(cls: Any, arguments: tuple, keywords: dict[str, int]) -> Any:
    native = next(base for base in cls.__mro__ if base in (datetime, date, time, timedelta))
    return native.__new__(cls, *arguments, **keywords)


@_adds_to(timedelta, date, time)
class _Value:
    def __reduce__(self: Any) -> tuple:
        names = ("days", "seconds", "microseconds") if isinstance(self, timedelta) \
            else ("year", "month", "day") * isinstance(self, date) \
            + ("hour", "minute", "second", "microsecond", "tzinfo") * hasattr(self, "fold")
        arguments = tuple(getattr(self, name) for name in names)
        keywords = {"fold": 1} if getattr(self, "fold", 0) else {}
        return _rebuild, (type(self), arguments, keywords), self.__getstate__()


@_adds_to(date, time)
class _Moment:
    @classmethod
    def strptime(cls: Any, string: str, format: str, /) -> Any:
        from ._parse import parse
        fields = parse(string, format)
        return cls(*fields if issubclass(cls, datetime) else
                   fields[:3] if issubclass(cls, date) else fields[3:])


@_adds_to(date)
class _Date:
    def timetuple(self: Any) -> _time.struct_time:
        dst = self.dst() if isinstance(self, datetime) else None
        return _struct_time(self, -1 if dst is None else int(bool(dst)))

    def ctime(self: Any) -> str:
        return date.strftime(self, "%a %b %e %H:%M:%S %Y")


def _deprecated(old: str, new: str) -> None:
    from warnings import warn
    warn(f"datetime.datetime.{old}() is deprecated and scheduled for removal in a future version. "
         f"Use timezone-aware objects to represent datetimes in UTC: datetime.datetime.{new}.",
         DeprecationWarning, 3)


@_adds_to(datetime)
class _Datetime:
    @classmethod
    def utcnow(cls: Any) -> Any:
        _deprecated("utcnow", "now(datetime.UTC)")
        return cls.now(UTC).replace(tzinfo=None)

    @classmethod
    def utcfromtimestamp(cls: Any, timestamp: float, /) -> Any:
        _deprecated("utcfromtimestamp", "fromtimestamp(timestamp, datetime.UTC)")
        return cls.fromtimestamp(timestamp, UTC).replace(tzinfo=None)

    def utctimetuple(self: Any) -> _time.struct_time:
        return _struct_time(self - (self.utcoffset() or timedelta()), 0)


def _check_fromutc(zone: Any, moment: Any) -> None:
    if not isinstance(moment, datetime):
        raise TypeError("fromutc: argument must be a datetime")
    if moment.tzinfo is not zone:
        raise ValueError("fromutc: dt.tzinfo is not self")


def _abstract(name: str) -> Callable:
    def refuse(self: Any, dt: Any, /) -> None:
        raise NotImplementedError(f"a tzinfo subclass must implement {name}()")
    return refuse


@_adds_to(tzinfo)
class _Zone:
    utcoffset, dst, tzname = map(_abstract, ("utcoffset", "dst", "tzname"))

    def fromutc(self: Any, dt: Any, /) -> Any:
        _check_fromutc(self, dt)
        offset, dst = dt.utcoffset(), dt.dst()
        if offset is not None and dst is not None:
            standard = dt + (offset - dst)
            if (dst := standard.dst()) is not None:
                return standard + dst
        raise ValueError("fromutc: non-None utcoffset() and dst() results required")

    def __reduce__(self: Any) -> tuple:
        return type(self), getattr(self, "__getinitargs__", tuple)(), self.__getstate__()


@_adds_to(timezone)
class _FixedZone:
    def fromutc(self: Any, dt: Any, /) -> Any:
        _check_fromutc(self, dt)
        return dt + self.utcoffset(dt)


UTC = timezone(timedelta())
_extend(timezone, dict(utc=UTC, min=timezone(timedelta(0, -86340)),
                       max=timezone(timedelta(0, 86340))))
_extend(timedelta, dict(min=timedelta(-999_999_999), max=timedelta(1_000_000_000, 0, -1),
                        resolution=_TICK))
_extend(date, dict(min=date(MINYEAR, 1, 1), max=date(MAXYEAR, 12, 31), resolution=timedelta(1)))
_extend(time, dict(min=time(), max=time(23, 59, 59, 999_999), resolution=_TICK))
_extend(datetime, dict(min=datetime(MINYEAR, 1, 1), max=datetime.combine(date.max, time.max),
                       resolution=_TICK))
