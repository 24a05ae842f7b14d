"""Paying: Mana that is already tapped goes first, and cards are tapped for the rest."""

from typing import Final

from rules.core.effects.match import EffectMatch
from rules.core.effects.state import TURNED
from rules.realms.engine.definitions import Price
from rules.realms.terms import MANA

UNSPENT: Final = "mana:"  # with a Faction after it, the counter of Mana tapped and not spent


def unspent(match: EffectMatch, seat: int) -> dict[str, int]:
    counters = match.state.counters[seat].items()
    return {name[len(UNSPENT) :]: count for name, count in counters if name.startswith(UNSPENT)}


def untapped(match: EffectMatch, seat: int) -> list[int]:
    flags = match.state.flags
    return [card for card in match.state.zones[MANA][seat] if not flags[card] & TURNED]


def purse(match: EffectMatch, seat: int) -> dict[str, int]:
    """All that a seat could spend now, by Faction."""
    held = unspent(match, seat)
    for card in untapped(match, seat):
        faction = match.definitions[card].faction
        held[faction] = held.get(faction, 0) + 1
    return held


def affords(held: dict[str, int], price: Price) -> bool:
    for faction, count in price:  # noqa: SIM110 (this runs for every card at every prompt)
        if held.get(faction, 0) < count:
            return False
    return True


def tap(match: EffectMatch, card: int) -> None:
    state = match.state
    counters, name = state.counters[state.owner[card]], UNSPENT + match.definitions[card].faction
    state.flags[card] |= TURNED
    counters[name] = counters.get(name, 0) + 1


def pay(match: EffectMatch, seat: int, price: Price) -> None:
    counters = match.state.counters[seat]
    for faction, count in price:
        name = UNSPENT + faction
        sources = (
            card for card in untapped(match, seat) if match.definitions[card].faction == faction
        )
        while counters.get(name, 0) < count:
            tap(match, next(sources))
        counters[name] -= count


def burn(match: EffectMatch, seat: int) -> int:
    counters = match.state.counters[seat]
    return sum(counters.pop(UNSPENT + faction) for faction in unspent(match, seat))
