"""Carrying out an effect: its cards and players are chosen, and then it is done."""

from collections.abc import Callable
from functools import lru_cache
from operator import attrgetter
from typing import Any, Final

from msgspec.structs import replace

from rules.core.agenda import SeatTask
from rules.marvel_champions.engine import handlers
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.handlers import Register, affects, carries_out, runs
from rules.marvel_champions.engine.harm.obstacles import is_shielded
from rules.marvel_champions.engine.nouns import cards
from rules.marvel_champions.engine.nouns.filters import adds_up
from rules.marvel_champions.engine.nouns.picking import pick, pick_player, wanted
from rules.marvel_champions.engine.nouns.prompting import is_open
from rules.marvel_champions.engine.nouns.slots import Plan, Slot, plan_for, slot_for, slots_of
from rules.marvel_champions.engine.scene import Do, Scene, scene_for
from rules.marvel_champions.engine.state import Piece
from rules.marvel_champions.tree.base import Cards, Effect, Node
from rules.marvel_champions.tree.nouns.cards import (
    Choose,
    Described,
    EndOfPile,
    These,
    Together,
    means_each,
)
from rules.marvel_champions.tree.nouns.places import CommonPile

__all__ = ["can_do", "does_without", "pick", "valid_cards"]

ID: Final = attrgetter("id")
ASIDE: Final = CommonPile("aside")

# (scene, effect): whether it does something even with no card to act on.
does_without: Final[Register[bool]] = Register()
# (scene, effect, piece): whether that card is worth choosing as the effect's `host`.
suits_as_host: Final[Register[bool]] = Register()


def can_do(scene: Scene, effect: Effect, in_full: bool = False) -> bool:
    """Whether it would change anything or, `in_full`, could be paid as a cost."""
    for slot in slots_of(effect):
        if not _is_there(scene, effect, slot, in_full) and not _goes_on(scene, effect):
            return False
    test = handlers.is_possible.get(type(effect))
    return test is None or test(scene, effect, in_full)


def valid_cards(scene: Scene, effect: Effect, field: str, phrase: Cards) -> list[Piece]:
    """Those that it could mean and, for a target, that some part of the ability could change."""
    return _valid_in(scene, effect, slot_for(effect, field, phrase))


def _valid_in(scene: Scene, effect: Effect, slot: Slot) -> list[Piece]:
    found = _candidates(scene, effect, slot)
    if not found:
        return found
    if slot.field == "host" and slot.is_chosen and (suits := suits_as_host.get(type(effect))):
        return _passing(suits, scene, effect, found)
    if slot.field != "target":
        return found
    if len(slot.changers) == 1:
        return _changed_by(scene, slot.changers[0], found)
    return _passing(_is_valid, scene, slot.changers, found)


def _passing(
    test: Callable[..., bool], scene: Scene, what: Any, pieces: list[Piece]
) -> list[Piece]:
    found = []
    for piece in pieces:
        if test(scene, what, piece):
            found.append(piece)
    return found


def _is_valid(scene: Scene, effects: tuple[Effect, ...], piece: Piece) -> bool:
    """Past guard or patrol, it is not enough that some other part could change it."""
    changes = (_changed_by(scene, each, [piece]) for each in effects)
    return all(changes) if is_shielded(scene, piece) else any(changes)


@runs(Do)
def do(scene: Scene, effect: Effect) -> None:
    _choose_from(scene, plan_for(effect), 0)


class ChooseOn(SeatTask, frozen=True):
    """Go on with an effect, of whose phrases so many are settled."""

    use: int
    effect: Effect
    settled: int

    def run(self, board: Board) -> None:
        _choose_from(scene_for(board, self), plan_for(self.effect), self.settled)


@carries_out(Choose)
def choose(scene: Scene, effect: Choose) -> None:
    """By now it is done."""


def _choose_from(scene: Scene, plan: Plan, settled: int) -> None:
    planned = scene.board.planned
    for slot in plan.steps[settled:]:
        before, settled = len(planned), settled + 1
        _settle(scene, plan.effect, slot)
        if len(planned) > before:
            planned.append(ChooseOn(scene.actor, scene.use.id, plan.effect, settled))
            return
    _carry_out(scene, plan)


def _settle(scene: Scene, effect: Effect, slot: Slot) -> None:
    phrase = slot.phrase
    if slot.is_players:
        seats = handlers.finds_players[type(phrase)](scene, phrase)
        if slot.is_chosen:
            pick_player(scene, phrase, seats, effect)
        else:
            scene.bind(phrase.binding, *seats)
        return
    is_picked = slot.is_chosen or slot.is_the_villain
    if not is_picked or (isinstance(phrase, Described) and cards.schemes_unasked(scene, phrase)):
        scene.bind(phrase.binding, *map(ID, _candidates(scene, effect, slot)))
        return
    found = _valid_in(scene, effect, slot)
    if phrase in (parts := _singles(getattr(effect, slot.field))):
        found = _left_by_others(scene, effect, slot, parts, found)
    if slot.is_the_villain or getattr(phrase, "quantity", "") == "the":
        # What cannot be changed is still what "it" means next.
        found = _narrowed(scene, phrase, found) or _candidates(scene, effect, slot)[:1]
    if found or not _goes_on(scene, effect):
        pick(scene, phrase, found, effect)
    else:
        scene.bind(phrase.binding)


@lru_cache(maxsize=4096)
def _singles(phrase: Node) -> list[Described]:
    """In "an X and a Y", the parts, no two of which may be the same card."""
    parts = phrase.phrases if isinstance(phrase, Together) else ()
    return [p for p in parts if isinstance(p, Described) and p.quantity == "a" and not p.count]


