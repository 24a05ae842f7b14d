"""Replays of finished games, their analysis, and playing on from them."""

import pytest

from longbox.jobs.models import Job
from playtest import history
from playtest.models import Analysis, Disclosure, Stretch, Table
from playtest.review import analyses, analysing
from rules.core.bots import win_chance
from rules.games import all_games, game_named
from tests.tables import Person, mine, two_people

pytestmark = pytest.mark.django_db


def get(person, part="", **where):
    return person.client.get(f"{person.url}review/{part}", where)


def post(person, part, **where):
    return person.client.post(f"{person.url}review/{part}/", where)


def page(person, **where):
    return person.client.get(person.state["url"] + "review/", where)


def analysis(person, **where):
    assert post(person, "analysis", **where).status_code == 202
    return post(person, "analysis", **where).json()


def copy_of(person, **where):
    player = Person()
    player.client, player.state = person.client, post(person, "copy", **where).json()
    return player


def conceded(game="hero-rush", moves=6):
    """A short game, and the view at each of its steps."""
    seats = [mine(game)] if game_named(game).table.cooperative else []
    person = Person().open(*seats, game=game)
    views = [person.view, *(person.move_on().view for _ in range(moves))]
    return person, [*views, person.act("concede").view]


@pytest.fixture
def friends():
    host, friend = two_people()
    for _ in range(4):
        next(each for each in (host, friend) if each.look().view["prompt"]).move_on()
    return host.look().act("concede"), friend.look()


@pytest.mark.parametrize("game", all_games())
def test_each_step_is_shown_as_it_was_and_the_table_is_left_alone(game):
    person, views = conceded(game)
    version, review = person.state["version"], get(person).json()
    assert (review["first"], review["last"]) == (1, len(views))
    assert [get(person, "step/", step=n + 1).json()["view"] for n in range(len(views))] == views
    assert review["turns"]
    assert [line["text"] for line in review["log"]] == person.log
    assert "data-move" not in page(person, step=2).text
    assert copy_of(person, step=3).view == views[2]
    assert post(person, "analysis").status_code == (202 if review["can_be_analysed"] else 400)
    assert (get(person).json()["analysis"] is not None) == review["can_be_analysed"]
    assert ('class="chart"' in page(person).text) == review["can_be_analysed"]
    assert person.look().state["version"] == version


def test_only_a_finished_game_is_replayed_and_playing_again_keeps_it():
    person, views = conceded()
    assert get(person.act("undo")).status_code == 400
    person.act("redo").act("reshuffle").move_on()
    assert get(person).json()["games"] == [{"first": 1, "last": len(views)}]
    assert get(person, "step/", step=2).json()["view"] == views[1]
    for step in (0, len(views) + 1, 9999):
        assert "not part of a finished game" in get(person, "step/", step=step).json()["error"]


def test_a_copy_begins_before_a_half_chosen_action_and_never_at_the_end():
    person = Person().open()
    while not (summons := [c for c in person.choices if c["move"][0] == "summon"]):
        person.move_on()
    before = person.view
    assert person.play(summons[0]).view["prompt"]["cancellable"]
    last = person.act("concede").state["step"]
    assert copy_of(person, step=last - 1).view == before
    assert post(person, "copy", step=last).status_code == 400


def test_the_chart_is_the_seats_own_and_is_worked_out_once():
    person, views = conceded()
    found, table = analysis(person), Table.objects.get()
    expected = [
        round(win_chance(table.game, history.moment_at(table, n + 1).match, 0), 3)
        for n in range(len(views))
    ]
    assert [point["chance"] for point in found["chances"]] == expected
    assert expected[-1] == 0
    assert post(person, "analysis").json() == found == get(person).json()["analysis"]
    assert Job.objects.count() == Analysis.objects.count() == 1
    person.act("undo").move_on().act("concede")
    assert get(person).json()["analysis"] is None


def test_a_second_request_joins_the_job_under_way():
    person, _views = conceded(moves=1)
    arguments = {"ending": Stretch.objects.latest("last").pk, "seat": 0}
    job = Table.objects.get().owner.jobs.create(kind="analyse_game", arguments=arguments)
    assert post(person, "analysis").json()["id"] == str(job.pk)


def test_a_game_without_a_learned_bot_has_no_chart(monkeypatch):
    monkeypatch.setattr(analyses, "is_possible", lambda game: False)
    person, _views = conceded(moves=1)
    assert "No bot has learned" in post(person, "analysis").json()["error"]
    assert "Turning points" not in page(person).text


