"""Starts and steers Marvel Champions matches for tests."""

from rules.core.decks import Deck
from rules.core.vocabulary import settle
from rules.marvel_champions.library import library
from rules.marvel_champions.table import TABLE


def deck_for(pool, hero, *extra, aspect="leadership"):
    """The hero's own set, padded out with one basic card."""
    padding = "P0081" if pool[hero].practice else "01087"
    cards = library(pool).kit(hero).required | {padding: 25} | dict.fromkeys(extra, 1)
    options = {"hero": hero, "aspects": [aspect]}
    return Deck(game="marvel-champions", options=options, sections={"main": cards})


def start(pool, *decks, seed=1, **settings):
    decks = [deck_for(pool, deck) if isinstance(deck, str) else deck for deck in decks]
    return TABLE.start(pool, decks, settle(TABLE.settings, settings, pool), seed, first=0)


def pieces(match, zone):
    return [match.board.pieces[card] for card in match.board.state.zones.get(zone, [])]


def codes(match, zone):
    return sorted(match.board.definition(piece).code for piece in pieces(match, zone))


def go_on(match, until=lambda match: ("end",) in match.legal_moves()):
    """Do as little as possible, by default until it is somebody's turn."""
    while match.to_act is not None and not until(match):
        match.play(TABLE.goldfish_move(match))
    return match


def free(match, verb, card=None, **arguments):
    match.free_move(0, verb, arguments | ({"card": card.id} if card else {}))
