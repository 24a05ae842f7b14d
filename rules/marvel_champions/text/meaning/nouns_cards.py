"""What the words of a noun phrase for cards add up to."""

from typing import Literal

from msgspec.structs import replace

from rules.marvel_champions.text.building import means
from rules.marvel_champions.tree.base import Cards, Itself, Node, Number, Place, Players, Value, You
from rules.marvel_champions.tree.enemies.activations import Attacking
from rules.marvel_champions.tree.nouns import filters as f
from rules.marvel_champions.tree.nouns.cards import (
    Choose,
    Described,
    Identity,
    OneOf,
    TheVillain,
    This,
    Together,
)
from rules.marvel_champions.tree.nouns.filters import Filter
from rules.marvel_champions.tree.nouns.players import SomePlayers
from rules.marvel_champions.tree.nouns.pronouns import PlayerPronoun, Pronoun
from rules.marvel_champions.tree.piles.decks import DoneThisWay

VILLAIN = Described(f.OfKind("villain"))


@means
def this_kind(kind: f.OfKind) -> Cards | None:
    if kind.plural:
        return None
    return Itself() if kind.noun == "card" else This(kind.noun)


@means
def your_identity() -> Cards:
    return Identity(You())


@means
def identity_of(players: Players) -> Cards | None:
    """ "Them" is read as cards, and turns out to be a player only if it can be nothing else."""
    return None if players == PlayerPronoun("them") else Identity(players)


@means
def titled_card(title: f.Titled) -> Cards:
    return Described(title, quantity="the")


@means
def the_active_villain() -> Cards:
    return TheVillain(active=True)


@means
def definite(noun: Described) -> Cards | None:
    """ "The" needs something to single the card out: "the enemy" alone points back."""
    if noun == VILLAIN:
        return TheVillain()
    if isinstance(noun.noun, f.Titled) and not noun.noun.copy and not noun.qualifiers:
        return None
    if noun.noun == f.OfKind("main scheme"):
        return replace(noun, quantity="the")
    if not noun.adjectives and not noun.qualifiers:
        if isinstance(noun.noun, f.AnyOf):
            return None
        return Pronoun("those" if noun.noun.is_plural() else "that", noun.noun)
    adjectives = tuple(map(_as_title, noun.adjectives))
    return replace(noun, adjectives=adjectives, quantity="each" if noun.noun.is_plural() else "the")


def _as_title(adjective: Filter) -> Filter:
    if isinstance(adjective, f.AnyOf):
        return adjective.mapped(_as_title)
    return f.Titled(adjective.name) if isinstance(adjective, f.OfSet) else adjective


@means
def possessed(whose: Players, noun: Described) -> Cards | None:
    head = noun.noun
    if isinstance(head, f.OfKind) and head.noun in ("identity", "hero", "alter ego"):
        return Identity(whose, head.noun) if noun == Described(head) else None  # type: ignore[arg-type]
    if not isinstance(whose, You) or any(isinstance(each, f.InPlace) for each in noun.qualifiers):
        return None
    owned = f.OwnedBy if f.LyingAside() in noun.adjectives else f.ControlledBy
    quantity = "each" if head.is_plural() else "the"
    return replace(noun, qualifiers=(*noun.qualifiers, owned(whose)), quantity=quantity)


@means
def bare_plural(noun: Described) -> Cards | None:
    """ "Allies you control" are all of them, but "cards from your hand" are only some."""
    from_a_pile = any(isinstance(each, f.InPlace) for each in noun.qualifiers)
    is_vague = from_a_pile or noun == Described(f.OfKind("card", plural=True)) or noun.random
    return noun if noun.noun.is_plural() and not is_vague else None


@means
def indefinite(noun: Described, count: Value | None = None) -> Cards | None:
    if count is None and noun.noun.is_plural():
        return noun  # "any allies"
    if noun.different and count is None:  # "a different enemy"
        return another(replace(noun, different=False))
    return replace(noun, quantity="a", count=None if count == Number(1) else count)


@means
def another(noun: Described) -> Cards:
    return replace(noun, quantity="a", adjectives=(f.Other(), *noun.adjectives))


