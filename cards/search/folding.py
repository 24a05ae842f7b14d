"""The one normaliser, for the search, the builder and list import alike."""

import re
import unicodedata
from functools import cache, lru_cache

from opencc import OpenCC

HAN = re.compile("[\u3400-\u9fff]+")
NOT_ALPHANUMERIC = re.compile(r"[\W_]+")
LOOKALIKES = {
    **dict.fromkeys("‘’‚‛′ʼ`´", "'"),
    **dict.fromkeys("“”„‟″", '"'),
    **dict.fromkeys("‐‑‒–—―−", "-"),
    **dict.fromkeys("・•‧", "·"),
    **dict(zip("『』øØłŁ", "「」ooll", strict=True)),
}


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


def name_key(text: str) -> str:
    """Only the letters and digits, folded: equal for any two spellings of one name."""
    return NOT_ALPHANUMERIC.sub("", fold(text))


@lru_cache(maxsize=16384)
def syllables(characters: str) -> tuple[str, ...]:
    """The pinyin of a run of Chinese characters, with ü as v, the way it is typed."""
    from pypinyin import lazy_pinyin  # slow to import, and most commands never need it

    return tuple(lazy_pinyin(characters))


def romanised(text: str) -> str:
    """A name's key, with its Chinese in pinyin."""
    return HAN.sub(lambda run: "".join(syllables(run[0])), name_key(text))
