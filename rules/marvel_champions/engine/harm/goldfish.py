"""A goldfish has nothing to hit or thwart, so the table keeps the score instead."""

from typing import Final

from rules.core.wording import Text
from rules.marvel_champions import terms
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.nouns.choosing import does_without
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.tree.base import Cards
from rules.marvel_champions.tree.harm.effects import DealDamage, GiveStatus, RemoveThreat
from rules.marvel_champions.tree.nouns.cards import Described, OneOf, TheVillain, Together
from rules.marvel_champions.tree.nouns.filters import BeingInPlay
from rules.marvel_champions.tree.nouns.pronouns import Pronoun

TALLIED: Final = {
    "damage": Text("deals {n} damage.", "造成{n}点伤害。"),
    "remove_threat": Text("removes {n} threat.", "移除{n}点威胁。"),
}
IMAGINED: Final = frozenset({terms.VILLAIN, terms.MAIN_SCHEME})


def score(board: Board, seat: int, what: str, n: int) -> None:
    board.state.tally[what] = board.state.tally.get(what, 0) + n
    board.say(TALLIED[what], seat, n=n)


@does_without(DealDamage, RemoveThreat, GiveStatus)
def is_practice(scene: Scene, effect: DealDamage | RemoveThreat | GiveStatus) -> bool:
    """A villain and a main scheme are imagined, and nothing else."""
    return not scene.board.state.scenario and _may_be_imagined(effect.target)


def _may_be_imagined(phrase: Cards | None) -> bool:
    match phrase:
        case Described(noun=noun, adjectives=(), qualifiers=() | (BeingInPlay(),)):
            return bool(noun.kinds() & IMAGINED) and terms.EVENT not in noun.kinds()
        case Pronoun(noun=noun) if noun:
            return bool(noun.kinds() & IMAGINED)
        case Together(phrases=phrases) | OneOf(phrases=phrases):
            return any(map(_may_be_imagined, phrases))
    return isinstance(phrase, TheVillain)
