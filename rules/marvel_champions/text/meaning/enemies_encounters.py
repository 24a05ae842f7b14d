"""The meanings of what text says about encounter cards: revealed, dealt or engaged."""

from msgspec.structs import replace

from rules.marvel_champions.text.agreement import kinds_of
from rules.marvel_champions.text.building import means
from rules.marvel_champions.tree.base import (
    Cards,
    Effect,
    Event,
    Itself,
    Players,
    Value,
    You,
)
from rules.marvel_champions.tree.constants.keywords import Keyword
from rules.marvel_champions.tree.enemies import encounters
from rules.marvel_champions.tree.enemies.personal import RestOfNemesisSet
from rules.marvel_champions.tree.logic.counters import Counter, CountersChange
from rules.marvel_champions.tree.nouns.cards import Described, Identity
from rules.marvel_champions.tree.nouns.filters import (
    Filter,
    Holding,
    InPlace,
    OfKind,
    Other,
    Quality,
    Titled,
)
from rules.marvel_champions.tree.nouns.kinds import COVERS
from rules.marvel_champions.tree.nouns.places import CommonPile
from rules.marvel_champions.tree.nouns.players import NamedPlayer
from rules.marvel_champions.tree.nouns.pronouns import Pronoun

FROM_DECK = InPlace("from", CommonPile("encounter"))


@means
def engaging(other: Cards, would: bool = False) -> Event:
    return encounters.Engages(None, other, would=would)


@means
def reveal_cards(target: Cards) -> Effect | None:
    """ "An encounter card", with no more said, is the next one."""
    if isinstance(target, Described) and target.quantity == "a" and not target.count:
        words = set(target.filters) - {OfKind("card"), Other()}
        if words and words <= {FROM_DECK, Quality("encounter")}:
            return encounters.RevealNext()
    return encounters.Reveal(target)


@means
def is_revealed(
    card: Cards, player: Players | None = None, from_deck: bool = False, would: bool = False
) -> Event:
    if isinstance(card, Described) and FROM_DECK in card.qualifiers:
        others = tuple(each for each in card.qualifiers if each != FROM_DECK)
        card, from_deck = replace(card, qualifiers=others), True
    return encounters.Reveals(player, card, from_deck, would=would)


def _is_this_one(card: Cards) -> bool:
    """Of other cards, "gains surge" is a lasting rule."""
    return isinstance(card, Itself | Pronoun)


@means
def gains_surge(card: Cards) -> Effect | None:
    return encounters.GainSurge(card) if _is_this_one(card) else None


@means
def gains_incite(card: Cards, amount: Value) -> Effect | None:
    return encounters.GainIncite(card, amount) if _is_this_one(card) else None


@means
def this_surges() -> Effect:
    return encounters.GainSurge(Itself())


@means
def make_engage(minion: Cards, player: Cards) -> Effect | None:
    is_player = bool(kinds_of(player, "") & COVERS["identity"])
    return (
        encounters.Engage(minion, player)
        if is_player and not isinstance(minion, Identity)
        else None
    )


@means
def rest_of_that_set() -> Cards:
    return RestOfNemesisSet(You())


@means
def not_dealt(least: int = 1) -> str | None:
    return "dealt" if least == 1 else None


@means
def player_of(hero: Filter) -> Players | None:
    return NamedPlayer(hero.name) if isinstance(hero, Titled) and hero.name else None


@means
def holding_attachment(trait: Filter) -> Filter:
    return Holding(Described(OfKind("attachment"), (trait,), quantity="a"))


@means
def counter_would_be_placed(counter: Counter, target: Cards, would: bool) -> Event:
    return CountersChange(counter, "placed", target, would=would)


@means
def linked_to_namesake(kind: OfKind) -> Keyword:
    return Keyword("linked", details=(kind.noun,))  # it comes with its own set
