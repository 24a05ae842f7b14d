"""Random games of one to four real heroes against any scenario, checked at every prompt.

Random heroes die early, and would meet little of a scenario. So most have a head start, and some
are helped on for a few rounds, both by free moves. All prefer the cards that they have yet to use.
A seed alone decides its game.
"""

from functools import cache, partial
from random import Random
from unittest.mock import patch

from rules.core.decks import Deck
from rules.core.vocabulary import settle
from rules.marvel_champions import GAME, terms
from rules.marvel_champions.engine import zones
from rules.marvel_champions.engine.board import RUNAWAY
from rules.marvel_champions.engine.playing.player_phase import Turn
from rules.marvel_champions.engine.playing.using import TakeEffect
from rules.marvel_champions.library import library
from rules.marvel_champions.table import TABLE
from tests.rules import conformance

CHOSEN_CARDS = 25
CAMPAIGN_CARDS = 3  # for each deck and for the encounter deck, in a game that has any
IN_DEPTH_EVERY = 10  # prompts
KEENNESS = 0.8  # how often a move that does something is preferred to one that moves on
CURIOSITY = 0.9  # how often one with a card that is yet to be used is preferred to all others
IDLENESS = 0.3  # the keenness where there is nothing to do but these:
IDLE_VERBS = ("discard", "invite", "flip")
HEAD_STARTS = 0.8  # the share of games
BONUSES = {"health": (10, 30), "attack": (0, 3, 8), "thwart": (0, 3, 8), "hand_size": (0, 2)}
HELPED_ROUNDS = (0, 3, 6)
LASTING_KINDS = (terms.ALLY, terms.SUPPORT, terms.UPGRADE, terms.PLAYER_SIDE_SCHEME)


def random_deck(pool, rng):
    hero, aspect = rng.choice(library(pool).heroes).key, rng.choice(terms.ASPECTS).key
    deck, offered = _bare_deck(pool, hero, aspect), pool.derived(_known_offers)(hero, aspect)
    deck.sections["main"] |= dict.fromkeys(_some(offered, CHOSEN_CARDS, rng), 1)
    return deck


def _some(items, most, rng):
    return rng.sample(items, min(most, len(items)))


def _bare_deck(pool, hero, aspect):
    deck = Deck(game=GAME.slug, options={"hero": hero, "aspects": [aspect]})
    deck.sections["main"] = dict(library(pool).kit(hero).required)
    return deck


def _known_offers(pool):
    return cache(partial(_offered, pool, list(filter(GAME.construction.can_be_in_main_deck, pool))))


def _offered(pool, cards, hero, aspect):
    offers = GAME.construction.offers(_bare_deck(pool, hero, aspect), pool)
    return [c.code for c in cards if c.stats["aspect"] in (aspect, "basic") and offers(c)]


def _campaign_cards(pool):
    """Those for the heroes, and those against them. No table's form offers these sets."""
    sets = library(pool)
    cards = [card for term in sets.groups("campaign") for card in sets.group(term.key)]
    return (
        [card.code for card in cards if card.kind in terms.DECK_KINDS],
        [card.code for card in cards if card.kind not in terms.DECK_KINDS],
    )


