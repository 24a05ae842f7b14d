"""Each part of each sound request is spoilt in turn, and the answer is never a server error.

PostgreSQL is the stricter judge: it has no null character, and minds lengths and ranges.
"""

import json
from urllib.parse import parse_qsl, quote, urlencode

import pytest

from tests.whole_site.belongings import Visitor
from tests.whole_site.rows import undone
from tests.whole_site.visits import STAFF, visits

BAD_VALUES = {
    "null character": "a\0",
    "huge number": 10**30,
    "long text": "x" * 5000,
    "odd digit": "²",
    "list": [{}],
}


def in_place_of_each(value, bad):
    """Copies of a JSON value, each with `bad` in another place."""
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from ({**value, key: spoilt} for spoilt in (bad, *in_place_of_each(inner, bad)))
    elif isinstance(value, list) and value:
        yield from ([spoilt, *value[1:]] for spoilt in (bad, *in_place_of_each(value[0], bad)))


def spoilt(visit, ids, bad):
    is_json = visit.body.startswith("{")
    if is_json:
        yield from map(visit.with_body, in_place_of_each(json.loads(visit.body), bad))
    if isinstance(bad, list):
        return
    if not is_json:
        yield from map(visit.with_body, in_place_of_each(dict(parse_qsl(visit.body)), bad))
    path, _, query = visit.path.partition("?")
    for fields in in_place_of_each(dict(parse_qsl(query)), bad):
        yield visit._replace(path=f"{path}?{urlencode(fields)}")
    for part in set(path.split("/")) & set(ids.values()) - {ids["game"]}:
        yield visit._replace(path=visit.path.replace(part, quote(str(bad))))


@pytest.mark.parametrize("kind", BAD_VALUES)
def test_a_bad_value_anywhere_is_no_server_error(kind, people, ids):
    player, staff, faults = Visitor(people["player"]), Visitor(people["staff"]), []
    for sound in visits(ids):
        for visit in spoilt(sound, ids, BAD_VALUES[kind]):
            try:
                with undone():
                    status = visit.made_by(staff if visit.access == STAFF else player).status_code
                assert status < 500
            except Exception as error:
                faults.append(f"{visit}: {error!r:.200}")
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("escape", [r"\u0000", r"\ud800"])
def test_a_character_that_cannot_be_stored_does_not_get_in_as_an_escape(escape, player):
    deck = '{"game": "hero-rush", "sections": {}, "name": "%s", "options": {"%s": "%s"}}'
    scenario = '{game: hero-rush, position: {}, name: "%s", cards: {"%s": {name: "%s"}}}'
    for path, body in (
        ("decks", {"game": "hero-rush", "text": deck.replace("%s", escape)}),
        ("decks", {"game": "hero-rush", "text": f'options: {{"a": "{escape}"}}'}),
        ("tables", {"scenario": scenario.replace("%s", escape)}),
    ):
        answer = Visitor(player).post(f"/api/v1/{path}/", body, "application/json")
        assert answer.status_code < 500
