"""Putting a rule in force for a span, and ending it."""

from copy import copy
from typing import Any, Final

from msgspec.structs import replace

from rules.core.agenda import SeatTask
from rules.core.wording import Text
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.delaying import await_event, occurrence_meant
from rules.marvel_champions.engine.handlers import carries_out, is_possible, tests
from rules.marvel_champions.engine.nouns.cards import source_of
from rules.marvel_champions.engine.records import Lasting, Use
from rules.marvel_champions.engine.scene import Scene, scene_for
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.tree.base import Cards, Condition, Node, Number, Rule, Span, Value
from rules.marvel_champions.tree.constants.changes import CHOSEN_POWER, GainsTrait, Gets
from rules.marvel_champions.tree.constants.compounds import Busy, While, clauses, swapped
from rules.marvel_champions.tree.constants.spans import (
    During,
    ForNext,
    Lapse,
    Lasts,
    LastsForActor,
    Mentioned,
    Until,
    UntilNext,
)
from rules.marvel_champions.tree.logic.values import AtMost, Count, Product, Varying
from rules.marvel_champions.tree.nouns.cards import Choose, Described, These, Together, is_chosen
from rules.marvel_champions.tree.nouns.pronouns import Pronoun

NOW_HOLDS: Final = Text("Now {effect}.", "{effect}。")


@is_possible(Lasts, LastsForActor)
def can_last(scene: Scene, effect: Lasts, in_full: bool) -> bool:
    subjects = [_subject(rule) for rule, _ in clauses(effect.rule)]
    return any(
        not phrase or isinstance(phrase, Pronoun) or scene.candidates(phrase) for phrase in subjects
    )


@carries_out(Lasts, LastsForActor)
def make_last(scene: Scene, effect: Lasts) -> None:
    subjects = dict.fromkeys(_subject(rule) for rule, _ in clauses(effect.rule))
    scene.do(*(Choose(phrase) for phrase in subjects if phrase and is_chosen(phrase)))
    scene.board.then(Commence(scene.actor, scene.use.id, effect))


class Commence(SeatTask, frozen=True):
    """The cards that a lasting effect is about have been chosen."""

    use: int
    effect: Lasts

    def run(self, board: Board) -> None:
        scene, span = scene_for(board, self), self.effect.span
        made: list[int] = []
        if not isinstance(span, During) or occurrence_meant(scene, span):
            for rule, conditions in clauses(self.effect.rule):
                made += _put_in_force(scene, _settled(scene, rule), conditions, span)
        if not made:
            scene.fall_short()
            return
        scene.use.done += 1
        if isinstance(span, UntilNext):
            await_event(scene, span.event, Lapse(tuple(made), board.state.serial), once=False)
        elif isinstance(span, ForNext):
            await_event(scene, span.event, Lapse(tuple(made)), until=span.period)


def _subject(rule: Rule) -> Cards | None:
    """Its target, if that is certain cards. "Each ally" also covers those that come later."""
    target = getattr(rule, "target", None)
    phrases = target.phrases if isinstance(target, Together) else (target,)
    is_open = any(isinstance(each, Described) and each.quantity == "each" for each in phrases)
    return None if is_open else target


def _put_in_force(
    scene: Scene, rule: Any, conditions: tuple[Condition, ...], span: Span | None
) -> list[int]:
    board, subject = scene.board, _subject(rule)
    if isinstance(span, ForNext):
        conditions = (*conditions, Busy(span.event))
    deed = occurrence_meant(scene, span) if isinstance(span, During) else None
    made = []
    for piece in scene.cards(subject) if subject else (None,):
        lasting = Lasting(
            rule=_under(conditions, replace(rule, target=These((piece.id,))) if piece else rule),
            use=copy(scene.use),
            actor=scene.actor,
            until=span.period if isinstance(span, Until | ForNext) else "",
            during=deed.id if deed else NOBODY,
            tied_to=(piece.id,) if piece else (),
        )
        board.make_lasting(lasting)
        made.append(lasting.id)
        named = replace(rule, target=Mentioned(*_name(board, piece))) if piece else rule
        scene.say(NOW_HOLDS, effect=Lasts(named, span).say())
    return made


def _name(board: Board, piece: Piece) -> Text:
    return board.words(Text("{card}", "{card}"), card=piece)


def _under(conditions: tuple[Condition, ...], rule: Rule) -> Rule:
    return While(conditions[0], _under(conditions[1:], rule)) if conditions else rule


def _settled(scene: Scene, rule: Rule) -> Rule:
    """A count of cards in play is kept up to date. Any other number is what it is now."""

    def now(node: Node) -> Node | None:
        if isinstance(node, Cards | Condition):
            return node
        if not isinstance(node, Value) or isinstance(node, Product | AtMost | Varying):
            return None
        is_live = isinstance(node, Count) and isinstance(node.cards, Described)
        return node if is_live and not source_of(node.cards) else Number(scene.number(node))  # type: ignore[attr-defined]

    if isinstance(rule, Gets) and rule.key == CHOSEN_POWER:
        rule = replace(rule, key=str(scene.use.noted[CHOSEN_POWER]))
    settled: Rule = swapped(rule, now)
    return settled


@tests(Busy)
def is_busy(scene: Scene, condition: Busy) -> bool:
    under_way = (scene.board.occurrences[number] for number in scene.board.under_way)
    return any(it.stage != "after" and scene.matches(condition.event, it) for it in under_way)


def put_on(board: Board, piece: Piece, rule: Rule, until: str = "") -> None:
    """A rule about one card, which no text asked for."""
    use = Use(seat=piece.seat, card=piece.id)
    board.make_lasting(
        Lasting(rule=rule, use=use, actor=piece.seat, until=until, tied_to=(piece.id,))
    )


def give_trait(board: Board, piece: Piece, trait: str) -> None:
    put_on(board, piece, GainsTrait(These((piece.id,)), trait))


def release(board: Board, piece: Piece) -> None:
    """A card that has left play is rid of what lasted on it."""
    if any(piece.id in each.tied_to for each in board.lasting):
        board.end_lasting(
            lambda each: (
                piece.id in each.tied_to
                and not any(board.is_in_play(board.pieces[card]) for card in each.tied_to)
            )
        )


def carry_over(board: Board, old: Piece, new: Piece) -> None:
    """A villain's next stage is the same character."""
    was, now = These((old.id,)), These((new.id,))
    for each in board.lasting:
        if each.tied_to == (old.id,):
            each.rule = swapped(each.rule, lambda node: now if node == was else None)
            each.tied_to = (new.id,)
    board.changed()
