"""Adjectives and qualifiers that are more than one node."""

from typing import Literal

from msgspec.structs import replace

from rules.marvel_champions.text.building import means
from rules.marvel_champions.tree.base import Cards, Itself, Number, Players, Trait, Value
from rules.marvel_champions.tree.logic.conditions import NoneOf
from rules.marvel_champions.tree.logic.counters import Counter, WithCounter
from rules.marvel_champions.tree.nouns import filters as f
from rules.marvel_champions.tree.nouns.cards import Described, Identity
from rules.marvel_champions.tree.nouns.filters import Filter
from rules.marvel_champions.tree.nouns.kinds import COVERS
from rules.marvel_champions.tree.nouns.players import ControllerOf, SomePlayers


@means
def identity_specific() -> str:
    return "identity-specific"


@means
def negated_quality(word: str) -> Filter:
    return f.Negated(f.Quality(word))


@means
def under_here() -> Filter:
    return f.LyingUnder(Itself())


@means
def attached_here() -> Filter:
    return f.AttachedOn(Itself())


@means
def attachment_on(host: Cards) -> Filter:
    return f.AttachedOn(host, loosely=True)


@means
def not_engaged_with(players: Players) -> Filter:
    return f.Lacking(f.EngagedWith(players))


@means
def printed_measure(key: str) -> f.Measure:
    return f.Measure(key, printed=True)


@means
def measuring_at_most(measure: f.Measure, value: Value) -> Filter:
    return f.Measuring(measure, value, "or_less")


@means
def engaged_with_identity(identity: Cards) -> Filter | None:
    if isinstance(identity, Described) and identity.quantity == "a":
        is_identity = identity.noun.kinds() <= COVERS["identity"]
        return f.EngagedWith(SomePlayers("a", identity=identity)) if is_identity else None
    is_title = isinstance(identity, Described) and identity.is_title
    is_form = isinstance(identity, Identity) and identity.form
    return f.EngagedWith(ControllerOf(identity)) if is_title or is_form else None


@means
def superlative_adjective(word: Literal["highest", "lowest"], measure: f.Measure) -> Filter:
    return f.Superlative(word, measure, before=True)


@means
def from_the_set(name: f.OfSet) -> Filter:
    return f.FromSet(name.name)


@means
def not_named(title: f.Titled) -> Filter:
    return f.Lacking(title)


@means
def not_sharing(what: Literal["trait", "title"], other: Cards) -> Filter:
    return f.Lacking(f.SharingWith(what, other))


@means
def the_word_trait(marked: Trait) -> str | None:
    """Some cards set the word "trait" in the type of a trait."""
    return "trait" if marked.word == "trait" else None


@means
def without_keyword(word: str) -> Filter:
    return f.Negated(f.WithKeyword(word))


@means
def restricted_card() -> Filter:
    return f.WithKeyword("restricted")


@means
def holding_upgrade(trait: f.WithTrait) -> Filter:
    return f.Holding(Described(f.OfKind("upgrade"), (trait,), quantity="a"))


@means
def either_quality(words: tuple[str, ...]) -> Filter:
    return f.AnyOf(tuple(map(f.Quality, words)))


@means
def holding_titled(title: f.Titled) -> Filter:
    return f.Holding(Described(title, quantity="the"))


@means
def measuring_at_least(measure: f.Measure, value: Value) -> Filter:
    return f.Measuring(measure, value, "or_more")


@means
def counter_measure(name: str) -> f.Measure:
    return f.Measure("counters", counter=name)


@means
def with_either_keyword(words: tuple[str, ...]) -> Filter:
    return f.AnyOf(tuple(map(f.WithKeyword, words)))


@means
def with_any_trait(least: int, traits: tuple[f.WithTrait, ...]) -> Filter | None:
    return f.Bearing(f.AnyOf(traits)) if least == 1 else None


@means
def holding_cards(held: Cards) -> Filter | None:
    """ "Without" a card's own title attached means without any copy of it."""
    if isinstance(held, NoneOf):
        return None
    is_own = type(held) is Itself
    return f.Holding(Described(f.Titled(copy=True), quantity="a") if is_own else held)


@means
def with_damage() -> Filter:
    return measuring_at_least(f.Measure("damage"), Number(1))


@means
def without_damage() -> Filter:
    return measuring_at_most(f.Measure("damage"), Number(0))


@means
def undamaged() -> Filter:
    return f.Negated(f.Quality("damaged"))


@means
def without_threat() -> Filter:
    return measuring_at_most(f.Measure("threat"), Number(0))


@means
def without_counters(counter: Counter) -> Filter:
    return f.Lacking(WithCounter(counter))


@means
def without_status(status: Literal["", f.Status] = "") -> Filter:
    return f.Lacking(f.WithStatus(status))


@means
def holding_none(held: Described) -> Filter:
    return f.Lacking(f.Holding(replace(held, quantity="each")))
