"""Where cards go: the phrases that are more than one node, or that may make no sense."""

from typing import Literal

from msgspec.structs import replace

from rules.marvel_champions.terms import ATTACHMENT, UPGRADE
from rules.marvel_champions.text.agreement import is_plural
from rules.marvel_champions.text.building import means
from rules.marvel_champions.tree.base import (
    Cards,
    Condition,
    Effect,
    Itself,
    Name,
    Number,
    Place,
    Players,
    Rule,
    Trait,
    Value,
    You,
)
from rules.marvel_champions.tree.logic.conditions import Compare, Happened, Not
from rules.marvel_champions.tree.logic.flow import Both, By, If
from rules.marvel_champions.tree.logic.values import Count, Sum
from rules.marvel_champions.tree.nouns import filters as f
from rules.marvel_champions.tree.nouns.cards import (
    Choose,
    Described,
    EndOfPile,
    Identity,
    Together,
    is_chosen,
)
from rules.marvel_champions.tree.nouns.places import CommonPile, Places, PlayersPile
from rules.marvel_champions.tree.nouns.players import Actor, OwnerOf, SomePlayers
from rules.marvel_champions.tree.nouns.pronouns import Pronoun
from rules.marvel_champions.tree.piles import decks, in_play, moves
from rules.marvel_champions.tree.piles.events import EntersPlay
from rules.marvel_champions.tree.piles.moves import End, Facing

CARD = f.OfKind("card")
EVERY_HAND = PlayersPile(SomePlayers("each"), "hand")


def _is_deck(place: Place) -> bool:
    if isinstance(place, PlayersPile | CommonPile):
        return place.name in ("deck", "encounter")
    return getattr(place, "is_deck", False)


def _is_one_pile(place: Place) -> bool:
    return not isinstance(place, Places) and not any(map(is_plural, place.parts()))


def _places_in(phrase: Cards) -> list[Place]:
    words = phrase.qualifiers if isinstance(phrase, Described) else ()
    return [word.place for word in words if isinstance(word, f.InPlace)]


def _is_any_card(phrase: Described) -> bool:
    return isinstance(phrase.noun, f.OfKind) and phrase.noun.noun == "card"


def _is_one_card(sought: Cards) -> bool:
    if isinstance(sought, Described):
        is_ranked = any(isinstance(word, f.Ranking) for word in sought.filters)
        return not (is_plural(sought) or sought.random or is_ranked or _places_in(sought))
    return not is_plural(sought)


@means
def cards_of_pile(place: Place) -> Cards | None:
    """ "Discard your hand"."""
    is_whole = _is_one_pile(place) and not _is_deck(place)
    return Described(CARD, qualifiers=(f.InPlace("in", place),)) if is_whole else None


@means
def titled_in_pile(title: f.Titled, place: Place) -> Cards:
    return Described(title, qualifiers=(f.InPlace("from", place),), quantity="the")


@means
def own_title_in_pile(place: Place) -> Cards:
    return titled_in_pile(f.Titled(), place)


@means
def some_of_the_rest(n: int) -> Cards:
    """ "Add 1 to your hand"."""
    count = Number(n) if n > 1 else None
    return Described(CARD, qualifiers=(f.Among(decks.TheRest()),), quantity="a", count=count)


@means
def those_cards() -> Cards:
    return Pronoun("those", f.OfKind("card", plural=True))


@means
def from_own_hand() -> f.Filter:
    return f.InPlace("from", PlayersPile(Actor(), "hand"))


@means
def from_encounter_discard_pile() -> f.Filter:
    return f.InPlace("from", moves.TheDiscardPile())


@means
def own_deck() -> Place:
    return PlayersPile(You(), "deck")


def _offers_a_choice_of_decks(target: Cards) -> bool:
    """ "A player deck or the encounter deck" is one deck, where other lists are all of theirs."""
    is_list = isinstance(target, EndOfPile) and isinstance(target.place, Places)
    return is_list and any(map(is_chosen, target.walk()))


@means
def look_at_cards(target: Cards) -> Effect | None:
    return None if _offers_a_choice_of_decks(target) else decks.LookAt(target)


@means
def top_of_any_deck(
    verb: Literal["look at", "discard"], deck: decks.AnyDeck, count: Value | None = None
) -> Effect:
    top = EndOfPile("top", deck, count)
    return decks.InChosenDeck(decks.LookAt(top) if verb == "look at" else moves.Discard(top))


