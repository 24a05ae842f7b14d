"""MarvelCDB's text download: names and packs, with no card numbers."""

import re
from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from cards.search.names import named
from decks.formats import headings, options
from decks.formats.base import Draft, Format
from decks.formats.lines import Line, named_in_set, plain, read_line
from decks.formats.marvel_champions import guessing
from decks.formats.placing import Listed
from rules.core.cards import Pool
from rules.core.decks import Deck, Entry
from rules.core.game import Game
from rules.core.wording import EN
from rules.marvel_champions import terms
from rules.marvel_champions.construction.aspects import chosen_aspects, inferred_aspects
from rules.marvel_champions.construction.contents import sort_out
from rules.marvel_champions.terms import MAIN

PACKS_LINE = re.compile(r"^[ \t]*packs ?:", re.IGNORECASE | re.MULTILINE)
CARD_LINE = re.compile(r"(\d{1,3}) ?[x×] (.{1,200}) \(([^()]+)\)", re.IGNORECASE)
HEADINGS = {  # in the site's order: singular, then plural
    terms.UPGRADE: ("Upgrade", "Upgrades"),
    terms.EVENT: ("Event", "Events"),
    terms.SUPPORT: ("Support", "Supports"),
    terms.RESOURCE: ("Resource", "Resources"),
    terms.ALLY: ("Ally", "Allies"),
    terms.PLAYER_SIDE_SCHEME: ("Player Side Scheme", "Player Side Schemes"),
}
UNTITLED = "Untitled deck"


class MarvelCdbText(Format):
    key = "marvelcdb-text"
    label = gettext_lazy("MarvelCDB text")
    games = (terms.SLUG,)
    omits = gettext_lazy("Card numbers and the Maybe list are left out.")
    order = 60  # ahead of broken JSON, since a deck's name may begin with a brace
    has_lines = True

    def recognises(self, text: str) -> bool:
        return PACKS_LINE.search(text) is not None

    def read(self, text: str, draft: Draft) -> None:
        rows = [(n, row.strip()) for n, row in enumerate(text.split("\n"), 1) if row.strip()]
        split = max((i for i, (_, row) in enumerate(rows) if PACKS_LINE.match(row)), default=0)
        header = [row for _, row in rows[:split]]
        draft.as_written = True
        title = " ".join(header[:-1])
        draft.name = "" if title == UNTITLED else title
        read = ((n, row, _read_row(draft, n, row)) for n, row in rows[split + 1 :])
        lines = [Listed(n, row, line, MAIN).as_picked(draft) for n, row, line in read if line]
        guessing.choose_hero(draft, named(draft.pool, header[-1]) if header else (), lines)
        guessing.place(draft, lines)
        guessing.complete_aspects(draft)

    def write(self, deck: Deck, game: Game, pool: Pool, language: str) -> str:
        contents = sort_out(deck, pool)
        entries = list(deck.entries(MAIN, pool))
        hero = [contents.kit.hero.code] if contents.kit else []
        used = {_pack_of(key, pool) for key in (*hero, *(entry.key for entry in entries))}
        packs = sorted(used, key=lambda code: pool.sets[code].released if code in pool.sets else "")
        names = [_pack_name(code, pool) for code in packs]
        lines = [
            deck.name or UNTITLED,
            "",
            contents.kit.hero.text_in(EN).name if contents.kit else "?",
            f"Packs: From {names[0]} to {names[-1]}" if names[1:] else f"Packs: {''.join(names)}",
            *_card_lines(entries, pool),
        ]
        unknown = {key: n for key, n in deck.sections.get(MAIN, {}).items() if key not in pool}
        extra = [f"{copies}x [{key}]" for key, copies in unknown.items() if copies]
        # The layout has no place for options, so they appear only where a reader would go wrong.
        aspects = chosen_aspects(deck)
        if (
            aspects
            and contents.rules.chooses_aspects
            and {*aspects} != {*inferred_aspects(contents)}
        ):
            extra.append(f"Aspect: {', '.join(aspects)}")
        if deck.options.get("environment") in ("current", "limited"):
            extra.append(f"Environment: {deck.options['environment']}")
        return "\r\n".join([*lines, "", *extra] if extra else lines) + "\r\n"


def _read_row(draft: Draft, number: int, row: str) -> Line | None:
    words, pool = plain(row), draft.pool
    if found := CARD_LINE.fullmatch(words):
        copies, name, pack = int(found[1]), found[2], found[3]
        if keys := _in_pack(name, pack, pool):
            return Line(copies, tuple(keys), name)
        if cards := guessing.playable(named(pool, name)):
            # Ordinary cards with one title are copies; a unique one could be somebody new.
            if len(cards) == 1 and not cards[0].stats.keys() & {"unique", "group"}:
                keys = [cards[0].code]
                note = _("The catalogue has no “%s” in that pack, so another printing was taken.")
                draft.note(note % name)
            return Line(copies, tuple(keys), name)
    label, _colon, value = words.partition(":")
    if value and (setting := options.setting_named(draft.game, label)):
        option = options.OptionLine(number, row, setting, value.strip())
        if not options.take_option(draft, option):
            options.settle_option(draft, option)
        return None
    if not words[:1].isdigit() and headings.heading_named(draft.game, words) is not None:
        return None
    line = read_line(words, pool)
    return line._replace(words=found[2]) if found else line


def _in_pack(name: str, pack: str, pool: Pool) -> list[str]:
    keys = named_in_set(name, pack, pool)
    playable = guessing.playable([pool[key] for key in keys])
    return [key for key in keys if pool[key] in playable]


def _pack_of(key: str, pool: Pool) -> str:
    return (pool.printing(key) or pool[key].printings[0]).set


def _pack_name(code: str, pool: Pool) -> str:
    """Without brackets, since a reader takes a line's last bracket as the pack."""
    name = pool.sets[code].names.get(EN, code) if code in pool.sets else code
    return name.replace("(", "").replace(")", "")


def _card_lines(entries: list[Entry], pool: Pool) -> Iterator[str]:
    for kind in dict.fromkeys((*HEADINGS, *(entry.card.kind for entry in entries))):
        if section := [entry for entry in entries if entry.card.kind == kind]:
            yield ""
            yield HEADINGS.get(kind, ("Cards", "Cards"))[len(section) > 1]
            yield from (_card_line(entry, pool) for entry in section)


def _card_line(entry: Entry, pool: Pool) -> str:
    text, pack = entry.card.text_in(EN), _pack_name(_pack_of(entry.key, pool), pool)
    namesakes = _in_pack(text.name, pack, pool)
    if not any(
        pool[key] is entry.card for key in namesakes
    ):  # its name leads elsewhere, as a practice card's can
        return f"{entry.copies}x {entry.key}"
    name = f"{text.name}: {text.subname}" if namesakes[1:] and text.subname else text.name
    return f"{entry.copies}x {name} ({pack})"
