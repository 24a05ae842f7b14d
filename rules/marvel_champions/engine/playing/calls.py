"""One ability resolving another, and text that waits for an ability to be resolved."""

from typing import Final

from msgspec.structs import replace

from rules.core.agenda import SeatTask, Task
from rules.core.wording import Text
from rules.marvel_champions.engine.abilities import UseAbility, in_form
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.in_force import in_force
from rules.marvel_champions.engine.constants.lasting import put_on
from rules.marvel_champions.engine.decisions import Ask, Decision, on_card
from rules.marvel_champions.engine.handlers import affects, carries_out, matches, supports, tests
from rules.marvel_champions.engine.nouns.filters import passes
from rules.marvel_champions.engine.occurrences.enemies import Revealing
from rules.marvel_champions.engine.occurrences.playing import AbilityUse
from rules.marvel_champions.engine.playing import using
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.terms import plain_name
from rules.marvel_champions.tree.base import Number
from rules.marvel_champions.tree.constants.changes import KeepsHitPoints
from rules.marvel_champions.tree.nouns.cards import These
from rules.marvel_champions.tree.playing.calls import (
    Called,
    IsFinalStep,
    NoneResolved,
    Resolve,
    ResolvedThisWay,
    Resolves,
    ResolvesCard,
)
from rules.marvel_champions.tree.script import Ability, Grants

WHICH_NEXT = Text("{card}: whose ability is resolved next?", "{card}：接下来结算哪张牌的能力？")
THIS_NEXT = Text("Resolve it", "结算")

FINAL_STEP: Final = "final step"


def is_called(called: Called, ability: Ability) -> bool:
    if called.title:
        return plain_name(called.title.title) == plain_name(ability.title)
    is_headed_so = ability.timing in called.timings and (ability.forced or not called.forced)
    return is_headed_so or not called.timings


def _called_on(scene: Scene, called: Called, piece: Piece) -> list[tuple[int, Ability]]:
    """Each with the card that it is printed on. A card out of play can have gained one too."""
    board = scene.board
    held = [(piece.id, ability) for ability in board.script(piece).abilities]
    held += [
        (giver.card.id, rule.ability)
        for giver, rule in in_force(board, Grants)
        if rule.target and giver.fits(rule.target, piece.id)
    ]
    return [
        (card, ability)
        for card, ability in held
        if is_called(called, ability) and in_form(board, ability, scene.actor)
    ]


@affects(Resolve)
def has_such_ability(scene: Scene, effect: Resolve, piece: Piece) -> bool:
    return bool(_called_on(scene, effect.called, piece))


@carries_out(Resolve)
def resolve(scene: Scene, effect: Resolve) -> None:
    cards = tuple(piece.id for piece in scene.cards(effect.target))
    scene.board.then(ResolveInTurn(scene.actor, scene.use.id, effect, cards * (1 + effect.twice)))


class ResolveInTurn(Decision, frozen=True):
    """The order is the player's or, on an encounter card, the first player's. Copies are alike."""

    use: int
    effect: Resolve
    cards: tuple[int, ...]
    actor: int = NOBODY  # who resolves them, while another player is asked

    def ask(self, board: Board) -> Ask | None:
        actor = self.seat if self.actor == NOBODY else self.actor
        scene, options = Scene(board, board.uses[self.use], actor), {}
        differ = len({piece.code for piece in board.pieces_at(self.cards)}) > 1
        chooser = board.seats()[0] if differ and board.printed(scene.card).is_encounter else actor
        if chooser != self.seat:
            board.then(replace(self, seat=chooser, actor=actor))
            return None
        for index, card in enumerate(self.cards if differ else self.cards[:1]):
            piece, rest = board.pieces[card], self.cards[:index] + self.cards[index + 1 :]
            calls: list[Task] = [
                Call(actor, self.use, source, ability, not rest)
                for source, ability in _called_on(scene, self.effect.called, piece)
            ]
            if self.effect.as_if == "alive":
                calls = [SupposeAlive(card), *calls, SupposeAlive(card, over=True)]
            later = ResolveInTurn(actor, self.use, self.effect, rest)
            options[card] = on_card("choose", card, THIS_NEXT, *calls, later)
        return Ask(board.words(WHICH_NEXT, card=scene.card), [*options.values()], scene.card.id)


class SupposeAlive(Task, frozen=True):
    card: int
    over: bool = False

    def run(self, board: Board) -> None:
        rule = KeepsHitPoints(These((self.card,)), Number(1))
        if self.over:
            board.end_lasting(lambda each: each.rule == rule)
        else:
            put_on(board, board.pieces[self.card], rule)


class Call(SeatTask, frozen=True):
    use: int  # the caller's
    card: int
    ability: Ability
    is_final: bool

    def run(self, board: Board) -> None:
        trigger = board.uses[self.use].trigger if self.ability.timing == "preparation" else NOBODY
        scene = using.scene_of(board, UseAbility(self.seat, self.card, self.ability, trigger))
        scene.note(FINAL_STEP, self.is_final)
        if not using.why_barred(scene, self.ability):
            using.begin(scene, self.ability, caller=self.use)


@supports(Resolve)
def needs_no_trigger(effect: Resolve, kind: str) -> bool:
    return bool(effect.as_if) or not {"interrupt", "response"} & set(effect.called.timings)


@passes(ResolvedThisWay)
def was_resolved(scene: Scene, word: ResolvedThisWay, piece: Piece) -> bool:
    return any(it.target == piece.id for it in scene.this_way(AbilityUse))


@tests(IsFinalStep)
def is_final_step(scene: Scene, condition: IsFinalStep) -> bool:
    return bool(scene.use.noted.get(FINAL_STEP))


@tests(NoneResolved)
def none_resolved(scene: Scene, condition: NoneResolved) -> bool:
    during = (it for it in scene.board.occurrences.values() if it.id > scene.use.trigger)
    uses = scene.this_way(AbilityUse) if condition.this_way else during
    return not any(
        isinstance(it, AbilityUse) and is_called(condition.called, it.ability) for it in uses
    )


@matches(Resolves, AbilityUse)
def is_resolved(scene: Scene, event: Resolves, it: AbilityUse) -> bool:
    if not (is_called(event.called, it.ability) and scene.fits_player(event.player, it.seat)):
        return False
    if scene.trigger is it:  # so that the answer can speak of what was discarded, say
        scene.use.caused = it.caused
    return scene.fits(event.target, it.target)


@matches(ResolvesCard, Revealing)
def is_card_resolved(scene: Scene, event: ResolvesCard, it: Revealing) -> bool:
    if it.text_cancelled or it.all_cancelled:
        return False
    return scene.fits_player(event.player, it.seat) and scene.fits(event.target, it.target)
