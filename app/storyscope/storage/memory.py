"""Mapping files into memory, and giving memory back between the steps of a large analysis."""

import ctypes
import mmap
import os
import sys
import threading
from pathlib import Path
from weakref import WeakSet

# A smaller story leaves too little behind to be worth the page faults of taking it up again.
_LARGE_STORY_ARTICLES = 25_000
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
# The most that glibc allows.
_REUSED_BYTES = 2**25
# Linux cuts longer advice short.
_ADVISED_BYTES = 2**20

_maps: WeakSet[mmap.mmap] = WeakSet()
_maps_lock = threading.Lock()


def map_file(path: Path) -> memoryview:
    with path.open("rb") as file:
        mapped = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    with _maps_lock:
        _maps.add(mapped)
    return memoryview(mapped)


def cache_file(path: Path) -> None:
    """Only advice: it takes no memory that a program needs, and no time if the file is cached."""
    if sys.platform == "linux":
        with path.open("rb") as file:
            for start in range(0, path.stat().st_size, _ADVISED_BYTES):
                os.posix_fadvise(file.fileno(), start, _ADVISED_BYTES, os.POSIX_FADV_WILLNEED)


def reuse_freed_memory() -> None:
    """glibc hands each freed array back to the system, and the next one pays for every page again."""
    if sys.platform == "linux" and (set_option := getattr(ctypes.CDLL(None), "mallopt", None)):
        set_option(_M_MMAP_THRESHOLD, _REUSED_BYTES)
        set_option(_M_TRIM_THRESHOLD, 2 * _REUSED_BYTES)


def release_memory(articles: int) -> None:
    """What one step has read or freed, the next may not need. The system still has the files cached."""
    if sys.platform == "linux" and articles >= _LARGE_STORY_ARTICLES:
        with _maps_lock:
            for mapped in _maps:
                mapped.madvise(mmap.MADV_DONTNEED)
        # glibc keeps freed memory that lies below anything still in use: gigabytes, after a large file.
        if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
            trim(0)
