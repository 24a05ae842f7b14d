"""Random games between random legal decks, checked at every prompt."""

from dataclasses import fields
from operator import attrgetter
from random import Random

from rules.core.decks import Deck
from rules.core.views import SPECTATOR
from rules.hero_rush.construction import CONSTRUCTION, DECK_SIZE, MAX_COLORS, MAX_COPIES
from rules.hero_rush.engine import values
from rules.hero_rush.engine.records import ATTACHMENT, CHARACTER, FACE_DOWN
from rules.hero_rush.engine.state import State
from rules.hero_rush.engine.zones import BASE, CAPACITY, DECK, HAND, RUSH, SEATS, zone_of
from rules.hero_rush.table import TABLE
from tests.rules import conformance

# All that a state holds, what is worked out from the saved facts included, except for caches.
CONTENTS = attrgetter(
    *(f.name for f in fields(State) if f.name not in ("index", "printed", "watched"))
)


def random_deck(pool, rng):
    by_color = pool.derived(_characters_by_color)
    copies = []
    while len(copies) < DECK_SIZE:
        colors = rng.sample(sorted(by_color), MAX_COLORS)
        copies = [code for color in colors for code in by_color[color]] * MAX_COPIES
    cards = rng.sample(copies, DECK_SIZE)
    main = {code: cards.count(code) for code in cards}
    return CONSTRUCTION.fill(Deck(game="hero-rush", sections={"main": main}), pool)[0]


def _characters_by_color(pool):
    by_color = {}
    for card in pool:
        if card.kind == "character":
            by_color.setdefault(card.stats["color"], []).append(card.code)
    return by_color


def soak(pool, game, seed, in_depth=False):
    """Plays one game and returns its number of prompts.

    Every prompt is checked for lost cards, overfull zones, and being the same once saved and
    loaded. The views are checked at one prompt in twenty, or with `in_depth` at all of them,
    along with the log, copies, redeals and refusals.
    """
    rng = Random(seed)
    decks = [random_deck(pool, rng) for _ in SEATS]
    assert not any(CONSTRUCTION.problems(deck, pool) for deck in decks)
    settings = {"quick_start_range": seed % 5 == 0}
    match = TABLE.start(pool, decks, settings, seed, logged=in_depth)
    every_card = list(range(len(match.keys)))
    count = 0
    for count, _ in enumerate(conformance.prompts(match, seed), 1):
        check_board(match, every_card)
        check_reload(pool, match)
        if in_depth or (count + seed) % 20 == 0:
            check_views(match)
            check_values_are_current(match)
        if in_depth:
            conformance.check_reload(game, pool, match, rng)
            conformance.check_prompt(match)
            conformance.check_secrecy(match, rng)
            assert all(match.why_not(match.to_act, ("card", rng.choice(every_card))))
    return count


def check_board(match, every_card):
    zones, where, form = match.zones, match.where, match.form
    assert sorted(sum(zones, [*match.host])) == every_card
    for place, capacity in enumerate(CAPACITY):
        assert len(zones[place]) <= capacity
        for card in zones[place]:
            assert where[card] == place
            if form[card] == CHARACTER:
                assert match.power[card] > 0
            else:
                assert form[card] == FACE_DOWN and place >= BASE
    for card, host in match.host.items():
        assert (form[card], form[host]) == (ATTACHMENT, CHARACTER)
        assert where[card] == where[host] < HAND


def check_reload(pool, match):
    loaded = TABLE.load(pool, match.save())
    loaded.log = match.log
    assert CONTENTS(loaded) == CONTENTS(match)


def check_values_are_current(match):
    """The engine rereads continuous abilities only after some changes, and must miss none."""
    if not match.step.startswith("reposition"):
        copy = match.copy()
        values.refresh(copy)
        assert copy.ongoing == match.ongoing


def check_views(match):
    for seat in (*SEATS, SPECTATOR):
        view = match.view(seat)
        cards = [card for zone in view.zones for card in zone.cards]
        cards += view.prompt.shown if view.prompt else []
        for shown in cards:
            card = match.behind(shown.id)
            place = match.where[card]
            is_private = match.form[card] == FACE_DOWN or zone_of(place) == HAND
            is_hidden = (is_private and place & 1 != seat) or zone_of(place) in (DECK, RUSH)
            if is_hidden and card not in match.revealed + match.looked_at:
                assert (shown.code, shown.stats, shown.marks) == (None, {}, {})
                assert shown.id != card
