"""Comparing a match with a scenario's expectations. One that could never fail is an error."""

from collections.abc import Iterator
from typing import Any

from rules.core.game import Game
from rules.core.scenarios.facts import CARD_FACTS, card_facts, table_facts
from rules.core.scenarios.file import ScenarioError, flag
from rules.core.scenarios.naming import Names
from rules.core.views import REFEREE
from rules.core.wording import Text, listed

UNKNOWN_FACT = Text(
    "“{key}” is no zone, label or fact here.", "“{key}”不是区域、标签或已知的项目。"
)
UNKNOWN_MARK = Text(
    "“{word}” is no keyword or status. This game has: {known}.",
    "“{word}”不是关键词或状态。本游戏有：{known}。",
)
UNKNOWN_STEP = Text(
    "“{step}” could never be offered: check its verb, its labels and its number of words.",
    "“{step}”不可能成为可选项：请检查动词、标签和词数。",
)
CHECKS_NOTHING = Text("“{key}” is empty, so it checks nothing.", "“{key}”为空，没有检查任何内容。")
BAD_WORDS = Text(
    "“{key}” takes a word or a list of them, not {value}.",
    "“{key}”应为词或词的列表，而不是{value}。",
)
NOT_FACTS = Text(
    "“{key}” takes facts, such as {{zone: p1.hand}}.",
    "“{key}”应为若干项目，例如 {{zone: p1.hand}}。",
)
DIFFERS = Text("{key} should be {wanted}, and is {actual}", "{key}应为{wanted}，实为{actual}")
MISSING_OFFER = Text(
    "“{step}” should be offered, and is not (open to {seat}: {moves})",
    "“{step}”应可选，实则不可（{seat}可以：{moves}）",
)
EXTRA_OFFER = Text("“{step}” should not be offered, and is", "“{step}”不应可选，实则可选")

OFFERS = frozenset({"offered", "not_offered"})

Facts = dict[int, dict[str, Any]]  # by the card's id
Comparison = tuple[bool, Any, Any]  # whether it holds, what was wanted and what was found


class ScenarioFailed(ScenarioError):
    code = "scenario_failed"


def differences(wanted: dict[str, Any], game: Game, names: Names) -> Iterator[Text]:
    view = names.match.view(REFEREE)
    table, cards = table_facts(view), card_facts(view)
    zones = {zone.key: zone for zone in view.zones}
    found: dict[str, Comparison]
    for key, value in _some("expect", wanted).items():
        if key in OFFERS:
            steps = words_in(key, value)  # none lets other checks be made in mid-effect
            _some(key, steps or wanted.keys() - OFFERS)
            yield from _wrong_offers(key, steps, game, names)
            continue
        if key in zones and type(value) is int:
            found = {key: (value == zones[key].count, value, zones[key].count)}
        elif key in zones:
            ids = [card.id for card in zones[key].cards]
            found = {key: _compare_cards(words_in(key, value), ids, cards, names)}
        elif key in table:
            found = {key: (value == table[key], value, table[key])}
        elif isinstance(value, dict) and (card := names.only_card(key)) is not None:
            shown = cards.get(card, {}).get("card")
            found = {f"{key}.card": (names.is_showing(key, shown), key, shown)} | {
                f"{key}.{fact}": _compare_fact(fact, each, card, cards, game, names)
                for fact, each in _some(key, value).items()
            }
        else:
            raise ScenarioError(
                (NOT_FACTS if key in names.labels else UNKNOWN_FACT).format(key=key)
            )
        for name, (holds, expected, actual) in found.items():
            if not holds:
                yield DIFFERS.format(key=name, wanted=expected, actual=actual)


def words_in(key: str, value: Any) -> list[str]:
    """Anything else would never match, and so would pass for absent."""
    items = [] if value is None else value if isinstance(value, list) else [value]
    if any(type(item) not in (str, int) for item in items):
        raise ScenarioError(BAD_WORDS.format(key=key, value=value))
    return [str(item) for item in items]


def _some(key: str, checks: Any) -> Any:
    if not checks:
        raise ScenarioError(CHECKS_NOTHING.format(key=key))
    return checks


def _wrong_offers(key: str, steps: list[str], game: Game, names: Names) -> Iterator[Text]:
    for step in steps:
        if key == "offered" and names.move(step):
            continue
        if not names.has_form(step, game.table.step_forms):
            raise ScenarioError(UNKNOWN_STEP.format(step=step))
        if key == "offered":
            yield MISSING_OFFER.format(step=step, **names.question())
        elif names.moves_beginning(step):
            yield EXTRA_OFFER.format(step=step)


def _compare_fact(
    key: str, wanted: Any, card: int, cards: Facts, game: Game, names: Names
) -> Comparison:
    facts = cards.get(card, {"zone": None})
    if key in ("attached", "host"):
        ids = facts.get("attached", []) if key == "attached" else [facts.get("host")]
        return _compare_cards(
            words_in(key, wanted), [c for c in ids if c is not None], cards, names
        )
    if key in ("has", "lacks"):
        marks, words = facts.get("marks", []), _some(key, words_in(key, wanted))
        for word in words:
            if word not in (*marks, *game.table.marks):
                raise ScenarioError(UNKNOWN_MARK.format(word=word, known=listed(game.table.marks)))
        return all((word in marks) == (key == "has") for word in words), wanted, marks
    stats = (stat.key for stat in game.stats if stat.type == "number")
    if key not in (*facts, *CARD_FACTS, *stats, *game.table.counter_names):
        raise ScenarioError(UNKNOWN_FACT.format(key=key))
    actual = facts.get(key, 0)  # a view leaves out a counter that is 0
    return flag(wanted) == actual, wanted, actual


def _compare_cards(words: list[str], ids: list[int], cards: Facts, names: Names) -> Comparison:
    """The same cards, in any order."""
    left, shown = list(ids), {card: cards[card]["card"] for card in ids}
    for word in sorted(words, key=lambda word: word not in names.labels):
        named = (c for c in left if names.stands_for(word, c) and names.is_showing(word, shown[c]))
        if (card := next(named, None)) is not None:
            left.remove(card)
    found = {card: names.word_for(card) for card in ids}
    actual = [word if word in names.labels else shown[card] or word for card, word in found.items()]
    return not left and len(words) == len(ids), words, actual
