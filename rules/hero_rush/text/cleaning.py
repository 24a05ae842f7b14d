"""Typing slips and variant punctuation, mended before anything else reads the text."""

import re
import unicodedata

from rules.hero_rush.text.lexicon import KEYWORDS, KINDS

_KIND = "|".join(KINDS)
_KEYWORD = "|".join(KEYWORDS)
_PUNCTUATION = str.maketrans(",:;()[]〖〗−–—•・‧", "，：；（）【】【】---···")
_REPAIRS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        (r"[^\S\n]|[\u200b\ufeff]", ""),
        (r"(?m)\.$", "。"),
        (r"色色+", "色"),
        ("没有(?=进行|攻击|被|移动|号召|受伤)", "未"),
        (r"启动(?=[【（])", "起动"),
        (r"应对[./]?起动", "应对·起动"),
        (rf"({_KIND})（([^（）\n]{{1,12}})）", r"\1【\2】"),
        (r"（(X?最[多少高低大小]为?[0-9]{1,6})）", r"，\1"),
        # A reminder has a header or follows a keyword. Other brackets could change the effect.
        (rf"（(?:{_KIND})【[^（）]*）", ""),
        (rf"((?:{_KEYWORD})】?。?)：?（[^（）]*）", r"\1"),
        (rf"(?<=[^\n·])(?=(?:{_KIND})【[^】]{{1,12}}】：)", "\n"),
        (r"\n(?=如此做后|否则)", ""),
        (r"(?m)^(?:无效果?|-)。?$", ""),
    ]
]


def clean_lines(text: str) -> list[str]:
    """The keyword lines and abilities of a text, one to a line, without reminder text."""
    text = unicodedata.normalize("NFKC", "\n".join(text.splitlines())).translate(_PUNCTUATION)
    for pattern, replacement in _REPAIRS:
        text = pattern.sub(replacement, text)
    return text.split()
