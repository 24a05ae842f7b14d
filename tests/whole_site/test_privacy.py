"""Every page and endpoint, against everyone who might ask: nothing private leaks or changes."""

from io import BytesIO
from zipfile import ZipFile

import pytest
from django.apps import apps
from django.contrib import admin
from django.urls import URLResolver, get_resolver, resolve, reverse

from longbox.accounts.models import User
from playtest.models import Seat, Table
from tests.whole_site.belongings import READY, SECRET, TABLE_TALK, Visitor, furnish
from tests.whole_site.rows import WRITES, everything_stored, undone
from tests.whole_site.visits import ANYONE, APART, OWNER, SEATED, SIGNED_IN, STAFF, Visit, visits

METHODS = ("get", "post", "put", "patch", "delete")
ALLOWED = {
    "player": {ANYONE, SIGNED_IN, SEATED, OWNER},
    "friend": {ANYONE, SIGNED_IN, SEATED},
    "stranger": {ANYONE, SIGNED_IN},
    "guest": {ANYONE, SIGNED_IN},
    "anonymous": {ANYONE},
    "staff": {ANYONE, SIGNED_IN, STAFF},
}
OTHERS = [who for who in ALLOWED if who != "player"]


def views(patterns):
    for pattern in patterns:
        if not isinstance(pattern, URLResolver):
            yield pattern
        elif pattern.namespace != "admin":
            yield from views(pattern.url_patterns)


def methods_of(view):
    """Those that an API view declares. Of a page, any one visit is enough."""
    if not hasattr(view, "cls"):
        return set()
    declared = getattr(view, "actions", None) or dir(view.cls)
    return {method.upper() for method in METHODS if method in declared}


def content_of(answer):
    content = answer.getvalue()
    if content.startswith(b"PK"):
        archive = ZipFile(BytesIO(content))
        content = b"".join(name.encode() + archive.read(name) for name in archive.namelist())
    return content.decode(errors="replace") + str(answer.headers)


def is_refusal(answer):
    to_sign_in = answer.get("Location", "").startswith(("/account/sign-in/?", "/admin/login/"))
    return answer.status_code >= 400 or to_sign_in


def secrets_from(who, ids):
    private = ("private", "binned", "campaign", "campaign_deck", "solo", "simulation", "job")
    keys = (
        *private,
        "play",
        "unlisted",
        "token",
        "invitation",
        *(() if who == "friend" else ["table"]),
    )
    return {SECRET, *([] if who == "friend" else [TABLE_TALK]), *(ids[key] for key in keys)}


def test_every_route_and_method_is_classified(ids):
    made = {}
    for method, path in [*APART, *((visit.method, visit.path) for visit in visits(ids))]:
        found = resolve(path.partition("?")[0])
        made.setdefault((found.func, found.url_name), set()).add(method)
    missing = [
        f"{route.pattern} {sorted(methods_of(route.callback))}"
        for route in views(get_resolver().url_patterns)
        if (key := (route.callback, route.name)) not in made
        or methods_of(route.callback) - made[key]
    ]
    assert not missing, "Add these to tests/whole_site/visits.py"


@pytest.mark.parametrize("who", ALLOWED)
def test_each_person_gets_what_is_theirs_and_no_more(who, people, ids):
    user, faults = people[who], []
    visitor, before = Visitor(user), everything_stored()
    for visit in visits(ids):
        if visit.path == "/api/schema/" and user:
            continue  # slow, and the same for all
        with undone() as statements:
            answer = visit.made_by(visitor)
            content, allowed = content_of(answer), visit.access in ALLOWED[who]
            wrote = any(sql.startswith(WRITES) for sql in statements)
            after = everything_stored() if wrote and who != "player" else before
        # A link cannot seat someone twice, and the admin's sign-in only points to ours.
        either_way = "/admin/login/" in visit.path or (
            (who, visit.method) == ("player", "GET") and ids["invitation"] in visit.path
        )
        is_seated = (who, ids["used_invitation"] in visit.path) == ("friend", True)
        if is_refusal(answer) == allowed and not (either_way or is_seated):
            faults.append(f"{answer.status_code}: {visit}")
        if who == "player":
            continue
        shown = [word for word in secrets_from(who, ids) if word in content]
        faults += [f"shows {word}: {visit}" for word in shown if word not in "".join(visit)]
        if visit.access != SEATED or not allowed:
            own = {(User, user.pk)} if user else set()
            changed = {key for key, row in before.items() if after.get(key) != row} - own
            faults += [f"changes {key}: {visit}" for key in changed]
    assert not faults, "\n".join(faults)


