"""One vocabulary on each page and in each answer."""

import re
from random import Random

import pytest
from django.utils.html import strip_tags

from tests.tables import Person

pytestmark = pytest.mark.django_db

OURS = re.compile(
    r"\b([Ss]ummon\w*|[Tt]rim(s|med)?|Flanks?|Vanguard|Rearguard|Intercept|Response)\b"
)
CARDS = re.compile(r"\b([Cc]all(s|ed)?|[Pp]rune[sd]?|WINGS?|FRONT|BACK|BLOCK|COUNTER)\b")
EACH = pytest.mark.parametrize(
    ("vocabulary", "wanted", "unwanted"),
    [("longbox", OURS, CARDS), ("cards", CARDS, OURS)],
    ids=["ours", "cards"],
)


def words_of(response):
    assert response.status_code == 200
    return strip_tags(response.content.decode().replace(">", "> "))


@EACH
@pytest.mark.parametrize(
    "path",
    [
        "how-to-play/",
        "cards/LB02-071/",
        "try/",
        "cards/?q=does:move",
        "decks/ready-practice-red/",
        "tables/new/",
    ],
)
def test_a_page_speaks_in_one(client, path, vocabulary, wanted, unwanted):
    client.post("/preferences/", {"vocabulary": vocabulary})
    words = words_of(client.get(f"/hero-rush/{path}"))
    assert wanted.search(words) or path not in ("how-to-play/", "cards/LB02-071/")
    assert unwanted.findall(words) == []


@EACH
def test_a_whole_table_speaks_in_one(vocabulary, wanted, unwanted):
    person, rng = Person().open(), Random(1)
    person.client.cookies["vocabulary"] = vocabulary
    for _ in range(25):
        person.play(rng.choice(person.choices))
        drawn = person.client.get(f"{person.url}?draw=true").json()
        assert unwanted.findall(strip_tags(drawn["html"])) == []
    words = words_of(person.client.get(person.client.get(person.url).json()["url"]))
    assert wanted.search(words) and unwanted.findall(words) == []


def test_the_api_takes_it_as_a_parameter_and_leaves_other_games_alone(client):
    def literal(query):
        return client.get(f"/api/v1/hero-rush/cards/LB02-071/{query}").json()["literal"]

    assert literal("?vocabulary=cards").startswith("TRIG [Field]: When this card enters")
    assert literal("").startswith("Trigger [Field]")
    theirs = "/api/v1/realms/glossary/"
    assert client.get(f"{theirs}?vocabulary=cards").json() == client.get(theirs).json()
