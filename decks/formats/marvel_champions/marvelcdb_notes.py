"""MarvelCDB's deck descriptions, whose links and icons work only on that site."""

import re

from cards.search.names import called
from rules.core.cards import Pool
from rules.marvel_champions.terms import ICONS

SITE = "https://marvelcdb.com"
CARD_LINK = re.compile(
    r"\[([^\[\]\n]{0,200})\]\((?:https?://(?:\w{2,3}\.)?marvelcdb\.com)?/card/(\w{1,10})/?\)"
)
OWN_LINK = re.compile(r"(?<=\]\()(?=/\w)")
ICON = re.compile(r"""<span class=["'](?:icon )?icon-([\w-]{1,30})[^<>]{0,100}>\s{0,3}</span>""")
GLYPHS = {icon.key: icon.aliases[0] for icon in ICONS}


def as_notes(description: str, pool: Pool) -> str:
    def card_link(found: re.Match[str]) -> str:
        label, code = found.groups()
        if code not in pool:
            return found[0]
        is_its_name = not label or pool[code] in called(pool, label)
        return f"[[{code}]]" if is_its_name else f"{label} ([[{code}]])"

    def glyph(found: re.Match[str]) -> str:
        return GLYPHS.get(found[1].replace("-", "_"), f"[{found[1]}]")

    return OWN_LINK.sub(SITE, CARD_LINK.sub(card_link, ICON.sub(glyph, description)))
