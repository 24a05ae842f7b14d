"""Numbers, counters and conditions."""

from typing import Any, Literal

from msgspec.structs import replace

from rules.marvel_champions.text.agreement import is_definite, is_plural
from rules.marvel_champions.text.building import means
from rules.marvel_champions.tree.base import (
    Cards,
    Condition,
    Effect,
    Event,
    Name,
    Node,
    Number,
    Players,
    Trait,
    Value,
    You,
)
from rules.marvel_champions.tree.harm.effects import Status
from rules.marvel_champions.tree.harm.events import Acts, Power
from rules.marvel_champions.tree.harm.results import StatusesOn
from rules.marvel_champions.tree.logic import conditions as c
from rules.marvel_champions.tree.logic import values as v
from rules.marvel_champions.tree.logic.counters import (
    Counter,
    CountersChange,
    CountersOn,
    PlaceCounters,
    RemoveCounters,
    WithCounter,
)
from rules.marvel_champions.tree.logic.flow import ChooseOption, Repeat
from rules.marvel_champions.tree.nouns import filters as f
from rules.marvel_champions.tree.nouns.cards import Described
from rules.marvel_champions.tree.nouns.players import NamedPlayer, SomePlayers
from rules.marvel_champions.tree.nouns.pronouns import Pronoun
from rules.marvel_champions.tree.piles.decks import DoneThisWay
from rules.marvel_champions.tree.playing.plays import Plays

Change = Literal["placed", "removed"]
Within = Literal["way", "turn", "phase", "round"]

ANY_CARD = f.OfKind("card")
HELD_MEASURES = (f.Measure("remaining"), f.Measure("health", printed=True))


class Bounding(Node, frozen=True):
    """ "At least 3", before the words that say of what."""

    bound: c.Bound
    value: Value

    def on(self, counted: Value) -> Condition:
        return c.Compare(counted, self.bound, self.value)


class NeitherInPlay(Condition, frozen=True):
    """Until binding finds the two titles that it speaks of."""


class Bounded(Node, frozen=True):
    how_many: Bounding
    cards: Cards


@means
def per_player(n: int) -> Value:
    return Number(n, per_hero=True)


@means
def all_the_players() -> Value:
    return Number(1, per_hero=True)


@means
def commonest(where: f.Filter) -> Value:
    return v.CommonestKind(cards_that(where))


@means
def cards_that(word: f.Filter) -> Cards:
    return Described(ANY_CARD, qualifiers=(word,))


@means
def cards_unless_on(word: f.Filter) -> Cards | None:
    """What is "on" cards is printed there, and not attached."""
    return None if isinstance(word, f.AttachedOn) and word.loosely else cards_that(word)


@means
def cards_discarded(players: Players) -> Cards:
    return cards_that(DoneThisWay("discarded"))


def sustained(cards: Cards) -> Value:
    return v.Stat(cards, ("damage",))


@means
def trait_number(cards: Cards, trait: Trait) -> Value | None:
    return v.TraitNumber(cards, trait)


@means
def doubled(value: Value) -> Value:
    return v.Product(Number(2), value)


@means
def half(value: Value, rounded: Literal["up", "down"] = "up") -> Value:
    return v.Half(value, rounded == "down")


@means
def more_than_value(n: int, value: Value) -> Value:
    return v.Sum((Number(n), value))


@means
def counter_result(counter: Counter, change: Change) -> Value:
    return v.Result("counter placed" if change == "placed" else "counter removed", counter.name)


@means
def resources_spent() -> Value:
    return v.Result("resource spent")


@means
def just_a_counter() -> Value:
    return Number(1)


@means
def remove_any_counters(counter: Counter, target: Cards) -> RemoveCounters:
    return RemoveCounters(counter, target, up_to=True)


@means
def with_a_counter(counter: Counter, least: int = 1) -> f.Filter | None:
    return WithCounter(counter) if least == 1 else None


@means
def counters_placed(counter: Counter, target: Cards, yours: bool = False) -> Event:
    return CountersChange(counter, "placed", target, yours=yours)


@means
def counters_removed(
    counter: Counter, target: Cards, last: bool = False, yours: bool = False
) -> Event:
    return CountersChange(counter, "removed", target, last, yours)


@means
def at_least(value: Value) -> Bounding:
    return Bounding("at least", value)


@means
def at_least_one() -> Bounding:
    return at_least(Number(1))


@means
def not_any() -> Bounding:
    return at_most_bound(Number(0))


@means
def at_most_bound(value: Value) -> Bounding:
    return Bounding("at most", value)


