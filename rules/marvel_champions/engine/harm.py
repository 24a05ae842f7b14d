"""Damage, threat, statuses and counters, and the defeats that they lead to."""

from collections.abc import Collection
from typing import NamedTuple

from rules.core.agenda import Task
from rules.core.views import zone_key
from rules.core.wording import Text
from rules.marvel_champions.engine import piles, script_runner, stages, triggers
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.counter_names import counter_name
from rules.marvel_champions.engine.queries import (
    bonus,
    has_status,
    hit_points,
    is_permanent,
    keyword,
    printed,
    stat,
    status_limit,
    threat_number,
)
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.engine.wording import STATUS_NAMES
from rules.marvel_champions.terms import ALLY, ALTER_EGO, EVENT, HERO, MINION, UPGRADE
from rules.marvel_champions.text.script import BY_HAND

ATTACK_KEYWORDS = ("overkill", "piercing", "ranged")
IDENTITY_OR_EXTENSION = (HERO, ALTER_EGO, EVENT, UPGRADE)

TAKES = Text("{card} takes {n} damage.", "{card}受到{n}点伤害。")
UNHARMED = Text("{card} cannot take damage.", "{card}不会受到伤害。")
SHRUGS_OFF = Text("{card} loses its tough status instead.", "{card}改为失去坚韧状态。")
PIERCED = Text("Piercing strips {card}'s tough status.", "穿透移除了{card}的坚韧状态。")
RETALIATES = Text("{card} retaliates.", "{card}进行反击。")
HEALS = Text("{card} heals {n} damage.", "{card}治疗{n}点伤害。")
THREAT_ADDED = Text("{n} threat is placed on {card}.", "在{card}上放置{n}点威胁。")
THREAT_REMOVED = Text("{n} threat is removed from {card}.", "从{card}上移除{n}点威胁。")
GAINS_STATUS = Text("{card} gains a status: {status}.", "{card}获得状态：{status}。")
SPENDS_STATUS = Text("{card} only loses a status: {status}.", "{card}仅移除状态：{status}。")
COUNTERS = Text("{card}'s {name} counters: {n}.", "{card}上的{name}指示物：{n}个。")
DEFEATED = Text("{card} is defeated.", "{card}被击败。")
ALL_DEFEATED = Text("Every hero is defeated: the heroes lose.", "所有英雄均被击败：英雄落败。")


class Cause(NamedTuple):
    """Who did the harm. "After you defeat" does not count what an ally or a support did."""

    seat: int = NOBODY
    in_person: bool = False


NO_ONE = Cause()


def cause(board: Board, source: Piece, seat: int) -> Cause:
    return Cause(seat, source.owner != NOBODY and board.kind(source) in IDENTITY_OR_EXTENSION)


def damage(board: Board, piece: Piece, n: int, by: Cause = NO_ONE) -> int:
    """Deal damage, and return how much the character took."""
    if n <= 0 or not board.is_in_play(piece):
        return 0
    if bonus(board, piece, "invulnerable"):
        board.say(UNHARMED, card=piece)
        return 0
    if piece.statuses.pop("tough", 0):
        board.say(SHRUGS_OFF, card=piece)
        return 0
    armor = next((item for item in board.on(piece) if bonus(board, item, "absorbs")), None)
    (armor or piece).damage += n
    board.say(TAKES, card=armor or piece, n=n)
    if armor:
        if armor.damage >= bonus(board, armor, "absorbs"):
            piles.discard(board, armor)
        return 0
    if is_beaten(board, piece):
        defeat(board, piece, by)
    else:
        triggers.fire(board, ("damaged",), piece, by.seat)
    return n


def is_beaten(board: Board, piece: Piece) -> bool:
    """A character whose hit points only its text defines is defeated by hand."""
    return piece.damage > 0 and 0 < stat(board, piece, "health") <= piece.damage


def strike(
    board: Board, attacker: Piece, target: Piece, n: int, keywords: Collection[str], seat: int
) -> int:
    """The damage of an attack, with Piercing, Overkill, Retaliate and Ranged."""
    if n > 0 and "piercing" in keywords and target.statuses.pop("tough", 0):
        board.say(PIERCED, card=target)
    excess, kind, controller = (n - hit_points(board, target), board.kind(target), target.seat)
    by = cause(board, attacker, seat)
    taken = damage(board, target, n, by)
    if taken and excess > 0 and "overkill" in keywords:
        if kind == ALLY:
            damage(board, board.identity(controller), excess, by)
        elif kind == MINION and (villain := board.first_in("villain")):
            damage(board, villain, excess, by)
    if "ranged" not in keywords:
        board.then(Retaliate(target.id, attacker.id))
    return taken


def attack_keywords(board: Board, attacker: Piece, through: frozenset[str]) -> set[str]:
    return {
        word
        for word in ATTACK_KEYWORDS
        if printed(board, attacker, word) or bonus(board, attacker, word, through)
    }


