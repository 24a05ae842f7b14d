"""Deletes the pictures that newer ones have replaced, and downloads that were cut short."""

import time

from cards.images.files import SIZES, path_of
from cards.models import Card, Printing

KEPT_FOR = 90 * 24 * 3600  # seconds, from the download


def forget_unused_pictures() -> None:
    used = {*Printing.objects.exclude(image="").values_list("image", flat=True)}
    for faces in Card.objects.values_list("face_images", flat=True):
        used.update(faces.values())
    for size in SIZES if used else ():  # an empty database may be waiting for a restore
        for file in path_of("any", size).parent.glob("*"):
            if file.stem not in used and file.stat().st_mtime < time.time() - KEPT_FOR:
                file.unlink(missing_ok=True)
