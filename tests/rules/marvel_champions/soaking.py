"""Random games of one to four real heroes against any scenario, checked at every prompt."""

from random import Random
from unittest.mock import patch

from rules.core.decks import Deck
from rules.core.vocabulary import settle
from rules.marvel_champions import GAME
from rules.marvel_champions.engine import zones
from rules.marvel_champions.engine.board import RUNAWAY
from rules.marvel_champions.engine.playing.using import TakeEffect
from rules.marvel_champions.library import library
from rules.marvel_champions.table import TABLE
from rules.marvel_champions.terms import ASPECTS
from tests.rules import conformance

CHOSEN_CARDS = 25
IN_DEPTH_EVERY = 10  # prompts
KEENNESS = 0.8  # how often a move that does something is preferred to one that moves on


def random_deck(pool, rng):
    kit = library(pool).kit(rng.choice(pool.derived(_heroes)))
    aspect = rng.choice(ASPECTS).key
    deck = Deck(game=GAME.slug, options={"hero": kit.hero.code, "aspects": [aspect]})
    deck.sections["main"] = dict(kit.required)
    offered = [c for c in pool.derived(_deck_cards) if c.stats["aspect"] in (aspect, "basic")]
    offered = list(filter(GAME.construction.offers(deck, pool), offered))
    for card in rng.sample(offered, min(CHOSEN_CARDS, len(offered))):
        deck.sections["main"][card.code] = 1
    return deck


def _heroes(pool):
    return [term.key for term in library(pool).heroes]


def _deck_cards(pool):
    return list(filter(GAME.construction.can_be_in_main_deck, pool))


def deal(pool, seed, logged=True):
    """Seeds take the scenarios in turn. Every other game has modular sets picked at random."""
    rng, scenarios = Random(seed), TABLE.scenarios(pool)
    decks = {}
    for deck in (random_deck(pool, rng) for _ in range(rng.randint(1, 4))):
        decks[library(pool).kit(deck.options["hero"]).hero.text_in("en").name] = deck
    settings = {"scenario": scenarios[seed % len(scenarios)].key, "expert": rng.random() < 0.3}
    if rng.random() < 0.5:
        modular = library(pool).groups("modular")
        settings["modular"] = [term.key for term in rng.sample(modular, min(2, len(modular)))]
        settings["standard"] = rng.choice(library(pool).groups("standard")).key
    settings = settle(TABLE.settings, settings, pool)
    return TABLE.start(pool, list(decks.values()), settings, seed, logged=logged)


def soak(pool, seed, in_depth=False):
    """The game's number of prompts, and each face's code with an ability of it that was used."""
    used, take_effect = set(), TakeEffect.run

    def noting(task, board):
        used.add((board.printed(board.pieces[board.uses[task.use].card]).code, task.ability))
        take_effect(task, board)

    with patch.object(TakeEffect, "run", noting):
        return _play(pool, deal(pool, seed, logged=in_depth), Random(seed), in_depth), used


def _play(pool, match, rng, in_depth):
    cards = len(match.board.pieces)
    for number in range(conformance.MAX_DECISIONS):
        if match.to_act is None:
            assert match.outcome.reason != RUNAWAY
            return number
        check_board(match.board, cards)
        if in_depth and number % IN_DEPTH_EVERY == 0:
            conformance.check_prompt(match)
            conformance.check_scenario_words(GAME, match)
            conformance.check_reload(GAME, pool, match, rng)
            conformance.check_secrecy(match, rng, _without_stats)
        *keen, last = match.legal_moves()
        match.play(rng.choice(keen) if keen and rng.random() < KEENNESS else last)
    raise AssertionError("the game did not end")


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
    if type(board.agenda[-1]).__name__ == "Turn":
        assert not board.under_way and not board.pile("resolving"), board.cards("resolving")
        for piece in board.cards(zones.ATTACHED):
            assert board.is_in_play(board.pieces[piece.host]), piece
