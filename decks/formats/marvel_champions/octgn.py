"""OCTGN's `.o8d` deck file."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import Any
from xml.etree.ElementTree import Element, ParseError, SubElement, indent, tostring

import msgspec
from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from cards.search.names import named
from decks import limits
from decks.formats.base import Draft, Format, Unread, cannot_hold
from decks.formats.lines import Line
from decks.formats.marvel_champions import guessing
from decks.formats.placing import Listed
from rules.core.cards import Card, Pool
from rules.core.decks import MAYBE, Deck
from rules.core.game import Game
from rules.core.wording import EN
from rules.marvel_champions import terms
from rules.marvel_champions.library import library
from rules.marvel_champions.terms import HERO, MAIN

GAME_ID = "055c536f-adba-4bc2-acbf-9aefb9756046"
DECLARATION = '<?xml version="1.0" encoding="utf-8" standalone="yes"?>\n'
ORDER = (HERO, terms.SUPPORT, terms.EVENT, terms.UPGRADE, terms.ALLY, terms.RESOURCE)
SIGNATURE = "Longbox: "  # begins notes that hold what the format has no place for
OPENING = re.compile(r"<(\?xml|!DOCTYPE|deck[\s>/])", re.IGNORECASE)


class Extras(msgspec.Struct):
    name: str = ""
    options: dict[str, Any] = {}


class Octgn(Format):
    key = "octgn"
    label = "OCTGN"
    extension = "o8d"
    content_type = "application/xml; charset=utf-8"
    games = (terms.SLUG,)
    omits = gettext_lazy("Reprints become their first printing, and the Maybe list is left out.")
    order = 20

    def recognises(self, text: str) -> bool:
        return OPENING.match(text) is not None

    def read(self, text: str, draft: Draft) -> None:
        root, pool = _parse(text), draft.pool
        draft.as_written = True
        _read_notes(root.findtext("notes") or "", draft)
        rows = list(_rows(root, draft))
        heroes = [pool[row.line.keys[0]] for _, row, by_id in rows if by_id and _is_hero(row, pool)]
        first_name = named(pool, rows[0][1].line.words) if rows and not rows[0][2] else []
        guessing.choose_hero(draft, heroes[:1] or first_name, [row for _, row, _ in rows])
        kit = library(pool).kit(draft.options.get("hero"))
        lines = []
        for section, row, by_id in rows:
            cards = [pool[key] for key in row.line.keys] if by_id else named(pool, row.line.words)
            # Old exports list the identity again, by name alone, before the other cards.
            is_identity = kit and any(library(pool).kit(card.code) is kit for card in cards)
            if is_identity and (by_id or row.number <= 2 or _is_hero(row, pool)):
                continue
            if section not in ("special", "nemesis"):
                lines.append(row)
            elif len(row.line.keys) == 1 and "group" not in pool[row.line.keys[0]].stats:
                draft.add(row.line.keys[0], row.line.copies, MAYBE)
            elif not row.line.keys:
                draft.miss(Unread(row.number, row.text, row.line.copies, (), MAYBE))
        guessing.place(draft, lines)
        guessing.complete_aspects(draft)

    def write(self, deck: Deck, game: Game, pool: Pool, language: str) -> str:
        kit, hero = library(pool).kit(deck.options.get("hero")), deck.options.get("hero")
        listed = Counter({kit.hero.code if kit else str(hero): 1} if hero else {})
        for key, copies in deck.sections.get(MAIN, {}).items():
            listed[pool[key].code if key in pool else key] += copies
        listed = +listed
        if missing := [key for key in listed if key not in pool or not _id_of(pool[key])]:
            raise cannot_hold(self, missing)
        root = Element("deck", game=GAME_ID, sleeveid="0")
        section = SubElement(root, "section", name="Cards", shared="False")
        for card in sorted((pool[code] for code in listed), key=_place):
            line = SubElement(section, "card", qty=str(listed[card.code]), id=_id_of(card))
            line.text = card.text_in(EN).name
        options = {k: v for k, v in deck.options.items() if k in ("aspects", "environment")}
        extras = msgspec.json.encode(Extras(deck.name, options)).decode()
        SubElement(root, "notes").text = SIGNATURE + extras
        indent(root)
        return f"{DECLARATION}{tostring(root, encoding='unicode')}\n"


def _parse(text: str) -> Element:
    try:
        root: Element = fromstring(text, forbid_dtd=True)
    except DefusedXmlException as error:
        raise Octgn().broken(_("it declares a document type")) from error
    except ParseError as error:
        raise Octgn().broken(error) from error
    if root.tag != "deck":
        raise Octgn().broken(_("it has no <deck> element"))
    if len(root.findall("section/card")) > limits.DECK_LINES:
        raise limits.too_many_cards()
    return root


def _read_notes(notes: str, draft: Draft) -> None:
    if notes.startswith(SIGNATURE):
        with suppress(msgspec.DecodeError, RecursionError):
            extras = msgspec.json.decode(notes.removeprefix(SIGNATURE), type=Extras)
            draft.name, draft.options, notes = extras.name, extras.options, ""
    draft.description = notes.strip()


def _rows(root: Element, draft: Draft) -> Iterator[tuple[str, Listed, bool]]:
    """Each card element, numbered in turn, with its section and whether its id was known."""
    pool = draft.pool
    by_id = pool.derived(_codes_by_id)
    found = ((s, card) for s in root.iterfind("section") for card in s.iterfind("card"))
    for number, (section, element) in enumerate(found, 1):
        name, count = (element.text or "").strip(), element.get("qty", "1").strip()
        if not re.fullmatch("[0-9]{1,3}", count):
            raise Octgn().broken(_("“%s” is not a quantity") % count[:20])
        code = by_id.get(element.get("id", "").strip().lower())
        keys = [code] if code else [card.code for card in guessing.playable(named(pool, name))]
        text = f"{count}x {name or element.get('id', '')}"
        row = Listed(number, text, Line(int(count), tuple(keys), name), MAIN)
        yield section.get("name", "").lower(), row.as_picked(draft), bool(code)


def _codes_by_id(pool: Pool) -> dict[str, str]:
    codes: dict[str, str] = {}
    for printing in (printing for card in pool for printing in card.printings):
        if octgn_id := printing.data.get("octgn_id"):
            codes.setdefault(octgn_id.lower(), printing.code)
    return codes


def _id_of(card: Card) -> str:
    return next((p.data["octgn_id"] for p in card.printings if p.data.get("octgn_id")), "")


def _is_hero(row: Listed, pool: Pool) -> bool:
    return bool(row.line.keys) and all(pool[key].kind == HERO for key in row.line.keys)


def _place(card: Card) -> int:
    return ORDER.index(card.kind) if card.kind in ORDER else len(ORDER)
