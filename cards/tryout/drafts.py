"""A card that someone is typing: read it, and for the owner, keep it."""

from itertools import count
from typing import Any

from msgspec.structs import replace
from rest_framework import serializers

from cards.catalogue import pool_of
from cards.models import Source
from cards.search.names import named
from cards.storing import store
from rules.core.cards import Card, CardList, CardSet, CardText, Printing
from rules.core.game import Game
from rules.core.vocabulary import Stat
from rules.core.wording import EN, ZH, Refusal, Text

MAX_ABILITY = 300
MAX_ABILITIES = 8
MAX_NUMBER = 99_999
TRIED = CardSet("TRY", {EN: "Tried cards", ZH: "试做卡牌"})

TOO_LONG = Text(
    "Line {line} has {length} characters. An ability can have at most {limit}.",
    "第{line}行有{length}个字符。每个效果最多{limit}个字符。",
)
TOO_MANY = Text("A card can have at most {limit} lines of text.", "每张卡最多{limit}行文本。")
BAD_VALUE = Text("“{value}” is not a value of {label}.", "“{value}”不是{label}的有效值。")
NO_SUCH_STAT = Text("A tried card has no “{key}”.", "试做卡牌没有“{key}”。")
NO_NAME = Text("Give the card a name first.", "请先填写卡牌名称。")
NAME_TAKEN = Text("{code} already has the name {name}.", "{code}已使用名称{name}。")
TYPE = Text("Type", "类型")


class Draft(serializers.Serializer[Any]):
    text = serializers.CharField(allow_blank=True, help_text="One ability to a line.")
    name = serializers.CharField(default="", allow_blank=True, max_length=80)
    type = serializers.CharField(default="", allow_blank=True, max_length=40)
    traits = serializers.ListField(
        child=serializers.CharField(max_length=40), default=list, max_length=12
    )
    stats = serializers.DictField(
        child=serializers.CharField(allow_blank=True, max_length=40), default=dict
    )


def stats_asked(game: Game) -> list[Stat]:
    """The stats that a drawn card shows."""
    return [stat for stat in game.stats if stat.corner or stat.key == game.frame_stat]


def read_draft(game: Game, draft: dict[str, Any]) -> Card:
    """The card that a validated `Draft` describes, with its text read."""
    kind = draft["type"] or game.kinds[0].key
    if kind not in {term.key for term in game.kinds}:
        raise Refusal(BAD_VALUE.format(value=kind, label=TYPE))
    text = CardText(draft["name"], _checked(draft["text"]), tuple(draft["traits"]), origin="user")
    stats = {key: _value(game, key, typed) for key, typed in draft["stats"].items() if typed}
    (card,) = game.read([Card(TRIED.code, kind, {game.text_language: text}, stats)])
    return card


def _checked(text: str) -> str:
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    if len(lines) > MAX_ABILITIES:
        raise Refusal(TOO_MANY.format(limit=MAX_ABILITIES))
    for number, line in enumerate(lines, 1):
        if len(line) > MAX_ABILITY:
            raise Refusal(TOO_LONG.format(line=number, length=len(line), limit=MAX_ABILITY))
    return "\n".join(lines)


def _value(game: Game, key: str, typed: str) -> int | str:
    stat = next((stat for stat in stats_asked(game) if stat.key == key), None)
    if not stat:
        raise Refusal(NO_SUCH_STAT.format(key=key[:40]))
    if stat.type == "number" and typed.isdecimal() and int(typed) <= MAX_NUMBER:
        return int(typed)
    if typed not in {term.key for term in stat.values}:
        raise Refusal(BAD_VALUE.format(value=typed, label=stat.label))
    return typed


def keep(game: Game, card: Card) -> str:
    """Add the card to the catalogue under a new number, which is returned."""
    pool, name = pool_of(game), card.text_in(game.text_language).name
    if not name:
        raise Refusal(NO_NAME)
    # A name can be a card's identity, and then storing would overwrite the other card.
    for other in named(pool, name):
        if name in (text.name for text in other.texts.values()):
            raise Refusal(NAME_TAKEN.format(code=other.code, name=name))
    code = next(code for n in count(1) if (code := f"{TRIED.code}-{n:03}") not in pool)
    numbered = replace(card, code=code, printings=(Printing(code, TRIED.code),))
    store(game, CardList([TRIED], [numbered]), Source.OWN)
    return code
