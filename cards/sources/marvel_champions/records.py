"""The source's files as records, one for each face, with the source's slips put right."""

from pathlib import Path
from typing import Any

import msgspec

from cards.sources.files import read_extra, skipped
from longbox.web.language import bilingual
from rules.core.wording import Refusal, Text

Record = dict[str, Any]

BASE = "marvelsdb-json-data"
CHINESE = "zh-hans"

CORRECTIONS: dict[str, Record] = {
    "04062a": {"name": "The Infinity Stone"},
    "45104a": {"back_link": "45104b"},
    # SP//dr is one identity on two physical cards, and nothing in the source joins them.
    "31001a": {"alter_ego": "31002a"},
    "31002a": {"front": "31001a"},
    "31002b": {"front": "31001a"},
}


class Required(msgspec.Struct, kw_only=True):
    code: str
    pack_code: str
    quantity: int
    duplicate_of: str = ""
    back_link: str | None = None


class RequiredOfOriginal(Required):
    name: str
    type_code: str
    faction_code: str
    text: str | None = None
    traits: str | None = None
    subname: str | None = None
    flavor: str | None = None


def load_records(base: Path, warnings: list[Text]) -> dict[str, Record]:
    records, paths = {}, sorted(base.glob("pack/*.json"))
    if not paths:
        folder = base / "pack"
        raise Refusal(bilingual("There are no card files in %s.", folder))
    for path in paths:
        for place, record in enumerate(read_extra(path, list[Any], warnings), 1):
            fields = record if isinstance(record, dict) else {}
            try:
                msgspec.convert(
                    record, Required if "duplicate_of" in fields else RequiredOfOriginal
                )
            except msgspec.ValidationError as error:
                warnings.append(skipped(f"{fields.get('code', f'#{place}')} ({path.name})", error))
            else:
                records[record["code"]] = _corrected(record)
    backs = [back_of(record) for record in records.values() if record.get("double_sided")]
    return dict(sorted((records | {back["code"]: back for back in backs}).items()))


def back_of(record: Record) -> Record:
    """The second face of a record that holds both, as a record of its own."""
    shared = {k: v for k, v in record.items() if k not in ("text", "flavor", "back_link")}
    own = {k.removeprefix("back_"): v for k, v in record.items() if k.startswith("back_")}
    return shared | own | {"code": f"{record['code']}b"}


def _corrected(record: Record) -> Record:
    if "scheme text" in record:
        record.setdefault("text", record["scheme text"])
    if record.get("double_sided"):
        record["back_link"] = f"{record['code']}b"
    return record | CORRECTIONS.get(record["code"], {})