@means
def up_to(count: Value, noun: Described) -> Cards:
    return replace(noun, quantity="up to", count=count)


@means
def any_number_of(noun: Described) -> Cards:
    return replace(noun, quantity="any number of")


@means
def at_most(count: Value) -> tuple[str, Value]:
    return "up to", count


@means
def share_of(
    whole: Cards,
    count: Value | None = None,
    word: Literal["", "each", "all", "any number", "up to"] = "",
) -> Cards | None:
    """ "1 of them", "each of your allies"."""
    if isinstance(whole, Pronoun) and whole.word in ("them", "those"):
        if word in ("each", "all"):
            return whole
        whole = Described(f.OfKind("card"), qualifiers=(f.Among(whole),))
    if word == "each" and isinstance(whole, Described) and whole.count:
        return whole  # "each of up to 3 enemies"
    if not isinstance(whole, Described) or whole.quantity != "each":
        return None
    if word == "any number":
        return any_number_of(whole)
    if count is None:
        return whole
    return up_to(count, whole) if word else indefinite(whole, count)


@means
def together(phrases: tuple[Cards, ...]) -> Cards | None:
    # "Allies and minions" is one noun, so that what describes either describes both.
    if any(map(_is_list, phrases)) or _is_bare(phrases[-1]):
        return None
    return Together(_from_one_pile(phrases))


def _from_one_pile(phrases: tuple[Cards, ...]) -> tuple[Cards, ...]:
    """In "an ally and an event from your discard pile", the ally comes from there too."""
    *earlier, last = phrases
    words = last.qualifiers if isinstance(last, Described) else ()
    piles = tuple(word for word in words if isinstance(word, f.InPlace) and word.word == "from")
    if not piles or not isinstance(last, Described) or _is_any_card(last):
        return phrases
    return (*(_from_there(each, piles) for each in earlier), last)


def _is_any_card(phrase: Described) -> bool:
    """In "discard an ally and 1 card from your hand", the ally is in play."""
    return (
        isinstance(phrase.noun, f.OfKind) and phrase.noun.noun == "card" and not phrase.adjectives
    )


def _from_there(phrase: Cards, piles: tuple[Filter, ...]) -> Cards:
    is_placeless = isinstance(phrase, Described) and not phrase.qualifiers
    return replace(phrase, qualifiers=piles) if is_placeless else phrase


@means
def one_of(phrases: tuple[Cards, ...]) -> Cards | None:
    is_several = (isinstance(p, Described) and (p.count or p.quantity == "each") for p in phrases)
    if any(map(_is_list, phrases)) or any(is_several):
        return None
    return OneOf(_from_one_pile(phrases))


def _is_list(phrase: Node) -> bool:
    return isinstance(phrase, Together | OneOf)


def _is_bare(phrase: Cards) -> bool:
    return isinstance(phrase, Described) and phrase.quantity == "each" and phrase.noun.is_plural()


@means
def nominal(items: tuple[Filter, ...]) -> Cards | None:
    """Adjectives before a list apply to every item, unless the others have their own."""
    first, *others = items
    if others and any(isinstance(_words(item)[-1], f.Titled) for item in items):
        return None
    if any(isinstance(item, f.AllOf) for item in others):
        ranked = any(isinstance(word, f.Ranking) for item in items for word in _words(item))
        return None if ranked else Described(f.AnyOf(items))
    *adjectives, noun = _words(first)
    return Described(f.AnyOf((noun, *others)) if others else noun, tuple(adjectives))


def _words(item: Filter) -> tuple[Filter, ...]:
    return item.words if isinstance(item, f.AllOf) else (item,)


@means
def modified(adjective: Filter, item: Filter) -> Filter | None:
    words = _words(item)
    is_name = any(isinstance(each, f.OfSet) for each in adjective.walk())
    if is_name and isinstance(words[0], f.Titled | f.OfSet):
        return None  # one title, cut in two
    if adjective == f.Quality("player") and words[0].kinds() == f.OfKind("side scheme").kinds():
        return None  # a kind of its own
    return f.AllOf((adjective, *words))