def deal(pool, seed, logged=True):
    """Seeds take the scenarios in turn, and in two games of three also the modular sets."""
    rng, scenarios, sets = Random(seed), TABLE.scenarios(pool), library(pool)
    decks = {}
    for deck in (random_deck(pool, rng) for _ in range(rng.randint(1, 4))):
        decks[sets.kit(deck.options["hero"]).hero.text_in("en").name] = deck
    settings = {"scenario": scenarios[seed % len(scenarios)].key, "expert": rng.random() < 0.5}
    if seed % 3:
        modular = [term.key for term in sets.groups("modular")]
        settings["modular"] = sorted({modular[seed // 3 % len(modular)], *_some(modular, 2, rng)})
        settings["standard"] = rng.choice(sets.groups("standard")).key
    settings = settle(TABLE.settings, settings, pool)
    if rng.random() < 0.3:
        friendly, hostile = pool.derived(_campaign_cards)
        for deck in decks.values():
            deck.sections["main"] |= dict.fromkeys(_some(friendly, CAMPAIGN_CARDS, rng), 1)
        settings["extra_cards"] = _some(hostile, CAMPAIGN_CARDS, rng)
    return TABLE.start(pool, list(decks.values()), settings, seed, logged=logged)


def _free_moves(board, seat, rounds, rng):
    """A hero's, each worked out when its time comes. None while the next must wait."""
    yield from _head_start(board, seat, rng)
    for number in range(1, rounds + 1):
        while board.state.round < number:
            yield None
        yield from _help(board, rng)


def _help(board, rng):
    for zone in ("main_scheme", "side_schemes"):
        if schemes := [piece for piece in board.cards(zone) if piece.threat and not piece.down]:
            yield "remove_threat", {"card": rng.choice(schemes).id, "amount": rng.randint(3, 9)}
    if villains := [piece for piece in board.cards("villain") if not piece.down]:
        yield "damage", {"card": rng.choice(villains).id, "amount": rng.randint(1, 9)}


def _head_start(board, seat, rng):
    hero = board.identity(seat).id
    for stat, amounts in BONUSES.items():
        if amount := rng.choice(amounts):
            yield "modify", {"card": hero, "stat": stat, "amount": amount, "until": "game"}
    for _ in range(rng.choice((0, 2, 4))):
        yield "draw", {"amount": 1}
        if cards := board.of_kinds(board.cards("hand", seat), LASTING_KINDS):
            yield "put", {"card": rng.choice(cards).id}
    for _ in range(rng.choice((0, 0, 2))):
        if cards := board.pile("nemesis", seat):
            yield "reveal", {"card": rng.choice(cards)}


def soak(pool, seed, in_depth=False):
    """The game's number of prompts, and each face's code with an ability of it that was used."""
    used, take_effect = set(), TakeEffect.run

    def noting(task, board):
        used.add((board.printed(board.pieces[board.uses[task.use].card]).code, task.ability))
        take_effect(task, board)

    with patch.object(TakeEffect, "run", noting):
        match = deal(pool, seed, logged=in_depth)
        return _play(pool, match, Random(f"moves {seed}"), in_depth), used


def _play(pool, match, rng, in_depth):
    board, tried = match.board, set()
    cards, rounds = len(board.pieces), rng.choice(HELPED_ROUNDS)
    favoured = board.seats() if rng.random() < HEAD_STARTS else ()
    free_moves = {seat: _free_moves(board, seat, rounds, rng) for seat in favoured}
    for number in range(conformance.MAX_DECISIONS):
        if (seat := match.to_act) is None:
            assert match.outcome.reason != RUNAWAY
            return number
        check_board(board, cards)
        if in_depth and number % IN_DEPTH_EVERY == 0:
            conformance.check_prompt(match)
            conformance.check_scenario_words(GAME, match)
            conformance.check_reload(GAME, pool, match, rng)
            conformance.check_secrecy(match, rng, _without_stats)
        is_free = seat in free_moves and type(board.agenda[-1]) is Turn
        if is_free and (free_move := next(free_moves[seat], None)):
            match.free_move(seat, *free_move)
        else:
            match.play(_next_move(match.legal_moves(), tried, rng))
    raise AssertionError("the game did not end")


def _next_move(moves, tried, rng):
    fresh = [move for move in moves if move[0] in ("play", "use") and move not in tried]
    if fresh and rng.random() < CURIOSITY:
        tried.add(move := rng.choice(fresh))
        return move
    *keen, last = moves
    keenness = IDLENESS if all(move[0] in IDLE_VERBS for move in keen) else KEENNESS
    return rng.choice(keen) if keen and rng.random() < keenness else last


def _without_stats(view):
    """A few enemies have a stat that is counted from a hand, and so is public by the rules."""
    cards = ((card.id, card.code, card.attached) for zone in view.zones for card in zone.cards)
    return view.prompt, view.counters, [zone.count for zone in view.zones], list(cards)


def check_board(board, cards):
    assert sum(map(len, board.state.zones.values())) == len(board.pieces) >= cards
    for piece in board.in_play():
        assert piece.id in board.state.zones[piece.zone]
        assert min((piece.damage, piece.threat, *piece.counters.values())) >= 0, piece
        assert piece.zone != zones.ATTACHED or piece.host not in (-1, piece.id), piece
    if type(board.agenda[-1]) is Turn:
        assert not board.under_way and not board.pile("resolving"), board.cards("resolving")
        for piece in board.cards(zones.ATTACHED):
            assert board.is_in_play(board.pieces[piece.host]), piece
