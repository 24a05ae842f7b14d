"""Which occurrences answer to the events that text waits for."""

from typing import Final

from rules.marvel_champions.engine import zones
from rules.marvel_champions.engine.constants.guises import in_guise
from rules.marvel_champions.engine.handlers import matches
from rules.marvel_champions.engine.nouns.filters import gathers
from rules.marvel_champions.engine.occurrences.piles import (
    Attaching,
    CardDrawn,
    DeckReset,
    Discarding,
    Drawing,
    Entering,
    Exhausting,
    Leaving,
    Looking,
    Moving,
    Readying,
    Swapping,
)
from rules.marvel_champions.engine.records import Occurrence
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.tree.base import Cards
from rules.marvel_champions.tree.nouns.cards import EndOfPile
from rules.marvel_champions.tree.piles import events
from rules.marvel_champions.tree.piles.decks import DoneThisWay

DEEDS: Final[dict[str, type[Occurrence]]] = {
    "discarded": Discarding,
    "drawn": Drawing,
    "looked at": Looking,
    "exhausted": Exhausting,
    "readied": Readying,
    "put into play": Entering,
    "returned": Moving,
    "shuffled": Moving,
    "tucked": Moving,
}


@gathers(DoneThisWay)
def done_this_way(scene: Scene, word: DoneThisWay) -> list[Piece]:
    """Failing any, "the discarded card" is the one that set the ability off."""
    kind, trigger = DEEDS[word.done], scene.trigger
    deeds = scene.this_way(kind) or ([trigger] if isinstance(trigger, kind) else [])
    seats = scene.players(word.player) if word.player else None
    cards = (
        card
        for it in deeds
        if seats is None or it.seat in seats
        for card in (it.cards if isinstance(it, Drawing | Looking) else (it.target,))
    )
    return [scene.board.pieces[card] for card in dict.fromkeys(cards)]


def _is_by(scene: Scene, cause: str, it: Occurrence) -> bool:
    if not cause or it.card == NOBODY:
        return not cause
    board = scene.board
    return board.printed(board.pieces[it.card]).is_encounter == (cause == events.BY_ENCOUNTER_CARD)


@matches(events.EntersPlay, Entering)
def enters(scene: Scene, event: events.EntersPlay, it: Entering) -> bool:
    return scene.fits_player(event.player, it.seat) and scene.fits(event.target, it.target)


@matches(events.IsPutIntoPlay, Entering)
def is_put_into_play(scene: Scene, event: events.IsPutIntoPlay, it: Entering) -> bool:
    return not it.played and scene.fits(event.target, it.target)


@matches(events.LeavesPlay, Leaving)
def leaves(scene: Scene, event: events.LeavesPlay, it: Leaving) -> bool:
    if not it.guise:
        return scene.fits(event.target, it.target)
    with in_guise(scene.board, scene.board.pieces[it.target], it.guise):
        return scene.fits(event.target, it.target)


@matches(events.GoesToDiscardPile, Leaving)
def goes_to_discard_pile(scene: Scene, event: events.GoesToDiscardPile, it: Leaving) -> bool:
    return not it.zone and scene.fits(event.target, it.target)


@matches(events.IsDiscarded, Discarding, Leaving)
def is_discarded(scene: Scene, event: events.IsDiscarded, it: Discarding | Leaving) -> bool:
    """A card that is defeated is discarded too, though no player and no effect discards it."""
    is_plain = not (event.player or event.cause or event.origin)
    if isinstance(it, Leaving):
        return is_plain and not it.zone and scene.fits(event.target, it.target)
    origin = it.origin or scene.board.pieces[it.target].zone
    if is_plain and it.from_play:
        return False  # its `Leaving` answers
    return (
        (event.origin is None or origin in scene.piles(event.origin))
        and _is_by(scene, event.cause, it)
        and scene.fits(event.host, it.host)
        and scene.fits_player(event.player, it.seat)
        and _was_there(scene, event.target, it.target, origin)
    )


def _was_there(scene: Scene, phrase: Cards | None, card: int, origin: str) -> bool:
    """Once it is discarded, a pile's top card is known only by where it came from."""
    if not isinstance(phrase, EndOfPile):
        return scene.fits(phrase, card)
    found = origin in scene.piles(phrase.place)
    if found and phrase.binding:
        scene.bind(phrase.binding, card)
    return found


@matches(events.IsDrawn, CardDrawn)
def is_drawn(scene: Scene, event: events.IsDrawn, it: CardDrawn) -> bool:
    return scene.fits_player(event.player, it.seat) and scene.fits(event.target, it.target)


@matches(events.EntersPile, Moving, Leaving, CardDrawn)
def enters_pile(scene: Scene, event: events.EntersPile, it: Moving | Leaving | CardDrawn) -> bool:
    if isinstance(it, Leaving) and isinstance(scene.board.occurrences.get(it.within), Moving):
        return False  # that answers
    zone = zones.key_for(it.seat, "hand") if isinstance(it, CardDrawn) else it.zone
    is_there = zone in scene.piles(event.place) if event.place else zones.name_of(zone) == "hand"
    return is_there and scene.fits(event.target, it.target)


@matches(events.IsExhausted, Exhausting)
@matches(events.IsReadied, Readying)
def is_turned(scene: Scene, event: events.IsExhausted | events.IsReadied, it: Occurrence) -> bool:
    return scene.fits_player(event.player, it.seat) and scene.fits(event.target, it.target)


@matches(events.IsAttached, Attaching, Entering)
def is_attached(scene: Scene, event: events.IsAttached, it: Attaching | Entering) -> bool:
    return (
        it.host != NOBODY
        and scene.fits_player(event.player, it.seat)
        and scene.fits(event.target, it.target)
        and scene.fits(event.host, it.host)
    )


@matches(events.IsTucked, Moving)
def is_tucked(scene: Scene, event: events.IsTucked, it: Moving) -> bool:
    return (
        it.zone == zones.TUCKED
        and _is_by(scene, event.cause, it)
        and scene.fits(event.host, it.host)
        and scene.fits(event.target, it.target)
    )


@matches(events.IsSwapped, Swapping)
def is_swapped(scene: Scene, event: events.IsSwapped, it: Swapping) -> bool:
    """Afterwards the two have changed places, and the words describe them as they now lie."""
    one, other = (it.other, it.target) if it.stage == "after" else (it.target, it.other)
    return scene.fits(event.other, other) and scene.fits(event.target, one)


@matches(events.RunsOut, DeckReset)
def runs_out(scene: Scene, event: events.RunsOut, it: DeckReset) -> bool:
    if event.deck:
        return it.zone in scene.piles(event.deck)
    return zones.name_of(it.zone) == "deck" and scene.fits_player(event.player, it.seat)
