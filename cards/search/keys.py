"""Keys for a search with no syntax, in which each typed word must be part of some key.

A key has only folded letters and digits. The pocket reader is sent them ready made.
"""

from functools import cache, lru_cache
from itertools import chain

from cards.search.folding import name_key
from cards.search.names import EPITHET_END, PADDING, numbers, pinyin_keys, titles
from rules.core.cards import Card
from rules.core.game import Game
from rules.core.wording import LANGUAGES

# What keyboards type and cards print: Latin, accents, signs, shapes, Chinese and wide forms.
TYPED = (
    range(0x21, 0x370),
    range(0x2000, 0x2300),
    range(0x25A0, 0x2700),
    range(0x3001, 0x3100),
    range(0x4E00, 0xA000),
    range(0xFF00, 0xFFF0),
)


def typed_words(text: str) -> list[str]:
    return [word for word in map(name_key, text.split()) if word]


def word_keys(game: Game, *texts: str) -> list[str]:
    """The words, and those that they become in the game's other vocabulary."""
    reworded = (
        reword(text) for reword in (game.synonyms.printed, game.synonyms.ours) for text in texts
    )
    versions = dict.fromkeys([*texts, *reworded])
    return list(dict.fromkeys(chain.from_iterable(map(typed_words, versions))))


@lru_cache(maxsize=256)
def name_keys(*names: str) -> tuple[str, ...]:
    """Each name as one key, and the Chinese ones in pinyin too."""
    keys = chain.from_iterable((name_key(name), *sorted(pinyin_keys(name))) for name in names)
    return tuple(filter(None, dict.fromkeys(keys)))


def card_names(card: Card) -> tuple[str, ...]:
    """All that a card is called: its numbers, and its names with and without an epithet."""
    texts = (side.texts[one] for side in card.sides for one in LANGUAGES if one in side.texts)
    whole = [title for text in texts for title in titles(text)]
    bare = [title.rpartition(EPITHET_END)[2] for title in whole]
    unpadded = [PADDING.sub("-", number) for number in numbers(card)]
    return name_keys(*dict.fromkeys([*numbers(card), *unpadded, *whole, *bare]))


def spelling_for(keys: str) -> dict[str, str]:
    """What each typed character becomes, as far as that can matter to a search of these keys."""
    alphabet = set(keys)
    return {typed: key for typed, key in _spelling().items() if alphabet.issuperset(key)}


@cache
def _spelling() -> dict[str, str]:
    characters = map(chr, chain.from_iterable(TYPED))
    return {typed: key for typed in characters if (key := name_key(typed)) != typed}