def test_a_long_game_is_sampled(monkeypatch):
    monkeypatch.setattr(analysing, "MAX_POINTS", 4)
    person, views = conceded(moves=9)
    steps = [point["step"] for point in analysis(person)["chances"]]
    assert (len(steps), steps[-1]) == (4, len(views))


NEXT_POINT_WINS = """
game: hero-rush
phase: battle
counters: {p1.score: 8, p2.score: 8}
cards:
  hero: {name: Hero, stats: {level: 3, power: 3000, range: 3, color: red}}
position:
  p1.vanguard: [hero]
  p2.flank1: [hero]
"""


def test_passing_up_the_win_is_a_turning_point():
    person = Person().open(scenario=NEXT_POINT_WINS).move_on()
    blunder = person.state["step"]
    person.play(next(choice for choice in person.choices if choice["move"][0] == "hold"))
    while not person.view["outcome"]:
        openings = [
            c for c in person.choices if c["move"][-1] == "p1.flank1" and c["move"][0] == "attack"
        ]
        person.play(openings[0]) if openings else person.move_on()
    assert person.view["outcome"]["winners"] == [1]
    point = next(each for each in analysis(person)["turning_points"] if each["step"] == blunder)
    assert (point["verdict"], point["played"]["move"][0]) == ("mistake", "hold")
    assert (point["best"]["move"][0], point["best"]["chance"]) == ("attack", 1)
    assert point["reason"] in page(person, step=blunder).text


TWO_ATTACKERS = """
game: supers
position:
  deck: [SS01-026 x10]
  p1.hand: [SS01-016, SS01-008]
  p1.defenses: [SS01-008]
  p2.champion: [SS01-052]
"""


def test_a_move_is_named_with_its_card():
    person = Person().open(scenario=TWO_ATTACKERS)
    weaker = person.zone("hand")["cards"][1]["id"]
    person.act("move", move=["attack", weaker]).act("concede", seat=0)
    point = analysis(person)["turning_points"][0]
    assert point["played"]["label"] == "Attack: Harbor Light"
    assert point["best"]["label"] == "Attack: Dawn Anvil"


def test_a_friends_cards_stay_hidden_until_they_agree(friends):
    host, friend = friends
    hand = {card["code"] for card in friend.zone("hand")["cards"]}
    hand -= {card["code"] for card in host.zone("hand")["cards"]}
    analysis(host)
    for step in range(1, host.state["step"] + 1):
        shown = get(host, "step/", step=step).text + page(host, step=step).text + get(host).text
        assert not [code for code in hand if f'"{code}"' in shown]

    def statuses(person, seat):
        asked = get(person, seat=seat), get(person, "step/", seat=seat), page(person, seat=seat)
        more = post(person, "analysis", seat=seat), post(person, "copy")
        return {answer.status_code < 300 for answer in (*asked, *more)}

    assert statuses(host, 1) == statuses(friend, 0) == {False}
    assert host.act("disclose").attempt("accept").status_code == 400
    assert "asks to show every player’s hidden cards" in page(friend).text
    friend.look().act("decline")
    assert statuses(host, 1) == {False}
    host.look().act("disclose")
    friend.look().act("accept")
    assert statuses(host, 1) == statuses(friend, 0) == {True}
    assert [seat["kind"] for seat in copy_of(friend).state["seats"]] == ["bot", "owner"]


def test_consent_covers_one_game(friends):
    host, friend = friends
    host.act("disclose")
    friend.look().act("accept").act("reshuffle")
    host.look().act("accept").act("concede")
    assert [get(host, step=step).json()["open"] for step in (1, host.state["step"])] == [
        True,
        False,
    ]


def test_a_seats_next_player_inherits_no_consent(friends):
    host, friend = friends
    host.act("disclose")
    friend.look().act("accept")
    host.client.post(host.url + "invite/", {"seat": 1})
    friend.look().act("accept")
    assert not Disclosure.objects.exists()


def test_nothing_is_disclosed_while_the_same_shuffle_is_played_again(friends):
    host, friend = friends
    host.act("restart")
    assert "game in progress" in friend.look().act("accept").attempt("disclose").json()["error"]


def test_a_player_who_has_left_keeps_their_cards(friends):
    host, friend = friends
    host.client.delete(host.url)
    assert "has left" in friend.look().attempt("disclose").json()["error"]
    assert get(friend).json()["seats"] == [1]
