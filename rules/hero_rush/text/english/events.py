"""English for what a trigger waits for."""

import re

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
    "swapped": ("is swapped", ""),
}


def event(say: Describer, awaited: t.Event) -> str:
    match awaited:
        case t.Arrives():
            arrival = _arrival(say, awaited) + _because(say, awaited.causes)
            arrival = re.sub("enters (the Retreat.*) as a discard", r"is discarded to \1", arrival)
            pays = awaited.to.zone == "retreat"
            return arrival.replace("by a Summon", "to pay for a Summon") if pays else arrival
        case t.Happens():
            verb, link = _HAPPENINGS[awaited.kind]
            other = f" {link}{say.any_of(awaited.other)}" if awaited.other else ""
            other = other.removesuffix(" that is an attachment")
            return f"{say.any_of(awaited.subject)} {verb}{other}{_because(say, awaited.causes)}"
        case t.StatChanges():
            stats = joined((STATS[stat] for stat in awaited.stats), "or")
            trend = "increases" if awaited.up else "decreases"
            subject = say.any_of(awaited.subject)
            return f"the {stats} of {subject} {trend}{_because(say, awaited.causes)}"
        case t.OpeningAttacked():
            return f"an Opening {words.inside(awaited.place)} is attacked"
        case t.Draws():
            return words.does(awaited.side, "draw").replace("each player", "a player")
        case t.Grows():
            noun = "Rush Point" if awaited.place.zone == "timeline" else words.NOUNS[awaited.noun]
            return f"{indefinite(noun)} is added to {words.place(awaited.place)}"
    period, edge = awaited.moment.split("_")
    return f"{words.time(t.During(awaited.side, 'battle' if period == 'battle' else None))} {edge}s"


def _arrival(say: Describer, arrival: t.Arrives) -> str:
    subject, origin = say.any_of(arrival.subject), ""
    if isinstance(arrival.subject, t.This) and (zone := arrival.subject.zone):
        subject, origin = "this card", f" from your {words.ZONES[zone]}"
    to = words.place(arrival.to).replace("either player's", "the")
    verb = "is put on" if arrival.to.zone in words.ENDS else "enters"
    return f"{subject} {verb} {to}{origin}"


def _because(say: Describer, causes: tuple[t.Cause, ...]) -> str:
    return f" {say.causes(causes)}" if causes else ""
