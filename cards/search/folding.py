"""The one normaliser, for the search, the builder and list import alike."""

import os
import re
import sys
import unicodedata
from functools import cache
from itertools import combinations

from opencc import OpenCC

from cards import prebuilt

HAN_POINTS = range(0x3400, 0xA000)
HAN = re.compile(f"[{chr(HAN_POINTS[0])}-{chr(HAN_POINTS[-1])}]+")
NOT_ALPHANUMERIC = re.compile(r"[\W_]+")
LOOKALIKES = {
    **dict.fromkeys("‘’‚‛′ʼ`´", "'"),
    **dict.fromkeys("“”„‟″", '"'),
    **dict.fromkeys("‐‑‒–—―−", "-"),
    **dict.fromkeys("・•‧", "·"),
    **dict(zip("『』øØłŁ", "「」ooll", strict=True)),
}
# Characters with a second common reading. A name is found by either.
OTHER_READINGS = dict(
    re.findall(
        r"(\w)([a-z]+)",
        "长chang 重chong 爪zhua 弹tan 还huan 行hang 都du 角jue 蔓wan 傀kui 勒le 吓he 着zhao "
        "了liao 的di 给ji 刹cha 度duo 卜bu 恶wu 俩liang 似si 露lou 模mu 蹊xi 乐yue 传zhuan "
        "调tiao 藏zang 朝zhao 降xiang 率shuai 校jiao 觉jiao 参shen 血xie",
    )
)
MOST_DOUBTFUL = 3  # such characters in one name


@cache
def _simplifier() -> OpenCC:
    return OpenCC("t2s")


class _Folds(dict[int, str]):
    """A table for `str.translate` that works out each character when it is first met.

    Folding a character at a time means that a part of a text folds to a part of the folded text.
    """

    def __missing__(self, point: int) -> str:
        character = chr(point)
        parts = unicodedata.normalize("NFKD", LOOKALIKES.get(character, character)).casefold()
        # Marks are accents; the other two are invisible, or halves of a character.
        bare = "".join(c for c in parts if unicodedata.category(c) not in ("Mn", "Cf", "Cs"))
        folded = unicodedata.normalize("NFC", bare)
        if HAN.fullmatch(folded):
            folded = _simplifier().convert(folded)
        if point <= 0xFFFF:  # so that no stream of rare characters can grow the table for ever
            self[point] = folded
        return folded


_FOLDS = _Folds()


def fold(text: str) -> str:
    """Without case, accents, curly quotes, full-width forms or traditional characters."""
    return text.translate(_FOLDS)


def simplified(text: str) -> str:
    return str(_simplifier().convert(text))


def name_key(text: str) -> str:
    """Only the letters and digits, folded: equal for any two spellings of one name."""
    return NOT_ALPHANUMERIC.sub("", fold(text))


def _reading(character: str) -> str:
    return _readings()[ord(character) - HAN_POINTS.start]


@cache
def _readings() -> list[str]:
    """From disk, because pypinyin would take 11 MB in every worker."""

    def look_up() -> str:
        os.environ.setdefault("PYPINYIN_NO_PHRASES", "1")  # OTHER_READINGS stands in for those
        from pypinyin import lazy_pinyin

        return " ".join(lazy_pinyin(chr(point))[0] for point in HAN_POINTS)

    return [*map(sys.intern, prebuilt.common_table("readings", str, look_up).split(" "))]


def pronunciations(text: str) -> set[tuple[tuple[str, ...], ...]]:
    """The ways to read the Chinese in a folded text: each a run of syllables for each word."""
    runs = HAN.findall(text)
    doubtful = [c for c in dict.fromkeys(text) if c in OTHER_READINGS][:MOST_DOUBTFUL]
    return {
        tuple(tuple(OTHER_READINGS[c] if c in others else _reading(c) for c in run) for run in runs)
        for size in range(len(doubtful) + 1)
        for others in combinations(doubtful, size)
    }


def romanised(text: str) -> str:
    """A name's key, with its Chinese in pinyin. ü is v, the way it is typed."""
    return HAN.sub(lambda run: "".join(map(_reading, run[0])), name_key(text))
