import os

from cards.images.expiry import forget_unused_pictures
from cards.images.files import SIZES, is_stored, path_of
from cards.models import Card, Printing


def test_only_old_pictures_that_no_card_shows_are_deleted(db, settings, tmp_path):
    settings.MEDIA_ROOT, names = tmp_path, ["front", "back", "recent", "replaced"]
    for name, size in ((name, size) for name in names for size in SIZES):
        path_of(name, size).parent.mkdir(parents=True, exist_ok=True)
        path_of(name, size).touch()
        os.utime(path_of(name, size), None if name == "recent" else (0, 0))
    forget_unused_pictures()
    assert all(map(is_stored, names))
    Printing.objects.update(image="front")
    Card.objects.update(face_images={"b": "back"})
    forget_unused_pictures()
    assert [*filter(is_stored, names)] == names[:3]
