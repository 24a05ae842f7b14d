"""What can be told about a noun phrase from its words, and so which pronouns may stand for it."""

from rules.marvel_champions.terms import SUPPORT
from rules.marvel_champions.tree.base import Cards, Itself, Node, Number, You
from rules.marvel_champions.tree.nouns.cards import (
    Attached,
    Described,
    EndOfPile,
    Identity,
    OneOf,
    Together,
    is_chosen,
)
from rules.marvel_champions.tree.nouns.filters import Among, Filter, InPlace, Ranking, Titled
from rules.marvel_champions.tree.nouns.kinds import COVERS, covered_by
from rules.marvel_champions.tree.nouns.players import SomePlayers
from rules.marvel_champions.tree.nouns.pronouns import Implied, Pronoun


def kinds_of(phrase: Cards, own_kind: str) -> frozenset[str]:
    match phrase:
        case Itself():
            return frozenset({own_kind})
        case Described(noun=noun) | Attached(noun=noun):
            return noun.kinds()
        case Implied(noun=word):
            return covered_by(word)
        case Together(phrases=phrases) | OneOf(phrases=phrases):
            return frozenset(kind for each in phrases for kind in kinds_of(each, own_kind))
    return covered_by(*getattr(phrase, "KINDS", ("card",)))


def is_plural(phrase: Node) -> bool:
    match phrase:
        case Described(quantity=quantity, count=count):
            return quantity in ("each", "any number of") or count not in (None, Number(1))
        case EndOfPile(count=count, place=place):
            return count not in (None, Number(1)) or any(map(is_plural, place.parts()))
        case SomePlayers(quantity=quantity):
            return quantity == "each"
        case Identity(players=players):
            return is_plural(players)
    return isinstance(phrase, Together) or getattr(phrase, "plural", False)


def is_definite(phrase: Node) -> bool:
    """Whether saying it again would mean the same, with nothing left to choose."""
    if isinstance(phrase, Described):
        ranked = any(isinstance(each, Ranking) for each in phrase.filters)
        return phrase.quantity in ("the", "each") and not ranked
    if isinstance(phrase, Identity):
        return is_definite(phrase.players)
    return not is_chosen(phrase) and not isinstance(phrase, Implied)


def agrees(pronoun: Pronoun, phrase: Cards, plural: bool, own_kind: str) -> bool:
    kinds = kinds_of(phrase, own_kind)
    if phrase == Identity(You()):
        return False
    if pronoun.noun is None:
        if plural != (pronoun.word == "them"):
            return False
        if pronoun.word in ("he", "she"):
            is_thing = isinstance(phrase, EndOfPile) or _is_a_copy(phrase)
            is_person = kinds & COVERS["character"] and not is_thing
            return bool(is_person) or (isinstance(phrase, Itself) and own_kind == SUPPORT)
        return True
    if isinstance(phrase, Itself) or (pronoun.word == "the_chosen" and not is_chosen(phrase)):
        return False
    wanted = pronoun.noun.kinds()
    if wanted == COVERS["card"] and kinds <= COVERS["identity"] | COVERS["villain"]:
        return False
    if wanted <= COVERS["identity"]:  # it may have changed form since
        wanted = COVERS["identity"]
    return plural == pronoun.noun.is_plural() and bool(kinds & wanted)


def _is_a_copy(phrase: Cards) -> bool:
    return isinstance(phrase, Described) and isinstance(phrase.noun, Titled) and phrase.noun.copy


def is_a_belonging(phrase: Cards) -> bool:
    """Whether its title says whose it is, so that it is no person."""
    name = (
        phrase.noun.name
        if isinstance(phrase, Described) and isinstance(phrase.noun, Titled)
        else None
    )
    return name is not None and "'s " in name.title


def looseness(noun: Filter, phrase: Cards, own_kind: str, is_found: bool) -> int:
    """How ill "that NOUN" suits a phrase. `is_found`: it set the ability off, or was sought."""
    kinds = kinds_of(phrase, own_kind)
    if isinstance(phrase, Attached):
        return int(phrase.noun != noun)
    if noun.kinds() != COVERS["card"]:
        return 2 if kinds == COVERS["card"] else 0
    if is_found or not isinstance(phrase, Described):
        return 0
    if any(isinstance(word, InPlace | Among) for word in phrase.qualifiers):
        return 0
    return 2 if phrase.is_title or kinds <= COVERS["character"] | COVERS["scheme"] else 0
