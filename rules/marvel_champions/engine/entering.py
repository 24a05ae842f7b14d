"""Cards entering play, and the limits on what may stay there."""

from typing import Literal

from msgspec.structs import replace

from rules.core.agenda import Task
from rules.core.views import zone_key
from rules.core.wording import Text
from rules.marvel_champions import terms
from rules.marvel_champions.engine import harm, piles, triggers, zones
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.decisions import Ask, Decision, on_card
from rules.marvel_champions.engine.frames import Frame
from rules.marvel_champions.engine.queries import (
    double_of,
    hit_points,
    is_permanent,
    printed,
    select,
    stat,
    threat_number,
)
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.engine.wording import DISCARD
from rules.marvel_champions.text import manual_parts

OWN_ZONES = {
    terms.ALLY: "allies",
    terms.MINION: "minions",
    terms.OBLIGATION: "play",
    terms.SUPPORT: "play",
    terms.UPGRADE: "play",
}
SHARED_ZONES = {
    terms.SIDE_SCHEME: "side_schemes",
    terms.PLAYER_SIDE_SCHEME: "side_schemes",
    terms.VILLAIN: "villain",
    terms.MAIN_SCHEME: "main_scheme",
}

ENTERS = Text("{card} enters play.", "{card}进场。")
ENGAGES = Text("is engaged by {card}.", "与{card}交战。")
ATTACHES = Text("{card} is attached to {host}.", "{card}附加于{host}。")
KEPT_OUT = Text("{card} is unique and cannot enter play.", "{card}是独有牌，不能进场。")
MIND = Text(
    "{card} has text that is left to you: {parts}.", "{card}有需要你手动执行的文字：{parts}。"
)
WHICH_HOST = Text("Attach {card} to which card?", "将{card}附加于哪张牌？")
WHOSE = Text("Who is to control {card}?", "由谁控制{card}？")
HERE = Text("Choose", "选择")
TOO_MANY = {
    "allies": Text("You may keep {n} allies. Discard one.", "你最多保留{n}名盟友，请弃置一名。"),
    "restricted": Text(
        "You may keep {n} Restricted cards. Discard one.", "你最多保留{n}张受限牌，请弃置一张。"
    ),
    "schemes": Text(
        "Only {n} player side schemes may be in play. Discard one.",
        "场上最多有{n}个玩家支线密谋，请弃置一个。",
    ),
}


def _copies(board: Board, piece: Piece, among: list[Piece]) -> int:
    name = board.definition(piece).name
    return sum(other is not piece and board.definition(other).name == name for other in among)


def recipients(board: Board, piece: Piece, seat: int) -> list[int]:
    """The players under whose control a card may be played."""
    seats = board.seats(seat) if printed(board, piece, "any_player") else [seat]
    if most := printed(board, piece, "max_per_player"):
        held = {s: [other for other in board.in_play() if other.seat == s] for s in seats}
        return [s for s in seats if _copies(board, piece, held[s]) < most]
    return seats


def hosts_for(board: Board, piece: Piece, seat: int) -> list[Piece]:
    most = printed(board, piece, "max_per_host")
    for pick in board.script(piece).hosts:
        hosts = [
            host
            for host in select(board, pick, Frame(seat, piece.id))
            if host is not piece and (not most or _copies(board, piece, board.on(host)) < most)
        ]
        if hosts and printed(board, piece, "sturdiest_host"):
            best = max(hit_points(board, host) for host in hosts)
            return [host for host in hosts if hit_points(board, host) == best]
        if hosts:
            return hosts
    return []


