"""One process on one core, and what it uses."""

import os
import time
from contextlib import contextmanager

import psutil

_CORES = sorted(os.sched_getaffinity(0))


@contextmanager
def other_core():
    """A process started within gets one core to itself; afterwards this one keeps off it."""
    os.sched_setaffinity(0, _CORES[-1:])
    try:
        yield
    finally:
        os.sched_setaffinity(0, _CORES[:-1] or _CORES)


class Window:
    """The stretch of a run that is measured."""

    def __init__(self, pid):
        self._process = psutil.Process(pid)

    def __enter__(self):
        self.start, self._used = time.monotonic(), self._cpu_seconds()
        return self

    def __exit__(self, *_):
        self.end, self.cpu_seconds = time.monotonic(), self._cpu_seconds() - self._used
        self.megabytes = self._process.memory_info().rss / 1e6

    def __contains__(self, moment):
        return self.start <= moment < self.end

    def _cpu_seconds(self):
        return sum(self._process.cpu_times()[:2])
