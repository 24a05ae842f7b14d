"""Putting a rule in force for a span."""

from copy import copy
from typing import Any, Final

from msgspec.structs import replace

from rules.core.agenda import SeatTask
from rules.core.wording import Text
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.delaying import await_event, occurrence_meant
from rules.marvel_champions.engine.handlers import carries_out, is_possible
from rules.marvel_champions.engine.nouns.cards import source_of
from rules.marvel_champions.engine.piles.limits import CheckLimits
from rules.marvel_champions.engine.records import Lasting
from rules.marvel_champions.engine.scene import Scene, scene_for
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.tree.base import Cards, Condition, Node, Number, Rule, Span, Value
from rules.marvel_champions.tree.constants.bans import DamageAllowed
from rules.marvel_champions.tree.constants.changes import CHOSEN_POWER, Gets
from rules.marvel_champions.tree.constants.compounds import Busy, While, clauses, swapped
from rules.marvel_champions.tree.constants.spans import (
    During,
    ForNext,
    Lapse,
    Lasts,
    LastsForActor,
    Mentioned,
    NoneSince,
    Until,
    UntilNext,
)
from rules.marvel_champions.tree.logic.values import AtMost, Count, Product, Varying
from rules.marvel_champions.tree.nouns.cards import Choose, Described, These, Together, is_chosen
from rules.marvel_champions.tree.nouns.pronouns import Pronoun
from rules.marvel_champions.tree.playing.time import Ends

WORKED_OUT_AFRESH: Final = (Product, AtMost, Varying, DamageAllowed)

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
        if isinstance(span, ForNext):
            span = _with_doer(span, self.effect.rule)
        made: list[int] = []
        if not isinstance(span, During) or occurrence_meant(scene, span):
            for rule, conditions in clauses(self.effect.rule):
                made += _put_in_force(scene, _settled(scene, rule), conditions, span)
        if not made:
            scene.fall_short()
            return
        scene.use.done += 1
        if isinstance(span, UntilNext):
            after = board.state.serial if isinstance(span.event, Ends) else 0
            await_event(scene, Lapse(tuple(made), after), span.event, once=False)
        elif isinstance(span, ForNext):
            await_event(scene, Lapse(tuple(made)), span.event, until=span.period)
        board.then(CheckLimits())


def _with_doer(span: ForNext, rule: Rule) -> ForNext:
    """ "Its next attack" is that of the card which the rule is about."""
    doer = _subject(clauses(rule)[0][0])
    return swapped(span, lambda node: doer if isinstance(node, Pronoun) else None)


def _subject(rule: Rule) -> Cards | None:
    """Its target, if that is certain cards. "Each ally" also covers those that come later."""
    target = getattr(rule, "target", None)
    phrases = target.phrases if isinstance(target, Together) else (target,)
    is_open = any(isinstance(each, Described) and each.quantity == "each" for each in phrases)
    return None if is_open else target


def _put_in_force(
    scene: Scene, rule: Any, conditions: tuple[Condition, ...], span: Span
) -> list[int]:
    board, subject = scene.board, _subject(rule)
    if isinstance(span, ForNext):
        conditions = (*conditions, Busy(span.event))
    deed = occurrence_meant(scene, span) if isinstance(span, During) else None
    if deed:
        conditions = (NoneSince(deed.id), *conditions)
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
        if board.log is not None:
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
        if not isinstance(node, Value) or isinstance(node, WORKED_OUT_AFRESH):
            return None
        if isinstance(node, Count) and isinstance(node.cards, Described):
            return Number(scene.number(node)) if source_of(node.cards) else node
        return Number(scene.number(node))

    if isinstance(rule, Gets) and rule.key == CHOSEN_POWER:
        rule = replace(rule, key=str(scene.use.noted[CHOSEN_POWER]))
    settled: Rule = swapped(rule, now)
    return settled
