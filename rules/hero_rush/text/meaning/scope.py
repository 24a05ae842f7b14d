"""What the words read so far have established: cards to refer back to, X, who is acting."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, NoReturn, TypeVar

from rules.core.parsing.errors import NO_ANTECEDENT, NO_SENSE, Stopped
from rules.core.parsing.syntax import Syntax
from rules.core.wording import Text
from rules.hero_rush.text import tree as t

Rule = TypeVar("Rule", bound=Callable[..., Any])
RULES: dict[str, Callable[..., Any]] = {}

SLOTS: tuple[t.Zone, ...] = ("vanguard", "flank", "rearguard")
ON_FIELD: tuple[t.Zone, ...] = ("field", "battle", "base", *SLOTS)
DECK_ENDS: tuple[t.Zone, ...] = ("deck_top", "deck_bottom")
HIDDEN: tuple[t.Zone, ...] = ("hand", "deck", *DECK_ENDS)


def meaning(function: Rule) -> Rule:
    """Register the meaning of the grammar rule or alias that has the function's name."""
    RULES[function.__name__] = function
    return function


def meaning_of(*names: str) -> Callable[[Rule], Rule]:
    """The same for a function that serves several."""

    def register(function: Rule) -> Rule:
        RULES.update(dict.fromkeys(names, function))
        return function

    return register


def refuse(syntax: Syntax, reason: Text = NO_SENSE) -> NoReturn:
    raise Stopped(reason, syntax.at)


def seen_from(part: Any, old: t.Side, new: t.Side) -> Any:
    """The same cards, number or condition, in the other player's places."""
    return t.rewrite(
        part, lambda n: t.Place(new, n.zone) if isinstance(n, t.Place) and n.side == old else n
    )


def sides_in(part: object) -> set[t.Side]:
    return {node.side for node in t.walk(part) if isinstance(node, t.Place)}


@dataclass
class Mention:
    """Cards that later words may call "that character"."""

    name: str
    noun: t.Noun
    places: tuple[t.Place, ...] = ()
    found: bool = False  # a condition merely found that such cards exist
    several: bool = False
    on_field: bool = True  # as far as the text has said
    certain: bool = True  # False for one of two alternatives, which may not have been taken