class Enter(Decision, frozen=True):
    """Put a card into play for `seat`."""

    card: int
    how: Literal["put", "played", "attached"] = "put"
    place: int = NOBODY  # once chosen: its host, or its player's identity

    def ask(self, board: Board) -> Ask | None:
        piece, seat = board.pieces[self.card], self.seat
        definition = board.definition(piece)
        if definition.kind != terms.VILLAIN and double_of(board, piece):
            board.say(KEPT_OUT, card=piece)
            return None
        is_played = self.how == "played"
        attaches = bool(definition.script.hosts) or self.how == "attached"
        if self.place == NOBODY and (attaches or is_played):
            players = [board.identity(s) for s in recipients(board, piece, seat)]
            places = hosts_for(board, piece, seat) if attaches else players
            if not places and printed(board, piece, "surge_unattached"):
                piles.surge(board, seat)
                return None
            options = [
                on_card("choose", place.id, HERE, replace(self, place=place.id)) for place in places
            ]
            text = board.words(WHICH_HOST if attaches else WHOSE, card=piece)
            return Ask(text, options, piece.id, cancellable=True)
        arrives = not board.is_in_play(piece)
        if attaches:
            attach(board, piece, board.pieces[self.place], seat)
        else:
            controller = seat if self.place == NOBODY else board.pieces[self.place].seat
            _place(board, piece, controller, is_played)
        if arrives:
            arrive(board, piece)
            events = ("entered", "played") if is_played else ("entered",)
            triggers.fire(board, events, piece, seat)
        board.then(CheckLimits())
        return None


def attach(board: Board, piece: Piece, host: Piece, seat: int) -> None:
    if host is piece or host.host == piece.id or not board.is_in_play(host):
        return
    piles.move(board, piece, zones.ATTACHED, host.id)
    piece.seat = host.seat if host.owner != NOBODY or piece.owner == NOBODY else seat
    board.say(ATTACHES, card=piece, host=host)


def _place(board: Board, piece: Piece, seat: int, is_played: bool) -> None:
    definition = board.definition(piece)
    if definition.kind in OWN_ZONES:
        zone = zone_key(seat, OWN_ZONES[definition.kind])
    else:
        zone, piece.seat = SHARED_ZONES.get(definition.kind, "environments"), piece.owner
    if piece.zone != zone:
        piles.move(board, piece, zone)
        if definition.kind == terms.MINION:
            board.say(ENGAGES, seat, card=piece)
        elif not is_played:
            board.say(ENTERS, card=piece)


def arrive(board: Board, piece: Piece) -> None:
    """Give a card all that it enters play with."""
    definition = board.definition(piece)
    piece.threat += threat_number(board, piece, "base_threat") + printed(board, piece, "hinder")
    for word in ("uses", "counters"):
        for name in definition.script.details.get(word, ()):
            piece.counters[name] = printed(board, piece, word)
    if printed(board, piece, "toughness"):
        harm.give_status(board, piece, "tough")
    if definition.kind == terms.ATTACHMENT and definition.code not in board.state.entered:
        board.state.entered.append(definition.code)
    if definition.by_hand:
        board.say(MIND, kind="manual", card=piece, parts=manual_parts(definition.script))


class CheckLimits(Decision, frozen=True):
    """What must go after the cards in play have changed."""

    seat: int = NOBODY  # whoever must choose, once that is known

    def ask(self, board: Board) -> Ask | None:
        for piece in board.in_play():
            fixed = piece.zone == "villain" or is_permanent(board, piece) if piece.damage else True
            if not fixed and harm.is_beaten(board, piece):
                harm.defeat(board, piece)
                return None
        for seat, rule, pieces, most in _limits(board):
            if len(pieces) <= most:
                continue
            if seat != self.seat:
                board.then(replace(self, seat=seat))
                return None
            options = [
                on_card("discard", piece.id, DISCARD, Discard(piece.id))
                for piece in pieces
                if not is_permanent(board, piece)
            ]
            return Ask(TOO_MANY[rule].format(n=most), options)
        return None


def _limits(board: Board) -> list[tuple[int, str, list[Piece], int]]:
    schemes = [piece for piece in board.cards("side_schemes") if piece.owner != NOBODY]
    limits = [(board.state.first, "schemes", schemes, 1 if board.heroes <= 2 else 2)]
    restricted = [piece for piece in board.in_play() if printed(board, piece, "restricted")]
    for seat in board.seats():
        identity, own = board.identity(seat), [p for p in restricted if p.seat == seat]
        limits.append(
            (seat, "allies", board.cards("allies", seat), stat(board, identity, "ally_limit"))
        )
        limits.append((seat, "restricted", own, stat(board, identity, "restricted_limit")))
    return limits


class Discard(Task, frozen=True):
    card: int

    def run(self, board: Board) -> None:
        piles.discard(board, board.pieces[self.card])
