from playwright.sync_api import expect

from tests.browser.checks import assert_sound
from tests.browser.tables import assert_fits_one_screen, open_table, play, state


def batter(view):
    """Hide the weakest cards, and throw the strongest at whatever it may beat."""
    cards = {card["id"]: card for zone in view["zones"] for card in zone.get("cards", [])}
    theirs = {z["name"]: z.get("cards", []) for z in view["zones"] if z["seat"] == 1}

    def power(card):
        return cards.get(card, {}).get("stats", {}).get("power", 0)

    wall = min((power(card["id"]) for card in theirs["defenses"] or theirs["champion"]), default=0)
    champion = next(z.get("cards", []) for z in view["zones"] if z["name"] == "champion")

    def appeal(choice):
        verb, card = choice["move"][0], choice["move"][-1]
        if verb == "attack" and power(card) > wall and cards[card] not in champion:
            return 100 + power(card)
        return -power(card) if verb in ("defend", "discard", "target") else choice.get("ends", 0)

    return max(view["prompt"]["choices"], key=appeal)["move"]


def test_goldfish_the_duel_box_to_a_win(new_page, site):
    page = new_page("phone")
    open_table(page, site, "supers", first=1, seed=21)
    while (view := state(page)["view"])["prompt"]:
        play(page, batter(view))
    expect(page.locator(".outcome")).to_contain_text("Victory!")
    expect(page.locator(".outcome")).to_contain_text("Champion was beaten")
    assert_fits_one_screen(page)
    assert_sound(page)


def test_six_seats_fit_one_screen(sized_page, site):
    page = sized_page
    seats = [{"kind": "owner", "deck": "ready-practice-last-wall"}, *["goldfish"] * 5]
    open_table(page, site, "supers", seats, first=1)
    for _ in range(3):
        play(page, state(page)["view"]["prompt"]["choices"][0]["move"])
    expect(page.locator(".zone--defenses .piece")).to_have_count(18)
    assert_fits_one_screen(page)