def _left_by_others(
    scene: Scene, effect: Effect, slot: Slot, parts: list[Described], found: list[Piece]
) -> list[Piece]:
    """Without the cards that another part has taken or cannot do without."""
    place = parts.index(slot.phrase)
    taken = {piece.id for part in parts[:place] for piece in scene.cards(part)}
    found = [piece for piece in found if piece.id not in taken]
    for part in parts[place + 1 :]:
        wants = {piece.id for piece in valid_cards(scene, effect, slot.field, part)} - taken
        found = [piece for piece in found if wants != {piece.id}] or found
    return found


def _narrowed(scene: Scene, phrase: Cards, found: list[Piece]) -> list[Piece]:
    """Of several cards with one title a player means their own, and any spare copy will do."""
    if len(found) < 2 or not (isinstance(phrase, Described) and phrase.is_title):
        return found
    found = [piece for piece in found if piece.seat == scene.actor] or found
    return found if any(map(scene.board.is_in_play, found)) else found[:1]


def _carry_out(scene: Scene, plan: Plan) -> None:
    effect, use, planned = plan.effect, scene.use, scene.board.planned
    for slot in plan.slots:
        phrase = slot.phrase
        meant: list[Any]
        if slot.is_players:
            meant = scene.players(phrase)
        else:
            valid = meant = scene.cards(phrase)
            if slot.fetches and not phrase.binding:
                valid = _fetched(scene, effect, slot) or meant
            if slot.field == "target":
                valid = _changed_by(scene, effect, valid)
            if valid != meant:
                effect = replace(effect, **{slot.field: These(tuple(map(ID, valid)))})
                meant = valid
        if not meant and not _goes_on(scene, effect):
            if not (slot.may_be_none or _asks_for_none(scene, phrase)):
                scene.fall_short()
            return
    before, missed = len(planned), use.missed
    carries_out[type(effect)](scene, effect)
    # What was planned counts for itself, once it has happened.
    use.done += len(planned) == before and use.missed == missed


def _asks_for_none(scene: Scene, phrase: Node) -> bool:
    """As "1 card for each support" does with no support. That is done in full."""
    count = phrase.count if isinstance(phrase, Described | EndOfPile) else None
    is_exact = getattr(phrase, "quantity", "") != "up to"
    return count is not None and is_exact and not scene.number(count)


def _candidates(scene: Scene, effect: Effect, slot: Slot) -> list[Piece]:
    if slot.is_the_villain:
        return cards.villains_to_pick(scene, slot.phrase)
    if slot.fetches and (fetched := _fetched(scene, effect, slot)):
        return fetched
    return scene.candidates(slot.phrase)


def _fetched(scene: Scene, effect: Effect, slot: Slot) -> list[Piece]:
    board, phrase, spare = scene.board, slot.phrase, []
    if isinstance(phrase, Together):
        return [p for each in phrase.phrases for p in _meant(scene, effect, slot.field, each)]
    if not isinstance(phrase, Described) or cards.source_of(phrase):
        return []
    for pile in (*scene.piles(ASIDE), "encounter", "encounter_discard"):
        spare += board.cards(pile)
    if found := cards.matching(scene, phrase, spare):
        return found
    own = [p for name in ("deck", "discard", "hand") for p in board.cards(name, scene.actor)]
    return cards.matching(scene, phrase, own)


def _meant(scene: Scene, effect: Effect, field: str, phrase: Cards) -> list[Piece]:
    if phrase.binding:
        return scene.cards(phrase)
    return _candidates(scene, effect, slot_for(effect, field, phrase))


def _changed_by(scene: Scene, effect: Effect, pieces: list[Piece]) -> list[Piece]:
    test = affects.get(type(effect))
    return _passing(test, scene, effect, pieces) if test else pieces


def _goes_on(scene: Scene, effect: Effect) -> bool:
    test = does_without.get(type(effect))
    return test is not None and test(scene, effect)


def _is_there(scene: Scene, effect: Effect, slot: Slot, in_full: bool) -> bool:
    phrase = slot.phrase
    if slot.looks_back and is_open(scene, phrase):
        return True
    if slot.is_players:
        return bool(handlers.finds_players[type(phrase)](scene, phrase))
    if slot.is_several:
        return _are_there(scene, effect, slot.field, phrase, in_full)
    valid, total = _valid_in(scene, effect, slot), slot.total
    if total and total.bound != "or_less" and not adds_up(scene, total, valid):
        return False
    if not in_full:
        return bool(valid)
    found = len(valid)
    if slot.field == "target" and isinstance(phrase, EndOfPile) and phrase.count:
        return found >= scene.number(phrase.count)
    if slot.field == "target" and means_each(phrase):
        return 0 < found == len(_candidates(scene, effect, slot))
    least, most = wanted(scene, phrase, found)
    return min(found, most) >= max(1, least)


def _are_there(scene: Scene, effect: Effect, field: str, phrase: Together, in_full: bool) -> bool:
    """ "Each" asks for nothing where there are none."""
    asking = (p for p in phrase.phrases if not (in_full and means_each(p)) or scene.candidates(p))
    slots = (slot_for(effect, field, part) for part in asking)
    each = (_is_there(scene, effect, slot, in_full) for slot in slots)
    if not in_full:
        return any(each)
    parts = [part for part in _singles(phrase) if not is_open(scene, part)]
    different = {p.id for part in parts for p in valid_cards(scene, effect, field, part)}
    return all(each) and len(different) >= len(parts)
