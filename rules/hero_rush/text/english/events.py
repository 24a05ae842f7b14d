"""English for what a trigger waits for."""

from rules.hero_rush.text import tree as t
from rules.hero_rush.text.english import words
from rules.hero_rush.text.english.descriptions import Describer
from rules.hero_rush.text.english.words import STATS, indefinite, joined

# What the subject does, and the word that brings in the other card.
_HAPPENINGS = {
    "attacks": ("attacks", ""),
    "attacks_opening": ("attacks an Opening", ""),
    "attacked": ("is attacked", "by "),
    "wins": ("wins a battle", "against "),
    "loses": ("loses a battle", "against "),
    "ties": ("is in a mutual defeat", "with "),
    "scores": ("succeeds against an Opening", ""),
    "base_move": ("makes a Battle/Base move", ""),
    "battle_move": ("makes a Battle Zone move", ""),
    "attaches": ("becomes attached", "to "),
    "receives": ("receives an attachment", "that is "),
    "detached": ("is detached", ""),
    "covered": ("is covered", ""),
    "flipped": ("is flipped", ""),
}
_CAUSES = {
    "summon": "by a Summon",
    "response_summon": "by a Response Summon",
    "action_summon": "by an Action Phase Summon",
    "defeat": "by losing a battle",
    "tie": "by a mutual defeat",
    "attack": "as the attacker",
    "follow": "by following its host",
}


def event(say: Describer, awaited: t.Event) -> str:
    match awaited:
        case t.Arrives():
            arrival = _arrival(say, awaited) + causes(say, awaited.causes)
            pays = awaited.to.zone == "retreat"
            return arrival.replace("by a Summon", "to pay for a Summon") if pays else arrival
        case t.Happens():
            verb, link = _HAPPENINGS[awaited.kind]
            other = f" {link}{_any(say, awaited.other)}" if awaited.other else ""
            other = other.removesuffix(" that is an attachment")
            return f"{_any(say, awaited.subject)} {verb}{other}{causes(say, awaited.causes)}"
        case t.StatChanges():
            stats = joined((STATS[stat] for stat in awaited.stats), "or")
            trend = "increases" if awaited.up else "decreases"
            return (
                f"the {stats} of {_any(say, awaited.subject)} {trend}{causes(say, awaited.causes)}"
            )
        case t.OpeningAttacked():
            return f"an Opening {words.inside(awaited.place)} is attacked"
        case t.Grows():
            noun = "Rush Point" if awaited.place.zone == "timeline" else words.NOUNS[awaited.noun]
            return f"{indefinite(noun)} is added to {words.place(awaited.place)}"
    period, edge = awaited.moment.split("_")
    return f"{say.time(t.During(awaited.side, 'battle' if period == 'battle' else None))} {edge}s"


def _any(say: Describer, cards: t.Cards) -> str:
    if isinstance(cards, t.Together):
        return joined((_any(say, part) for part in cards.parts), "or")
    if isinstance(cards, t.Select) and isinstance(cards.source, t.Area):
        if t.Among(t.This()) in cards.filters:
            return say.cards(cards)
        return indefinite(say.kind(cards, False))
    return say.cards(cards, "one of the")


def _arrival(say: Describer, arrival: t.Arrives) -> str:
    subject, origin = _any(say, arrival.subject), ""
    if isinstance(arrival.subject, t.This) and (zone := arrival.subject.zone):
        subject, origin = "this card", f" from your {words.ZONES[zone]}"
    to = words.place(arrival.to).replace("either player's", "the")
    verb = "is put on" if arrival.to.zone in words.ENDS else "enters"
    return f"{subject} {verb} {to}{origin}"


def causes(say: Describer, reasons: tuple[t.Cause, ...]) -> str:
    return f" {joined((_cause(say, each) for each in reasons), 'or')}" if reasons else ""


def _cause(say: Describer, cause: t.Cause) -> str:
    if cause.kind in _CAUSES:
        return _CAUSES[cause.kind]
    return f"{'as a discard ' * (cause.kind == 'discard')}by {effect(say, cause)}"


def effect(say: Describer, cause: t.Cause) -> str:
    if len(cause.filters) == 1 and isinstance(only := cause.filters[0], t.Among):
        return f"an effect of {say.cards(only.cards)}"
    if not cause.filters and cause.noun == "card":
        return {"both": "an effect", "you": "an effect of yours"}.get(cause.side, "an enemy effect")
    source = t.Select(t.Area((t.Place(cause.side, "anywhere"),)), cause.noun, cause.filters)
    return f"an effect of {_any(say, source)}"