@means
def discard_so_many(deck: Place, count: Value) -> Effect | None:
    return discard_cards(EndOfPile("top", deck, count))


@means
def search_for(among: Place | EndOfPile, sought: Cards) -> Effect | None:
    return decks.Search(among, sought) if _is_one_card(sought) else None


@means
def search_collection(among: Place, sought: Described) -> Effect | None:
    return search_for(among, replace(sought, adjectives=(f.Quality("aspect"), *sought.adjectives)))


@means
def find_card(sought: Cards) -> Effect | None:
    return decks.Find(sought) if _is_one_card(sought) else None


@means
def discard_until_found(deck: Place, sought: Cards) -> Effect | None:
    makes_sense = _is_deck(deck) and _is_one_pile(deck) and _is_one_card(sought)
    return decks.DiscardUntil(deck, sought) if makes_sense else None


@means
def discard_up_to_top(most: Value, deck: Place) -> Effect | None:
    return decks.DiscardUpTo(most, deck) if _is_deck(deck) and _is_one_pile(deck) else None


@means
def shuffle_deck(deck: Place, searched: bool = False) -> Effect | None:
    return decks.Shuffle(deck, searched) if _is_deck(deck) else None


@means
def draw_seen(target: Cards) -> Effect | None:
    """ "Draw it", and not "draw 1 card"."""
    is_seen = not isinstance(target, Described) or f.Among(decks.TheRest()) in target.qualifiers
    return decks.DrawThese(target) if is_seen and not isinstance(target, Together) else None


@means
def discard_cards(target: Cards, from_play: bool = False) -> Effect | None:
    """Cards that are discarded "from" a deck come off its top, and plain "cards" from hand."""
    if isinstance(target, Described) and len(target.filters) == 1 and _is_any_card(target):
        target = replace(target, qualifiers=(from_own_hand(),))
    if from_play and isinstance(target, Described) and not target.is_title:
        return None  # there those words are part of the noun phrase
    if isinstance(target, Identity) or _offers_a_choice_of_decks(target):
        return None
    if isinstance(target, Described) and target.qualifiers == (f.InPlace("from", EVERY_HAND),):
        theirs = f.InPlace("from", PlayersPile(Actor(), "hand"))
        return By(SomePlayers("each"), moves.Discard(replace(target, qualifiers=(theirs,))))
    if isinstance(target, Described) and (found := [*filter(_is_deck, _places_in(target))]):
        is_bare = _is_any_card(target) and len(target.filters) == 2
        if not is_bare or target.quantity != "a" or target.random:
            return None
        target = EndOfPile("top", found[0], target.count)
    return moves.Discard(target, from_play)


@means
def destination(place: Place) -> Place | None:
    """One pile. That of a card's owner is told from each card itself."""
    is_owners = isinstance(place, PlayersPile) and isinstance(place.whose, OwnerOf)
    return place if _is_one_pile(place) and not is_owners else None


@means
def add_to_pile(target: Cards, place: Place) -> Effect | None:
    return None if _is_deck(place) else moves.AddTo(target, place)


@means
def shuffle_into_deck(target: Cards, place: Place) -> Effect | None:
    """The rest of the cards that were looked through never left their deck."""
    is_sensible = _is_deck(place) and not isinstance(target, decks.TheRest)
    return moves.ShuffleInto(target, place) if is_sensible else None


@means
def shuffle_into_each_deck(target: Cards) -> Effect:
    return By(SomePlayers("each"), moves.ShuffleInto(target, PlayersPile(Actor(), "deck")))


@means
def top_and_or_bottom() -> End:
    return "top and/or bottom"


@means
def put_on_pile(
    target: Cards,
    end: End = "top",
    place: Place | None = None,
    order: Literal["", "in any order", "in the same order"] = "",
) -> Effect | None:
    is_deck = place is None or (_is_deck(place) and _is_one_pile(place))
    return moves.PutOnDeck(target, end, place, order) if is_deck else None


@means
def tuck_cards(
    target: Cards, host: Cards, facing: Facing = "", origin: Place | None = None, most: int = 0
) -> Effect | None:
    return (
        None
        if is_plural(host) or _places_in(host)
        else moves.Tuck(target, host, facing, origin, most)
    )


@means
def swap_cards(target: Cards, other: Cards | None = None) -> Effect | None:
    return None if other and (is_plural(target) or is_plural(other)) else moves.Swap(target, other)


