"""What predicates about numbers, keywords, traits and abilities mean."""

from typing import Final

from msgspec.structs import replace

from rules.marvel_champions.terms import plain_name
from rules.marvel_champions.text.building import means
from rules.marvel_champions.text.meaning.logic_amounts import ONE, times
from rules.marvel_champions.tree.base import Cards, Condition, Rule, Trait, Value
from rules.marvel_champions.tree.constants import changes as c
from rules.marvel_champions.tree.constants.bans import Cannot
from rules.marvel_champions.tree.constants.compounds import Subject
from rules.marvel_champions.tree.constants.keywords import Keyword
from rules.marvel_champions.tree.enemies.defending import DefendsReady
from rules.marvel_champions.tree.harm.changes import AttackKeyword, Obstacle
from rules.marvel_champions.tree.harm.events import IsDefeated
from rules.marvel_champions.tree.harm.rules import AttacksHave, Ignores
from rules.marvel_champions.tree.logic.values import Varying
from rules.marvel_champions.tree.piles.in_play import BeyondAllyLimit
from rules.marvel_champions.tree.script import Ability, Grants

IT: Final = Subject()
BASIC_POWERS: Final = ("thwart", "attack", "defense", "recover")


@means
def of_subject(predicate: Rule) -> Rule:
    return replace(predicate, target=IT)


@means
def beyond_the_limit() -> Rule:
    return BeyondAllyLimit(IT)


@means
def ignores_all(obstacles: tuple[Obstacle, ...]) -> Rule:
    return Ignores(IT, obstacles)


@means
def stays_ready() -> Rule:
    return DefendsReady(IT)


@means
def the_chosen_power() -> str:
    return c.CHOSEN_POWER


@means
def bonus(amount: Value, key: str, less: bool = False) -> Rule:
    return c.Gets(IT, key, amount, less)


@means
def bonus_to_powers(amount: Value, less: bool = False) -> tuple[Rule, ...]:
    return tuple(bonus(amount, key, less) for key in BASIC_POWERS)


@means
def bonus_cap(bonuses: tuple[c.Gets, ...]) -> Value | None:
    return bonuses[0].amount if len({each.amount for each in bonuses}) == 1 else None


@means
def bonuses_for_each(
    bonuses: tuple[c.Gets, ...], count: Value, most: Value | None = None, ceiling: int = 0
) -> tuple[Rule, ...]:
    return tuple(
        replace(each, amount=times(each.amount, count, most), ceiling=ceiling) for each in bonuses
    )


@means
def bonus_varies(usual: c.Gets, other: c.Gets, condition: Condition) -> Rule | None:
    if (usual.key, usual.less) != (other.key, other.less):
        return None
    return replace(usual, amount=Varying(usual.amount, other.amount, condition))


@means
def base_of(key: str, amount: Value) -> Rule:
    return c.HasBase(IT, key, amount)


@means
def stat_reduced(target: Cards, key: str, amount: Value, count: Value | None = None) -> Rule:
    return c.Gets(target, key, times(amount, count) if count else amount, less=True)


@means
def stat_increased(target: Cards, key: str, amount: Value, count: Value | None = None) -> Rule:
    return c.Gets(target, key, times(amount, count) if count else amount)


@means
def stat_equals(target: Cards, key: str, amount: Value) -> Rule:
    return c.HasBase(target, key, amount)


@means
def seems_alive(amount: Value) -> tuple[Rule, ...]:
    return c.KeepsHitPoints(IT, amount), Cannot(IsDefeated(IT))


@means
def gain(word: str, amount: Value | None = None) -> Rule:
    return c.Gains(IT, word, amount)


@means
def gain_for_each(gift: c.Gains, count: Value) -> Rule:
    return replace(gift, amount=times(gift.amount or ONE, count))


@means
def loss(words: tuple[str, ...]) -> tuple[Rule, ...]:
    return tuple(c.Loses(IT, word) for word in words)


def _is_the_word(trait: Trait) -> bool:
    """Some cards print the word itself in a trait's type."""
    return plain_name(trait.word) in ("trait", "traits")


@means
def just_the_word_trait(trait: Trait) -> tuple[()] | None:
    return () if _is_the_word(trait) else None


@means
def trait_gained(traits: tuple[Trait, ...]) -> tuple[Rule, ...] | None:
    if any(map(_is_the_word, traits)):
        return None
    return tuple(c.GainsTrait(IT, plain_name(trait.word), trait.word) for trait in traits)


@means
def its_attacks_gain(keywords: tuple[AttackKeyword, ...], basic: bool = False) -> Rule:
    return AttacksHave(IT, keywords=keywords, basic=basic)


@means
def trait_lost(trait: Trait) -> Rule:
    return c.LosesTrait(IT, plain_name(trait.word))


@means
def traits_shared(source: Cards) -> Rule:
    return c.SharesTraits(IT, source)


@means
def keywords_shared(source: Cards) -> Rule:
    return c.SharesKeywords(IT, source)


@means
def gains_ability(ability: Ability) -> Rule:
    return Grants(ability, IT)


@means
def gains_rules(rules: tuple[Rule, ...]) -> tuple[Rule, ...] | None:
    """Quoted text that names the card which has it."""
    return None if any(isinstance(rule, Keyword) for rule in rules) else rules
