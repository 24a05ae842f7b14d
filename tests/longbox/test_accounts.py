import re
from copy import deepcopy
from io import BytesIO
from socketserver import TCPServer
from threading import Thread
from zipfile import ZipFile

import pytest
from django.test import Client
from rest_framework.authtoken.models import Token

from longbox.accounts.models import User
from longbox.accounts.owner import sign_in_path
from longbox.jobs.models import Job

pytestmark = pytest.mark.django_db

PASSWORD = "a long secret"


def become_guest(client, **headers):
    return client.post("/api/v1/token/", {}, "application/json", headers=headers)


@pytest.fixture
def guest(client):
    become_guest(client)
    return User.objects.get(is_guest=True)


@pytest.fixture
def hosted(settings, tmp_path):
    settings.HOSTED = True
    settings.CACHES = {"default": {**settings.CACHES["default"], "LOCATION": tmp_path}}


@pytest.fixture(autouse=True)
def one_window(monkeypatch):
    monkeypatch.setattr("longbox.web.limits.time", lambda: 1_000_000)


def test_the_printed_link_signs_the_owner_in(client):
    assert client.get(sign_in_path()).status_code == 302
    assert client.get("/api/v1/account/").json()["is_staff"]


@pytest.mark.parametrize("right", ["is_superuser", "is_active"])
def test_the_link_still_works_after_the_admin_shuts_out_the_only_owner(client, right):
    sign_in_path()
    User.objects.update(**{right: False})
    assert client.get(sign_in_path()).status_code == 302
    assert client.get("/api/v1/account/").json()["is_staff"]


def test_choosing_a_password_spends_the_link(client):
    link = sign_in_path()
    client.get(link)
    assert Client().get(link).status_code == 302  # as yet it is the owner's only way in
    client.post("/account/password/", {"new_password1": PASSWORD, "new_password2": PASSWORD})
    stranger = Client()
    assert stranger.get(link).status_code == 403
    assert stranger.get("/admin/").status_code == 302
    assert client.get(link).url == "/"


def test_an_owner_who_has_a_password_can_use_a_link_once(owner):
    link = sign_in_path()
    assert [Client().get(link).status_code for _ in range(2)] == [302, 403]


def test_an_owner_without_a_password_is_warned_before_signing_out(client):
    client.get(sign_in_path())
    warning = client.post("/account/sign-out/").text
    assert "You have no password" in warning and "longbox start" in warning
    assert client.get("/api/v1/account/").status_code == 200
    client.post("/account/sign-out/", {"anyway": "1"})
    assert client.get("/api/v1/account/").status_code == 401
    assert "longbox start" in client.get("/account/reset/").text


def test_a_changed_link_does_not(client):
    assert client.get(sign_in_path()[:-3] + "xx/").status_code == 403
    assert client.get("/api/v1/account/").status_code == 401


def test_a_guest_cookie_lasts_for_years(client, guest):
    (cookie,) = (kept for name, kept in client.cookies.items() if "session" in name)
    assert int(cookie["max-age"]) > 10 * 365 * 86400


def test_another_site_cannot_replace_a_guest(client):
    assert become_guest(client, **{"Sec-Fetch-Site": "cross-site"}).status_code == 403
    assert not User.objects.filter(is_guest=True).exists()


def test_signing_up_names_the_guest(client, guest):
    client.post(
        "/account/sign-up/", {"username": "小明", "password1": PASSWORD, "password2": PASSWORD}
    )
    guest.refresh_from_db()
    assert (guest.username, guest.is_guest) == ("小明", False)
    assert client.get("/api/v1/account/").json()["username"] == "小明"


def test_a_second_tap_on_sign_up_signs_in_though_the_first_answer_was_lost(client, guest):
    page = client.get("/account/sign-up/")
    form = {"username": "kit", "password1": PASSWORD, "password2": PASSWORD}
    form["csrfmiddlewaretoken"] = str(page.context["csrf_token"])
    before = deepcopy(client.cookies)
    client.post("/account/sign-up/", form)
    client.cookies = before
    assert client.post("/account/sign-up/", form)["Location"] == "/"
    assert client.get("/api/v1/account/").json()["username"] == "kit"
    assert User.objects.get(username="kit").pk == guest.pk


def test_a_name_is_taken_in_any_case(client, player):
    form = {"username": "PLAYER", "password1": PASSWORD, "password2": PASSWORD}
    assert "That name is taken" in client.post("/account/sign-up/", form).text