def test_the_tell_tale_word_shows_wherever_its_owner_looks(people, ids):
    visitor = Visitor(people["player"])
    for path in (
        "/account/",
        "/account/download/",
        f"/api/v1/decks/{ids['public']}/?version=2",
        f"/api/v1/jobs/{ids['job']}/file/",
        *(f"/api/v1/{things}/" for things in ("decks", "tables", "simulations", "campaigns")),
    ):
        assert SECRET in content_of(visitor.get(path)), path


@pytest.mark.parametrize("who", OTHERS)
def test_the_admin_is_for_staff_and_shows_them_no_private_thing(who, people, ids):
    visitor, stored = Visitor(people[who]), everything_stored()
    people["player"].email = ""  # staff do see addresses, to help with a lost password
    people["player"].save()
    for model in admin.site._registry:
        name = f"admin:{model._meta.app_label}_{model._meta.model_name}"
        keys = [key for kind, key in stored if issubclass(model, kind)]
        paths = [reverse(f"{name}_changelist")]
        paths += [
            reverse(f"{name}_{page}", args=[k]) for k in keys for page in ("change", "delete")
        ]
        for path in paths:
            answer = Visit(STAFF, "GET", path).made_by(visitor)
            assert who == "staff" or is_refusal(answer), path
            content = content_of(answer)
            assert not [w for w in secrets_from(who, ids) if w in content and w not in path], path


def test_a_wrong_owner_link_signs_nobody_in(db):
    visitor = Visitor()
    assert visitor.get("/account/owner/wrong/").status_code == 403
    assert is_refusal(visitor.get("/api/v1/account/"))


def test_the_other_seat_sees_neither_hand_nor_deck(people, ids):
    for who, seat in (("player", 0), ("friend", 1)):
        view = Visitor(people[who]).get(f"/api/v1/tables/{ids['table']}/").json()["view"]
        shown = {
            (zone["seat"], zone["name"])
            for zone in view["zones"]
            if zone["name"] in ("hand", "deck") and any(card["code"] for card in zone["cards"])
        }
        assert shown == {(seat, "hand")}


def relations_to_users():
    return [
        field
        for model in apps.get_models()
        for field in model._meta.concrete_fields
        if field.related_model is User and model._meta.app_label not in ("admin", "authtoken")
    ]


def test_a_guest_who_signs_in_keeps_everything(people, ids):
    guest, player = people["guest"], people["player"]
    furnish(guest, people["stranger"])
    before = everything_stored()
    for field in relations_to_users():
        assert field.model.objects.filter(**{field.name: guest}), f"furnish makes no {field}"
    credentials = {"username": "player", "password": "a long secret"}
    assert Visitor(guest).post("/account/sign-in/", credentials).status_code == 302
    after = everything_stored()
    gone = sorted(model.__name__ for model, _ in before.keys() - after.keys())
    assert gone == ["Holding", "Token", "User"]
    assert [holding.count for holding in player.holdings.all()] == [6]
    for field in relations_to_users():
        for (model, key), row in before.items():
            if model is field.model and row[field.attname] == guest.pk and (model, key) in after:
                assert after[model, key][field.attname] == player.pk


def test_deleting_an_account_leaves_nothing_of_it_but_a_friends_game(people, ids):
    friend = Visitor(people["friend"])
    assert Visitor(people["player"]).delete("/api/v1/account/").status_code == 204
    assert friend.get(f"/api/v1/tables/{ids['table']}/").status_code == 200
    assert friend.get("/account/download/").status_code == 200
    assert friend.delete("/api/v1/account/").status_code == 204
    shared = ("Definitions", "Part", "ClubFormat")
    assert {model for model, _ in everything_stored() if model.__name__ not in shared} <= {User}


def test_a_deleted_friend_leaves_a_seat_that_no_link_opens(people, ids):
    version = Table.objects.get(pk=ids["table"]).version
    Visitor(people["friend"]).post("/account/delete/")
    assert not Seat.objects.filter(name="Kit")
    state = Visitor(people["player"]).get(f"/api/v1/tables/{ids['table']}/").json()
    assert state["version"] > version
    assert state["invitations"] == []
    join = f"/api/v1/tables/invitations/{ids['used_invitation']}/join/"
    assert Visitor().post(join, {"deck": READY}, "application/json").status_code == 404


def test_the_download_has_every_kind_of_thing(people, ids):
    archive = ZipFile(BytesIO(Visitor(people["player"]).get("/account/download/").getvalue()))
    names = "\n".join(archive.namelist())
    for key in ("private", "public", "binned", "solo", "table", "simulation", "campaign"):
        assert ids[key] in names, key
    assert "collection/hero-rush.csv" in names
