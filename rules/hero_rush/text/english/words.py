"""The English for the game's terms, and small rules of English grammar."""

from collections.abc import Iterable

from rules.hero_rush.glossary import KEYWORD_NAMES, KIND_NAMES
from rules.hero_rush.terms import BOUNDS
from rules.hero_rush.text import tree as t

KINDS = {key: name.en for key, name in KIND_NAMES.items()}
STATS = {"level": "Lv", "power": "Power", "range": "R", "name": "name", "color": "colour"}
NOUNS = {
    "character": "character",
    "card": "card",
    "face_down": "face-down card",
    "attachment": "attachment",
}
ZONES = {
    "field": "field",
    "battle": "Battle Zone",
    "vanguard": "Vanguard",
    "flank": "Flanks",
    "rearguard": "Rearguard",
    "base": "Base",
    "hand": "hand",
    "deck": "deck",
    "deck_top": "deck",
    "deck_bottom": "deck",
    "retreat": "Retreat",
    "void": "Void",
    "timeline": "Timeline",
    "anywhere": "side",
}
ENDS = {"deck_top": "top", "deck_bottom": "bottom"}
OWNED_ZONES = ("hand", "deck", "retreat", "void", *ENDS)
PLAYERS = {
    "you": "you",
    "enemy": "your opponent",
    "both": "each player",
    "own": "each player",
    "that": "that player",
}
OWNERS = {
    "you": "your",
    "enemy": "the enemy",
    "both": "either player's",
    "own": "its owner's",
    "that": "that player's",
}
PARTICIPLES = {
    "retreat": "retreated",
    "trim": "trimmed",
    "discard": "discarded",
    "reveal": "revealed",
    "look": "looked at",
    "cover": "covered",
    "flip": "flipped",
    "turn_over": "turned over",
    "base_move": "moved",
    "battle_move": "moved",
    "place": "placed",
    "set": "set face down",
    "move": "moved",
    "detach": "detached",
    "return": "returned",
    "attach": "attached",
    "draw": "drawn",
    "swap": "swapped",
}
MOVES = {"base_move": "Battle/Base move", "battle_move": "Battle Zone move"}

_RELATIONS = {"==": "equal to", "!=": "different from", "<=": "at most", ">=": "at least"}
_SINGULAR = {"are": "is", "have": "has", "do": "does", "were": "was", "attach": "attaches"}


def keyword(key: str) -> str:
    return KEYWORD_NAMES[key].en


def bounded(op: t.Operator, value: str) -> str:
    """ "3 or less" for a number, "at most this card's Power" for anything longer."""
    if " " in value and op in _RELATIONS:
        return f"{_RELATIONS[op]} {value}"
    return BOUNDS[op].en.format(number=value)


def joined(items: Iterable[str], word: str = "and") -> str:
    *first, last = items
    return f"{', '.join(first)} {word} {last}" if first else last


def agree(phrase: str, plural: bool) -> str:
    """A verb phrase, written in the plural, made to agree with its subject."""
    verb, space, rest = phrase.partition(" ")
    if plural or verb in ("can", "cannot", "may"):
        return phrase
    return f"{_SINGULAR.get(verb, f'{verb}s')}{space}{rest}"


def does(side: t.Side, phrase: str) -> str:
    return f"{PLAYERS[side]} {agree(phrase, side == 'you')}"


def inflected(noun: str, plural: bool) -> str:
    return f"{noun}s" if plural else noun


def indefinite(phrase: str) -> str:
    if phrase.startswith("other "):
        return f"an{phrase}"
    return f"{'an' if phrase[0].lower() in 'aeiou' else 'a'} {phrase}"


def place(where: t.Place) -> str:
    if where.zone in ENDS:
        return f"the {ENDS[where.zone]} of {OWNERS[where.side]} deck"
    if where.side == "own" and where.zone not in (*OWNED_ZONES, "timeline", "anywhere"):
        return f"its side's {ZONES[where.zone]}"
    return f"{OWNERS[where.side]} {ZONES[where.zone]}"


def inside(where: t.Place) -> str:
    on = where.zone in ("field", "anywhere", *ENDS)
    return f"{'on' if on else 'in'} {place(where)}"


def into(where: t.Place) -> str:
    return f"{'onto' if where.zone in ('field', *ENDS) else 'into'} {place(where)}"


def stat(name: str, printed: bool = False) -> str:
    return f"original {STATS[name]}" if printed else STATS[name]


def time(during: t.During) -> str:
    owner = {"both": "the", "enemy": "your opponent's"}.get(during.side, "your")
    return f"{owner} {f'{during.phase.title()} Phase' if during.phase else 'turn'}"
