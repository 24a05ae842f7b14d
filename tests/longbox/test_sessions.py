from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.db.models import F
from django.test import Client

from longbox.accounts import sessions

pytestmark = pytest.mark.django_db

PASSWORD = "a long secret"


def become_guest(client):
    client.post("/api/v1/token/", {}, "application/json")
    return name_of(client)


def name_of(client):
    return client.get("/api/v1/account/").json().get("username")


def become(rows):
    """The database changes under the browser, as with a restore or a site on another port."""
    before = [*Session.objects.all()]
    Session.objects.all().delete()
    Session.objects.bulk_create(rows)
    return before


def test_a_site_that_does_not_know_a_key_leaves_it_alone(client, player):
    first = become_guest(client)
    first_site = become([])
    client.get("/")
    second = become_guest(client)
    second_site = become(first_site)
    assert name_of(client) == first != second
    become(second_site)
    assert name_of(client) == second
    client.post("/account/sign-in/", {"username": "player", "password": PASSWORD})
    client.post("/account/sign-out/")
    assert name_of(client) is None
    become(first_site)
    assert name_of(client) == first


def test_the_first_releases_cookie_is_read_and_kept(client):
    guest = become_guest(Client())
    client.cookies["longbox_session"] = Session.objects.get().pk
    ours = become([])
    client.get("/")
    become_guest(client)
    become(ours)
    assert name_of(client) == guest


def test_a_session_under_another_secret_is_kept_and_can_be_adopted(client, settings):
    guest, former = become_guest(client), settings.SECRET_KEY
    key, settings.SECRET_KEY = Session.objects.get().pk, "another"
    assert become_guest(client) != guest
    Session.objects.exclude(pk=key).delete()
    sessions.adopt([former])
    assert name_of(client) == guest
    assert Session.objects.get().pk == key  # so a second tab, which has not heard, is still in


def test_adopting_revives_no_session_that_a_new_password_ended(client, player, settings):
    client.force_login(player)
    player.set_password("other words")
    player.save()
    former, settings.SECRET_KEY = settings.SECRET_KEY, "another"
    sessions.adopt([former])
    assert name_of(client) is None


def test_an_idle_session_is_forgotten_unless_it_is_a_guests(client, player):
    guest, idle, active = become_guest(client), Client(), Client()
    idle.force_login(player)
    Session.objects.update(expire_date=F("expire_date") - timedelta(days=1000))
    active.force_login(player)
    sessions.forget_idle()
    assert [*map(name_of, (client, idle, active))] == [guest, None, "player"]