@means
def swap_with_version(target: Cards, version: f.WithTrait) -> Effect:
    return moves.Swap(target, Described(f.Titled(), (version, f.LyingAside()), quantity="a"))


@means
def put_face_down_here(target: Cards) -> Effect:
    return moves.Tuck(target, Itself(), "facedown")


@means
def put_set_aside_into_play(title: f.Titled) -> Effect:
    return in_play.PutIntoPlay(Described(title, (f.LyingAside(),), quantity="the"))


@means
def put_such_into_play(target: Described, such: f.Measuring) -> Effect:
    return in_play.PutIntoPlay(replace(target, qualifiers=(such, *target.qualifiers)))


@means
def put_with_attachment(
    target: Cards, attachment: Cards, engaged: bool = False, player: Players | None = None
) -> Effect | None:
    if is_plural(target) or not isinstance(attachment, Itself) or (player and is_plural(player)):
        return None
    return in_play.PutIntoPlay(target, engaged=engaged, player=player, bearing=True)


@means
def did_not_enter(target: Cards) -> Condition:
    return Not(Happened(EntersPlay(target), "way"))


@means
def attach_cards(target: Cards, host: Cards, facing: Facing = "", most: int = 0) -> Effect | None:
    if is_plural(host) or (facing and isinstance(host, Described) and not host.is_title):
        return None
    return in_play.Attach(target, host, facing, most)


@means
def attach_itself(host: Cards) -> Effect | None:
    return attach_cards(Itself(), host)


@means
def put_cards_into_play(
    target: Cards,
    origin: Place | None = None,
    facedown: bool = False,
    exhausted: bool = False,
    engaged: bool = False,
    controlled: bool = False,
    player: Players | None = None,
    host: Cards | None = None,
    trait: f.WithTrait | None = None,
    side: Trait | Name | None = None,
) -> Effect | None:
    """Cards "from" a pile are chosen there, though the text names it only afterwards."""
    if trait and not (facedown and engaged):
        return None
    if player and is_plural(player):
        is_each_its_own = isinstance(target, Described) and target.quantity == "a"
        each = in_play.PutIntoPlay(target, engaged=True, player=Actor())
        is_plain = engaged and not (origin or facedown or exhausted or host or side)
        return By(player, each) if is_each_its_own and is_plain else None
    if origin and isinstance(target, Described):
        place = f.InPlace("from", origin)
        target, origin = replace(target, qualifiers=(*target.qualifiers, place)), None
    if by_owner := isinstance(player, OwnerOf):
        player, controlled = None, False
    minion = trait.trait if trait else None
    return in_play.PutIntoPlay(
        target,
        origin,
        facedown,
        exhausted,
        engaged,
        controlled,
        player,
        host,
        minion,
        side,
        by_owner,
    )


@means
def attaches_to_host(
    host: Cards, then: in_play.AlongWith | None = None, otherwise: Effect | None = None
) -> Rule | None:
    return (
        None
        if is_plural(host)
        else in_play.AttachesTo(host, then.effect if then else None, otherwise)
    )


@means
def attaches_if_there(titles: tuple[f.Titled, ...], otherwise: Effect) -> Rule | None:
    host = Described(titles[0], quantity="the")
    return in_play.AttachesTo(host, None, otherwise) if len(set(titles)) == 1 else None


@means
def discard_from_host(target: Described, host: Cards) -> Effect | None:
    """ "An attachment from an enemy" chooses the enemy first, among those that have one."""
    is_copy = isinstance(target.noun, f.Titled) and target.noun.copy
    if _places_in(target) or not (is_copy or target.noun.kinds() <= {ATTACHMENT, UPGRADE}):
        return None
    if isinstance(host, Described) and host.quantity == "a":
        holding = f.Holding(replace(target, quantity="a", count=None))
        chosen = Choose(replace(host, qualifiers=(*host.qualifiers, holding)))
        discarding = discard_from_host(target, Pronoun("that", host.noun))
        return discarding and Both((chosen, discarding))
    return moves.Discard(replace(target, qualifiers=(*target.qualifiers, f.AttachedOn(host))))


@means
def discard_all_but(n: int, cards: Described) -> Effect | None:
    if not cards.qualifiers or any(map(_is_deck, _places_in(cards))):
        return None
    surplus = Sum((Count(cards), Number(-n)))
    discarding = moves.Discard(replace(cards, quantity="a", count=surplus))
    return If(Compare(Count(cards), "more than", Number(n)), discarding)
