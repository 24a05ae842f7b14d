"""Keeps a process small: what it loads, when it collects, and what it hands back."""

import gc
import os
import sys

LARGE_BYTES = 2**19  # smaller blocks are reused: fresh pages would slow every answer by a tenth
# Or the allocators would keep, for each thread, as much as its largest picture took.
ALLOCATORS = {
    "MALLOC_ARENA_MAX": "1",  # glibc's, for Python and Pillow
    "MALLOC_MMAP_THRESHOLD_": str(LARGE_BYTES),
    "_RJEM_MALLOC_CONF": f"oversize_threshold:{LARGE_BYTES}",  # Granian's jemalloc
}


def give_memory_back() -> None:
    """For the processes that this one starts."""
    os.environ.update({**ALLOCATORS, **os.environ})


def leave_out_unused_libraries() -> None:
    """DRF, huey and httpx import these wherever they are installed, which costs 20 MB."""
    is_used = {"psycopg": os.environ.get("DATABASE_URL"), "redis": os.environ.get("REDIS_URL")}
    for name in ("psycopg", "pygments", "redis", "requests", "rich"):
        if not is_used.get(name):
            sys.modules.setdefault(name, None)  # type: ignore[arg-type]


def collect_less_often() -> None:
    """Imports and catalogues are millions of objects that stay, and each collection walks them."""
    gc.set_threshold(50_000)


def exempt_the_loaded_code() -> None:
    """It stays for good. Call this before any catalogue is loaded, since those are replaced."""
    gc.collect()
    gc.freeze()


def collect_often() -> None:
    """For a process that lives on: only a full collection frees the pools that its caches drop."""
    gc.set_threshold(2_000, 5, 3)