@dataclass
class Scope:
    continuous: bool = False
    mentions: list[Mention] = field(default_factory=list)
    parts: dict[str, str] = field(default_factory=dict)  # the group that each pick came from
    definitions: list[Syntax] = field(default_factory=list)
    amendments: list[tuple[Syntax, Syntax]] = field(default_factory=list)  # (condition, change)
    variables: dict[int, t.X] = field(default_factory=dict)  # by where each is defined
    is_defining: bool = False
    choices: list[t.Action] = field(default_factory=list)  # to be made before the present clause
    verbs: set[str] = field(default_factory=set)  # what "by this effect" can mean
    events: tuple[t.Event, ...] = ()
    actor: t.Side = "you"
    leader: t.AsPlayer | None = None  # how "that player" is found
    subject: t.Cards | None = None  # for a clause that leaves its own out
    offered: t.Cards | None = None  # the same with its choice still to make, for after 或
    listed: t.Cards | None = None  # the item before the present one, in a list of cards
    beside: t.Cards | None = None  # earlier cards, whose place or side a phrase may leave out
    tested: t.Condition | None = None  # the last condition, which the next may cut short
    each_of: list[t.AnyOf] = field(default_factory=list)  # worded "A and B", not "A or B"
    duration: t.Duration | None = None
    wants_field: bool | None = None  # whether the present verb needs a card on the field
    is_rider: bool = False  # the clause adds to, or replaces, the one before
    area: tuple[t.Place, ...] = ()  # for a phrase that leaves its place out
    default_zone: t.Zone = "field"
    named: int = 0

    def read(self, syntax: Syntax, *arguments: Any) -> Any:
        return RULES[syntax.value](self, syntax, *arguments)

    @contextmanager
    def assuming(self, **values: object) -> Iterator[None]:
        before = {name: getattr(self, name) for name in values}
        vars(self).update(values)
        try:
            yield
        finally:
            vars(self).update(before)

    def side(self, syntax: Syntax, side: str | None, default: t.Side) -> t.Side:
        """The player that a word names. 其 is whoever is acting, or else the card's own."""
        if side == "that" and not self.leader:
            refuse(syntax, NO_ANTECEDENT)
        if side == "its":
            return "own" if self.actor in ("you", "both") else self.actor
        return side or default  # type: ignore[return-value]

    def side_in(self, syntax: Syntax, default: t.Side) -> t.Side:
        """The player named among a rule's parts."""
        return self.side(syntax, syntax.word("SIDE"), default)

    def place(self, word: Syntax, default: t.Side = "both") -> t.Place:
        """With no side named, a place is either player's; but a hand or deck is the actor's."""
        side, zone = word.value
        return t.Place(self.side(word, side, self.actor if zone in HIDDEN else default), zone)

    def places(self, syntax: Syntax, default: t.Side = "both") -> tuple[t.Place, ...]:
        """The places listed among a rule's parts. One without a side takes the previous one's."""
        places: list[t.Place] = []
        for word in syntax.all("PLACE", "HAND"):
            if places and word.value[0] is None:
                places.append(t.Place(places[-1].side, word.value[1]))
            else:
                places.append(self.place(word, default))
        if len(set(places)) < len(places):
            refuse(syntax)
        return tuple(places)

    def mention(self, select: t.Select, name: str = "", **facts: bool) -> t.Select:
        """The selection, bound to a name by which later words can refer to it."""
        self.named += 1
        name = name or f"card{self.named}"
        places = select.source.places if isinstance(select.source, t.Area) else ()
        if isinstance(select.source, t.Ref):
            places = next((m.places for m in self.mentions if m.name == select.source.name), ())
        on_field = not places or any(place.zone in ON_FIELD for place in places)
        self.mentions.append(Mention(name, select.noun, places, on_field=on_field, **facts))
        return t.Select(select.source, select.noun, select.filters, select.pick, name)

    def mentions_of(self, cards: t.Cards) -> list[Mention]:
        parts = cards.parts if isinstance(cards, t.Together) else (cards,)
        names = [p.bind if isinstance(p, t.Select) else getattr(p, "name", "") for p in parts]
        return [mention for mention in self.mentions if mention.name in names]

    def is_several(self, cards: t.Cards) -> bool:
        return any(mention.several for mention in self.mentions_of(cards))

    def send(self, cards: t.Cards, to_field: bool) -> None:
        for mention in self.mentions_of(cards):
            mention.on_field = to_field

    def recall(self, syntax: Syntax, noun: t.Noun, side: str | None, zone: str | None) -> Mention:
        """The latest mention that fits best. What a condition only found comes last."""

        def fit(mention: Mention) -> tuple[bool, ...]:
            zones = {place.zone for place in mention.places}
            is_from_hand = mention.noun == "card" and zones == {"hand"}  # that would be 该手牌
            return (
                zone in zones,
                side in {place.side for place in mention.places},
                self.listed != t.Ref(mention.name),  # "that card and that character" are two
                not (noun == "card" and mention.found and mention.noun == "character"),
                self.wants_field in (None, mention.on_field),
                mention.noun == noun or (noun == "card" and not mention.found),
                not mention.found,
                not is_from_hand,
                (noun == "character") == (mention.noun == "character"),
                mention.noun == noun,
            )

        candidates = [
            mention
            for mention in reversed(self.mentions)
            if ("card" in (noun, mention.noun) or noun == mention.noun or not mention.found)
            and (not side or {p.side for p in mention.places} != {_OTHER.get(side)})
        ]
        best = max(candidates, key=fit, default=None)
        if not best or not best.certain:
            refuse(syntax, NO_ANTECEDENT)
        return best

    def choose_first(self, syntax: Syntax, select: t.Select) -> t.Ref:
        """Make a choice ahead of the present clause, so that its numbers and tests need none."""
        if self.continuous:
            refuse(syntax)
        chosen = self.mention(select)
        self.choices.append(t.Choose(chosen))
        return t.Ref(chosen.bind)

    def after_choices(self, action: t.Action) -> t.Action:
        choices, self.choices = self.choices, []
        return in_order([*choices, action])


_OTHER = {"you": "enemy", "enemy": "you"}


def in_order(actions: list[t.Action]) -> t.Action:
    flat = [a for each in actions for a in (each.actions if isinstance(each, t.Steps) else (each,))]
    return flat[0] if len(flat) == 1 else t.Steps(tuple(flat))


def refers_to(part: object, name: str) -> bool:
    return t.Ref(name) in t.walk(part)
