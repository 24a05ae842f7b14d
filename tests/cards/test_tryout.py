import pytest

from cards.catalogue import pool_of
from cards.tryout.api import TRIES_A_MINUTE
from rules.games import all_games
from rules.hero_rush import GAME

TRY = "/api/v1/hero-rush/try/"
TEXT = "触发【基地】：此卡因号召放置进场时，我方抽3张卡。"
DRAFT = {"name": "「试作」零号", "text": TEXT, "stats": {"level": 2, "power": 1500, "color": "red"}}


def test_anyone_can_try_a_text(api):
    answer = api.post(TRY, {"text": TEXT}, format="json").json()
    assert (answer["automated"], answer["manual"]) == (True, None)
    assert answer["literal"].endswith("draw 3 cards.")
    assert answer["tags"]["does"] == ["draw"]


def test_the_answer_says_where_reading_stopped(api):
    text = {"text": "常驻【战区】：此卡获得飞行。"}
    answer = api.post(TRY, text, format="json", headers={"Accept-Language": "zh-hans"}).json()
    assert not answer["automated"]
    assert "停在“常驻【战区】：此卡获得▶飞行。”" in answer["manual"]


@pytest.mark.parametrize(
    ("draft", "cause"),
    [
        ({"text": f"{TEXT}\n\n{'卡' * 301}"}, "Line 2 has 301 characters"),
        ({"text": "唯一\n" * 9}, "at most 8 lines"),
        ({"text": "", "stats": {"level": "-1"}}, "“-1” is not a value of Level"),
        ({"text": "", "stats": {"color": "pink"}}, "“pink” is not a value of Colour"),
        ({"text": "", "stats": {"speed": "1"}}, "no “speed”"),
        ({"text": "", "type": "spell"}, "“spell” is not a value of Card type"),
        ({}, "text"),
    ],
)
def test_a_bad_draft_is_refused_with_its_cause(api, draft, cause):
    response = api.post(TRY, draft, format="json")
    assert response.status_code == 400
    assert cause in response.json()["error"]


SECOND = "常驻【战区】：此卡获得战力+500。"


@pytest.mark.parametrize(
    "pasted",
    [
        f"觸發【基地】：此卡因號召放置進場時，我方抽3張卡。\n{SECOND}",
        f"BP09-001 「试作」零号\n{TEXT}\n{SECOND}",
        *(f"{TEXT[:at]}\n{TEXT[at:]}\n{SECOND[:9]}\n{SECOND[9:]}" for at in (1, 4, 7, 18, 24)),
        "\n".join(text[at : at + 5] for text in (TEXT, SECOND) for at in range(0, len(text), 5)),
    ],
)
def test_pasted_text_reads_like_clean_text(api, pasted):
    clean = api.post(TRY, {"text": f"{TEXT}\n{SECOND}"}, format="json").json()
    assert clean["automated"] and api.post(TRY, {"text": pasted}, format="json").json() == clean


@pytest.mark.parametrize("odd", ["飞行", "常驻【战区】：此卡获得飞行。"])
def test_an_unreadable_line_costs_only_its_own_english(api, odd):
    answer = api.post(TRY, {"text": f"{odd}\n{TEXT[:12]}\n{TEXT[12:]}"}, format="json").json()
    assert (answer["automated"], answer["unread"]) == (False, [odd])
    assert answer["literal"].endswith("draw 3 cards.")


def test_a_saved_card_is_shown_in_its_literal_english(api, owner):
    api.force_authenticate(owner)
    api.post(f"{TRY}save/", {"text": f"「試作」零號\n{TEXT}", "traits": ["人類"]}, format="json")
    (card,) = api.get("/api/v1/hero-rush/cards/?q=TRY-001&lang=en").json()["results"]
    assert (card["name"], card["traits"], card["origin"]) == ("「试作」零号", ["Human"], "literal")
    assert card["text"].endswith("draw 3 cards.")


def test_trying_is_limited_on_a_hosted_site(api, settings, monkeypatch):
    settings.HOSTED = True
    monkeypatch.setattr("longbox.web.limits.time", lambda: 0)
    codes = [api.post(TRY, {"text": ""}).status_code for _ in range(TRIES_A_MINUTE + 1)]
    assert codes == [200] * TRIES_A_MINUTE + [429]


def test_only_staff_can_save(api, player):
    api.force_authenticate(player)
    assert api.post(f"{TRY}save/", DRAFT, format="json").status_code == 403


def test_a_saved_card_is_in_the_catalogue_and_overwrites_nothing(api, owner):
    api.force_authenticate(owner)
    assert api.post(f"{TRY}save/", DRAFT, format="json").json()["code"] == "TRY-001"
    card = pool_of(GAME)["TRY-001"]
    assert (card.stats, card.reading.tags["does"]) == (DRAFT["stats"], ("draw",))
    for name in (DRAFT["name"], ""):
        refused = api.post(f"{TRY}save/", {"name": name, "text": ""}, format="json")
        assert refused.status_code == 400
    other = api.post(f"{TRY}save/", DRAFT | {"name": "「试作」一号"}, format="json")
    assert other.json()["code"] == "TRY-002"
    assert pool_of(GAME)["TRY-001"] == card


@pytest.mark.parametrize("slug", all_games())
def test_every_game_has_the_page_and_typed_text_stays_text(api, slug):
    assert "Automated" in api.get(f"/{slug}/try/").text
    draft = {"name": "<img src=x>", "text": "<script>1</script>", "traits": ["<hr id=y>"]}
    html = api.post(f"/{slug}/try/result/", draft, format="json").text
    assert "Manual" in html
    assert not any(markup in html for markup in ("<img src=x", "<script", "<hr id"))
