"""The forms in which the engine can truly play keywords and lasting text."""

from typing import Final

from rules.marvel_champions import terms as t
from rules.marvel_champions.engine.handlers import supports
from rules.marvel_champions.tree.base import Itself, Rule
from rules.marvel_champions.tree.constants import changes as c
from rules.marvel_champions.tree.constants.bans import Cannot
from rules.marvel_champions.tree.constants.compounds import SoLongAs, While, clauses
from rules.marvel_champions.tree.constants.keywords import Keyword
from rules.marvel_champions.tree.constants.spans import Lasts, LastsForActor
from rules.marvel_champions.tree.enemies.defending import MustDefend
from rules.marvel_champions.tree.piles.in_play import AllowsMoreRestricted, ChangesAllyLimit
from rules.marvel_champions.tree.playing.decks import TopCardFaceup
from rules.marvel_champions.tree.playing.plays import AdditionalCost, CostChange, MayPlay
from rules.marvel_champions.tree.playing.resources import SpendableForAnyone

CHARACTERS: Final = frozenset({t.HERO, t.ALTER_EGO, t.ALLY, t.MINION, t.VILLAIN, "leader"})
SCHEMES: Final = frozenset({t.MAIN_SCHEME, t.SIDE_SCHEME, t.PLAYER_SIDE_SCHEME})
MINIONS: Final = frozenset({t.MINION})

# The kinds of card on which a printed keyword means something. The others work on any.
BEARERS: Final = {
    **dict.fromkeys(("guard", "patrol", "quickstrike", "teamwork", "villainous"), MINIONS),
    **dict.fromkeys(("retaliate", "stalwart", "steady", "toughness", "vulnerable"), CHARACTERS),
    "assault": SCHEMES,
    **dict.fromkeys(("alliance", "requirement", "restricted", "team-up"), frozenset(t.DECK_KINDS)),
}
# These are asked of the print alone.
NEVER_GAINED: Final = frozenset({"setup", "unit cost", "victory"})
# Rules with no target that the engine looks for among those in force, and not on their own card.
AT_LARGE: Final = (
    *(Cannot, ChangesAllyLimit, AllowsMoreRestricted, MustDefend),
    *(AdditionalCost, CostChange, MayPlay, SpendableForAnyone, TopCardFaceup),
)


@supports(Keyword)
def means_something(rule: Keyword, kind: str) -> bool:
    return kind in BEARERS.get(rule.word, (kind,))


@supports(c.Gets)
def has_the_number(rule: c.Gets, kind: str) -> bool:
    """An "it" that was taken for an upgrade or an event has been misread."""
    return kind in CHARACTERS | SCHEMES or not isinstance(rule.target, Itself)


@supports(c.Gains, c.Loses)
def can_be_gained(rule: c.Gains | c.Loses, kind: str) -> bool:
    return rule.key not in NEVER_GAINED


@supports(While, SoLongAs)
def can_depend(rule: While | SoLongAs, kind: str) -> bool:
    return _is_looked_for(rule)


@supports(Lasts, LastsForActor)
def can_be_made_to_last(effect: Lasts, kind: str) -> bool:
    return _is_looked_for(effect.rule)


def _is_looked_for(rule: Rule) -> bool:
    return all(hasattr(each, "target") or isinstance(each, AT_LARGE) for each, _ in clauses(rule))
