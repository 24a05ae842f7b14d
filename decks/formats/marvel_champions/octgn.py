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

from cards.search.names import named
from decks import limits
from decks.formats.base import Draft, Format, cannot_hold
from decks.formats.marvel_champions import guessing
from decks.formats.marvel_champions.guessing import Named
from longbox.web.errors import TooLarge
from rules.core.cards import Card, Pool
from rules.core.decks import MAYBE, Deck
from rules.core.game import Game
from rules.core.wording import EN, Refusal, Text
from rules.marvel_champions import terms
from rules.marvel_champions.library import library
from rules.marvel_champions.terms import HERO, MAIN

GAME_ID = "055c536f-adba-4bc2-acbf-9aefb9756046"
DECLARATION = '<?xml version="1.0" encoding="utf-8" standalone="yes"?>\n'
ORDER = (HERO, terms.SUPPORT, terms.EVENT, terms.UPGRADE, terms.ALLY, terms.RESOURCE)
SIGNATURE = "Longbox: "  # begins notes that hold what the format has no place for
OPENING = re.compile(r"<(\?xml|!DOCTYPE|deck[\s>/])", re.IGNORECASE)

BROKEN = Text("This OCTGN deck is broken: {why}.", "该 OCTGN 卡组已损坏：{why}。")
NOT_A_DECK = Text("it has no <deck> element", "缺少 <deck> 元素")
HAS_ENTITIES = Text("it declares a document type", "其中含有文档类型声明")
BAD_COUNT = Text("“{count}” is not a quantity", "“{count}”不是有效的数量")


class Extras(msgspec.Struct):
    name: str = ""
    options: dict[str, Any] = {}


class Octgn(Format):
    key = "octgn"
    label = Text("OCTGN", "OCTGN")
    extension = "o8d"
    content_type = "application/xml; charset=utf-8"
    games = (terms.SLUG,)
    omits = Text(
        "Reprints become their first printing, and the Maybe list is left out.",
        "复刻卡会变为首次印刷的版本，且不包含备选区。",
    )
    order = 20

    def recognises(self, text: str) -> bool:
        return OPENING.match(text) is not None

    def read(self, text: str, draft: Draft) -> None:
        root, pool = _parse(text), draft.pool
        draft.as_written = True
        _read_notes(root.findtext("notes") or "", draft)
        rows = list(_rows(root, draft))
        heroes = [pool[row.keys[0]] for _, row, by_id in rows if by_id and _is_hero(row, pool)]
        first_name = named(pool, rows[0][1].name) if rows and not rows[0][2] else []
        guessing.choose_hero(draft, heroes[:1] or first_name, [row for _, row, _ in rows])
        kit = library(pool).kit(draft.options.get("hero"))
        lines = []
        for section, row, by_id in rows:
            cards = [pool[key] for key in row.keys] if by_id else named(pool, row.name)
            # Old exports list the identity again, by name alone, before the other cards.
            is_identity = kit and any(library(pool).kit(card.code) is kit for card in cards)
            if is_identity and (by_id or row.number <= 2 or _is_hero(row, pool)):
                continue
            if section not in ("special", "nemesis"):
                lines.append(row)
            elif len(row.keys) == 1 and "group" not in pool[row.keys[0]].stats:
                draft.add(row.keys[0], row.copies, MAYBE)
            elif not row.keys:
                draft.miss(row.number, row.text, row.copies, (), MAYBE)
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
        raise Refusal(BROKEN.format(why=HAS_ENTITIES)) from error
    except ParseError as error:
        raise Refusal(BROKEN.format(why=error)) from error
    if root.tag != "deck":
        raise Refusal(BROKEN.format(why=NOT_A_DECK))
    if len(root.findall("section/card")) > limits.DECK_LINES:
        raise TooLarge(limits.TOO_MANY_CARDS)
    return root


def _read_notes(notes: str, draft: Draft) -> None:
    if notes.startswith(SIGNATURE):
        with suppress(msgspec.DecodeError, RecursionError):
            extras = msgspec.json.decode(notes.removeprefix(SIGNATURE), type=Extras)
            draft.name, draft.options, notes = extras.name, extras.options, ""
    draft.description = notes.strip()


def _rows(root: Element, draft: Draft) -> Iterator[tuple[str, Named, bool]]:
    """Each card element, numbered in turn, with its section and whether its id was known."""
    pool = draft.pool
    by_id = pool.derived(_codes_by_id)
    found = ((s, card) for s in root.iterfind("section") for card in s.iterfind("card"))
    for number, (section, element) in enumerate(found, 1):
        name, count = (element.text or "").strip(), element.get("qty", "1").strip()
        if not re.fullmatch("[0-9]{1,3}", count):
            raise Refusal(BROKEN.format(why=BAD_COUNT.format(count=count[:20])))
        code = by_id.get(element.get("id", "").strip().lower())
        keys = [code] if code else [card.code for card in guessing.playable(named(pool, name))]
        row = Named(number, f"{count}x {name or element.get('id', '')}", name, int(count), keys)
        yield section.get("name", "").lower(), row.as_picked(draft), bool(code)


def _codes_by_id(pool: Pool) -> dict[str, str]:
    codes: dict[str, str] = {}
    for printing in (printing for card in pool for printing in card.printings):
        if octgn_id := printing.data.get("octgn_id"):
            codes.setdefault(octgn_id.lower(), printing.code)
    return codes


def _id_of(card: Card) -> str:
    return next((p.data["octgn_id"] for p in card.printings if p.data.get("octgn_id")), "")


def _is_hero(row: Named, pool: Pool) -> bool:
    return bool(row.keys) and all(pool[key].kind == HERO for key in row.keys)


def _place(card: Card) -> int:
    return ORDER.index(card.kind) if card.kind in ORDER else len(ORDER)
