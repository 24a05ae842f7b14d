"""Draws a view's zones and cards. A game's mat says where they go; this says what they look like.

It is Python and not a template because it runs for every card at every move.
"""

from dataclasses import dataclass
from functools import cache
from html import escape
from typing import Any

from django.utils.translation import gettext as _

from cards.drawing.tiles import mini
from cards.drawing.wording import name_in, side_of
from longbox.web.language import interface_language
from rules.core.cards import Pool
from rules.core.game import Game
from rules.core.views import CardView, Choice, View, ZoneView, with_attachments, zone_key
from rules.core.wording import Text, same

HAND = "hand"  # the viewer's zone of this name is drawn below the mat
REMEMBERED_FACES = 150  # for each table's pool; most cards look the same from move to move


@dataclass(frozen=True)
class Side:
    """A seat, as a mat's template knows it."""

    seat: int
    name: str
    deck_name: str
    is_active: bool
    is_viewer: bool


class Board:
    """One drawing of one view. It remembers what was drawn, so that the rest can be added."""

    def __init__(self, game: Game, pool: Pool, view: View, card_language: str) -> None:
        self.game, self.pool, self.view, self.card_language = game, pool, view, card_language
        self.language = interface_language()
        self.choices = view.prompt.choices if view.prompt else []
        self._picked = set(view.prompt.picked if view.prompt else ())
        self._lit_cards = {choice.card for choice in self.choices}
        self._lit_zones = {c.zone: c for c in self.choices if c.zone and c.card is None}
        self._undrawn = {zone.key: zone for zone in view.zones}
        self._drawn_cards: set[int] = set()
        self._drawn_zones: set[str] = set()

    def zone(self, seat: int | None, name: str, look: str, places: int = 0) -> str:
        zone = self._undrawn.pop(zone_key(seat, name), None)
        if zone is None:
            return ""
        self._drawn_zones.add(zone.key)
        label = self._say(zone.label)
        if look in ("slot", "row"):
            inside = self._spread(zone, label, places)
        else:
            inside = self._stack(zone, label, look, places)
        if choice := self._lit_zones.get(zone.key):
            inside += f'<button class="target lit" aria-label="{self._say(choice.label)}"></button>'
        return (
            f'<div class="zone zone-{look} zone--{zone.name}" data-zone="{zone.key}"'
            f' data-seat="{"" if seat is None else seat}" role="group" aria-label="{label}">'
            f"{inside}</div>"
        )

    def leftovers(self, seat: int | None) -> str:
        """Chips for the zones of a seat that the mat did not place but that matter now."""
        zones = [zone for zone in self._undrawn.values() if zone.seat == seat]
        return "".join(
            self.zone(seat, zone.name, "chip")
            for zone in zones
            if zone.count or zone.key in self._lit_zones
        )

    def counters(self, seat: int | None) -> str:
        return "".join(
            f'<span class="counter counter--{counter.name}">'
            f"{self._say(counter.label)} <b>{counter.value}</b></span>"
            for counter in self.view.counters
            if counter.seat == seat
        )

    def is_on_board(self, choice: Choice) -> bool:
        if choice.card is not None:
            return choice.card in self._drawn_cards
        return choice.zone in self._drawn_zones

    def spot(self, card: CardView) -> str:
        """A card, with its attachments tucked behind it."""
        tucked = "".join(self._piece(each, tucked=True) for each in with_attachments(card.attached))
        return f'<div class="spot">{self._piece(card)}{tucked}</div>'

    def _spread(self, zone: ZoneView, label: str, places: int) -> str:
        unseen = zone.count - len(zone.cards)
        backs = f'<div class="spot"><span class="piece">{self._back()}</span></div>' * unseen
        cards = "".join(map(self.spot, zone.cards)) + backs
        caption = f'<span class="zone-label" aria-hidden="true">{label}</span>'
        if places <= zone.count:
            return caption + cards
        further = '<div class="spot vacant"></div>' * (places - zone.count - 1)
        return f'{cards}<div class="spot vacant">{caption}</div>{further}'

    def _stack(self, zone: ZoneView, label: str, look: str, places: int) -> str:
        """A button that stands for the whole zone, whose cards open in a dialog."""
        top = ""
        if look == "track":
            scored = min(zone.count, places)
            top = '<i class="pip full"></i>' * scored + '<i class="pip"></i>' * (places - scored)
        elif look == "pile" and zone.count:
            card = zone.cards[0] if zone.cards else None
            top = f'<span class="top" aria-hidden="true">{self._face(card)}</span>'
        lit = " lit" if any(card.id in self._lit_cards for card in zone.cards) else ""
        inside = "".join(self._piece(card, tucked=True) for card in with_attachments(zone.cards))
        return (
            f'<button class="opener{lit}">{top}<span class="zone-label">{label}</span>'
            f' <b class="count">{zone.count}</b></button><template>{inside}</template>'
        )

    def _piece(self, card: CardView, *, tucked: bool = False) -> str:
        """A card on the table. A tucked one has only what the dialog needs to show it."""
        self._drawn_cards.add(card.id)
        known = self.pool.get(card.code) if card.code else None
        offers = {
            "lit": card.id in self._lit_cards and _("can be chosen"),
            "manual": bool(known and known.reading.manual) and _("text played by hand"),
        }
        states = {
            "picked": card.id in self._picked and _("chosen"),
            "face-down": card.face_down and _("face down"),
            "turned": card.turned and _("turned"),
        }
        classes = " ".join(name for name, holds in (offers | states).items() if holds)
        name, badges = self._name(card), self._badges(card)
        values = {key: f"{self._label(key)} {value}" for key, value in card.stats.items()}
        printed = side_of(known, card.code or "").stats if known else {}
        # The dialog shows the printed card, so it needs only what differs from that.
        notes = [state for state in states.values() if state] + [words for _key, words in badges]
        facts = [words for key, words in values.items() if card.stats[key] != printed.get(key)]
        data = f'data-id="{card.id}" data-name="{name}" data-facts="{" · ".join(facts + notes)}"'
        if card.code:
            data += f' data-code="{escape(card.code)}"'
        if card.menu:
            data += f' data-menu="{" ".join(card.menu)}"'
        if tucked:
            return f'<span class="piece tucked {classes}" {data}></span>'
        if card.attached:
            badges.append(("attached", _("+%(count)s attached") % {"count": len(card.attached)}))
        pinned = "".join(f'<i class="pin pin--{key}">{words}</i>' for key, words in badges)
        spoken = [name, *values.values(), *notes, *(offer for offer in offers.values() if offer)]
        return (
            f'<button class="piece {classes}" {data} aria-label="{", ".join(spoken)}">'
            f'{self._face(card)}<span class="pins">{pinned}</span></button>'
        )

    def _badges(self, card: CardView) -> list[tuple[str, str]]:
        counters = [(key, f"{self._label(key)} {n}") for key, n in card.counters.items() if n]
        marks = [(key, self._say(text)) for key, text in card.marks.items()]
        return [(escape(key), words) for key, words in counters + marks[_is_token(card) :]]

    def _name(self, card: CardView) -> str:
        if card.code and card.code in self.pool:
            return card_name(self.pool, card.code, self.card_language)
        return self._say(next(iter(card.marks.values()))) if _is_token(card) else _("Hidden card")

    def _face(self, card: CardView | None) -> str:
        if card and _is_token(card):
            main = next((stat.key for stat in self.game.stats if stat.corner == "main"), "")
            return f'<span class="token">{self._name(card)}<b>{card.stats.get(main, "")}</b></span>'
        if card is None or card.code is None:
            return self._back()
        draw = self.pool.remembering(_mini, REMEMBERED_FACES)
        return draw(self.game, card.code, self.card_language, (*card.stats.items(),), self.language)

    def _back(self) -> str:
        return mini(self.game, self.pool, None, self.card_language)

    def _label(self, key: str) -> str:
        return self._say(_labels(self.game).get(key) or same(key.replace("_", " ")))

    def _say(self, text: Text) -> str:
        return escape(self.pool.say(text, self.language))


def card_name(pool: Pool, key: str, card_language: str) -> str:
    """As HTML. Every move names most of the table's cards again, on the mat or in the log."""
    return pool.derived(_escaped_name, key, card_language)


def _escaped_name(pool: Pool, key: str, card_language: str) -> str:
    return escape(name_in(pool, key, card_language))


def _mini(pool: Pool, game: Game, code: str, card_language: str, stats: Any, language: str) -> str:
    return mini(game, pool, code, card_language, dict(stats))


def _is_token(card: CardView) -> bool:
    """Face up but no catalogue card, such as a dummy. Its first mark is its name."""
    return card.code is None and not card.face_down and bool(card.marks)


@cache
def _labels(game: Game) -> dict[str, Text]:
    named = {term.key: term.label for term in game.glossary} | {s.key: s.label for s in game.stats}
    return named | game.table.counter_names