@means
def more_than_bound(value: Value) -> Bounding:
    return Bounding("more than", value)


@means
def less_than_bound(value: Value) -> Bounding:
    return Bounding("less than", value)


@means
def exactly(value: Value) -> Bounding:
    return Bounding("equal to", value)


@means
def bounded(how_many: Bounding, cards: Cards) -> Bounded | None:
    return None if how_many == not_any() else Bounded(how_many, cards)


@means
def compare(value: Value, bound: str, other: Value) -> Condition:
    than: Any = bound.replace("_", " ")
    return c.Compare(value, than, other)


@means
def so_many(how_many: Bounding, counted: Value) -> Condition:
    if isinstance(counted, v.Count) and how_many in (at_least_one(), not_any()):
        return _denied(c.Exists(counted.cards), how_many == not_any())
    return how_many.on(counted)


@means
def holds_so_many(
    holder: Cards, how_many: Bounding, what: Counter | Cards | v.StatKey
) -> Condition | None:
    if isinstance(what, Counter):
        return how_many.on(CountersOn(what, holder))
    if isinstance(what, str):
        return how_many.on(v.Stat(holder, (what,), printed=what == "health"))
    if isinstance(what, Described) and what.noun.kinds() <= {"attachment", "upgrade"}:
        return so_many(how_many, v.Count(_also(what, f.AttachedOn(holder))))
    return None


@means
def has_sustained(holder: Cards, how_many: Bounding) -> Condition:
    return how_many.on(sustained(holder))


@means
def words_of_noun(noun: Described) -> tuple[f.Filter, ...]:
    return noun.filters


@means
def starting_hit_points() -> tuple[str, str]:
    return "printed", "health"


@means
def is_so(
    subject: Cards,
    words: tuple[f.Filter, ...],
    not_: Literal["", "not"] = "",
    already: bool = False,
) -> Condition | None:
    if any(isinstance(word, f.OfSet) for word in words) and len(words) == 1:
        return None  # a bare name is a title
    if isinstance(words[0], f.Measuring) and words[0].measure in HELD_MEASURES:
        return None  # `holds_so_many` reads that
    is_none = isinstance(subject, c.NoneOf)
    subject = subject.cards if isinstance(subject, c.NoneOf) else subject
    found: Condition
    # A title alone means a card in play, which one that is discarded or in a pile is not.
    is_gone = any(isinstance(word, DoneThisWay | f.InPlace) for word in words)
    if isinstance(subject, Described) and subject.is_title and is_gone:
        found = c.Exists(_also(subject, *words))
    elif isinstance(subject, Described) and (is_none or subject.quantity == "a"):
        cards = _also(replace(subject, quantity="each", count=None), *words)
        found = at_least(subject.count).on(v.Count(cards)) if subject.count else c.Exists(cards)
    else:
        is_each = isinstance(subject, Described) and subject.quantity == "each"
        found = c.Is(subject, words, is_each)
    return _denied(c.Already(found) if already else found, bool(not_) != is_none)


@means
def there_is(cards: Cards | Bounded) -> Condition | None:
    return _there_is(cards)


@means
def controls(
    players: Players, cards: Cards | Bounded, not_: Literal["", "not"] = ""
) -> Condition | None:
    found = _there_is(cards, f.ControlledBy(players))
    return found and _denied(found, bool(not_))


@means
def is_engaged(
    players: Players, cards: Cards | Bounded, not_: Literal["", "not"] = "", already: bool = False
) -> Condition | None:
    found = _there_is(cards, f.EngagedWith(players))
    return found and _denied(c.Already(found) if already else found, bool(not_))


@means
def the_one_meant(noun: f.OfKind) -> Cards:
    return Pronoun("that", noun)


def _there_is(cards: Cards | Bounded, *words: f.Filter) -> Condition | None:
    if isinstance(cards, c.NoneOf):
        found = _there_is(cards.cards, *words)
        return found and c.Not(found)
    phrase = cards.cards if isinstance(cards, Bounded) else cards
    if not isinstance(phrase, Described):
        return c.Is(phrase, words) if words else None
    phrase = _also(phrase if phrase.is_title else replace(phrase, quantity="each"), *words)
    return (
        so_many(cards.how_many, v.Count(phrase)) if isinstance(cards, Bounded) else c.Exists(phrase)
    )


def _also(cards: Described, *words: f.Filter) -> Described:
    return replace(cards, qualifiers=(*cards.qualifiers, *words))


def _denied(condition: Condition, denied: bool) -> Condition:
    return c.Not(condition) if denied else condition


