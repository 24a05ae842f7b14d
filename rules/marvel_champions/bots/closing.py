"""How well a turn has ended, in log-odds of winning, give or take a constant.

The network knows each scenario better, but a planner seeks out its mistakes. This sum is smooth,
and makes other ones. Its prices come from a logistic regression on the bot's own games, with
threat and enemies priced higher where that won more games.
"""

from typing import Final

from rules.marvel_champions.bots.outlook import GAME_ITSELF, Outlook, risk
from rules.marvel_champions.engine.constants.queries import hit_points, icons, keyword, stat
from rules.marvel_champions.engine.state import NOBODY, Piece

DAMAGE: Final = 0.125
ENCOUNTER: Final = 0.36  # one more card to face
ICONS: Final = {"hazard": 0.7, "acceleration": 0.22, "amplify": 0.2, "crisis": 0.1}
OUR_STATUSES: Final = {"stunned": -0.3, "confused": -0.2, "tough": 0.25}
THEIR_STATUSES: Final = {"stunned": 0.17, "confused": 0.18, "tough": -0.26}


def worth(outlook: Outlook) -> float:
    board = outlook.board
    lasting = sum([price * icons(board, icon) for icon, price in ICONS.items()])
    lasting += 0.18 * board.state.acceleration
    in_play = sum([_card(outlook, piece) for piece in board.in_play()])
    return _coming_phase(outlook) + in_play - lasting - DAMAGE * outlook.villain_life / board.heroes


def _coming_phase(outlook: Outlook) -> float:
    """The life and the room that it should leave, the risk of not outlasting it, and the hand."""
    board, seat, it = outlook.board, outlook.seat, outlook.forecast
    is_hero, dealt = board.is_hero(seat), len(board.pile("dealt", seat))
    further = it.encounters - 1 + dealt
    hand_size = stat(board, outlook.identity, "hand_size")
    runs_out = len(board.pile("deck", seat)) <= hand_size - len(board.pile("hand", seat))
    found = 0.17 * hand_size - ENCOUNTER * (dealt + runs_out)
    life, room = it.left(is_hero)
    if is_hero:
        margin = life + it.defense - 2 + 3 * (it.shields > len(it.blows)) - further
        found -= 0.4 * _loss(risk(margin, 3.6)) + 0.2 * min(it.shields, len(it.blows))
    else:
        found += 0.035 * it.recovery - 0.28
    found += 0.025 * life + 0.06 * min(life, 10) + 0.09 * min(life, 4)
    margin = room + (1.2 if is_hero else 0.5) - 1.2 * further
    overflow = _loss(risk(margin, 3) if it.room > 0 else 1)
    if it.completion >= GAME_ITSELF:
        return found + 0.1 * room - 2.0 * overflow
    return found + 0.02 * room + 0.08 * min(room, 4) - 0.15 * overflow


def _loss(chance: float) -> float:
    """About -log(1 - chance), but finite, and rounded alike by every machine."""
    return chance / (1 - 0.6 * chance)


def _card(outlook: Outlook, piece: Piece) -> float:
    board, face = outlook.board, outlook.board.definition(piece)
    if piece.zone.endswith("identity"):
        return _statuses(piece, OUR_STATUSES) + 0.05 * min(sum(piece.counters.values()), 6)
    if piece.zone == "villain":
        return _statuses(piece, THEIR_STATUSES)
    if piece.zone.endswith("allies"):
        power = max(stat(board, piece, "attack"), stat(board, piece, "thwart"))
        body = 0.05 + 0.045 * (hit_points(board, piece) + power) + 0.02 * outlook.standing(piece)
        return body + _statuses(piece, OUR_STATUSES) / 2
    if piece.zone.endswith("minions"):
        body = 0.15 + 0.15 * hit_points(board, piece) + 0.4 * keyword(board, piece, "guard")
        return _statuses(piece, THEIR_STATUSES) / 2 - body
    if piece.zone == "side_schemes":
        return -0.085 * piece.threat - 0.33 * (piece.owner == NOBODY)
    if piece.owner != NOBODY:  # its cost tells more of its worth than its tree does
        rounds = min(outlook.villain_life / board.heroes, 36) / 24
        return rounds * (0.075 * face.number("cost") + 0.1 * (face.faction == "hero"))
    return 0 if piece.zone == "main_scheme" else 0.09 * outlook.standing(piece)


def _statuses(piece: Piece, prices: dict[str, float]) -> float:
    return sum([prices[status] for status in piece.statuses])
