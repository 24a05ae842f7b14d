"""Each lesson holds as a scenario, and a table keeps a learner to it."""

import pytest

from playtest.lessons.shipped import lessons_of
from playtest.models import Table
from rules.core.scenarios import run_scenario
from rules.core.wording import MENTION
from rules.games import all_games
from tests.pools import practice_pool
from tests.tables import TABLES, Person

pytestmark = pytest.mark.django_db

LESSONS = [lesson for game in all_games().values() for lesson in lessons_of(game).values()]
each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.id)


def learner(game="hero-rush", lesson="1-score-a-point"):
    return Person().open(game=game, lesson=lesson)


def follow(person):
    move = person.state["coaching"]["move"]
    return person.act("move", move=move) if move else person.act("advance")


@each_lesson
def test_a_lesson_runs_as_a_scenario_and_speaks_both_languages(lesson):
    pool = practice_pool(lesson.game.slug)
    run = run_scenario(lesson.scenario, lesson.game, pool)
    assert {0, len(run.moves)} <= set(run.coaching)
    for words in (lesson.title, *run.coaching.values(), *run.corrections.values()):
        assert not words.zh.isascii()
        assert set(MENTION.findall(words.en)) == set(MENTION.findall(words.zh))
        assert all(code in pool for code in MENTION.findall(words.en))


@each_lesson
def test_following_the_coach_wins_and_any_other_move_changes_nothing(lesson):
    person = learner(lesson.game.slug, lesson.id)
    for _ in range(person.state["coaching"]["total"]):
        asked = person.state["coaching"]["move"]
        if other := asked and next((c for c in person.choices if c["move"] != asked), None):
            assert person.attempt("move", move=other["move"]).json()["code"] == "off_lesson"
        follow(person)
    assert 0 in person.view["outcome"]["winners"]
    assert "Lesson complete!" in person.client.get(person.state["url"]).text


def test_the_coach_says_why_and_follows_undo_and_restart():
    person = learner()
    first = person.state["coaching"]
    wrong = follow(person).attempt("move", move=["place", "p1.rearguard"])
    assert "Its range is only 1" in wrong.json()["error"]
    assert person.client.get(person.url + "hint/").json()["move"] == ["place", "p1.vanguard"]
    assert person.attempt("concede").json()["code"] == "off_lesson"
    assert person.act("undo").state["coaching"] == first
    assert follow(follow(person)).act("restart").state["coaching"] == first


def test_a_table_whose_lesson_has_gone_plays_on_freely():
    person = learner()
    Table.objects.update(lesson="withdrawn")
    assert person.look().move_on().state["coaching"] is None


def test_lessons_are_listed_and_linked(client):
    listed = client.get(f"{TABLES}choices/?game=hero-rush").json()["lessons"]
    assert len(listed) == 5
    assert Person().try_to_open(lesson="none").status_code == 400
    for path in ("/", "/realms/how-to-play/", "/realms/tables/"):
        assert 'href="/realms/lessons/"' in client.get(path).text
