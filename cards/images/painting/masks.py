"""The masks that were made last, within one budget: a word's may be a thousand times a dot's."""

from collections.abc import Callable
from functools import partial
from threading import Lock
from typing import ParamSpec

from cachetools import LRUCache, cached
from cachetools.keys import hashkey
from PIL.Image import Image

P = ParamSpec("P")

BUDGET = 3 * 2**20  # bytes
OVERHEAD = 1000  # of any one mask

_kept: LRUCache[object, Image] = LRUCache(BUDGET, lambda mask: mask.width * mask.height + OVERHEAD)
_lock = Lock()


def remembered(make: Callable[P, Image]) -> Callable[P, Image]:
    return cached(_kept, partial(hashkey, make), _lock)(make)
