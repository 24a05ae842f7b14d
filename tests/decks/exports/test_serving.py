import json
from io import BytesIO
from urllib.parse import urlsplit

import pytest
from django.core.cache import cache
from django.core.management import call_command
from PIL import Image

from decks import limits
from decks.exports import proxies, qr
from longbox.jobs.models import Job
from tests.deck_tools import DECKS, GAME, ONE, create, edit, legal_file
from tests.pools import practice_decks
from tests.printouts import facts_of

pytestmark = pytest.mark.django_db

SMALL = {"game": GAME.slug, "name": "Small", "sections": {"main": {ONE: 2}}}


def picture(response):
    assert response["Content-Type"] == "image/png"
    return Image.open(BytesIO(response.content))


@pytest.mark.parametrize(
    ("site", "visibility", "linked"),
    [
        ("https://cards.example", "public", True),
        ("https://cards.example", "unlisted", False),
        ("https://cards.example", "private", False),
        ("http://localhost:8000", "public", False),
        ("", "public", False),
    ],
)
def test_a_qr_code_links_only_to_what_anyone_can_open(
    api, player, settings, monkeypatch, site, visibility, linked
):
    api.force_authenticate(player)
    deck, held = create(api, legal_file(), notes="My secret plan"), []
    edit(api, deck, visibility=visibility)
    settings.PUBLIC_URL, settings.HOSTED = urlsplit(site) if site else None, bool(site)
    monkeypatch.setattr(qr, "code_of", lambda content, side: held.append(content))
    response = api.get(f"{DECKS}{deck['id']}/export/?format=png")
    assert set(picture(response).info) == {"dpi"}
    if linked:
        assert held == [f"{site}/hero-rush/decks/{deck['id']}/"]
    else:
        assert json.loads(held[0]) == legal_file()


def test_nothing_of_a_private_deck_reaches_anyone_else(api, client):
    deck = create(api, SMALL)
    page, resource = f"/hero-rush/decks/{deck['id']}/", f"{DECKS}{deck['id']}/"
    preview = api.get(f"{page}preview.png")
    assert picture(preview).size == (1200, 630) and "private" in preview["Cache-Control"]
    for address in (f"{page}preview.png", f"{page}print/", f"{resource}export/?format=png"):
        assert client.get(address).status_code == 404
    assert client.post(f"{resource}print/", {}, "application/json").status_code == 404
    edit(api, deck, visibility="unlisted")
    assert f'content="http://testserver{page}preview.png"' in client.get(page).text
    assert picture(client.get(f"{page}preview.png")).size == (1200, 630)


@pytest.mark.parametrize("main", [{}, {"ZZ99-001": 1}, {ONE: 999}])
def test_any_deck_has_a_preview_and_a_print_page_that_says_what_is_wrong(api, main):
    deck = create(api, {**SMALL, "sections": {"main": main}})
    page = f"/hero-rush/decks/{deck['id']}/"
    assert picture(api.get(f"{page}preview.png")).size == (1200, 630)
    assert 'class="empty"' in api.get(f"{page}print/").text
    assert api.post(f"{DECKS}{deck['id']}/print/", {}).status_code in (400, 413)


def test_a_job_makes_the_pdf_under_a_safe_name(api):
    deck = create(api, {**SMALL, "name": '../"红"; x=1'})
    job = api.post(f"{DECKS}{deck['id']}/print/", {"paper": "letter", "lang": "both"}).json()
    file = api.get(job["download"])
    assert file["Content-Disposition"] == "attachment; filename*=utf-8''%E7%BA%A2-x1.pdf"
    assert "letter" in facts_of(file.getvalue())["Page size"]


def test_a_cancelled_job_stops_and_leaves_no_file(api, monkeypatch):
    paint, painted = proxies.card.paint_card, []

    def cancelling(*arguments):
        painted.append(Job.objects.update(state=Job.State.CANCELLED))
        return paint(*arguments)

    monkeypatch.setattr("longbox.jobs.running.REPORT_EVERY", 0)
    monkeypatch.setattr(proxies.card, "paint_card", cancelling)
    job = api.post(f"{DECKS}ready-practice-red/print/", {}).json()
    assert (job["state"], job["download"], len(painted)) == ("cancelled", None, 1)


@pytest.mark.parametrize("choice", ["lang=fr", "art=yes", "paper=a3"])
def test_an_unknown_choice_is_named(api, choice):
    answer = api.get(f"{DECKS}ready-practice-red/export/?format=pdf&{choice}")
    assert answer.status_code == 400 and choice.partition("=")[0] in answer.json()["error"]


def test_a_cards_picture_has_every_face_in_the_language_asked(api):
    hero = practice_decks("marvel-champions")[0].options["hero"]
    address = f"/api/v1/marvel-champions/card-pictures/{hero}/"
    assert address in api.get(f"/marvel-champions/cards/{hero}/").text
    pictures = [picture(api.get(f"{address}?lang={lang}")) for lang in ("en", "zh-hans", "both")]
    assert {each.size for each in pictures} == {(2 * 744 + 24, 1039)}
    assert len({each.tobytes() for each in pictures}) == 3
    assert api.get("/api/v1/hero-rush/card-pictures/ZZ99-001/").status_code == 404


@pytest.mark.parametrize(
    "address",
    [
        f"{DECKS}ready-practice-red/export/?format=decklist",
        f"/api/v1/hero-rush/card-pictures/{ONE}/",
        "/hero-rush/decks/ready-practice-red/preview.png",
    ],
)
def test_a_hosted_site_limits_the_rate(api, settings, monkeypatch, address):
    settings.HOSTED = True
    cache.clear()
    for name in ("DRAWN_EXPORTS", "SMALL_PICTURES"):
        monkeypatch.setattr(limits, name, (1, 10**6))
    assert [api.get(address).status_code for _ in range(2)] == [200, 429]


@pytest.mark.parametrize(("key", "start"), [("png", b"\x89PNG"), ("pdf", b"%PDF")])
def test_the_command_writes_pictures_and_pdfs(tmp_path, key, start):
    file, output = tmp_path / "deck.json", tmp_path / "out"
    file.write_text(json.dumps(SMALL))
    choices = ("--lang", "both", "--art", "none", "--paper", "letter")
    call_command("convert", "hero-rush", str(file), "--to", key, "--output", str(output), *choices)
    assert output.read_bytes().startswith(start)
