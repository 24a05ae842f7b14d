"""A request that is sent twice acts once."""

import re
from copy import deepcopy
from datetime import timedelta
from uuid import uuid4

import pytest
from django.test import Client
from django.utils import timezone
from rest_framework.authtoken.models import Token
from rest_framework.test import APIClient

from longbox.accounts.models import User
from longbox.receipts.models import Receipt
from playtest.models import Table
from tests.deck_tools import ONE

pytestmark = pytest.mark.django_db

DEAL, DECK = "/hero-rush/tables/new/", {"deck1": "ready-practice-red"}
COLLECTION, ONE_MORE = "/api/v1/hero-rush/collection/", {"counts": {ONE: 1}, "add": True}


def add_one(api, key, **headers):
    return api.patch(COLLECTION, ONE_MORE, headers={"Idempotency-Key": str(key), **headers})


def owned(api):
    return sum(api.get(COLLECTION).json()["counts"].values())


def test_a_form_sent_twice_acts_once_and_the_second_gets_the_lost_sign_in():
    first, second = Client(), Client()
    first.get(DEAL)
    second.cookies = deepcopy(first.cookies)
    tables = [each.post(DEAL, {**DECK, "once": "k"})["Location"] for each in (first, second)]
    assert tables[0] == tables[1] and second.get(tables[0]).status_code == 200
    assert Table.objects.count() == User.objects.filter(is_guest=True).count() == 1


@pytest.mark.parametrize("has_visited", [True, False])
def test_another_browser_with_the_same_key_gets_neither_the_guest_nor_the_answer(has_visited):
    first, other, key = APIClient(), APIClient(), {"Idempotency-Key": str(uuid4())}
    for each in (first, other) if has_visited else ():
        each.get(DEAL)
    assert first.post("/api/v1/token/", {}, headers=key).json()["token"]
    assert other.post("/api/v1/token/", {}, headers=key).json()["code"] == "repeated"
    assert not other.session.keys()


def test_a_form_sent_again_after_signing_out_signs_nobody_in(client, player):
    client.force_login(player)
    client.get(DEAL)
    client.post(DEAL, {**DECK, "once": "k"})
    client.post("/account/sign-out/")
    assert client.post(DEAL, {**DECK, "once": "k"}).status_code == 409
    assert not client.session.keys()


def test_an_account_can_be_deleted_under_a_key(api, player):
    api.force_login(player)
    answer = api.delete("/api/v1/account/", headers={"Idempotency-Key": str(uuid4())})
    assert (answer.status_code, Receipt.objects.get().user_id) == (204, None)


def test_a_form_filled_in_again_or_shown_again_acts_again(client):
    client.post(DEAL, {**DECK, "once": "k"})
    client.post(DEAL, {"deck1": "ready-practice-blue", "once": "k"})
    client.post(DEAL, {**DECK, "once": "other"})
    assert Table.objects.count() == 3


def test_before_the_script_has_loaded_each_drawing_of_a_form_acts_once(client):
    for tables in (1, 2):
        token = re.search(r'csrfmiddlewaretoken" value="(\w+)', client.get(DEAL).text)[1]
        for _ in range(2):
            client.post(DEAL, {**DECK, "csrfmiddlewaretoken": token})
        assert Table.objects.count() == tables


def test_a_repeat_from_another_site_signs_nobody_in(client):
    client.post(DEAL, {**DECK, "once": "k"})
    victim = Client(enforce_csrf_checks=True)
    assert victim.post(DEAL, {**DECK, "once": "k"}).status_code == 403
    assert not victim.session.keys()


def test_an_api_request_with_the_same_key_acts_once(api):
    key = uuid4()
    assert add_one(api, key).json() == add_one(api, key).json()
    add_one(api, uuid4())
    assert owned(api) == 2
    assert "UUID" in add_one(api, "1").json()["error"]


def test_a_refused_request_leaves_no_receipt(api):
    api.patch(COLLECTION, {"product": "ZZ"}, headers={"Idempotency-Key": str(uuid4())})
    assert not Receipt.objects.exists()


def test_an_answer_is_repeated_only_to_its_own_user(api, client, player, owner):
    key = uuid4()
    for user in (player, owner):
        add_one(APIClient(), key, Authorization=f"Token {Token.objects.create(user=user).key}")
        assert user.holdings.get().count == 1
    add_one(api, key)
    api.force_login(player)
    assert add_one(api, key).status_code == 409


def test_a_request_that_never_finished_is_not_carried_out_again(api):
    key = uuid4()
    add_one(api, key)
    Receipt.objects.update(status=None, content=None, created=timezone.now() - timedelta(hours=1))
    assert add_one(api, key).json()["code"] == "repeated"
    assert owned(api) == 1


def test_old_receipts_expire(api):
    add_one(api, uuid4())
    Receipt.objects.update(created=timezone.now() - timedelta(days=8))
    add_one(api, uuid4())
    assert Receipt.objects.count() == 1
