"""The few free moves that a card's text is likely to need. They are only offered, never made."""

import re
from typing import Final

MOST: Final = 4

_WORDS: Final = {
    "damage": r"\b(deals?|takes?) [^.]*?damage",
    "heal": r"\bheals?\b",
    "add_threat": r"\bplace [^.]*?threat",
    "remove_threat": r"\bremove [^.]*?threat",
    "status": r"\b(stun|confuse|tough\b)",
    "exhaust": r"\b(exhaust|ready)\b",
    "counters": r"\bcounters?\b",
    "modify": r"\bgets? [+-]",
    "draw": r"\bdraws?\b",
    "search": r"\bsearch",
    "look": r"\blook at",
    "mill": r"\bdiscards? (the top|[^.]*?from the top)",
    "discard_random": r"\bdiscards? [^.]*?random",
    "discard": r"\bdiscards?\b(?! pile| the top|[^.]*?(from the top|random))",
    "put": r"\bput [^.]*?into play",
    "attach": r"\battach\b",
    "tuck": r"\btuck|\bfacedown under",
    "flip": r"\bflip|\bchange (to|your) [^.]*?form",
    "defeat": r"\bdefeat\b",
    "activate": r"\b(attacks|schemes|activates)\b",
    "boost": r"\bboost card",
    "deal": r"\bdeal [^.]*?encounter card",
    "reveal_top": r"\bgains? surge|\breveal the top",
    "accelerate": r"\bacceleration token",
    "move": r"\b(return|move|shuffle|set [^.]*?aside|add [^.]*?hand)\b",
}


def suggested(text: str) -> list[str]:
    """Verbs, in the order in which the English text calls for them."""
    found = ((re.search(words, text, re.IGNORECASE), verb) for verb, words in _WORDS.items())
    return [verb for _, verb in sorted((at.start(), verb) for at, verb in found if at)][:MOST]
