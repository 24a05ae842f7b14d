"""A state together with its cards' definitions: what every rule is written against."""

from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from typing import Any, TypeVar

import msgspec
from msgspec.structs import replace

from rules.core import chance
from rules.core.agenda import Task
from rules.core.cards import Pool
from rules.core.views import LogLine, Outcome
from rules.core.wording import Text, mention
from rules.marvel_champions.engine import handlers, zones
from rules.marvel_champions.engine.census import Census
from rules.marvel_champions.engine.decisions import NOTHING_ASKED
from rules.marvel_champions.engine.definitions import Definition, Definitions
from rules.marvel_champions.engine.memo import Memo
from rules.marvel_champions.engine.records import Lasting, Occurrence, Record, Use, kinds_among
from rules.marvel_champions.engine.state import NOBODY, Piece, State
from rules.marvel_champions.engine.topics import load_topics
from rules.marvel_champions.engine.zones import KEYS, KEYS_IN_PLAY
from rules.marvel_champions.library import library
from rules.marvel_champions.terms import ALTER_EGO, HERO, KINDS, MINION, VILLAIN
from rules.marvel_champions.tree.constants.changes import Blank
from rules.marvel_champions.tree.script import Script

AnyRecord = TypeVar("AnyRecord", bound=Record)
AnyOccurrence = TypeVar("AnyOccurrence", bound=Occurrence)

RUNAWAY = Text(
    "The cards set each other off without end, so the game stops here.",
    "卡牌效果无限循环，对局到此结束。",
)
MOST_TASKS = 20_000  # between two prompts; a whole round takes a few hundred

FACE_DOWN_CARD = Text("a face-down card", "一张背面朝上的牌")
FACE_DOWN_MINION = Text("a face-down minion", "一个背面朝上的从者")
TOLD_APART = Text("{name} ({how})", "{name}（{how}）")

_PACK = msgspec.msgpack.Encoder()
_UNPACK = msgspec.msgpack.Decoder(State)


class Proceed(Task, frozen=True):
    """Take an occurrence on through `playing.pipeline`."""

    occurrence: int

    def run(self, board: "Board") -> None:
        handlers.runs[Proceed](board, board.occurrences[self.occurrence])


