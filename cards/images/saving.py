"""Turns a downloaded picture into the two that are kept."""

from hashlib import blake2b
from io import BytesIO
from pathlib import Path

from PIL import Image

from cards.images.files import THUMBNAIL_BYTES, THUMBNAIL_SIZE, path_of
from longbox.runtime.scratch import write_whole
from longbox.web.language import bilingual
from rules.core.wording import Refusal

FULL_SIZE = (744, 1040)  # enough to print at 300 dpi
QUALITIES = (80, 65, 50, 38, 26, 15)
MAX_PIXELS = 40_000_000


def save_picture(content: bytes) -> str:
    """Store a picture in both sizes, and return its name."""
    name = blake2b(content, digest_size=10).hexdigest()
    picture = _opened(content)
    picture.thumbnail(FULL_SIZE)
    _write(path_of(name), _webp(picture, QUALITIES[0]))
    if picture.width > picture.height:
        picture = picture.transpose(Image.Transpose.ROTATE_90)  # every tile stands upright
    picture.thumbnail(THUMBNAIL_SIZE)
    for quality in QUALITIES:
        if len(thumbnail := _webp(picture, quality)) <= THUMBNAIL_BYTES:
            break
    _write(path_of(name, "thumbnail"), thumbnail)
    return name


def _opened(content: bytes) -> Image.Image:
    try:
        file = Image.open(BytesIO(content), formats=("PNG", "JPEG", "WEBP"))
        if file.width * file.height > MAX_PIXELS:
            raise Image.DecompressionBombError
        picture = file.convert("RGBA")
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError) as error:
        raise Refusal(bilingual("It is not a picture that can be used.")) from error
    return picture.crop(picture.getbbox())  # some come with a transparent margin


def _webp(picture: Image.Image, quality: int) -> bytes:
    file = BytesIO()
    picture.save(file, "WEBP", quality=quality)
    return file.getvalue()


def _write(path: Path, content: bytes) -> None:
    """Whole or not at all, since a file that exists is never fetched again."""
    path.parent.mkdir(parents=True, exist_ok=True)
    write_whole(path, content)
