"""What the learned bots are told of Marvel Champions."""

from collections import Counter
from collections.abc import Iterable, Iterator
from random import Random
from typing import Any, Final

from rules.core.cards import Pool
from rules.core.learning import words
from rules.core.learning.features import Candidate, Encoder, Features, at_least, one_of, rating
from rules.core.wording import Text
from rules.marvel_champions.bots import nominal
from rules.marvel_champions.bots.coach import ChampionsCoach
from rules.marvel_champions.bots.outlook import Outlook
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.queries import hit_points, icons, stat
from rules.marvel_champions.engine.definitions import Definitions
from rules.marvel_champions.engine.match import ChampionsMatch
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.table import TABLE
from rules.marvel_champions.tree.script import Ability

UNIT: Final = 2.5  # of the coach's worth
QUESTIONS: Final = one_of(
    ("Turn", "Pay", "Defend", "RenewHand", "OfferAbilities", "BasicPower", "PickCards", "AskWhich")
)
VERBS: Final = one_of(
    (
        "play",
        "use",
        "attack",
        "thwart",
        "recover",
        "flip",
        "end",
        "pass",
        "done",
        "defend",
        "discard",
    )
)
STATS: Final = ("cost", "attack", "thwart", "defense", "recover", "scheme", "health", "hand_size")
ICONS: Final = ("crisis", "hazard", "acceleration", "amplify")

WEAKER_VILLAIN = Text("the villain fewer hit points", "让反派的生命值更少")
LESS_THREAT = Text("less threat on the main scheme", "让主线密谋上的威胁更少")
MORE_LIFE = Text("you more hit points", "让你保有更多生命值")
MORE_HELP = Text("you more help in play", "让你场上的助力更多")
FEWER_TROUBLES = Text("fewer minions and side schemes", "让从者与支线密谋更少")


class ChampionsEncoder(Encoder[ChampionsMatch]):
    def __init__(self, coach: ChampionsCoach) -> None:
        self.coach = coach

    def pool(self, match: ChampionsMatch) -> Pool:
        return match.board.pool

    def keys(self, pool: Pool) -> Iterator[str]:
        return (side.code for card in pool for side in card.sides)

    def settings(self, pool: Pool, rng: Random) -> dict[str, Any]:
        whole = [code for code, is_whole in TABLE.whole_scenarios(pool).items() if is_whole]
        return {"scenario": rng.choice(whole)}

    def words(self, pool: Pool, key: str) -> dict[str, float]:
        """Only the kinds of node: with every fact of every tree, the words would be too many."""
        definitions = pool.derived(Definitions)
        face = definitions[key][definitions.face_named(key)]
        once, each = nominal.yields(face)
        found = words.of_stats(
            **{name: face.number(name) / 4 for name in STATS},
            **{icon: face.number(f"scheme_{icon}") for icon in ICONS},
            **{
                face.kind: 1,
                "resources": len(face.resources) / 2,
                "once": once / 4,
                "each": each / 2,
            },
        )
        for node in face.script.walk():
            found[node.timing if isinstance(node, Ability) else type(node).__name__] = 1
        return found

    def position(self, match: ChampionsMatch, seat: int) -> Features:
        board = match.board
        outlook, state = Outlook(board, seat), board.state
        identity, hand = outlook.identity, board.cards("hand", seat)
        minions, allies = board.cards("minions", seat), board.cards("allies", seat)
        schemes, own = board.cards("side_schemes"), board.cards("play", seat)
        statuses = Counter(status for villain in outlook.villains for status in villain.statuses)
        numbers = (
            *(
                board.is_hero(seat),
                identity.exhausted,
                state.players[seat].flipped,
                board.is_out(seat),
            ),
            *(state.phase == "player", state.phase == "villain", state.round / 6, board.heroes - 1),
            *(outlook.life / 8, identity.damage / 8, *at_least(outlook.life, 2, 4, 6, 9)),
            *(outlook.villain_life / 20 / board.heroes, *at_least(outlook.villain_life, 5, 9, 14)),
            *(min(outlook.room, 16) / 6, *at_least(int(outlook.room), 1, 3, 5, 8)),
            *(len(board.pile("scheme_stages")), outlook.threat_cost(3) / 8),
            *(sum(outlook.activations(power)) / 5 for power in ("attack", "scheme")),
            *(
                each.get(status, 0)
                for each in (identity.statuses, statuses)
                for status in ("stunned", "confused", "tough")
            ),
            *(icons(board, icon) for icon in ICONS),
            *(len(cards) / 3 for cards in (hand, minions, allies, schemes, own)),
            *(sum(hit_points(board, piece) for piece in cards) / 6 for cards in (minions, allies)),
            *(sum(map(outlook.standing, cards)) / 12 for cards in (minions, allies, schemes, own)),
            sum(scheme.threat for scheme in schemes) / 6,
            sum(len(board.printed(piece).resources) for piece in hand) / 5,
            *(len(board.pile("deck", seat)) / 25, len(board.pile("dealt", seat))),
        )
        theirs = [*minions, *schemes, *board.cards("environments")]
        theirs += [piece for piece in board.cards("attached") if piece.owner == NOBODY]
        piles = (
            [identity],
            hand,
            allies + own,
            outlook.villains + board.cards("main_scheme"),
            theirs,
        )
        return Features(numbers, [_keys(board, pile) for pile in piles])

    def candidates(self, match: ChampionsMatch) -> list[Candidate]:
        board, moves = match.board, match.legal_moves()
        if len(moves) == 1:
            return [Candidate(moves[0], Features((), ()))]
        options = self.coach.options(match)
        best, source = max(option[0] for option in options), board.asked.source
        question = QUESTIONS.get(type(board.agenda[-1]).__name__, QUESTIONS[""])
        sources = _keys(board, [] if source == NOBODY else [board.pieces[source]])
        found: dict[Any, Candidate] = {}
        for worth, move, _ in options:
            named = [board.pieces[part] for part in move if isinstance(part, int)]
            cards, state = _keys(board, named), _state_of(board, named[0]) if named else (0,) * 5
            numbers = (
                *rating(worth, best, UNIT),
                *question,
                *VERBS.get(str(move[0]), VERBS[""]),
                *state,
            )
            candidate = Candidate(move, Features(numbers, (cards, sources)))
            found.setdefault((numbers, *cards, *move[2:]) if cards else move, candidate)
        return list(found.values())

    def assets(self, match: ChampionsMatch, seat: int) -> dict[Text, float]:
        board = match.board
        outlook = Outlook(board, seat)
        ours = board.cards("allies", seat) + board.cards("play", seat)
        theirs = board.cards("minions", seat) + board.cards("side_schemes")
        return {
            WEAKER_VILLAIN: -outlook.villain_life / 3,
            LESS_THREAT: outlook.room / 3,
            MORE_LIFE: outlook.life / 3,
            MORE_HELP: sum(map(outlook.standing, ours)) / 4,
            FEWER_TROUBLES: sum(map(outlook.standing, theirs)) / 4,
        }


def _keys(board: Board, pieces: Iterable[Piece]) -> list[str]:
    return [board.printed(piece).code for piece in pieces if not piece.down]


def _state_of(board: Board, piece: Piece) -> tuple[float, ...]:
    if not board.is_in_play(piece):
        return (0,) * 5
    powers = (stat(board, piece, key) / 3 for key in ("attack", "thwart"))
    return 1, *powers, min(hit_points(board, piece), 12) / 6, piece.threat / 6