class Retaliate(Task, frozen=True):
    card: int
    attacker: int

    def run(self, board: Board) -> None:
        piece, attacker = board.pieces[self.card], board.pieces[self.attacker]
        n = keyword(board, piece, "retaliate")
        if n and board.is_in_play(piece) and board.is_in_play(attacker):
            board.say(RETALIATES, card=piece)
            damage(board, attacker, n, cause(board, piece, piece.seat))


def heal(board: Board, piece: Piece, n: int) -> bool:
    if n := min(n, piece.damage):
        piece.damage -= n
        board.say(HEALS, card=piece, n=n)
    return n > 0


def add_threat(board: Board, scheme: Piece | None, n: int) -> bool:
    if not scheme or n <= 0 or not board.is_in_play(scheme):
        return False
    scheme.threat += n
    board.say(THREAT_ADDED, card=scheme, n=n)
    if scheme.zone == "main_scheme" and 0 < threat_number(board, scheme, "threat") <= scheme.threat:
        board.then(stages.CompleteScheme(scheme.id))
    return True


def remove_threat(board: Board, scheme: Piece, n: int, by: Cause) -> bool:
    if n := 0 if bonus(board, scheme, "keeps_threat") else min(n, scheme.threat):
        scheme.threat -= n
        board.say(THREAT_REMOVED, card=scheme, n=n)
        if scheme.zone == "side_schemes" and not scheme.threat:
            defeat(board, scheme, by)
    return n > 0


def give_status(board: Board, piece: Piece, status: str) -> bool:
    hinders, held = status != "tough", piece.statuses.get(status, 0)
    if not board.is_in_play(piece) or held >= status_limit(board, piece, status):
        return False
    if hinders and keyword(board, piece, "stalwart"):
        return False
    piece.statuses[status] = held + 1
    board.say(GAINS_STATUS, card=piece, status=STATUS_NAMES[status])
    if hinders and has_status(board, piece, status) and keyword(board, piece, "vulnerable"):
        piles.discard(board, piece)
    return True


def is_stopped(board: Board, piece: Piece, action: str) -> bool:
    """Whether a status replaces this attack, thwart or scheme. If so, it is used up."""
    status = "stunned" if action == "attack" else "confused"
    if stopped := has_status(board, piece, status):
        del piece.statuses[status]
        board.say(SPENDS_STATUS, card=piece, status=STATUS_NAMES[status])
    return stopped


def add_counters(board: Board, piece: Piece, name: str, n: int) -> None:
    """`n` may be negative. A card with Uses goes when the last of them does."""
    left = piece.counters[name] = max(0, piece.counters.get(name, 0) + n)
    board.say(COUNTERS, card=piece, n=left, name=counter_name(name))
    if not left:
        del piece.counters[name]
        if name in board.script(piece).details.get("uses", ()):
            piles.discard(board, piece)


def defeat(board: Board, piece: Piece, by: Cause = NO_ONE) -> None:
    if is_permanent(board, piece):
        return
    board.say(DEFEATED, card=piece)
    seat = board.state.first if by.seat == NOBODY else by.seat
    if piece.zone.endswith(".identity"):
        eliminate(board, piece.seat)
        return
    # A minion's own text speaks to the player whom it was engaged with.
    is_shared = piece.seat == NOBODY or piece.zone == "side_schemes"
    triggers.resolve(board, piece, "defeated", seat if is_shared else piece.seat)
    events = ("defeated", "defeated_by_identity") if by.in_person else ("defeated",)
    triggers.fire(board, events, piece, seat)
    if piece.zone == "villain":
        piece.damage = max(1, piece.damage, stat(board, piece, "health"))
        if board.definition(piece).needs_watching:  # its text may save it, by a flip or by healing
            board.then(script_runner.Run(seat, piece.id, steps=(BY_HAND,)))
        board.then(stages.NextVillain(piece.id))
    else:
        piles.move(board, piece, "resolving")
        board.then(ClearAway(piece.id, defeated=True))


class ClearAway(Task, frozen=True):
    """Discard a card that has finished resolving, unless its text took it elsewhere."""

    card: int
    defeated: bool = False

    def run(self, board: Board) -> None:
        piece = board.pieces[self.card]
        if piece.zone != "resolving":
            return
        if self.defeated and "victory" in board.script(piece).keywords:
            piles.move(board, piece, "victory")
        else:
            piles.discard(board, piece, quietly=True)


def eliminate(board: Board, seat: int) -> None:
    board.state.players[seat].eliminated = True
    if not (others := board.seats(seat)):
        board.end(ALL_DEFEATED)
        return
    board.state.first = board.seats()[0]
    for minion in board.cards("minions", seat):
        board.place(minion, zone_key(others[0], "minions"))
    left = [piece for name in ("allies", "play", "dealt") for piece in board.cards(name, seat)]
    for piece in left + board.on(board.identity(seat)):
        piles.discard(board, piece, quietly=True)
    board.identity(seat).down = True
    board.changed()
