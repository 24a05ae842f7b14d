"""What a trigger waits for. Each rule gives a list of events, any of which fires it."""

from typing import Any

from msgspec.structs import replace

from rules.core.parsing.syntax import Syntax
from rules.hero_rush.text import tree as t
from rules.hero_rush.text.meaning.phrases import Number, alternatives, together
from rules.hero_rush.text.meaning.quantities import slots
from rules.hero_rush.text.meaning.scope import (
    DECK_ENDS,
    ON_FIELD,
    Mention,
    Scope,
    meaning,
    meaning_of,
    refuse,
)

Events = list[t.Event]
Causes = tuple[t.Cause, ...]

FIELD = t.Place("both", "field")
RETREAT = t.Place("both", "retreat")
VOID = t.Place("both", "void")
ANYWHERE = t.Area((t.Place("both", "anywhere"),))
_FIGHTS = ("wins", "loses", "ties")


@meaning
def trigger(scope: Scope, s: Syntax) -> tuple[t.Event, ...]:
    events: Events = []
    subject = None
    for event in s.all("event"):
        if event.value == "card_event":
            subject = event.find("cards") or subject
            event = event._replace(parts=(subject or refuse(event), *event.parts))
        events += scope.read(event)
    # A card can be referred back to only if every one of the events has it.
    for mention in scope.mentions:
        mention.certain = all(
            any(isinstance(n, t.Select) and n.bind == mention.name for n in t.walk(event))
            for event in events
        )
    return tuple(events)


@meaning
def card_event(scope: Scope, s: Syntax) -> Events:
    causes = tuple(cause for part in s.all("causes") for cause in scope.read(part))
    happening = s.part("happening")
    if len(s.all("causes")) > 1 or (s.has("从") and happening.value not in ("arrives", "summoned")):
        refuse(s)
    events: Events = scope.read(happening, s, causes)
    if s.mentions("causes", "unsummoned") and not all(map(_is_entry, events)):
        refuse(s)
    return events


def _is_entry(event: t.Event) -> bool:
    return isinstance(event, t.Arrives) and event.to.zone in ON_FIELD


def _watched(scope: Scope, s: Syntax, name: str, zone: t.Zone = "field") -> t.Cards:
    """The cards that an event looks out for, bound to `name`."""
    with scope.assuming(default_zone=zone):
        choices = s.all("choice") if s.name == "cards" else [s]
        options = [option for choice in choices for option in alternatives(scope, choice)]
    if len(choices) > 1 or any(o.is_of_group or o.number not in (None, Number(1)) for o in options):
        refuse(s)
    if len(options) == 1 and isinstance(cards := options[0].cards(), t.This):
        scope.subject = scope.subject or t.This()
        return cards
    return together([scope.mention(option.select(), name) for option in options])


def _from(subject: t.Cards, origin: t.Place) -> t.Cards:
    """The subject, narrowed to cards that come from one place."""
    if isinstance(subject, t.This):
        return t.This(origin.zone)
    if isinstance(subject, t.Together):
        return t.Together(tuple(_from(part, origin) for part in subject.parts))
    if isinstance(subject, t.Select) and isinstance(subject.source, t.Area):
        places = (
            t.Place(
                origin.side if place.side == "both" else place.side,
                origin.zone if place.zone == "anywhere" else place.zone,
            )
            for place in subject.source.places
        )
        return replace(subject, source=t.Area(tuple(places)))
    return subject


def _arrivals(
    scope: Scope, event: Syntax, places: tuple[t.Place, ...], causes: Causes, origin: t.Zone | None
) -> Events:
    subject = _watched(scope, event.part("cards"), "subject", "anywhere")
    origins = scope.places(event) or ((t.Place("both", origin),) if origin else ())
    if isinstance(subject, t.This) and subject.zone and not event.has("从"):
        origins = ()
    scope.send(subject, places[0].zone in ON_FIELD)
    subjects = [_from(subject, place) for place in origins] or [subject]
    return [_arrival(each, place, causes) for each in subjects for place in places]


