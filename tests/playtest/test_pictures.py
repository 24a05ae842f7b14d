import pytest

from cards.catalogue import changing
from cards.models import Printing
from tests.catalogue import HERO_RUSH
from tests.tables import Person


@pytest.mark.django_db
def test_art_that_arrives_after_the_deal_is_shown_at_once():
    person = Person()
    person.open()
    assert "/art/" not in person.client.get(person.state["url"]).text
    with changing(HERO_RUSH):
        Printing.objects.filter(game=HERO_RUSH.slug).update(image="0123456789abcdef0123")
    assert "/art/thumbnail/0123456789abcdef0123.webp" in person.client.get(person.state["url"]).text
