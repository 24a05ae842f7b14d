"""Puts the lines of a list or a table into the deck, or asks which card a line means."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from cards.search.names import suggest
from decks.formats.base import Draft, Unread
from decks.formats.lines import Line
from rules.core.decks import Deck

CANDIDATES = 12
SUGGESTED_LINES = 60  # beyond so many unread lines, this is not a list of these cards


class Listed(NamedTuple):
    number: int
    text: str
    line: Line
    section: str | None

    def as_picked(self, draft: Draft) -> "Listed":
        key = draft.picks.get((self.number, self.text))
        return self._replace(line=self.line._replace(keys=(key,), doubt="")) if key else self


def place_certain(draft: Draft, lines: Sequence[Listed]) -> None:
    """These go first: they show which deck this is, and so what the other lines can mean."""
    for listed in lines:
        if listed.line.is_read:
            draft.add(listed.line.keys[0], listed.line.copies, listed.section)


def place_doubtful(draft: Draft, lines: Sequence[Listed]) -> None:
    if not (doubtful := [listed for listed in lines if not listed.line.is_read]):
        return
    required, own = _required(draft), Counter[tuple[tuple[str, ...], str | None]]()
    for number, text, line, section in doubtful:
        keys = line.keys
        if line.doubt or len(draft.unread) >= SUGGESTED_LINES:
            draft.miss(Unread(number, text, line.copies, keys[:CANDIDATES], section, line.doubt))
        elif len(variants := tuple(key for key in keys if key in required)) > 1:
            own[variants, section] += line.copies
        elif keys and (key := _only_choice(draft, keys)):
            draft.add(key, line.copies, section)
            note = _(
                "Several cards are called “%(name)s”. "
                "This deck can take only %(key)s, which was added."
            )
            draft.note(note % {"name": line.words, "key": key})
        else:
            near = keys or [card.code for card in suggest(draft.pool, line.words, CANDIDATES)]
            draft.miss(Unread(number, text, line.copies, near[:CANDIDATES], section))
    for (variants, section), copies in own.items():
        share_out(draft, variants, copies, required, section)


def share_out(
    draft: Draft,
    variants: Sequence[str],
    copies: int,
    required: Mapping[str, int],
    section: str | None,
) -> None:
    """One title can have several numbers among a deck's own cards. A surplus goes to the last."""
    for key in variants:
        taken = copies if key == variants[-1] else min(copies, required[key])
        draft.add(key, taken, section)
        copies -= taken


def _required(draft: Draft) -> dict[str, int]:
    """The cards that go without saying in a deck such as this one."""
    fill, pool = draft.game.construction.fill, draft.pool
    bare = Deck(game=draft.game.slug, options=fill(draft.deck(), pool)[0].options)
    return {key: n for cards in fill(bare, pool)[0].sections.values() for key, n in cards.items()}


def _only_choice(draft: Draft, keys: Sequence[str]) -> str | None:
    """Of several cards with one name, the only one that this deck could mean."""
    is_offered = draft.game.construction.offers(draft.deck(), draft.pool)
    offered = [key for key in keys if is_offered(draft.pool[key])]
    return offered[0] if len(offered) == 1 else None
