"""Pictures on disk. Each is named after its content, so a browser may keep it for good."""

from pathlib import Path

from django.conf import settings

THUMBNAIL_SIZE = (300, 420)
THUMBNAIL_BYTES = 17_000  # a wide screen loads 35 at first, which this keeps under 0.6 MB
SIZES = ("thumbnail", "full")


def thumbnail_url(name: str) -> str:
    return f"/art/thumbnail/{name}.webp"


def full_url(name: str) -> str:
    return f"/art/full/{name}.webp"


def path_of(name: str, size: str = "full") -> Path:
    return Path(settings.MEDIA_ROOT) / "cards" / size / f"{name}.webp"


def is_stored(name: str) -> bool:
    return bool(name) and all(path_of(name, size).exists() for size in SIZES)
