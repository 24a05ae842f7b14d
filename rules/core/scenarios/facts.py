"""What is true of a match, in the words that a scenario's `expect` uses."""

from typing import Any

from rules.core.views import View, seat_word, with_attachments, zone_key

# Those that may be asked of any card, in any game, even when it shows none.
CARD_FACTS = ("card", "from_top", "from_bottom", "face_down", "turned", "damage")


def seat_name(seat: int | None) -> str | None:
    return None if seat is None else seat_word(seat)


def table_facts(view: View) -> dict[str, Any]:
    winners = None if view.outcome is None else sorted(map(seat_word, view.outcome.winners))
    return {
        "turn": view.turn,
        "phase": view.phase,
        "active": seat_name(view.active),
        "to_act": seat_name(view.to_act),
        "winner": None if winners is None else " ".join(winners) or "nobody",
        **{zone_key(counter.seat, counter.name): counter.value for counter in view.counters},
    }


def card_facts(view: View) -> dict[int, dict[str, Any]]:
    """Each card's facts, by id. `host` and `attached` hold ids."""
    hosts = {inner.id: card.id for card in view.cards() for inner in card.attached}
    return {
        card.id: {
            **card.stats,
            **card.counters,
            "card": card.code,
            "zone": zone.key,
            "from_top": index + 1,
            "from_bottom": len(zone.cards) - index,
            "face_down": card.face_down,
            "turned": card.turned,
            "marks": sorted(card.marks),
            "host": hosts.get(card.id),
            "attached": [inner.id for inner in card.attached],
        }
        for zone in view.zones
        for index, outermost in enumerate(zone.cards)
        for card in with_attachments([outermost])
    }
