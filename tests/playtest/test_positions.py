import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from playtest.models import Table
from rules.games import all_games
from tests.tables import Person, mine

pytestmark = pytest.mark.django_db

PUZZLE = """
game: hero-rush
name: One to go
cards:
  OWN-1: {name: 试作机, stats: {level: 1, power: 1500, range: 2, color: red}}
position:
  p1.vanguard: OWN-1
  p1.hand: [OWN-1 x2]
  p1.deck: [OWN-1 x10]
  p2.deck: [OWN-1 x10]
"""


def layout(person):
    return [(z["count"], [c["code"] for c in z["cards"]]) for z in person.view["zones"]]


def upload(client, content):
    file = SimpleUploadedFile("puzzle.yaml", content)
    return client.post("/hero-rush/tables/scenario/", {"scenario": file})


@pytest.mark.parametrize("begin", [{"scenario": PUZZLE}, {}], ids=["own cards", "a dealt game"])
def test_an_exported_position_opens_again(begin):
    first = Person().open(**begin)
    if not begin:
        first.move_on()
    exported = first.client.get(first.url + "scenario/").content.decode()
    assert layout(Person().open(scenario=exported)) == layout(first)


def test_a_scenario_restarts_from_its_position_only():
    person = Person().open(scenario=PUZZLE)
    arranged = person.view
    assert person.move_on().act("restart").view == arranged
    assert "scenario" in person.attempt("reshuffle").json()["error"]


def test_a_file_saved_on_windows_opens(client):
    answer = upload(client, PUZZLE.replace("\n", "\r\n").encode("utf-8-sig"))
    assert "One to go" in client.get(answer.url).content.decode()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "no scenario"),
        (b"game: [", "not a scenario"),
        (PUZZLE.encode("utf-16"), "UTF-8"),
        (PUZZLE.replace("p1.vanguard: OWN-1", "p1.vanguard: NO-1").encode(), "no card NO-1"),
        (PUZZLE.replace("p1.vanguard", "p1.attic").encode(), "p1.attic"),
    ],
    ids=["empty", "broken", "encoding", "card", "zone"],
)
def test_a_bad_file_names_the_cause_and_opens_nothing(client, content, cause):
    answer = upload(client, content)
    assert answer.status_code == 400
    assert cause in answer.content.decode()
    assert not Table.objects.exists()


def test_a_card_that_is_played_by_hand_travels_in_the_file():
    first = Person().open(
        scenario=PUZZLE.replace("name: 试作机,", "name: 试作机, text: 唱歌。, manual: true,")
    )
    exported = first.client.get(first.url + "scenario/").content.decode()
    assert layout(Person().open(scenario=exported)) == layout(first)


@pytest.mark.parametrize("game", all_games())
def test_a_conceded_game_is_exported_as_over(game):
    seats = [mine(game)] if all_games()[game].table.cooperative else []
    first = Person().open(*seats, game=game)
    for _ in range(3):
        first.move_on()
    first.act("concede")
    exported = first.client.get(first.url + "scenario/")
    assert exported.status_code == 200, exported.content
    again = Person().open(scenario=exported.content.decode())
    assert again.view["outcome"]["winners"] == first.view["outcome"]["winners"]


TWINS = """
game: hero-rush
cards:
  twin: {text: 触发【手牌】：我方角色放置进场时，可以舍弃手牌的此卡。, stats: {level: 6, power: 1}}
position:
  p1.hand: [twin x2, dummy]
"""


def test_two_copies_that_trigger_are_one_choice_beside_declining_both():
    person = Person().open(scenario=TWINS)
    for verb in ("summon", "place"):
        person.play(next(choice for choice in person.choices if choice["move"][0] == verb))
    assert [c["move"][0] for c in person.choices if not c.get("repeats")] == ["resolve", "decline"]
    drawn = person.client.get(f"{person.url}?draw=true").json()["html"]
    assert drawn.count("&quot;resolve&quot;") == 1
