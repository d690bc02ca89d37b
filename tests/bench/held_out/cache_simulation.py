"""A least-recently-used cache and an event queue, driven by generators."""
import sys
from collections import OrderedDict, deque
from typing import NamedTuple

SCALE = int(sys.argv[1]) if len(sys.argv) > 1 else 1


class Request(NamedTuple):
    time: int
    page: str


class Cache:
    def __init__(self, capacity):
        self.capacity, self.pages = capacity, OrderedDict()

    def fetch(self, page):
        try:
            self.pages.move_to_end(page)
            return True
        except KeyError:
            self.pages[page] = page.upper()
            if len(self.pages) > self.capacity:
                self.pages.popitem(last=False)
            return False


def requests(count):
    state = 1
    for time in range(count):
        state = state * 48271 % 2147483647
        yield Request(time, f"/page/{state % 30 * (state % 7)}")


def hit_rates(stream, cache, window=100):
    recent = deque(maxlen=window)
    for request in stream:
        recent.append(cache.fetch(request.page))
        if request.time % window == window - 1:
            yield sum(recent) / window


for capacity in (20, 50, 80):
    rates = list(hit_rates(requests(200000 * SCALE), Cache(capacity)))
    print(capacity, f"{sum(rates) / len(rates):.1%}")
