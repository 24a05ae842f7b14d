"""The nouns for cards, and the kinds of card that each covers."""

from functools import cache
from typing import Final

from rules.core.wording import Text
from rules.marvel_champions import terms

NOUNS: Final = {
    term.key.replace("-", " "): Text(term.label.en.lower(), term.label.zh) for term in terms.KINDS
} | {
    "card": Text("card", "牌"),
    "character": Text("character", "角色"),
    "enemy": Text("enemy", "敌人"),
    "identity": Text("identity", "身份"),
    "scheme": Text("scheme", "密谋"),
}

_IDENTITIES: Final = frozenset({terms.HERO, terms.ALTER_EGO})
_VILLAINS: Final = frozenset({terms.VILLAIN, "leader"})
_SIDE_SCHEMES: Final = frozenset({terms.SIDE_SCHEME, terms.PLAYER_SIDE_SCHEME})

COVERS: Final = {term.key.replace("-", " "): frozenset({term.key}) for term in terms.KINDS} | {
    "card": frozenset(term.key for term in terms.KINDS),
    "character": _IDENTITIES | _VILLAINS | {terms.ALLY, terms.MINION},
    "enemy": _VILLAINS | {terms.MINION},
    "identity": _IDENTITIES,
    "villain": _VILLAINS,
    "leader": _VILLAINS,
    "scheme": _SIDE_SCHEMES | {terms.MAIN_SCHEME},
    "side scheme": _SIDE_SCHEMES,
}


@cache
def covered_by(*nouns: str) -> frozenset[str]:
    return frozenset(kind for noun in nouns for kind in COVERS[noun.replace("-", " ")])


def plural_of(noun: str) -> str:
    if noun.endswith("y"):
        return f"{noun[:-1]}ies"
    return f"{noun}es" if noun == "hero" else f"{noun}s"
