"""Keeps a catalogue's pool and search tables on disk, so that a new process need not build them.

The files are only a cache, of one version for each game: any may be deleted, or fail to be written.
"""

import shutil
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast
from weakref import WeakKeyDictionary

import msgspec
from django.conf import settings

from longbox.runtime.scratch import write_whole
from rules.core.cards import Card, CardSet, Pool
from rules.core.game import Game

T = TypeVar("T")

POOL = "pool"

_folders: WeakKeyDictionary[Pool, Path] = WeakKeyDictionary()


def read_pool(game: Game, version: str) -> Pool | None:
    folder = _folder(game, version)
    parts = _read(folder / POOL, tuple[list[Card], list[CardSet], dict[str, Any]])
    if parts is None:
        return None
    pool = Pool(*parts)
    _folders[pool] = folder
    return pool


def keep_pool(game: Game, version: str, pool: Pool) -> None:
    folder = _folders[pool] = _folder(game, version)
    _replace_older(folder)
    _write(folder / POOL, (pool.cards, list(pool.sets.values()), pool.tables))


def table(pool: Pool, name: str, kind: type[T], build: Callable[[], T]) -> T:
    """What `build` works out from a pool. Only a catalogue's pool has a place on disk."""
    if (folder := _folders.get(pool)) is None:
        return build()
    return _read_or_build(folder / name, kind, build)


def common_table(name: str, kind: type[T], build: Callable[[], T]) -> T:
    """One that depends on no game's cards."""
    folder = Path(settings.HOME, "prebuilt", "common", _code_version())
    _replace_older(folder)
    return _read_or_build(folder / name, kind, build)


def _read_or_build(path: Path, kind: type[T], build: Callable[[], T]) -> T:
    found = _read(path, kind)
    if found is None:
        _write(path, found := build())
    return cast(T, found)


def _replace_older(folder: Path) -> None:
    for older in set(folder.parent.glob("*")) - {folder}:
        shutil.rmtree(older, ignore_errors=True)
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)


def _folder(game: Game, version: str) -> Path:
    return Path(settings.HOME, "prebuilt", game.slug, f"{version}-{_code_version()}")


@cache
def _code_version() -> str:
    """Changes with the code that builds these files, as on an upgrade."""
    here = Path(__file__)
    sources = [here, here.with_name("loading.py"), *sorted(here.parent.glob("search/*.py"))]
    return f"{zlib.crc32(b''.join(path.read_bytes() for path in sources)):08x}"


def _read(path: Path, kind: Any) -> Any:
    with suppress(OSError, msgspec.DecodeError):
        return msgspec.msgpack.decode(path.read_bytes(), type=kind)


def _write(path: Path, value: object) -> None:
    with suppress(OSError, OverflowError):  # msgpack has no numbers past 64 bits
        write_whole(path, msgspec.msgpack.encode(value))
