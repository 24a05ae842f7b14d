"""A game counts only if the table plays every card in it."""

from collections.abc import Mapping
from typing import Any

from rules.core.wording import Text, listed, mention
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.scenarios import catalogue
from rules.marvel_champions.library import library

NOT_AUTOMATED = Text(
    "These cards are not automated, so the games would not count: {cards}.",
    "以下卡牌尚未自动化，对局结果不可信，因此无法模拟：{cards}。",
)
NUMBERED = Text("{code} {name}", "{code} {name}")
UNPLAYED = Text(
    "{name} has rules that are left to the players, so the games would not count.",
    "{name}有需要玩家手动执行的规则，因此无法模拟。",
)
SETS_MISSING = Text(
    "{name} leaves its modular sets to you. Choose them.",
    "{name}的模块遭遇组由玩家自选，请先选择。",
)


def what_is_left(board: Board, settings: Mapping[str, Any]) -> Text | None:
    """`board` is one deal. Another might draw other modular sets, so those count too."""
    pool, code = board.pool, board.state.scenario
    cards = [pool[piece.code] for piece in board.pieces]
    lent = {}
    if code:
        plan = catalogue.scenario(pool, code, board.state.expert)
        name = library(pool).group_name(code)
        if plan.insert.unplayed or plan.spare:
            return UNPLAYED.format(name=name)
        if not plan.sets.is_complete and not settings["modular"]:
            return SETS_MISSING.format(name=name)
        drawn = (*plan.insert.draw.usual, *settings["modular"]) if plan.insert.draw else ()
        cards += [card for group in drawn for card in library(pool).group(group)]
        # Of a card from outside its sets, only the face that it names is ever seen.
        faces = board.definitions
        lent = {pool[key].code: faces[key][faces.face_named(key)] for key in plan.insert.cards}
    manual = {
        c.code for c in cards if (lent[c.code].by_hand if c.code in lent else c.reading.manual)
    }
    names = [NUMBERED.format(code=each, name=mention(each)) for each in sorted(manual)]
    return NOT_AUTOMATED.format(cards=listed(names)) if names else None


def cards_to_keep(board: Board) -> set[str]:
    """Enough of the pool to deal this game again from any seed: sets are kept whole."""
    pool, code = board.pool, board.state.scenario
    cards = [pool[piece.code] for piece in board.pieces]
    cards += catalogue.cards_brought(pool, code) if code else []
    cards += [card for card in pool if "linked" in card.reading.tags.get("keyword", ())]
    groups = {code, *(card.stats.get("group", "") for card in cards)} - {""}
    return {card.code for card in cards}.union(
        card.code for group in groups for card in library(pool).group(group)
    )
