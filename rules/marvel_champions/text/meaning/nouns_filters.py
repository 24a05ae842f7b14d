"""Adjectives and qualifiers that are more than one node."""

from rules.marvel_champions.text.building import means
from rules.marvel_champions.tree.base import Cards, Itself, Players, Value
from rules.marvel_champions.tree.nouns import filters as f
from rules.marvel_champions.tree.nouns.filters import Filter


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
    return f.Measuring(measure, value, "or less")
