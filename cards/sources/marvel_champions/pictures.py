"""Where MarvelCDB keeps a face's picture. Its files are not always named after the face's code."""

from urllib.parse import quote

from cards.sources.marvel_champions.records import Record

ART_URL = "https://marvelcdb.com/bundles/cards/"

# Main schemes whose bare number is the B side's picture, and whose "b" is the A side's.
SWAPPED = {
    *("01097", "01116", "01117", "01137", "01138", "01139", "04061", "04062", "04063"),
    *("04079", "04096", "04112", "04113", "04128", "04129", "07001"),
}


def art_of(record: Record) -> dict[str, list[str]]:
    """The addresses to try. The site often has only the original's picture for a reprint."""
    codes = filter(None, (record["code"], record.get("duplicate_of")))
    names = (name for code in codes for name in _file_names(code, "back_link" in record))
    return {"art": [f"{ART_URL}{quote(name)}.{kind}" for name in names for kind in ("png", "jpg")]}


def _file_names(code: str, is_front: bool) -> list[str]:
    number, side = code[:5], code[5:]
    if number in SWAPPED:
        return [f"{number}b" if side == "a" else number]
    return [code, number if side else f"{number}a"] if is_front else [code]
