"""Joins the source's records into cards, each with its faces and printings."""

from collections import defaultdict
from collections.abc import Hashable
from pathlib import Path
from typing import Any

from cards.search.folding import name_key
from cards.sources import Found
from cards.sources.files import read_extra, read_json, skipped, unreadable
from cards.sources.marvel_champions.faces import facts_of, kind_of, stats_of
from cards.sources.marvel_champions.pictures import art_of
from cards.sources.marvel_champions.records import BASE, Record, load_records
from cards.sources.marvel_champions.set_names import CHINESE_NAMES
from cards.sources.marvel_champions.translations import Texts, all_texts
from longbox.web.language import bilingual
from rules.core.cards import Card, CardSet, Face, Pool, Printing
from rules.core.wording import EN, ZH, Refusal, Text
from rules.marvel_champions.construction.permissions import DeckRules
from rules.marvel_champions.terms import CAMPAIGN, HERO, VILLAIN

ODD_FORM = (KeyError, TypeError, AttributeError, ValueError)


def read(folder: Path, known: Pool | None = None) -> Found:
    base, warnings = folder / BASE, list[Text]()
    records = load_records(base, warnings)
    cards = _cards(records, all_texts(folder, records, warnings), warnings)
    if len(warnings) > len(cards):  # the source has changed its form
        raise unreadable(BASE, warnings[0])
    # The Chinese has no tables of names, so it borrows from cards.
    named = [*(known or ()), *reversed(cards)]
    chinese = {c.texts[EN].name: c.texts[ZH].name for c in named if ZH in c.texts} | CHINESE_NAMES
    try:
        packs = read_json(base / "packs.json", list[Record])
        names = _names(base, "packs.json", chinese, warnings)
        sets = [CardSet(p["code"], names[p["code"]], p.get("date_release") or "") for p in packs]
        tables = {
            "groups": _groups(base, cards, _names(base, "sets.json", chinese, warnings)),
            "packs": {pack["code"]: pack.get("pack_type_code", "") for pack in packs},
        }
    except ODD_FORM as error:
        raise unreadable("packs.json, sets.json", repr(error)) from error
    return Found(sets, cards, tables, warnings)


def identities(card: Card) -> set[Hashable]:
    """Many cards share a name here, so more than that must agree."""
    sort = card.kind, card.stats.get("aspect"), card.stats.get("group")
    return {(*sort, name_key(text.name), name_key(text.subname)) for text in card.texts.values()}


def _cards(records: dict[str, Record], texts: Texts, warnings: list[Text]) -> list[Card]:
    fronts = _fronts(records)
    faces, reprints = defaultdict(list), defaultdict(list)
    for code, record in records.items():
        if "duplicate_of" not in record:
            faces[fronts.get(code, code)].append(record)
        elif original := _original(record, records):
            printing = _printing(record, is_back=original in fronts)
            reprints[fronts.get(original, original)].append(printing)
        else:
            warnings.append(skipped(code, _lacking(record["duplicate_of"])))
    cards = []
    for code in (code for code in records if code in faces):
        try:
            cards.append(_card(records[code], faces[code], reprints[code], texts))
        except Refusal as refusal:
            warnings.append(skipped(code, refusal.text))
        except ODD_FORM as error:
            warnings.append(skipped(code, repr(error)))
    first_forms: dict[str, str] = {}
    for hero in (card for card in cards if card.kind == HERO):
        first = first_forms.setdefault(hero.stats.get("group", hero.code), hero.code)
        if first != hero.code:
            hero.data["starts_as"] = first
    return cards


def _card(front: Record, sides: list[Record], reprints: list[Printing], texts: Texts) -> Card:
    if (back := front.get("back_link")) and back not in texts:
        raise Refusal(_lacking(back))
    faces = tuple(
        Face(r["code"], kind_of(r), texts[r["code"]], stats_of(r), facts_of(r) | art_of(r))
        for r in sides
        if r is not front
    )
    card = Card(
        code=front["code"],
        kind=kind_of(front),
        texts=texts[front["code"]],
        stats=stats_of(front),
        data=facts_of(front),
        printings=(_printing(front), *reprints),
        faces=faces,
    )
    DeckRules.of(card)  # with a rule that the validator does not know, its decks would be misjudged
    return card


def _lacking(code: str) -> Text:
    return bilingual("it needs %s, which the source does not have", code)


def _fronts(records: dict[str, Record]) -> dict[str, str]:
    """The front of every face that is not one."""
    fronts = {r["back_link"]: code for code, r in records.items() if r.get("back_link")}
    for code, record in records.items():
        first_form = f"{code[:-1]}a"
        if "front" in record:
            fronts[code] = record["front"]
        elif _may_fold(record) and code != first_form and first_form in records:
            fronts[code] = first_form  # a folding card's third face, which nothing links to
    return fronts


def _may_fold(record: Record) -> bool:
    kind = record.get("type_code")
    return kind == HERO or (kind == VILLAIN and record["code"].endswith("c"))


def _original(reprint: Record, records: dict[str, Record]) -> str | None:
    code = reprint["code"]
    for _step in records:  # ends even if reprints name each other
        code = records[code]["duplicate_of"]
        if code not in records:
            break
        if "duplicate_of" not in records[code]:
            return str(code)
    return None


def _printing(record: Record, is_back: bool = False) -> Printing:
    """A reprint's back is a printing of no copies, so that its number still finds the card."""
    own = ("position", "octgn_id", "illustrator", *(["flavor"] if "duplicate_of" in record else []))
    return Printing(
        code=record["code"],
        set=record["pack_code"],
        quantity=0 if is_back else record["quantity"],
        data={key: record[key] for key in own if record.get(key)} | art_of(record),
    )


def _names(
    base: Path, file: str, chinese: dict[str, str], warnings: list[Text]
) -> dict[str, dict[str, str]]:
    """A table's names in every language."""
    names = {row["code"]: {EN: row["name"]} for row in read_json(base / file, list[Record])}
    for path in sorted(base.glob(f"translations/*/{file}")):
        for row in read_extra(path, list[Record], warnings):
            if row.get("code") in names and row.get("name"):
                names[row["code"]][path.parent.name] = row["name"]
    for name in names.values():
        if name[EN] in chinese:
            name[ZH] = chinese[name[EN]]
    return names


def _groups(base: Path, cards: list[Card], names: dict[str, Any]) -> dict[str, dict[str, Any]]:
    campaign_sets = {card.stats.get("group") for card in cards if card.stats["aspect"] == CAMPAIGN}
    groups = {}
    for row in read_json(base / "sets.json", list[Record]):
        code, type_ = row["code"], row.get("card_set_type_code", "")
        if type_ == "modular" and code in campaign_sets:
            type_ = CAMPAIGN  # never to be offered as a modular set
        groups[code] = {"type": type_, "names": names[code]}
        if row.get("parent_code"):
            groups[code]["parent"] = row["parent_code"]
    return groups