@means
def is_that_player(player: Players, other: Players, not_: Literal["", "not"] = "") -> Condition:
    return _denied(c.IsPlayer(player, other), bool(not_))


@means
def is_either_player(player: Players, names: tuple[Name, ...]) -> Condition:
    return c.AnyHolds(tuple(c.IsPlayer(player, NamedPlayer(name)) for name in names))


@means
def alone() -> Condition:
    return exactly(Number(1)).on(all_the_players())


@means
def happened(event: Event, within: Within) -> Condition | None:
    denials = [part for part in event.parts() if isinstance(part, c.NoneOf)]
    plain = event.mapped(lambda part: part.cards if isinstance(part, c.NoneOf) else part)
    return None if event.would else _denied(c.Happened(plain, within), bool(denials))


@means
def is_first_played(noun: Described, within: Literal["turn", "phase", "round"]) -> Condition:
    return c.IsFirst(Plays(You(), replace(noun, quantity="a")), within)


@means
def players_who_control(cards: Cards | Bounded) -> Value | None:
    if isinstance(cards, Bounded):
        if cards.how_many != at_least(Number(1)):
            return None
        cards = cards.cards
    return v.CountPlayers(SomePlayers("each", controlling=cards))


@means
def more_counters(counter: Counter, cards: Cards, others: Cards) -> Condition:
    return c.Compare(CountersOn(counter, cards), "more than", CountersOn(counter, others))


@means
def so_many_alike(how_many: Bounding, where: f.InPlace) -> Condition:
    return how_many.on(commonest(where))


@means
def place_up_to(most: Number, counter: Counter, target: Cards) -> Effect | None:
    if most.per_hero:
        return None
    amounts = map(Number, range(1, most.n + 1))
    return ChooseOption(tuple(PlaceCounters(n, counter, target) for n in amounts))


@means
def remove_among(amount: Value, counter: Counter, holders: Described) -> Effect:
    one = RemoveCounters(counter, replace(holders, quantity="a"), Number(1))
    return Repeat(amount, one)


@means
def neither_is(first: Cards, second: Cards, words: tuple[f.Filter, ...]) -> Condition:
    return c.Not(c.AnyHolds((c.Is(first, words), c.Is(second, words))))


@means
def both_values(first: Value, second: Value) -> Value | None:
    is_plain = not isinstance(second, Number) or second.per_hero
    return v.Sum((first, second)) if is_plain else None


@means
def counters_just_removed(counter: Counter) -> Value:
    return counter_result(counter, "removed")


@means
def equals_number(value: Value, n: int) -> Condition:
    return exactly(Number(n)).on(value)


@means
def shares_so(
    subject: Cards, what: Literal["trait", "title"], other: Cards, not_: Literal["", "not"] = ""
) -> Condition | None:
    return is_so(subject, (f.SharingWith(what, other),), not_)


@means
def has_statuses(
    holder: Cards, how_many: Bounding, status: Literal["", Status] = ""
) -> Condition | None:
    return how_many.on(StatusesOn(holder, status)) if _is_a_single_card(holder) else None


def _is_a_single_card(phrase: Cards) -> bool:
    return is_definite(phrase) and not is_plural(phrase)


@means
def controls_both(players: Players, titles: tuple[f.Titled, ...]) -> Condition:
    return c.AllHold(_each_controlled(players, titles))


@means
def controls_either(players: Players, titles: tuple[f.Titled, ...]) -> Condition:
    return c.AnyHolds(_each_controlled(players, titles))


def _each_controlled(players: Players, titles: tuple[f.Titled, ...]) -> tuple[Condition, ...]:
    theirs = (f.ControlledBy(players),)
    return tuple(c.Exists(Described(each, qualifiers=theirs, quantity="the")) for each in titles)


@means
def has_not_done(who: Cards, not_: Literal["not"], deed: Event, within: Within) -> Condition | None:
    done = happened(replace(deed, source=who), within)
    return done and c.Not(done)


@means
def has_not_played(who: Players, not_: Literal["not"], cards: Cards, within: Within) -> Condition:
    return c.Not(c.Happened(Plays(who, cards), within))


@means
def has_done_both(who: Cards, powers: tuple[Power, ...], within: Within) -> Condition:
    return c.AllHold(tuple(c.Happened(Acts(who, (power,)), within) for power in powers))


@means
def neither_of_the_two() -> Condition:
    return NeitherInPlay()


@means
def a_villain() -> f.Filter:
    return f.OfKind("villain")
