"""Phrases for players and piles that are more than one node."""

from typing import Literal

from msgspec.structs import replace

from rules.marvel_champions.text.building import means
from rules.marvel_champions.tree.base import Cards, Itself, Place, Players, Trait
from rules.marvel_champions.tree.enemies.activations import Attacker
from rules.marvel_champions.tree.nouns.cards import Described, Identity
from rules.marvel_champions.tree.nouns.filters import (
    Extreme,
    Filter,
    Holding,
    InPlace,
    Measure,
    OfKind,
    Superlative,
    WithTrait,
)
from rules.marvel_champions.tree.nouns.places import CommonPile, Places, PlayersPile, SeatPile
from rules.marvel_champions.tree.nouns.players import (
    ControllerOf,
    EngagedPlayer,
    PlayerWithMost,
    SomePlayers,
)
from rules.marvel_champions.tree.nouns.pronouns import PlayerPronoun

FORMS = ("identity", "hero", "alter ego")


@means
def their() -> Players:
    return PlayerPronoun("they")


@means
def engaged_here() -> Players:
    return EngagedPlayer(Itself())


@means
def other_players(quantity: Literal["a", "each"]) -> Players:
    return SomePlayers(quantity, other=True)


@means
def another_player() -> Players:
    return other_players("a")


@means
def all_players() -> Players:
    return SomePlayers("each")


@means
def all_other_players() -> Players:
    return other_players("each")


@means
def players_controlling(players: SomePlayers, cards: Cards) -> Players:
    return replace(players, controlling=cards)


@means
def players_engaged(players: SomePlayers, cards: Cards) -> Players:
    return replace(players, engaged_with=cards)


@means
def players_in_form(players: SomePlayers, form: OfKind) -> Players | None:
    return replace(players, identity=Described(form, quantity="a")) if form.noun in FORMS else None


@means
def players_with_trait(players: SomePlayers, form: OfKind, trait: Trait) -> Players | None:
    identity = Described(form, (WithTrait(trait),), quantity="a")
    return replace(players, identity=identity) if form.noun in FORMS else None


@means
def pile_of_players(quantity: Literal["a", "each"], name: SeatPile) -> Place:
    return PlayersPile(SomePlayers(quantity), name)


@means
def place_list(first: Place, others: tuple[Place | SeatPile, ...]) -> Place | None:
    places = [first]
    for each in others:
        whose = next((p.whose for p in reversed(places) if isinstance(p, PlayersPile)), None)
        if isinstance(each, Place):
            places.append(each)
        elif each == "discard" and places[-1] == CommonPile("encounter"):
            places.append(CommonPile("encounter_discard"))
        elif whose:
            places.append(PlayersPile(whose, each))
        else:
            return None
    return Places(tuple(places))


@means
def players_not_controlling(players: SomePlayers, cards: Cards) -> Players:
    return replace(players, but=players_controlling(SomePlayers("each"), cards))


@means
def players_not_engaged(players: SomePlayers, cards: Cards) -> Players:
    return replace(players, but=players_engaged(SomePlayers("each"), cards))


@means
def players_but(players: SomePlayers, identity: Described) -> Players | None:
    return replace(players, but=ControllerOf(identity)) if identity.is_title else None


@means
def player_with_most(word: Literal["most", "fewest"], cards: Described) -> Players | None:
    return PlayerWithMost(word, cards) if cards.noun.is_plural() and not cards.qualifiers else None


@means
def player_by_identity(word: Extreme, measure: Measure) -> Players:
    return _whose_identity(Superlative(word, measure))


@means
def player_holding(held: Cards) -> Players:
    return _whose_identity(Holding(held))


def _whose_identity(qualifier: Filter) -> Players:
    identity = Described(OfKind("identity"), qualifiers=(qualifier,), quantity="the")
    return SomePlayers("a", identity=identity)


@means
def player_by_hand(word: Literal["most", "fewest"]) -> Players:
    in_hand = InPlace("in", PlayersPile(all_players(), "hand"))
    return PlayerWithMost(word, Described(OfKind("card", plural=True), qualifiers=(in_hand,)))


@means
def attacking_player() -> Players:
    return ControllerOf(Attacker())


@means
def another_players_identity() -> Cards:
    return Identity(another_player())
