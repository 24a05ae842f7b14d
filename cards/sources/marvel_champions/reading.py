"""Joins the source's records into cards, each with its faces and printings."""

from collections import defaultdict
from pathlib import Path
from typing import Any
from urllib.parse import quote

from cards.sources.files import read_json
from cards.sources.marvel_champions.faces import facts_of, kind_of, stats_of
from cards.sources.marvel_champions.records import BASE, Record, load_records
from cards.sources.marvel_champions.set_names import CHINESE_NAMES
from cards.sources.marvel_champions.translations import Texts, all_texts
from rules.core.cards import Card, CardList, CardSet, Face, Printing
from rules.core.wording import EN, ZH, Refusal, Text
from rules.marvel_champions.construction.permissions import DeckRules
from rules.marvel_champions.terms import CAMPAIGN, HERO

ART_URL = "https://marvelcdb.com/bundles/cards/"

NO_ORIGINAL = Text(
    "Card {code} is a reprint of {original}, which the source does not have.",
    "卡牌{code}是{original}的复刻，但数据源中没有后者。",
)
UNEXPECTED = Text(
    "The card data is not in the expected form: {reason}", "卡牌数据的格式不符合预期：{reason}"
)


def read(folder: Path) -> CardList:
    base = folder / BASE
    records = load_records(base)
    try:
        cards = _cards(records, all_texts(folder, records))
        packs = read_json(base / "packs.json", list[Record])
        names = _names(base, "packs.json", cards)
        sets = [CardSet(p["code"], names[p["code"]], p.get("date_release") or "") for p in packs]
        tables = {
            "groups": _groups(base, cards),
            "packs": {pack["code"]: pack.get("pack_type_code", "") for pack in packs},
        }
    except (KeyError, TypeError, AttributeError) as error:
        raise Refusal(UNEXPECTED.format(reason=repr(error))) from error
    for card in cards:
        DeckRules.of(card)  # a rule that the validator does not know must stop the sync
    return CardList(sets, cards, tables)


def _cards(records: dict[str, Record], texts: Texts) -> list[Card]:
    fronts = _fronts(records)
    faces, reprints = defaultdict(list), defaultdict(list)
    for code, record in records.items():
        if "duplicate_of" in record:
            original = _original(record, records)
            printing = _printing(record, is_back=original in fronts)
            reprints[fronts.get(original, original)].append(printing)
        elif code in fronts:
            facts = facts_of(record) | _art(record)
            face = Face(code, kind_of(record), texts[code], stats_of(record), facts)
            faces[fronts[code]].append(face)
    cards = [
        Card(
            code=code,
            kind=kind_of(record),
            texts=texts[code],
            stats=stats_of(record),
            data=facts_of(record),
            printings=(_printing(record), *reprints[code]),
            faces=tuple(faces[code]),
        )
        for code, record in records.items()
        if "duplicate_of" not in record and code not in fronts
    ]
    first_forms: dict[str, str] = {}
    for hero in (card for card in cards if card.kind == HERO):
        first = first_forms.setdefault(hero.stats.get("group", hero.code), hero.code)
        if first != hero.code:
            hero.data["starts_as"] = first
    return cards


def _fronts(records: dict[str, Record]) -> dict[str, str]:
    """The front of every face that is not one."""
    fronts = {r["back_link"]: code for code, r in records.items() if r.get("back_link")}
    for code, record in records.items():
        first_form = f"{code[:-1]}a"
        if "front" in record:
            fronts[code] = record["front"]
        elif record.get("type_code") == HERO and code != first_form and first_form in records:
            fronts[code] = first_form  # a folding card's third face, which nothing links to
    return fronts


def _original(reprint: Record, records: dict[str, Record]) -> str:
    code = reprint["code"]
    for _ in records:  # ends even if reprints name each other
        code = records[code]["duplicate_of"]
        if code not in records:
            break
        if "duplicate_of" not in records[code]:
            return str(code)
    raise Refusal(NO_ORIGINAL.format(code=reprint["code"], original=reprint["duplicate_of"]))


def _printing(record: Record, is_back: bool = False) -> Printing:
    """A reprint's back is a printing of no copies, so that its number still finds the card."""
    own = ("position", "octgn_id", "illustrator", *(["flavor"] if "duplicate_of" in record else []))
    return Printing(
        code=record["code"],
        set=record["pack_code"],
        quantity=0 if is_back else record["quantity"],
        data={key: record[key] for key in own if record.get(key)} | _art(record),
    )


def _art(record: Record) -> dict[str, list[str]]:
    """Where the picture may be. The site often has only the original's for a reprint."""
    codes = filter(None, (record["code"], record.get("duplicate_of")))
    return {"art": [f"{ART_URL}{quote(code)}.{kind}" for code in codes for kind in ("png", "jpg")]}


def _names(base: Path, file: str, cards: list[Card]) -> dict[str, dict[str, str]]:
    """A table's names in every language. The Chinese has no tables, so it borrows from cards."""
    names = {row["code"]: {EN: row["name"]} for row in read_json(base / file, list[Record])}
    for path in sorted(base.glob(f"translations/*/{file}")):
        for row in read_json(path, list[Record]):
            if row.get("code") in names and row.get("name"):
                names[row["code"]][path.parent.name] = row["name"]
    chinese = {c.texts[EN].name: c.texts[ZH].name for c in reversed(cards) if ZH in c.texts}
    chinese |= CHINESE_NAMES
    for name in names.values():
        if name[EN] in chinese:
            name[ZH] = chinese[name[EN]]
    return names


def _groups(base: Path, cards: list[Card]) -> dict[str, dict[str, Any]]:
    names = _names(base, "sets.json", cards)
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