class Board:
    def __init__(
        self, pool: Pool, state: State, log: list[LogLine] | None, census: Census | None = None
    ) -> None:
        load_topics()
        self.pool = pool
        self.definitions = pool.derived(Definitions)
        self.state = state
        self.pieces = state.pieces
        self.log = log
        self.heroes = sum(player.playing for player in state.players)
        self.agenda: list[Task] = []
        self.planned: list[Task] = []
        self.asked = NOTHING_ASKED
        self.uses: dict[int, Use] = {}
        self.occurrences: dict[int, Occurrence] = {}
        self.under_way: list[int] = []  # occurrences, the innermost last
        self.lasting: list[Lasting] = []
        self.being_asked: set[Any] = set()  # lets a question that leads back to itself stop
        self.census = census or self._counted()
        self.sides = self.census.cards[:]  # the faces of each piece, by its id
        self._seat_orders: dict[int, list[int]] = {}  # by where they start, until `put_out`
        # What is worked out from the cards in play and the lasting effects, until `changed`.
        self.recalled = Memo(self)
        # Kept by `constants.blanking`. None where it has yet to look.
        self.blanks: dict[int, Definition] | None = None if Blank in self.census.kinds else {}
        self._in_play: list[Piece] | None = None

    def copy(self) -> "Board":
        twin = Board(self.pool, _UNPACK.decode(_PACK.encode(self.state)), None, self.census)
        twin.agenda, twin.under_way = self.agenda[:], self.under_way[:]
        twin.uses = {number: copy(use) for number, use in self.uses.items()}
        twin.occurrences = {number: copy(each) for number, each in self.occurrences.items()}
        twin.lasting = [replace(each, use=copy(each.use)) for each in self.lasting]
        return twin

    def then(self, *tasks: Task) -> None:
        """Plan tasks. They run in the order planned, ahead of the rest of the agenda."""
        self.planned += tasks

    def numbered(self, record: AnyRecord) -> AnyRecord:
        record.id = self.state.serial = self.state.serial + 1
        return record

    def begin(self, use: Use) -> Use:
        self.uses[self.numbered(use).id] = use
        return use

    def cause(self, occurrence: AnyOccurrence) -> AnyOccurrence:
        """Plan an occurrence. What a card's text causes goes through `Scene.cause`."""
        number = self.numbered(occurrence).id
        self.occurrences[number] = occurrence
        self.planned.append(Proceed(number))
        return occurrence

    def innermost(self, kind: type[AnyOccurrence]) -> AnyOccurrence | None:
        """An occurrence is under way from its first window to the end of its last."""
        kinds = kinds_among(kind)
        for number in reversed(self.under_way):
            if type(each := self.occurrences[number]) in kinds:
                return each  # type: ignore[return-value]
        return None

    def since(self, period: str) -> list[Occurrence]:
        """What has happened in this "round", "phase" or "turn", of the kinds that text recalls."""
        first = self.state.began.get(period, 0)
        return [each for each in self.occurrences.values() if each.id > first and each.happened]

    def make_lasting(self, lasting: Lasting) -> None:
        self.lasting.append(self.numbered(lasting))
        self.changed()

    def end_lasting(self, is_over: Callable[[Lasting], bool]) -> None:
        self.lasting = [each for each in self.lasting if not is_over(each)]
        self.changed()

    def due_tasks(self) -> Iterator[Task]:
        agenda, planned, state = self.agenda, self.planned, self.state
        for _ in range(MOST_TASKS):
            while planned:
                agenda.append(planned.pop())
            if state.outcome is not None:
                return
            yield agenda.pop()
        self.end(RUNAWAY)

    def is_out(self, seat: int) -> bool:
        return seat != NOBODY and self.state.players[seat].eliminated

    def put_out(self, seat: int) -> None:
        """With no consequences. Rules use `harm.defeat`."""
        self.state.players[seat].eliminated = True
        self._seat_orders = {}

    def definition(self, piece: Piece) -> Definition:
        if piece.acts_as:
            return self.printed(piece).acting_as(piece.acts_as, piece.down)
        if self.blanks is None:
            self.blanks = {}
            handlers.runs[Definition](self)
        if self.blanks and piece.id in self.blanks:
            return self.blanks[piece.id]
        return self.sides[piece.id][piece.face]

    def printed(self, piece: Piece) -> Definition:
        return self.sides[piece.id][piece.face]

    def kind(self, piece: Piece) -> str:
        return piece.acts_as or self.sides[piece.id][piece.face].kind

    def of_kinds(self, pieces: list[Piece], kinds: Container[str]) -> list[Piece]:
        """Those whose `kind` is one of these."""
        sides = self.sides
        return [p for p in pieces if (p.acts_as or sides[p.id][p.face].kind) in kinds]

    def script(self, piece: Piece) -> Script:
        return self.definition(piece).script

    def shown_code(self, piece: Piece) -> str:
        return self.printed(piece).code if self.sides[piece.id][1:] else piece.code

    def pile(self, name: str, seat: int | None = None) -> list[int]:
        return self.state.zones.get(name if seat is None else KEYS[name][seat], [])

    def cards(self, name: str, seat: int | None = None) -> list[Piece]:
        pile = self.state.zones.get(name if seat is None else KEYS[name][seat])
        return self.pieces_at(pile) if pile else []

    def pieces_at(self, cards: Iterable[int]) -> list[Piece]:
        found, pieces = [], self.pieces
        for card in cards:  # for so few, a comprehension takes longer
            found.append(pieces[card])
        return found

    def pieces_with(self, kind: type) -> list[Piece]:
        """The cards that have such a node on any face, wherever they are."""
        if kind not in self.census.kinds:
            return []
        return self.pieces_at(self.census.cards_with(kind))

    def first_in(self, name: str) -> Piece | None:
        pile = self.pile(name)
        return self.pieces[pile[0]] if pile else None

    def active_among(self, villains: list[Piece]) -> list[Piece]:
        """The one with the active counter, or else the first, if there is any."""
        return [each for each in villains if each.id == self.state.active_villain] or villains[:1]

    def identity(self, seat: int) -> Piece:
        return self.pieces[self.state.zones[KEYS["identity"][seat]][0]]

    def is_hero(self, seat: int) -> bool:
        return self.kind(self.identity(seat)) == HERO

    def names_of(self, seat: int) -> set[str]:
        return {face.name for face in self.definitions[self.identity(seat).code]}

    def seats(self, start: int | None = None) -> list[int]:
        """The seats still in the game, in order from `start` or the first player."""
        if start is None:
            start = self.state.first
        if start not in self._seat_orders:
            self._seat_orders[start] = self._round_the_table(start)
        return self._seat_orders[start][:]

    def _round_the_table(self, start: int) -> list[int]:
        players = self.state.players
        order = ((start + step) % len(players) for step in range(len(players)))
        return [seat for seat in order if players[seat].playing and not players[seat].eliminated]

    def in_play(self) -> list[Piece]:
        """The cards in play, but for those that only lie face down there."""
        if self._in_play is None:
            self._in_play = found = []
            piles, pieces = self.state.zones, self.pieces
            for key in sorted(KEYS_IN_PLAY.intersection(piles)):
                for card in piles[key]:
                    if not (piece := pieces[card]).down or piece.acts_as:
                        found.append(piece)
        return self._in_play

    def is_in_play(self, piece: Piece) -> bool:
        return piece.zone in KEYS_IN_PLAY

    def on(self, host: Piece, zone: str = zones.ATTACHED) -> list[Piece]:
        found = []
        for card in self.state.zones.get(zone, ()):
            if (piece := self.pieces[card]).host == host.id:
                found.append(piece)
        return found

    def _counted(self, earlier: Census | None = None) -> Census:
        return Census([self.definitions[piece.code] for piece in self.pieces], earlier)

    def recount(self) -> None:
        """Call after a card has been added to the game, or has become another."""
        self.census = self._counted(self.census)
        self.sides = self.census.cards[:]
        self.changed()

    @contextmanager
    def trying(self, piece: Piece) -> Iterator[None]:
        """For asking about a card that is not part of the game. Its id is the next one."""
        self.pieces.append(piece)
        self.sides.append(self.definitions[piece.code])
        try:
            yield
        finally:
            del self.pieces[-1], self.sides[-1]

    def add(self, piece: Piece) -> None:
        """Its id is the next one. Call `recount` after the last."""
        self.pieces.append(piece)
        self.sides.append(self.definitions[piece.code])
        self.state.zones.setdefault(piece.zone, []).append(piece.id)

    def changed(self) -> None:
        """Call after a card has entered or left play or been turned over, or areas have formed."""
        self._in_play = None
        self.blanks = None if Blank in self.census.kinds else {}
        self.recalled.clear()

    def place(self, piece: Piece, zone: str, host: int = NOBODY) -> None:
        """Put a card on top of a zone, with no consequences. Rules use `piles.moving`."""
        piles, source = self.state.zones, piece.zone
        piles[source].remove(piece.id)
        piles.setdefault(zone, []).append(piece.id)
        piece.zone, piece.host = zone, host
        if (seat := zones.seat_of(zone)) is not None:
            piece.seat = seat
        if source in KEYS_IN_PLAY or zone in KEYS_IN_PLAY:
            self.changed()

    def shuffle(self, key: str) -> None:
        self.state.seed = chance.shuffle(self.state.seed, self.state.zones.get(key, []))
        self.state.nothing_revealed = False

    def at_random(self, pieces: Sequence[Piece]) -> Piece:
        index, self.state.seed = chance.roll(self.state.seed, len(pieces))
        self.state.nothing_revealed = False
        return pieces[index]

    def words(self, text: Text, **values: object) -> Text:
        """Fill a sentence, mentioning by name any value that is a card."""
        for key, value in values.items():
            if isinstance(value, Piece):
                values[key] = self._named(value)
        return text.format(**values)

    def wording(self, text: Text, **values: object) -> Callable[[], Text]:
        """As `words`, for a prompt that nobody may ever read."""
        return lambda: self.words(text, **values)

    def _named(self, piece: Piece) -> Text | str:
        """With its subtitle or its type, where another card in the game has the same name."""
        if piece.down:
            return FACE_DOWN_MINION if piece.acts_as == MINION else FACE_DOWN_CARD
        face, name = self.definition(piece), mention(self.shown_code(piece))
        if face.kind in (HERO, ALTER_EGO, VILLAIN) or face.name not in self.census.shared_names:
            return name
        kind = next(term.label for term in KINDS if term.key == face.kind)
        return TOLD_APART.format(name=name, how=face.subtitle if all(face.subtitle) else kind)

    def say(self, text: Text, seat: int = NOBODY, kind: Any = "effect", **values: object) -> None:
        if self.log is not None:
            by = None if seat == NOBODY else seat
            line = library(self.pool).looked_up(self.words(text, **values))
            self.log.append(LogLine(line, by, kind=kind))

    def whisper(self, text: Text, secret: Text, seat: int, **values: object) -> None:
        if self.log is not None:
            public, private = self.words(text, **values), self.words(secret, **values)
            self.log.append(LogLine(public, seat, private, "effect"))

    def end(self, reason: Text, won: bool = False) -> None:
        if not self.state.outcome:
            players = self.state.players
            winners = tuple(seat for seat, player in enumerate(players) if won and player.playing)
            self.state.outcome = Outcome(winners, reason)
            self.say(reason, kind="turn")


def faces_in_play(board: Board) -> list[tuple[Piece, Definition]]:
    """For `Board.recalled`."""
    found = []
    for piece in board.in_play():
        found.append((piece, board.definition(piece)))
    return found
