"""What the learned bots are told of Marvel Champions."""

from collections.abc import Iterator
from random import Random
from typing import Any, Final

from rules.core.bots.coach import worth_of
from rules.core.cards import Pool
from rules.core.learning import words
from rules.core.learning.features import NO_FEATURES, Candidate, Encoder, Features, Recipe
from rules.core.views import Move
from rules.core.wording import Text
from rules.marvel_champions import terms
from rules.marvel_champions.bots import closing, nominal
from rules.marvel_champions.bots.coach import ChampionsCoach
from rules.marvel_champions.bots.move_features import candidates
from rules.marvel_champions.bots.outlook import Outlook
from rules.marvel_champions.bots.position_features import ICONS, position
from rules.marvel_champions.engine.definitions import Definitions
from rules.marvel_champions.engine.match import ChampionsMatch
from rules.marvel_champions.engine.occurrences.piles import Entering
from rules.marvel_champions.engine.playing.payment import Pay
from rules.marvel_champions.engine.playing.player_phase import RenewHand, Turn
from rules.marvel_champions.engine.scenarios.setup import AUTO
from rules.marvel_champions.table import TABLE
from rules.marvel_champions.tree.script import Ability

# The shares of training games. Most players meet the first villain most, and play alone.
FIRST_VILLAIN: Final = 0.08
EXPERT: Final = 0.06
TEAMS: Final = {1: 0.94, 2: 0.05, 3: 0.007, 4: 0.003}
END_TURN: Final = ("end",)
HEAD_START: Final = 12  # cards, at most
LASTING: Final = (terms.ALLY, terms.UPGRADE, terms.SUPPORT)
STATS: Final = ("cost", "attack", "thwart", "defense", "recover", "scheme", "health", "hand_size")

WEAKER_VILLAIN = Text("the villain fewer hit points", "让反派的生命值更少")
LESS_THREAT = Text("less threat on the main scheme", "让主线密谋上的威胁更少")
MORE_LIFE = Text("you more hit points", "让你保有更多生命值")
MORE_HELP = Text("you more help in play", "让你场上的助力更多")
FEWER_TROUBLES = Text("fewer minions and side schemes", "让从者与支线密谋更少")


class ChampionsEncoder(Encoder[ChampionsMatch]):
    recipe = Recipe(rates=(9e-4, 1e-4), curiosity=(0.012, 0.004), trust_in_coach=3.5)

    def __init__(self, coach: ChampionsCoach) -> None:
        self.coach = coach

    def pool(self, match: ChampionsMatch) -> Pool:
        return match.board.pool

    def keys(self, pool: Pool) -> Iterator[str]:
        return (side.code for card in pool for side in card.sides)

    def settings(self, pool: Pool, rng: Random) -> dict[str, Any]:
        whole = [code for code, is_whole in TABLE.whole_scenarios(pool).items() if is_whole]
        scenario = AUTO if rng.random() < FIRST_VILLAIN else rng.choice(whole)
        return {"scenario": scenario, "expert": rng.random() < EXPERT}

    def seats(self, rng: Random) -> int:
        return rng.choices(list(TEAMS), list(TEAMS.values()))[0]

    def with_head_start(self, match: ChampionsMatch, aid: float, rng: Random) -> ChampionsMatch:
        """Cards begin in play. Since chance picks them, the games also show what each is worth."""
        board = match.board
        for seat in board.seats():
            lasting = [piece for piece in board.cards("deck", seat) if board.kind(piece) in LASTING]
            for piece in lasting[: int(aid * rng.uniform(0, HEAD_START))]:
                board.cause(Entering(seat=seat, target=piece.id))
        return ChampionsMatch(board)

    def stops_short(self, world: ChampionsMatch, move: Move) -> bool:
        """With an empty hand, the game would run on into the villain phase without a prompt."""
        board = world.board
        if is_end := move == END_TURN:
            board.state.phase, board.agenda[-1] = "refresh", RenewHand(board.state.active)
        return is_end

    def second_opinion(self, world: ChampionsMatch, seat: int) -> float:
        has_stopped = world.board.state.phase == "refresh" and not world.outcome
        return closing.worth(Outlook(world.board, seat)) if has_stopped else 0

    def is_planned(self, match: ChampionsMatch) -> bool:
        return match.board.state.phase == "player"

    def is_crossroads(self, match: ChampionsMatch) -> bool:
        return isinstance(match.board.agenda[-1], Turn)

    def has_revealed(self, match: ChampionsMatch) -> bool:
        return not match.board.state.nothing_revealed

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
        return position(Outlook(match.board, seat))

    def candidates(self, match: ChampionsMatch) -> list[Candidate]:
        return self._candidates(match, Outlook(match.board, match.to_act or 0))

    def choice(self, match: ChampionsMatch) -> tuple[list[Candidate], Features | None]:
        outlook = Outlook(match.board, match.to_act or 0)  # once, for both
        found = self._candidates(match, outlook)
        return found, position(outlook) if found[1:] else None

    def _candidates(self, match: ChampionsMatch, outlook: Outlook) -> list[Candidate]:
        """The coach pays: it plans a whole payment, which the network would see in pieces."""
        if len(moves := match.legal_moves()) == 1:
            return [Candidate(moves[0], NO_FEATURES)]
        options = self.coach.options_by(outlook)
        if isinstance(match.board.agenda[-1], Pay):
            return [Candidate(max(options, key=worth_of)[1], NO_FEATURES)]
        return candidates(outlook, options)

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