def _arrival(subject: t.Cards, to: t.Place, causes: Causes) -> t.Arrives:
    """What enters the field was not on it, so a field zone in the subject says where it lands."""
    if to.zone in ON_FIELD and isinstance(subject, t.Select) and isinstance(subject.source, t.Area):
        place, *others = subject.source.places
        if place.zone in ON_FIELD and not others:
            subject = replace(subject, source=t.Area((t.Place(place.side, "anywhere"),)))
            to = t.Place(to.side, place.zone) if to.zone == "field" else to
    return t.Arrives(subject, to, causes)


@meaning
def arrives(scope: Scope, s: Syntax, event: Syntax, causes: Causes) -> Events:
    places = scope.places(s) or (FIELD,)
    verb = s.word("PUT", "place")
    if verb in ("move", "detach"):
        return _moves_to(scope, s, event, causes, places)
    if verb == "set":
        subject = _watched(scope, event.part("cards"), "subject", "anywhere")
        if not isinstance(subject, t.Select) or subject.filters or len(places) > 1:
            refuse(s)
        return [t.Arrives(replace(subject, noun="face_down"), places[0], causes)]
    # A card goes to its owner's hand or deck, whoever's effect sends it.
    places = tuple(
        t.Place("both", place.zone) if word.value[0] in (None, "own", "its") else place
        for word, place in zip(s.all("PLACE", "HAND"), places, strict=False)
    )
    return _arrivals(scope, event, places or (FIELD,), causes, None)


def _moves_to(
    scope: Scope, s: Syntax, event: Syntax, causes: Causes, places: tuple[t.Place, ...]
) -> Events:
    subject = _watched(scope, event.part("cards"), "subject")
    if isinstance(subject, t.This):
        subject = t.Select(t.Area((FIELD,)), "card", (t.Among(t.This()),))
    if not isinstance(subject, t.Select) or event.has("从"):
        refuse(s)
    if any(isinstance(node, t.Place) and node.zone != "field" for node in t.walk(subject.source)):
        refuse(s)
    events: Events = []
    for place in places:
        there = replace(subject, filters=(*subject.filters, t.Located(place)))
        if s.word("PUT") == "detach" and place.zone in ON_FIELD:
            events.append(t.Happens("detached", replace(there, noun="card"), causes=causes))
            continue
        if place.zone not in ON_FIELD or place.zone == "field":
            refuse(s)
        events.append(t.Happens("base_move", there, causes=causes))
        if place.zone not in ("base", "battle"):
            events.append(t.Happens("battle_move", there, causes=causes))
    return events


@meaning
def summoned(scope: Scope, s: Syntax, event: Syntax, causes: Causes) -> Events:
    if causes:
        refuse(s)
    return _arrivals(scope, event, (FIELD,), (t.Cause(s.word("SUMMON")),), None)


@meaning
def player_summons(scope: Scope, s: Syntax) -> Events:
    anywhere = t.Place(scope.side_in(s, "you"), "anywhere")
    if s.has("choice"):
        subject = _from(_watched(scope, s.part("choice"), "subject", "anywhere"), anywhere)
    else:
        subject = scope.mention(t.Select(t.Area((anywhere,))), "subject")
    if isinstance(subject, t.This):
        subject = t.This()
    scope.send(subject, to_field=True)
    return [t.Arrives(subject, FIELD, (t.Cause(s.word("SUMMON")),))]


@meaning
def undergoes(scope: Scope, s: Syntax, event: Syntax, causes: Causes) -> Events:
    match s.word("VERB"):
        case "retreat":
            return _arrivals(scope, event, (RETREAT,), causes, "field")
        case "trim":
            return _arrivals(scope, event, (VOID,), causes, None)
        case "discard" if causes and all(cause.kind == "effect" for cause in causes):
            discards = tuple(replace(cause, kind="discard") for cause in causes)
            return _arrivals(scope, event, (RETREAT,), discards, None)
        case "discard" if not causes:
            return [
                *_arrivals(scope, event, (RETREAT,), (), "hand"),
                *_arrivals(scope, event, (RETREAT,), (), "deck"),
            ]
        case "cover":
            return _happens(scope, "covered", event, causes)
        case "flip":
            return _happens(scope, "flipped", event, causes)
    return refuse(s)


