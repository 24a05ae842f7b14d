"""Random games between random legal decks, checked at every prompt."""

from dataclasses import fields
from operator import attrgetter
from random import Random

from rules.core.decks import Deck
from rules.core.views import SPECTATOR, CardView
from rules.core.wording import MENTION
from rules.hero_rush.construction import CONSTRUCTION, DECK_SIZE, MAX_COLORS, MAX_COPIES
from rules.hero_rush.engine import prompts, values
from rules.hero_rush.engine.index import in_place
from rules.hero_rush.engine.records import ATTACHMENT, CHARACTER, FACE_DOWN
from rules.hero_rush.engine.state import State
from rules.hero_rush.engine.views import card_view, zone_view
from rules.hero_rush.engine.zones import (
    BASE,
    CAPACITY,
    DECK,
    FIELD,
    HAND,
    RETREAT,
    RUSH,
    SEATS,
    VOID,
    zone_of,
)
from rules.hero_rush.table import TABLE
from tests.rules import conformance

CACHES = ("index", "definitions", "watched", "working", "usable", "gifts")
# All that a state holds, what is worked out from the saved facts included, except for caches.
CONTENTS = attrgetter(*(f.name for f in fields(State) if f.name not in CACHES))
CLOSED = [
    (seat, zone + side)
    for seat in SEATS
    for side in SEATS
    for zone in (HAND, DECK, RUSH)
    if zone != HAND or side != seat
]
OWN_PLACES = [{*FIELD[seat], HAND + seat, RETREAT + seat, VOID + seat} for seat in SEATS]
WHOLE_VIEWS_EVERY = 100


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

    Every prompt is checked for lost cards, overfull zones, hidden cards on show, and being the
    same once saved and loaded. Whole views and stale values are checked now and then, or with
    `in_depth` at every prompt, along with the log, copies, redeals and refusals.
    """
    rng = Random(seed)
    decks = [random_deck(pool, rng) for _ in SEATS]
    assert not any(CONSTRUCTION.problems(deck, pool) for deck in decks)
    settings = {"quick_start_range": seed % 5 == 0, "between_people": seed % 16 == 3}
    match = TABLE.start(pool, decks, settings, seed, logged=in_depth)
    every_card = list(range(len(match.keys)))
    count = 0
    for count, _ in enumerate(conformance.prompts(match, seed), 1):
        check_board(match, every_card)
        check_reload(pool, match)
        check_secrets(match)
        if in_depth or (count + seed) % WHOLE_VIEWS_EVERY == 0:
            check_views(match)
            check_values_are_current(match)
            for seat in SEATS:
                assert match.hidden_from(seat) == {c for c in every_card if not match.sees(seat, c)}
        if in_depth:
            conformance.check_reload(game, pool, match, rng)
            conformance.check_prompt(match)
            conformance.check_secrecy(match, rng)
            assert all(match.why_not(match.to_act, ("card", rng.choice(every_card))))
    return count


def check_board(match, every_card):
    zones, where, form = match.zones, match.where, match.form
    assert sum(map(len, zones)) + len(match.host) == len(every_card)
    assert len(set(match.host).union(*zones)) == len(every_card)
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
        assert match.usable in (None, in_place(match.index.activated, match.where))


def check_secrets(match):
    """What each player is shown of every place that can hide a card, and what is being asked.

    It judges by the rules' own table of zones, and not by the engine's `sees`.
    """
    for seat, place in CLOSED:
        assert not zone_view(match, seat, place).cards
    for seat in SEATS:
        for card in match.zones[BASE + 1 - seat]:
            if match.form[card] == FACE_DOWN:
                shown = card_view(match, seat, card)
                assert shown == CardView(shown.id, face_down=True) and shown.id != card
    if match.frame or match.batches:
        check_question(match, match.to_act)
    else:
        for move in match.moves:
            if move[1:] and type(move[1]) is int:
                assert match.where[move[1]] in OWN_PLACES[match.to_act] or move[0] == "target"


def is_hidden(match, seat, card):
    place = match.where[card]
    is_private = match.form[card] == FACE_DOWN or zone_of(place) == HAND
    return (is_private and place & 1 != seat) or zone_of(place) in (DECK, RUSH)


def check_shown(match, seat, cards, on_show=()):
    for shown in cards:
        card = match.behind(shown.id)
        if card not in on_show and is_hidden(match, seat, card):
            assert (shown.code, shown.stats, shown.marks) == (None, {}, {})
            assert shown.id != card


def check_question(match, seat):
    """A prompt may show what its effect has revealed, or has let this seat look at."""
    prompt = prompts.prompt(match, seat)
    on_show = match.revealed + (match.looked_at if match.looker == seat else ())
    check_shown(match, seat, prompt.shown, on_show)
    for choice in prompt.choices:
        card = match.behind(choice.card) if choice.card is not None else None
        if card is not None and card not in on_show and is_hidden(match, seat, card):
            assert choice.card != card and not MENTION.search(choice.label.en)


def check_views(match):
    """The same of whole views, as a page is given them."""
    for seat in (*SEATS, SPECTATOR):
        view = match.view(seat)
        check_shown(match, seat, [card for zone in view.zones for card in zone.cards])
        assert (view.prompt is not None) == (seat == match.to_act)
    check_question(match, match.to_act)
