"""MHR Deck Lab: its code, and the table that it copies as text."""

import base64
import re
from collections import defaultdict

from django.utils.translation import gettext_lazy

from decks.formats.base import Draft, Unread, cannot_hold
from decks.formats.hero_rush.codes import SiteCode, from_base64, in_link
from decks.formats.typed import ListReader
from rules.core.cards import Pool
from rules.core.decks import Deck
from rules.core.game import Game
from rules.core.wording import EN

CODE = re.compile(r"(\d{1,3})\.([\w=-]*)\.(\w*)", re.ASCII)
TOKEN = re.compile(r"[A-Z]\d{3}[0-9a-z]")
TOKEN_LENGTH = 5
BANNER = "=== MHR DECK LAB ==="
# Its words follow the site's language, so the table's frame is known by shape.
FRAME = re.compile(r"===.*|---.*---|\w+: *\d+ .*\|.*|\D+ LV \D+|\D*MHR Deck Lab.*")


class DeckLabCode(SiteCode):
    key = "deck-lab"
    label = gettext_lazy("Deck Lab code")
    sets = (
        *("BP01", "PB01", "EB01", "TB01", "SD01", "SD02"),
        *("SD03", "SD04", "SP01", "SD05", "SD06", "PB02"),
    )

    def recognises(self, text: str) -> bool:
        return in_link(text, "#d=") is not None or CODE.fullmatch(text) is not None

    def read(self, text: str, draft: Draft) -> None:
        found = CODE.fullmatch(in_link(text, "#d=") or text)
        if not found or (name := from_base64(found[2])) is None:
            raise self.undecodable()
        self.check_version(found[1])
        draft.name, cards = name, found[3]
        latest = {}  # on that site, a repeated card replaces the earlier count
        for start in range(0, len(cards), TOKEN_LENGTH):
            if TOKEN.fullmatch(token := cards[start : start + TOKEN_LENGTH]):
                latest[token[:-1]] = token
            else:
                draft.miss(Unread(1, token))
        for token in latest.values():
            self.add_token(draft, token)

    def write(self, deck: Deck, game: Game, pool: Pool, language: str) -> str:
        name = base64.urlsafe_b64encode((deck.name or "Deck").encode()).decode().rstrip("=")
        return f"1.{name}.{self.tokens(deck)}"

    def link(self, written: str) -> str:
        return f"https://mhrdecklab.com/#d={written}"


class DeckLabTable(SiteCode):
    key = "deck-lab-table"
    label = gettext_lazy("Deck Lab table")
    order = 40
    has_lines = True

    def recognises(self, text: str) -> bool:
        return text.upper().startswith(BANNER)

    def read(self, text: str, draft: Draft) -> None:
        lines = enumerate((line.strip() for line in text.split("\n")), 1)
        ListReader(draft).read(
            (number, line)
            for number, line in lines
            if line.startswith("Deck:") or not FRAME.fullmatch(line[:200])
        )

    def write(self, deck: Deck, game: Game, pool: Pool, language: str) -> str:
        counts = self.characters(deck)
        if unknown := [number for number in counts if number not in pool]:
            raise cannot_hold(self, unknown)
        levels = {number: pool[number].stats.get("level") or 0 for number in counts}
        colors = defaultdict(list)
        for number in sorted(counts, key=lambda number: (levels[number], number)):
            colors[str(pool[number].stats.get("color") or "other").title()].append(number)
        sizes = {color: sum(counts[number] for number in colors[color]) for color in colors}
        total = sum(counts.values())
        average = sum(levels[number] * counts[number] for number in counts) / (total or 1)
        split = " · ".join(f"{color} {size}" for color, size in sizes.items())
        lines = [
            BANNER,
            f"Deck: {deck.name or 'Deck'}",
            f"Total: {total} cards  |  {split}  |  Average Lv {average:.2f}",
        ]
        for color, numbers in colors.items():
            lines += ["", f"--- {color.upper()} ({sizes[color]}) ---"]
            lines.append("QTY NUMBER     LV  CARD NAME")
            lines += [
                f"{f'{counts[n]}x':<3} {n:<10} Lv{levels[n]} {pool[n].text_in(EN).name}"
                for n in numbers
            ]
        return "\n".join(lines) + "\n"