@meaning
def leaves(scope: Scope, s: Syntax, event: Syntax, causes: Causes) -> Events:
    places = (RETREAT, VOID, t.Place("both", "hand"), t.Place("both", "deck"))
    return _arrivals(scope, event, places, causes, "field")


def _happens(
    scope: Scope, kind: Any, event: Syntax, causes: Causes, other: Syntax | None = None
) -> Events:
    subject = _watched(scope, event.part("cards"), "subject")
    if other:
        # The loser of a battle has left the field by the time that anything asks about it.
        zone: t.Zone = "anywhere" if kind in _FIGHTS else "field"
        return [t.Happens(kind, subject, _watched(scope, other, "other", zone), causes)]
    if kind not in (*_FIGHTS, "attacked", "attaches", "receives"):
        return [t.Happens(kind, subject, None, causes)]
    # The second card goes unnamed, but "that character" may yet mean it.
    noun: t.Noun = "attachment" if kind == "receives" else "character"
    scope.mentions.append(Mention("other", noun, found=True))
    return [t.Happens(kind, subject, t.Select(ANYWHERE, noun, bind="other"), causes)]


@meaning
def attacks(scope: Scope, s: Syntax, event: Syntax, causes: Causes) -> Events:
    kind = "attacks_opening" if s.has("破绽") else "attacks"
    return _happens(scope, kind, event, causes, s.find("choice"))


@meaning_of("attacked", "scores", "attaches", "receives", "detached", "swapped", "fights")
def happens(scope: Scope, s: Syntax, event: Syntax, causes: Causes) -> Events:
    """The grammar names each of these as the tree does, but a fight goes by its result."""
    return _happens(scope, s.word("RESULT", s.value), event, causes, s.find("choice", "phrase"))


@meaning
def move(scope: Scope, s: Syntax) -> tuple[str, ...]:
    if s.has("PLACE"):
        return ("battle_move",) if s.word("PLACE") == (None, "battle") else refuse(s)
    return ("base_move",) if s.has("战基移动") else ("base_move", "battle_move")


@meaning
def moves(scope: Scope, s: Syntax, event: Syntax, causes: Causes) -> Events:
    return [e for kind in move(scope, s.part("move")) for e in _happens(scope, kind, event, causes)]


@meaning
def player_draws(scope: Scope, s: Syntax) -> Events:
    return [t.Draws(scope.side_in(s, "you"))] if s.word("NOUN") == "card" else refuse(s)


@meaning
def stat_changes(scope: Scope, s: Syntax, event: Syntax, causes: Causes) -> Events:
    subject = _watched(scope, event.part("cards"), "subject")
    if s.has("和"):
        refuse(s)
    return [t.StatChanges(subject, tuple(s.words("STAT")), s.word("TREND"), causes)]


@meaning
def grows(scope: Scope, s: Syntax, event: Syntax, causes: Causes) -> Events:
    subject = _watched(scope, event.part("cards"), "subject")
    if not isinstance(subject, t.Select) or subject.filters or causes or not s.word("TREND"):
        refuse(s)
    if not isinstance(subject.source, t.Area) or subject.noun == "attachment":
        refuse(s)
    places = subject.source.places
    if any(place.zone in DECK_ENDS for place in places):
        refuse(s)
    return [t.Grows(place, subject.noun) for place in places]


@meaning
def opening_attacked(scope: Scope, s: Syntax) -> Events:
    place = slots(scope, s)
    if not s.has("成功"):
        return [t.OpeningAttacked(place)]
    if place.zone != "battle" or place.side == "both":
        refuse(s)
    scorer = t.Place("you" if place.side == "enemy" else "enemy", "field")
    return [t.Happens("scores", t.Select(t.Area((scorer,))))]


@meaning
def moment(scope: Scope, s: Syntax) -> Events:
    time: t.During = scope.read(s.part("during"))
    if time.phase not in (None, "battle"):
        refuse(s)
    name: Any = f"{time.phase or 'turn'}_{s.word('EDGE')}"
    return [t.Moment(name, time.side)]