@means
def qualified(noun: Described, qualifier: Filter) -> Cards | None:
    """A qualifier goes with the nearest noun that can take it."""
    if _is_singled_out(noun) or (noun.qualifiers and _ends_in_noun(noun.qualifiers[-1])):
        return None
    if any(map(_is_list, qualifier.parts())) and not isinstance(qualifier, f.Holding):
        return None
    if noun.qualifiers and isinstance(qualifier, f.AttachedOn) and qualifier.host == Pronoun("it"):
        return None  # "with X attached to it" is one qualifier
    if isinstance(qualifier, f.HeldHere) and noun.qualifiers:
        return None  # in "attach a card from your hand here" it says where to
    if isinstance(qualifier, f.AttachedOn) and qualifier.loosely and not _is_attachable(noun):
        return None
    return replace(noun, qualifiers=(*noun.qualifiers, qualifier))


def _is_singled_out(noun: Described) -> bool:
    """There is only one attacking enemy, so what follows is said of an earlier noun."""
    return Attacking() in noun.adjectives


def _is_attachable(noun: Described) -> bool:
    return noun.noun.kinds() <= {"attachment", "upgrade"}


def _ends_in_noun(qualifier: Node) -> bool:
    *_, last = (None, *qualifier.parts())
    if last is None or isinstance(qualifier, f.Holding):
        return False
    if isinstance(last, Described):
        return not (last.is_title or _is_singled_out(last))
    return _ends_in_noun(last) if isinstance(last, Filter) else False


@means
def further_qualified(noun: Described, qualifier: Filter) -> Cards | None:
    """ "With the highest ATK and without a tough status card"."""
    is_feature = isinstance(qualifier, f.Lacking | f.Holding | f.Bearing)
    return qualified(noun, qualifier) if noun.qualifiers and is_feature else None


@means
def taken_at_random(noun: Described) -> Cards:
    return replace(noun, random=True)


@means
def all_different(noun: Described) -> Cards:
    return replace(noun, different=True)


@means
def kind_of_card(kind: f.OfKind, card: f.OfKind) -> Filter | None:
    is_suffix = card.noun == "card" and kind.noun != "card" and not kind.plural
    return f.OfKind(kind.noun, card.plural) if is_suffix else None


@means
def resource_card(card: f.OfKind) -> Filter | None:
    return kind_of_card(f.OfKind("resource"), card)


@means
def copy_of(title: f.Titled) -> Filter:
    return replace(title, copy=True)


@means
def choose_phrase(target: Cards | Players) -> Choose | None:
    is_open = isinstance(target, Described | OneOf | Together | SomePlayers)
    return Choose(target) if is_open else None


@means
def card_with_resource(resource: f.Resource, card: f.OfKind) -> Filter | None:
    return f.AllOf((f.WithResource((resource,)), card)) if card.noun == "card" else None


@means
def each_chosen(kind: f.OfKind) -> Cards:
    return Pronoun("the_chosen", replace(kind, plural=True))


@means
def copy_of_the(noun: Described, count: Value | None = None) -> Cards | None:
    """ "A copy of the Element Gun upgrade"."""
    named = definite(noun) if any(isinstance(each, f.OfSet) for each in noun.adjectives) else None
    return indefinite(named, count or Number(1)) if isinstance(named, Described) else None


@means
def first_so_treated(noun: Described) -> Cards | None:
    """ "The first minion discarded this way"."""
    if not any(isinstance(each, DoneThisWay) for each in noun.qualifiers):
        return None
    return replace(noun, adjectives=(f.Outermost("first"), *noun.adjectives), quantity="the")


@means
def card_with_trait(trait: f.WithTrait, word: Literal["in", "from"], place: Place) -> Cards:
    return Described(f.OfKind("card"), (trait,), (f.InPlace(word, place),), "a")


@means
def this_resource() -> Cards:
    return This("resource")


@means
def attachment_of_set(noun: Described, owner: f.Titled | None = None) -> Cards | None:
    """ "Vision's mass form attachment"."""
    if noun.noun != f.OfKind("attachment") or not noun.adjectives:
        return None
    of_set = f.FromSet(owner.name if owner else None)
    return replace(noun, qualifiers=(*noun.qualifiers, of_set), quantity="the")