def test_signing_in_brings_the_guests_things(client, guest, player):
    job = Job.objects.create(owner=guest, kind="any")
    client.post("/account/sign-in/", {"username": "Player", "password": PASSWORD})
    job.refresh_from_db()
    assert job.owner == player
    assert not User.objects.filter(pk=guest.pk).exists()


def test_a_token_authenticates_and_a_new_one_replaces_it(client, player):
    credentials = {"username": "player", "password": PASSWORD}
    token = Client().post("/api/v1/token/", credentials, "application/json").json()["token"]
    headers = {"Authorization": f"Token {token}"}
    assert Client().get("/api/v1/account/", headers=headers).json()["username"] == "player"
    client.force_login(player)
    client.post("/account/token/")
    assert Client().get("/api/v1/account/", headers=headers).status_code == 401


def test_the_owner_sets_a_first_password_without_an_old_one(client):
    client.get(sign_in_path())
    client.post("/account/password/", {"new_password1": PASSWORD, "new_password2": PASSWORD})
    assert User.objects.get(is_superuser=True).check_password(PASSWORD)


def test_a_new_password_revokes_the_token(player):
    Token.objects.create(user=player)
    player.save()
    assert Token.objects.exists()
    player.set_password("other words")
    player.save()
    assert not Token.objects.exists()


def test_a_later_change_needs_the_old_password(client, player):
    client.force_login(player)
    client.post(
        "/account/password/", {"new_password1": "other words", "new_password2": "other words"}
    )
    assert User.objects.get(pk=player.pk).check_password(PASSWORD)


def test_a_password_is_reset_by_mail(client, player, settings, mailoutbox):
    settings.SMTP_URL = "set"
    User.objects.update(email="player@example.org")
    client.post("/account/reset/", {"email": "player@example.org"})
    form = client.get(re.search(r"/account/\S+", mailoutbox[0].body)[0]).url
    client.post(form, {"new_password1": "other words", "new_password2": "other words"})
    assert User.objects.get(pk=player.pk).check_password("other words")


def test_staff_see_that_the_mail_server_refused(client, player, owner, settings, hosted):
    def refuse(connection, address, server):
        connection.sendall(b"554 No service for you\r\n")

    User.objects.filter(pk=player.pk).update(email="player@example.org")
    with TCPServer(("127.0.0.1", 0), refuse) as server:
        settings.SMTP_URL, settings.EMAIL_BACKEND = "set", "longbox.accounts.mail.Backend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = server.server_address
        Thread(target=server.handle_request, daemon=True).start()
        client.post("/account/reset/", {"email": "player@example.org"})
    for user, is_told in ((player, False), (owner, True)):
        client.force_login(user)
        assert ("No service for you" in client.get("/account/").text) == is_told


def test_download_and_deletion(client, player):
    client.force_login(player)
    archive = ZipFile(BytesIO(client.get("/account/download/").getvalue()))
    assert b'"player"' in archive.read("account.json")
    client.post("/account/delete/")
    assert not User.objects.filter(pk=player.pk).exists()


def test_the_last_owner_cannot_leave(client, owner):
    User.objects.create_superuser("retired", is_active=False)
    client.force_login(owner)
    assert client.delete("/api/v1/account/").status_code == 400


def wrong_sign_ins(client, times):
    form = {"username": "player", "password": "wrong"}
    return [client.post("/account/sign-in/", form).status_code for _ in range(times)]


def test_a_hosted_site_limits_sign_in_attempts(client, player, hosted):
    assert wrong_sign_ins(client, 11) == [200] * 10 + [429]
    form = {"username": "player", "password": PASSWORD}
    assert client.post("/account/sign-in/", form, REMOTE_ADDR="127.0.0.2").status_code == 302


def test_a_personal_install_does_not(client, player):
    assert set(wrong_sign_ins(client, 11)) == {200}


def test_a_hosted_site_limits_new_guests(hosted, monkeypatch):
    monkeypatch.setattr("longbox.accounts.guests.GUESTS_AN_HOUR", 2)
    assert [become_guest(Client()).status_code for _ in range(3)] == [200, 200, 429]


def test_the_admin_has_no_sign_in_form_of_its_own(client):
    assert client.post("/admin/login/").url == "/account/sign-in/"
