"""Every face's words in every language, falling back to English field by field."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from msgspec.structs import replace

from cards.sources.files import read_extra
from cards.sources.marvel_champions.markup import clean, split_traits
from cards.sources.marvel_champions.records import BASE, CHINESE, Record, back_of
from rules.core.cards import CardText
from rules.core.wording import EN, ZH, Text

FIELDS = ("name", "subname", "text", "flavor")
NOT_PROSE = re.compile(r"<[^<>]*>|\[+[^\[\]]*\]+")
NAMED_TRAIT = re.compile(r"\[\[([^\[\]]+)\]\]")
WORD = re.compile(r"[^\W\d_]{2,}")
ENGLISH_SHARE = 0.9  # of a text's words; real translations stay far below

Texts = dict[str, dict[str, CardText]]  # by face, then language


def all_texts(folder: Path, records: dict[str, Record], warnings: list[Text]) -> Texts:
    english = {code: _english(record) for code, record in records.items() if "name" in record}
    vocabulary = {word for text in english.values() for word in _words(text.text)}
    texts = {code: {EN: text} for code, text in english.items()}
    for language, origin, entries in _languages(folder, warnings):
        found = _by_face(entries, records)
        traits = _TraitNames(english, found)
        for code, entry in found.items():
            fields = {key: clean(entry[key]) for key in FIELDS if key in entry}
            if _is_english(fields.get("text", ""), vocabulary):
                del fields["text"]  # never translated, and perhaps from before an erratum
            if "text" in fields:
                fields["text"] = traits.translated_in(fields["text"])
            text = replace(english[code], **fields, traits=traits.of(code))
            if text != english[code]:
                texts[code][language] = replace(text, origin=origin)
    return texts


def _english(record: Record) -> CardText:
    fields = {key: clean(record.get(key) or "") for key in FIELDS}
    return CardText(**fields, traits=split_traits(record.get("traits") or ""))


def _languages(folder: Path, warnings: list[Text]) -> Iterator[tuple[str, str, list[Record]]]:
    for home in sorted((folder / BASE).glob("translations/*/")):
        files = sorted(home.glob("pack/*.json"))
        entries = [e for path in files for e in read_extra(path, list[Record], warnings)]
        yield home.name, "community", entries
    files = sorted((folder / CHINESE).glob("*.json"))
    packs = [read_extra(path, dict[str, Record], warnings) for path in files]
    yield ZH, "machine", [{**e, "code": code} for pack in packs for code, e in pack.items()]


def _by_face(entries: list[Record], records: dict[str, Record]) -> dict[str, Record]:
    """The entries' filled fields, for the faces that exist. Repeated entries add up."""
    found: defaultdict[str, Record] = defaultdict(dict)
    for entry in entries:
        code = str(entry.get("code")).lower()
        record = records.get(code, {})
        if "name" not in record:
            continue
        entry = {**entry, "code": code}
        for face in (entry, back_of(entry)) if record.get("double_sided") else (entry,):
            for key in (*FIELDS, "traits"):
                if isinstance(value := face.get(key), str) and value.strip():
                    found[face["code"]][key] = value
    return found


def _words(text: str) -> list[str]:
    return WORD.findall(NOT_PROSE.sub(" ", text).lower())


def _is_english(text: str, vocabulary: set[str]) -> bool:
    words = _words(text)
    return len(words) > 2 and sum(w in vocabulary for w in words) >= ENGLISH_SHARE * len(words)


def _key(trait: str) -> str:
    return trait.casefold().rstrip(".")


class _TraitNames:
    """Pairs translated traits with the English ones, since each language sorts its own."""

    def __init__(self, english: dict[str, CardText], entries: dict[str, Record]) -> None:
        self.english = english
        self.given = {code: split_traits(e.get("traits", "")) for code, e in entries.items()}
        self.together: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self.uses = Counter(name for names in self.given.values() for name in names)
        for code, names in self.given.items():
            for trait in english[code].traits:
                self.together[trait].update(names)

    def of(self, code: str) -> tuple[str, ...]:
        traits, names = self.english[code].traits, self.given[code]
        pairs = [(i, j) for i in range(len(traits)) for j in range(len(names))]
        pairs.sort(key=lambda p: (-self._affinity(traits[p[0]], names[p[1]]), p[0] != p[1]))
        chosen: dict[int, int] = {}
        for i, j in pairs:
            if i not in chosen and j not in chosen.values():
                chosen[i] = j
        return tuple(names[chosen[i]] if i in chosen else trait for i, trait in enumerate(traits))

    def translated_in(self, text: str) -> str:
        """Translators often leave a trait in English where the rules text names it."""
        return NAMED_TRAIT.sub(
            lambda found: f"[[{self._usual.get(_key(found[1]), found[1])}]]", text
        )

    @cached_property
    def _usual(self) -> dict[str, str]:
        pairs = Counter(
            (_key(trait), name)
            for code in self.given
            for trait, name in zip(self.english[code].traits, self.of(code), strict=True)
            if name != trait
        )
        return {trait: name for (trait, name), _ in reversed(pairs.most_common())}

    def _affinity(self, trait: str, name: str) -> float:
        """Highest where the two appear on the same cards, and on no others."""
        return self.together[trait][name] ** 2 / (self.uses[name] * self.together[trait].total())
