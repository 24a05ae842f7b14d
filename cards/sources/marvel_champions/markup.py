"""The source's loose HTML and icon names, turned into the markup of `rules.core.markup`."""

import re

from rules.marvel_champions.terms import ICONS

TAG = re.compile(r"<(/?)(b|i|em|!|)(/?)>", re.IGNORECASE)
RULE = re.compile(r"\s*<hr ?/?>\s*", re.IGNORECASE)
ICON = re.compile(r"(?<!\[)\[([A-Za-z_ ]+)\]")
ICON_NAMES = {icon.key: icon.key for icon in ICONS} | {
    "physics": "physical",
    "per_player": "per_hero",
    "per player": "per_hero",
    "consequential": "cost",
    "jolly": "wild",
    "wold": "wild",
    "crysis": "crisis",
}
TRAIT_END = re.compile(r"(?<=[.!])\s+|。\s*|(?<=[a-z]{2})\.|(?<=[\u4e00-\u9fff])\.|(?<=！)")
INITIALS = re.compile(r"(\w\.)+\w")


def clean(text: str) -> str:
    if "[" in text:
        text = ICON.sub(_icon, text)
    if "<" in text:
        text = _balanced(RULE.sub("\n<hr>\n", text))
    return text.strip()


def split_traits(line: str) -> tuple[str, ...]:
    """`Spy. S.H.I.E.L.D.` is two traits, and only the second keeps its last full stop."""
    words = (word.strip().rstrip(".") for word in TRAIT_END.split(line))
    return tuple(f"{word}." if INITIALS.fullmatch(word) else word for word in words if word)


def _icon(found: re.Match[str]) -> str:
    name = ICON_NAMES.get(found[1].lower())
    return f"[{name}]" if name else found[0]


def _balanced(text: str) -> str:
    """Close what was left open, and drop closing tags that close nothing."""
    opened: list[str] = []

    def mend(found: re.Match[str]) -> str:
        name = found[2].lower().replace("em", "i")
        closing = found[1] or found[3]
        if name not in ("b", "i"):
            if not closing:
                return found[0]
            name = opened[-1] if opened else ""
        if name in opened:  # a second opening tag is a closing tag that lost its slash
            inner = opened[opened.index(name) + 1 :]
            opened.remove(name)
            return "".join([*(f"</{n}>" for n in inner), f"</{name}>", *(f"<{n}>" for n in inner)])
        if closing:
            return ""
        opened.append(name)
        return f"<{name}>"

    mended = TAG.sub(mend, text)
    return mended + "".join(f"</{name}>" for name in reversed(opened))
