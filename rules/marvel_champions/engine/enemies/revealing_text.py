"""Text that reveals encounter cards, cancels them, makes them surge, or waits for them."""

from rules.core.wording import Text
from rules.marvel_champions import terms
from rules.marvel_champions.engine import zones
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.queries import keyword
from rules.marvel_champions.engine.enemies.revealing import cannot_be_cancelled, incite
from rules.marvel_champions.engine.handlers import (
    affects,
    carries_out,
    finds_cards,
    matches,
    tests,
)
from rules.marvel_champions.engine.harm.characters import is_enemy
from rules.marvel_champions.engine.occurrences.enemies import Revealing, Surging
from rules.marvel_champions.engine.occurrences.piles import Entering
from rules.marvel_champions.engine.occurrences.playing import Playing
from rules.marvel_champions.engine.piles import moving
from rules.marvel_champions.engine.playing.history import RECALLS
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.tree.enemies import encounters as nodes

SHOWS = Text("shows {card}.", "展示{card}。")
TEXT_CANCELLED = Text("{card}'s When Revealed text is cancelled.", "{card}的揭示时效果被取消。")
CANCELLED = Text("The effects of {card} are cancelled.", "{card}的效果被取消。")


def _revealing_of(board: Board, piece: Piece) -> Revealing | None:
    under_way = (board.occurrences[number] for number in reversed(board.under_way))
    return next(
        (it for it in under_way if isinstance(it, Revealing) and it.target == piece.id), None
    )


@affects(nodes.Reveal)
def may_be_revealed(scene: Scene, effect: nodes.Reveal, piece: Piece) -> bool:
    """A nemesis stays aside while an enemy of its title is in play."""
    board, name = scene.board, scene.board.definition(piece).name
    if zones.name_of(piece.zone) != "nemesis" or board.kind(piece) != terms.MINION:
        return True
    return not any(is_enemy(board, p) and board.definition(p).name == name for p in board.in_play())


@carries_out(nodes.Reveal)
def reveal(scene: Scene, effect: nodes.Reveal) -> None:
    board = scene.board
    for piece in scene.cards(effect.target):
        is_held = zones.name_of(piece.zone) in ("hand", "deck")
        if is_held and board.kind(piece) in terms.DECK_KINDS:
            board.state.nothing_revealed = False
            scene.say(SHOWS, card=piece)
        else:
            seat = board.state.first if scene.actor == NOBODY else scene.actor
            scene.cause(Revealing(seat=seat, target=piece.id))


@carries_out(nodes.RevealNext)
def reveal_next(scene: Scene, effect: nodes.RevealNext) -> None:
    if piece := moving.top(scene.board, "encounter"):
        scene.cause(Revealing(target=piece.id))


def _is_from_deck(it: Revealing) -> bool:
    return it.origin in ("encounter", "dealt")


@matches(nodes.Reveals, Revealing)
def reveals(scene: Scene, event: nodes.Reveals, it: Revealing) -> bool:
    if event.from_deck and not _is_from_deck(it):
        return False
    return scene.fits_player(event.player, it.seat) and scene.fits(event.card, it.target)


RECALLS[nodes.FirstRevealed] = (Revealing,)


@finds_cards(nodes.FirstRevealed)
def first_revealed(scene: Scene, phrase: nodes.FirstRevealed) -> list[Piece]:
    """Only while it is being revealed."""
    board = scene.board
    is_phase = phrase.period.endswith(" phase")
    if is_phase and not phrase.period.startswith(board.state.phase):
        return []
    since = board.state.began.get("phase" if is_phase else phrase.period, 0)
    for it in board.occurrences.values():
        is_revealed = isinstance(it, Revealing) and it.id > since and it.stage not in ("", "would")
        if (
            is_revealed
            and scene.fits_player(phrase.player, it.seat)
            and scene.fits(phrase.among, it.target)
        ):
            return [board.pieces[it.target]] if it.id in board.under_way else []
    return []


@tests(nodes.CameFromDeck)
def came_from_deck(scene: Scene, condition: nodes.CameFromDeck) -> bool:
    found = (_revealing_of(scene.board, piece) for piece in scene.cards(condition.card))
    return any(it and _is_from_deck(it) for it in found)


@tests(nodes.StaysOut)
def stays_out(scene: Scene, condition: nodes.StaysOut) -> bool:
    return not any(scene.fits(condition.card, it.target) for it in scene.this_way(Entering))


@tests(nodes.StaysHidden)
def stays_hidden(scene: Scene, condition: nodes.StaysHidden) -> bool:
    return not any(scene.fits(condition.card, it.target) for it in scene.this_way(Revealing))


@affects(nodes.CancelRevealed)
def may_be_cancelled(scene: Scene, effect: nodes.CancelRevealed, piece: Piece) -> bool:
    board, trigger = scene.board, scene.trigger
    if cannot_be_cancelled(board, piece):
        return False
    if isinstance(trigger, Playing):
        return trigger.target == piece.id
    it = _revealing_of(board, piece)
    if not it or it.all_cancelled or it.stage not in it.WINDOWS:
        return False
    if board.kind(piece) in (terms.VILLAIN, terms.MAIN_SCHEME):
        return False
    if not effect.only_text:
        return True
    has_text = any(each.timing == "revealed" for each in board.script(piece).abilities)
    has_keyword = keyword(board, piece, "surge") or keyword(board, piece, "incite")
    return not it.text_cancelled and bool(has_text or has_keyword)


@carries_out(nodes.CancelRevealed)
def cancel(scene: Scene, effect: nodes.CancelRevealed) -> None:
    for piece in scene.cards(effect.target):
        scene.board.say(TEXT_CANCELLED if effect.only_text else CANCELLED, card=piece)
        if isinstance(scene.trigger, Playing):
            scene.trigger.cancelled = True
        elif it := _revealing_of(scene.board, piece):
            it.text_cancelled, it.all_cancelled = True, not effect.only_text


@carries_out(nodes.Uncancellable)
def do_nothing(scene: Scene, effect: nodes.Uncancellable) -> None:
    """Those who would cancel it look for it beforehand."""


@carries_out(nodes.GainSurge)
def gain_surge(scene: Scene, effect: nodes.GainSurge) -> None:
    """It means nothing to a card that is not being revealed."""
    for piece in scene.cards(effect.card):
        if it := _revealing_of(scene.board, piece):
            it.surges = True


@carries_out(nodes.GainIncite)
def gain_incite(scene: Scene, effect: nodes.GainIncite) -> None:
    for piece in scene.cards(effect.card):
        if it := _revealing_of(scene.board, piece):
            incite(scene.board, it, scene.number(effect.amount))


@matches(nodes.SurgeResolves, Surging)
def surge_resolves(scene: Scene, event: nodes.SurgeResolves, it: Surging) -> bool:
    return scene.fits(event.card, it.target)
