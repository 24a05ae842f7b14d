"""A match as a scenario file describes it, and back."""

from typing import Any

from rules.core.cards import Pool
from rules.core.positions import Placed, Position, check_cards, number, require
from rules.core.wording import Refusal, Text
from rules.marvel_champions import terms
from rules.marvel_champions.engine import zones
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.definitions import Definitions
from rules.marvel_champions.engine.enemies.villain_phase import VillainPhase
from rules.marvel_champions.engine.playing import player_phase
from rules.marvel_champions.engine.scenarios import leading
from rules.marvel_champions.engine.scenarios.extra_decks import restore_piles
from rules.marvel_champions.engine.scenarios.setup import home_of, side_cards
from rules.marvel_champions.engine.state import NOBODY, Piece, Player, State
from rules.marvel_champions.engine.views import PHASES
from rules.marvel_champions.engine.wording import STATUS_NAMES
from rules.marvel_champions.library import library

NO_IDENTITY = Text("Seat {n} needs exactly one identity card.", "座位{n}需要恰好一张身份牌。")
GOLDFISH_ROUNDS = 10


def position_of(board: Board) -> Position:
    def placed(piece: Piece) -> Placed:
        state: dict[str, Any] = {
            "face_down": piece.down,
            "exhausted": piece.exhausted,
            "tucked": piece.zone == zones.TUCKED,
            "damage": piece.damage,
            "threat": piece.threat,
            **piece.statuses,
            **piece.counters,
        }
        held = board.on(piece) + board.on(piece, zones.TUCKED)
        code = board.printed(piece).code if piece.face else piece.code
        return Placed(
            piece.id, code, {k: v for k, v in state.items() if v}, list(map(placed, held))
        )

    state = board.state
    return Position(
        zones={
            key: [placed(board.pieces[card]) for card in zones.listed(key, pile)]
            for key, pile in state.zones.items()
            if pile and key not in (zones.ATTACHED, zones.TUCKED)
        },
        turn=state.turn,
        active=state.active,
        phase=state.phase,
        counters={"round": state.round, "acceleration": state.acceleration},
        settings={"expert": True} if state.expert else {},
        seed=state.seed,
    )


def arrange(pool: Pool, position: Position) -> Board:
    """The position at `active`'s turn or, in the villain phase, at that phase's start."""
    for key in position.zones:
        require(key, zones.keys(list(zones.SEATS)))
    for key, value in position.counters.items():
        require(key, ("round", "acceleration"))
        number(key, value)
    require(position.phase or "player", PHASES)
    require(position.active, zones.SEATS)
    check_cards(position, pool)
    used = [zones.seat_of(key) or 0 for key, cards in position.zones.items() if cards]
    state = State(
        seed=position.seed,
        scenario="arranged" if position.zones.get("villain") else "",
        players=[Player() for _ in range(max([*used, position.active]) + 1)],
        phase="player",
        turn=position.turn or 1,
        round=position.counters.get("round", 1),
        acceleration=position.counters.get("acceleration", 0),
        active=position.active,
        expert=bool(position.settings.get("expert")),
    )
    state.last_round = 0 if state.scenario else state.round + GOLDFISH_ROUNDS
    for key, cards in position.zones.items():
        for card in zones.listed(key, cards):
            _put(pool, state, card, key, zones.seat_of(key))
    state.pieces.sort(key=lambda piece: piece.id)
    board = Board(pool, state, [])
    for seat in board.seats():
        kinds = [board.kind(piece) for piece in board.cards("identity", seat)]
        if kinds not in ([terms.HERO], [terms.ALTER_EGO]):
            raise Refusal(NO_IDENTITY.format(n=seat + 1))
        _claim_side_decks(board, seat)
    restore_piles(board)
    leading.settle(board)
    if position.phase == "villain":
        board.then(VillainPhase(), player_phase.EndRound())
        return board
    if position.phase != "refresh":
        later = [player_phase.BeginTurn(seat) for seat in board.seats() if seat > state.active]
        board.then(player_phase.Turn(state.active), *later)
    board.then(player_phase.EndPlayerPhase())
    return board


def _claim_side_decks(board: Board, seat: int) -> None:
    """Their cards are the hero's and go back there, wherever the position has them."""
    kit = library(board.pool).kit(board.identity(seat).code)
    decks = {each.code: each.zone for each in (side_cards(kit, seat) if kit else ())}
    for piece in board.pieces:
        if (deck := decks.get(piece.code, "")) in zones.SIDE_DECKS:
            piece.owner, piece.home = seat, home_of(deck, seat, board.kind(piece))
            piece.seat = seat if piece.seat == NOBODY else piece.seat


def _put(
    pool: Pool, state: State, card: Placed, key: str, seat: int | None, host: int = NOBODY
) -> None:
    definitions = pool.derived(Definitions)
    face = definitions.face_named(card.code)
    definition = definitions[card.code][face]
    in_deck = zones.name_of(key) in ("deck", "hand", "discard")
    is_players = in_deck or definition.kind in (*terms.DECK_KINDS, terms.HERO, terms.ALTER_EGO)
    is_players &= seat is not None or definition.faction != terms.ENCOUNTER
    is_players &= key != "aside"  # what the scenario sets aside is nobody's until it is taken
    owner = (seat or 0) if is_players else NOBODY
    code = pool[card.code].code if face else card.code
    held_by = owner if seat is None else seat
    piece = Piece(
        card.id, code, key, home_of(key, owner, definition.kind), owner, held_by, face, host
    )
    for name, given in card.state.items():
        value = number(name, given)
        if name in ("face_down", "exhausted"):
            setattr(piece, "down" if name == "face_down" else name, bool(value))
        elif name in ("damage", "threat"):
            setattr(piece, name, value)
        elif value and name != "tucked":
            (piece.statuses if name in STATUS_NAMES else piece.counters)[name] = value
    state.pieces.append(piece)
    state.zones.setdefault(key, []).append(piece.id)
    for held in card.attached:
        zone = zones.TUCKED if held.state.get("tucked") else zones.ATTACHED
        _put(pool, state, held, zone, seat, piece.id)
