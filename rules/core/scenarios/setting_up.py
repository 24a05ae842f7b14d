"""Turns the top half of a scenario into a pool and a position."""

import re
from typing import Any

from rules.core.cards import Card, CardText, Pool, Printing
from rules.core.game import Game
from rules.core.positions import Placed, Position
from rules.core.scenarios.file import OwnCard, Scenario, ScenarioError, flag
from rules.core.views import seat_named
from rules.core.vocabulary import settle
from rules.core.wording import LANGUAGES, Text

MAX_CARDS = 1000
ENTRY = re.compile(r"(?P<code>\S+)(?: +[x×](?P<copies>\d{1,4}))?(?: +as +(?P<label>\S+))?")

BAD_ENTRY = Text(
    "“{entry}” is not a card entry. Write NUMBER, NUMBER x3 or NUMBER as LABEL.",
    "“{entry}”不是有效的卡牌条目。请写作：编号、编号 x3 或 编号 as 标签。",
)
UNKNOWN_CARD = Text(
    "There is no card {code}. Is its set synced?", "没有卡牌{code}。是否已同步该系列？"
)
LABEL_TWICE = Text("The label “{label}” is given twice.", "标签“{label}”重复了。")
TOO_MANY = Text("A position holds at most {limit} cards.", "一个局面最多{limit}张卡。")
BAD_OWN_CARD = Text("The card {code} has no usable “{key}”.", "卡牌{code}的“{key}”无效。")


class UnknownCard(ScenarioError):
    code = "unknown_card"


def pool_for(scenario: Scenario, game: Game, pool: Pool) -> Pool:
    if not scenario.cards:
        return pool
    own = game.read(_own_card(code, card, game) for code, card in scenario.cards.items())
    return Pool([*pool, *own], pool.sets.values(), pool.tables)


def unknown_cards(scenario: Scenario, game: Game, pool: Pool) -> list[str]:
    """The numbers that keep a position from being set up, found without reading any card."""

    def numbers(entry: Any) -> list[str]:
        if isinstance(entry, dict):
            return numbers([entry.get("card"), entry.get("attached")])
        if isinstance(entry, list):
            return [number for each in entry for number in numbers(each)]
        return [] if entry is None else str(entry).split()[:1]

    made_up = {*scenario.cards, *game.table.stand_ins}
    placed = numbers(list(scenario.position.values()))
    return [number for number in placed if number not in pool and number not in made_up]


def _own_card(code: str, card: OwnCard, game: Game) -> Card:
    kind = card.kind or game.kinds[0].key
    if kind not in [term.key for term in game.kinds]:
        raise ScenarioError(BAD_OWN_CARD.format(code=code, key="kind"))
    types = {stat.key: {"number": int, "word": str, "flag": bool}[stat.type] for stat in game.stats}
    for key, value in card.stats.items():
        items = value if isinstance(value, list) and types.get(key) is str else [value]
        if any(type(item) is not types.get(key) for item in items):
            raise ScenarioError(BAD_OWN_CARD.format(code=code, key=key))
    text = CardText(card.name or code, card.text, card.traits, origin="user")
    texts = dict.fromkeys(LANGUAGES, text)
    return Card(code, kind, texts, card.stats, printings=(Printing(code, ""),), practice=True)


class Layout:
    """A scenario's position, with the id behind each label and the number behind each id."""

    def __init__(self, scenario: Scenario, game: Game, pool: Pool) -> None:
        self._pool, self._stand_ins = pool, game.table.stand_ins
        self.labels: dict[str, int] = {}
        self.codes: list[str] = []
        self.position = Position(
            zones={key: self._place_all(entries) for key, entries in scenario.position.items()},
            turn=scenario.turn,
            active=seat_named(scenario.active),
            phase=scenario.phase,
            counters=scenario.counters,
            settings=settle(game.table.settings, scenario.settings, pool),
            seed=scenario.seed,
        )

    def _place_all(self, entries: Any) -> list[Placed]:
        if not isinstance(entries, list):
            entries = [] if entries is None else [entries]
        return [card for entry in entries for card in self._place(entry)]

    def _place(self, entry: Any) -> list[Placed]:
        state = (
            {str(k): v for k, v in entry.items()} if isinstance(entry, dict) else {"card": entry}
        )
        found = ENTRY.fullmatch(str(state.pop("card", "")).strip())
        if not found:
            raise ScenarioError(BAD_ENTRY.format(entry=str(entry)[:80]))
        if found["code"] not in self._pool and found["code"] not in self._stand_ins:
            raise UnknownCard(UNKNOWN_CARD.format(code=found["code"]))
        label, attached = state.pop("as", found["label"]), state.pop("attached", None)
        state = {key: flag(value) for key, value in state.items()}
        cards = []
        for _ in range(int(found["copies"] or 1)):
            card_id = self._new_id(found["code"], label)
            cards.append(Placed(card_id, found["code"], dict(state), self._place_all(attached)))
        return cards

    def _new_id(self, code: str, label: object) -> int:
        if len(self.codes) == MAX_CARDS:
            raise ScenarioError(TOO_MANY.format(limit=MAX_CARDS))
        if label is not None:
            if str(label) in self.labels:
                raise ScenarioError(LABEL_TWICE.format(label=label))
            self.labels[str(label)] = len(self.codes)
        self.codes.append(code)
        return len(self.codes) - 1
