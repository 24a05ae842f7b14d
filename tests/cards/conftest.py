import pytest

from cards.sources import fetching
from cards.sources.hero_rush import downloading
from tests.catalogue import Mirror


@pytest.fixture
def mirror(settings, monkeypatch, tmp_path):
    monkeypatch.setattr(fetching, "PAUSE_SECONDS", 0)
    monkeypatch.setattr(downloading, "PAUSE_SECONDS", 0)
    monkeypatch.setattr(downloading, "PAGE_SIZES", (3, 2))
    with Mirror(cards=7) as server:
        settings.CARD_MIRROR, settings.MEDIA_ROOT = server.url, tmp_path
        yield server
