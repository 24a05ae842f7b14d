"""What a finished match tells a campaign log."""

from msgspec import Struct

from rules.core.match import Match
from rules.marvel_champions.engine import zones
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.queries import hit_points
from rules.marvel_champions.engine.match import ChampionsMatch
from rules.marvel_champions.engine.state import NOBODY


class SeatResult(Struct, frozen=True):
    hero: str
    hit_points: int
    eliminated: bool = False
    hero_form: bool = False
    engaged: bool = False
    rescued: tuple[str, ...] = ()
    struck: tuple[str, ...] = ()  # cards used up for the rest of the campaign


class Result(Struct, frozen=True):
    won: bool
    scenario: str
    entered: tuple[str, ...]  # encounter attachments that were in play at any time
    counters: dict[str, int]  # on the main scheme
    side_schemes: tuple[str, ...]
    imprisoned: tuple[str, ...]  # players' cards that lie face down under a side scheme
    seats: tuple[SeatResult, ...]


def result_of(match: Match) -> Result | None:
    """None while the match runs."""
    if not isinstance(match, ChampionsMatch) or not match.outcome:
        return None
    board, state = match.board, match.board.state
    scheme = board.first_in("main_scheme")
    schemes = board.cards("side_schemes")
    held = [piece for prison in schemes for piece in board.on(prison, zones.TUCKED)]
    return Result(
        won=bool(match.outcome.winners),
        scenario=state.scenario,
        entered=tuple(state.entered),
        counters=dict(scheme.counters) if scheme else {},
        side_schemes=tuple(board.definition(piece).code for piece in schemes),
        imprisoned=tuple(board.definition(p).code for p in held if p.owner != NOBODY and p.down),
        seats=tuple(_seat(board, n) for n, player in enumerate(state.players) if player.playing),
    )


def _seat(board: Board, seat: int) -> SeatResult:
    identity, player = board.identity(seat), board.state.players[seat]
    return SeatResult(
        hero=board.definitions[identity.code][0].code,
        hit_points=0 if player.eliminated else hit_points(board, identity),
        eliminated=player.eliminated,
        hero_form=board.is_hero(seat),
        engaged=bool(board.pile("minions", seat)),
        rescued=tuple(player.rescued),
        struck=tuple(player.struck),
    )
