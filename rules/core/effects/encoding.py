"""What the learned bots are told of any game on the effect machine. A game adds its own numbers."""

from abc import abstractmethod
from collections.abc import Hashable, Iterable, Sequence
from typing import Any, ClassVar, Final, TypeVar

from rules.core.bots.coach import Coach
from rules.core.cards import Pool
from rules.core.effects.match import EffectMatch
from rules.core.effects.redealing import knows
from rules.core.effects.state import FACE_DOWN, HAND, NOBODY, TURNED
from rules.core.learning import words
from rules.core.learning.features import Candidate, Encoder, Features, one_of, rating
from rules.core.views import seat_named

M = TypeVar("M", bound=EffectMatch)
Numbers = Sequence[float]

SHARED_QUESTIONS: Final = ("ChooseCards", "ChoosePlayer", "Decide", "ChooseOption", "DiscardCards")
SHARED_VERBS: Final = ("pick", "player", "yes", "no", "done", "discard")
RATING_UNIT: Final = 4  # of the adviser's worth
USUAL_STAT: Final = 4


class EffectEncoder(Encoder[M]):
    MATCH: ClassVar[type[EffectMatch]]
    QUESTIONS: ClassVar[tuple[str, ...]]  # the names of the game's own
    VERBS: ClassVar[tuple[str, ...]]

    def __init__(self, coach: Coach[M]) -> None:
        self.coach = coach
        self._phases = one_of(tuple(self.MATCH.PHASES))
        self._zones = one_of(tuple(self.MATCH.ZONES))
        self._questions = one_of(SHARED_QUESTIONS + self.QUESTIONS)
        self._verbs = one_of(SHARED_VERBS + self.VERBS)

    @abstractmethod
    def table(self, match: M, seat: int) -> tuple[Numbers, list[list[int]]]:
        """The game's own numbers for a position, and piles of cards, which may be hidden ones."""

    @abstractmethod
    def deed(self, match: M, move: Any, card: int) -> Numbers:
        """The game's own numbers for a move. `card` is the one that it names, if that is known."""

    def pool(self, match: M) -> Pool:
        return match.catalogue.pool

    def words(self, pool: Pool, key: str) -> dict[str, float]:
        card = pool[key]
        stats = {
            name: value / USUAL_STAT for name, value in card.stats.items() if type(value) is int
        }
        stats |= {name: 1 for name, value in card.stats.items() if value is True}
        return words.of_stats(**{f"is {card.kind}": 1} | stats) | words.of_tree(
            card.reading.program
        )

    def position(self, match: M, seat: int) -> Features:
        state, is_asked = match.state, match.to_act == seat
        question = type(match.question).__name__ if is_asked else ""
        own, piles = self.table(match, seat)
        numbers = (
            *self._phases.get(state.phase, self._phases[""]),
            *self._questions.get(question, self._questions[""]),
            *(is_asked, state.active == seat, min(match.turn, 30) / 10, match.turn == 1, *own),
        )
        faces = [self._faces(match, seat, pile) for pile in (state.zones[HAND][seat], *piles)]
        return Features(numbers, [*faces, self._cause(match) if is_asked else ()])

    def candidates(self, match: M) -> list[Candidate]:
        state, seat, options = match.state, match.question.seat, self.coach.options(match)
        best, shown = max(worth for worth, _, _ in options), match.question.reveals(match)
        cause = self._cause(match)
        found: dict[Hashable, Candidate] = {}
        for worth, move, _ in options:
            card = move[1] if move[1:] and isinstance(move[1], int) else NOBODY
            is_known = card != NOBODY and (card in shown or knows(match, seat, card))
            numbers = (
                *rating(worth, best, RATING_UNIT),
                *self._verbs.get(str(move[0]), self._verbs[""]),
                *self._whereabouts(match, move, card),
                is_known,
                *self.deed(match, move, card if is_known else NOBODY),
            )
            face = (state.codes[card],) if is_known else ()
            is_ours = not is_known or state.owner[card] in (seat, NOBODY)
            features = Features(numbers, (face, (), cause) if is_ours else ((), face, cause))
            found.setdefault((features, move[2:]), Candidate(move, features))
        return list(found.values())

    def _whereabouts(self, match: M, move: Any, card: int) -> Numbers:
        state, seat = match.state, match.question.seat
        if card == NOBODY:
            is_self = move[0] == "player" and seat_named(move[1]) == seat
            return (*self._zones[""], is_self, 0, 0, 0)
        return (
            *self._zones[state.place[card]],
            state.owner[card] == seat,
            *(state.flags[card] & FACE_DOWN > 0, state.flags[card] & TURNED > 0),
            card in (state.attacker, state.defender),
        )

    def _faces(self, match: M, seat: int, cards: Iterable[int]) -> list[str]:
        codes, remembered = match.state.codes, match.state.remembered
        return [
            codes[c] for c in cards if c != NOBODY and (c in remembered or knows(match, seat, c))
        ]

    def _cause(self, match: M) -> tuple[str, ...]:
        """The card whose effect is asking."""
        effect = getattr(match.question, "effect", None)
        return (effect.code,) if effect else ()
