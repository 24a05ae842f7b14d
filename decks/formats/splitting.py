"""Cuts a text that has several lists, one after another, into those lists."""

from collections import defaultdict
from itertools import islice, pairwise

import msgspec

from decks.formats import headings
from decks.formats.deck_file import COMMENTS, OtherJson
from decks.formats.reading import LinkNotFollowed, read_lists, unwrapped
from decks.formats.registry import formats_of
from decks.formats.typed import LABELLED, SIGNATURE
from rules.core.cards import Pool
from rules.core.game import Game
from rules.core.wording import Refusal

SHORTEST_CODE = 20
TRIED_CODES = 20


def lists_in(text: str, game: Game, pool: Pool) -> list[str]:
    """The text itself, if it has one list. A table's reader finds its own decks."""
    lines = unwrapped(text).strip().splitlines()
    if OtherJson().recognises(json := COMMENTS.sub("", "\n".join(lines))):
        return _objects(json) or [text]
    return _codes(lines, game, pool) or _headed(lines) or [text]


def _objects(body: str) -> list[str]:
    """A JSON array of objects, or an object on each line."""
    lines = body.splitlines()
    try:
        if body.startswith("["):
            found = [
                bytes(each).decode() for each in msgspec.json.decode(body, type=list[msgspec.Raw])
            ]
            return found if any(each.startswith("{") for each in found) else []
        if lines[1:] and msgspec.json.decode(lines[0]):
            return [line for line in lines if line.strip()]
    except (msgspec.DecodeError, RecursionError):
        pass
    return []


def _codes(lines: list[str], game: Game, pool: Pool) -> list[str]:
    """A code or a link on each line. The pieces of one wrapped code do not read by themselves."""
    filled = [line.strip() for line in lines if line.strip()]
    long_words = [line for line in filled if len(line) >= SHORTEST_CODE and " " not in line]
    if len(long_words) < 2 or len(long_words) * 2 < len(filled):
        return []
    codes = (line for line in long_words[:TRIED_CODES] if _is_code(line, game, pool))
    return filled if len([*islice(codes, 2)]) == 2 else []


def _is_code(line: str, game: Game, pool: Pool) -> bool:
    if next(each for each in formats_of(game) if each.recognises(line)).has_lines:
        return False
    try:
        read_lists(line, game, pool)
    except Refusal as refusal:
        return isinstance(refusal, LinkNotFollowed)
    return True


def _headed(lines: list[str]) -> list[str]:
    """Typed lists that each begin with our signature, or else with the same `Name:`."""
    starts = defaultdict(list)
    for at, line in enumerate(map(str.strip, lines)):
        if line.startswith(SIGNATURE):
            starts[SIGNATURE].append(at)
        elif (found := LABELLED.fullmatch(line)) and headings.is_name_label(found[1]):
            name = found[2].strip()
            starts[found[1]] += [at] if name and not headings.SIZE.fullmatch(name) else []
    signed = starts.pop(SIGNATURE, [])
    cuts = signed if signed[1:] else max(starts.values(), key=len, default=[])
    if not cuts[1:]:
        return []
    return ["\n".join(lines[a:b]) for a, b in pairwise([0, *cuts[1:], len(lines)])]
