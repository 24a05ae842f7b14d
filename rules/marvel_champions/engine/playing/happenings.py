"""The prompt for an optional ability: what is happening, and what the ability would do."""

from functools import lru_cache
from typing import Final

from rules.core.wording import Text, capitalised
from rules.marvel_champions.engine import zones
from rules.marvel_champions.engine.abilities import UseAbility
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.occurrences import enemies, harm, piles, playing
from rules.marvel_champions.engine.state import NOBODY
from rules.marvel_champions.terms import EVENT
from rules.marvel_champions.tree.saying import OR, joined, said
from rules.marvel_champions.tree.script import Ability

MAY_USE = Text("You may use {card}: {does}.", "你可以使用{card}：{does}。")
MAY_PLAY = Text("You may play {card}: {does}.", "你可以打出{card}：{does}。")
COSTING = Text("{cost} → {effect}", "{cost} → {effect}")
AS_PRINTED = Text("carry out its text yourself", "自行执行其文字")
NOW = Text("{event}.", "{event}。")

# Before it, and after it. The first whose blanks can all be filled is taken.
SENTENCES: Final[list[tuple[type, Text, Text]]] = [
    (
        harm.Damage,
        Text("{target} is about to take {n} damage.", "{target}即将受到{n}点伤害。"),
        Text("{target} has been dealt {n} damage.", "{target}被造成了{n}点伤害。"),
    ),
    (
        harm.Attack,
        Text("{source} is attacking {target}.", "{source}正在攻击{target}。"),
        Text("{source} has attacked {target}.", "{source}攻击了{target}。"),
    ),
    (
        harm.Attack,
        Text("{source} is attacking.", "{source}正在攻击。"),
        Text("{source} has attacked.", "{source}进行了攻击。"),
    ),
    (
        harm.Thwarting,
        Text("{source} is thwarting.", "{source}正在化解。"),
        Text("{source} has thwarted.", "{source}进行了化解。"),
    ),
    (
        harm.Defeat,
        Text("{target} is being defeated.", "{target}即将被击败。"),
        Text("{target} has been defeated.", "{target}已被击败。"),
    ),
    (
        harm.ThreatPlacing,
        Text("{n} threat is about to be placed on {target}.", "{target}上即将放置{n}点威胁。"),
        Text("{n} threat has been placed on {target}.", "{target}上放置了{n}点威胁。"),
    ),
    (
        harm.ThreatRemoval,
        Text("Threat is about to be removed from {target}.", "{target}上的威胁即将被移除。"),
        Text("Threat has been removed from {target}.", "{target}上的威胁已被移除。"),
    ),
    (
        enemies.Scheming,
        Text("{source} is scheming.", "{source}正在密谋。"),
        Text("{source} has schemed.", "{source}进行了密谋。"),
    ),
    (
        enemies.Revealing,
        Text("{target} is being revealed.", "{target}正被揭示。"),
        Text("{target} has been revealed.", "{target}已被揭示。"),
    ),
    (
        enemies.Engaging,
        Text("{target} is engaging {player}.", "{target}即将与{player}交战。"),
        Text("{target} has engaged {player}.", "{target}已与{player}交战。"),
    ),
    (
        piles.Entering,
        Text("{target} is entering play.", "{target}即将进场。"),
        Text("{target} has entered play.", "{target}已进场。"),
    ),
    (
        piles.Leaving,
        Text("{target} is leaving play.", "{target}即将离场。"),
        Text("{target} has left play.", "{target}已离场。"),
    ),
    (
        playing.Playing,
        Text("{player} is playing {target}.", "{player}正在打出{target}。"),
        Text("{player} has played {target}.", "{player}打出了{target}。"),
    ),
    (
        playing.Spending,
        Text("{player} is spending {target}.", "{player}正在花费{target}。"),
        Text("{player} has spent {target}.", "{player}花费了{target}。"),
    ),
    (
        playing.FormChange,
        Text("{player} is changing form.", "{player}即将切换形态。"),
        Text("The form is now {target}.", "形态已切换为{target}。"),
    ),
]


def _is_seen(board: Board, card: int, seat: int) -> bool:
    if card == NOBODY:
        return False
    piece = board.pieces[card]
    zone = zones.name_of(piece.zone)
    return zone not in zones.FACE_DOWN and (zone != "hand" or piece.seat == seat)


def told(board: Board, task: UseAbility, seat: int) -> Text:
    """The occurrence that set an ability off or, failing that, the words of its trigger."""
    it = board.occurrences[task.trigger]
    cards = {"source": it.source, "target": it.target}
    values: dict[str, object] = {
        name: board.pieces[card] for name, card in cards.items() if _is_seen(board, card, seat)
    }
    values["n"] = it.amount - getattr(it, "prevented", 0)
    if it.seat in board.seats():
        values["player"] = board.identity(it.seat)
    missing = {"source", "target", "player"} - values.keys()
    for kind, before, after in SENTENCES:
        text = after if it.stage == "after" else before
        if isinstance(it, kind) and not any(f"{{{name}}}" in text.en for name in missing):
            return board.words(text, **values)
    events = task.ability.trigger.events if task.ability.trigger else ()
    return NOW.format(event=joined(events, OR))


def offered(board: Board, tasks: list[UseAbility]) -> Text:
    sentences: list[Text] = []
    for task in tasks:
        piece = board.pieces[task.card]
        is_played = board.kind(piece) == EVENT
        text = MAY_PLAY if is_played else MAY_USE
        sentences += (
            told(board, task, task.seat),
            board.words(text, card=piece, does=_does(task.ability)),
        )
    unique = dict.fromkeys(sentences)
    return Text(" ".join(capitalised(s.en) for s in unique), "".join(s.zh for s in unique))


@lru_cache(maxsize=4096)
def _does(ability: Ability) -> Text:
    effect = AS_PRINTED if ability.by_hand else said(ability.effect)
    return COSTING.format(cost=said(ability.cost), effect=effect) if ability.cost else effect
