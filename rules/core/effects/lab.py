"""What the lab watches in any game that runs on the effect machine."""

from collections.abc import Iterable, Iterator

from rules.core.effects.match import EffectMatch
from rules.core.effects.questions import YES, ChooseOption, Decide
from rules.core.effects.state import HAND
from rules.core.simulation.lab import MatchLab, Offer


class EffectLab(MatchLab[EffectMatch]):
    ability_verbs: frozenset[str]  # the moves that use the text of the card that they name

    def whose_turn(self, match: EffectMatch) -> int:
        return match.state.active

    def hand(self, match: EffectMatch) -> Iterable[int]:
        return match.state.pile(HAND, 0)

    def key(self, match: EffectMatch, card: int) -> str:
        return match.state.codes[card]

    def offers(self, match: EffectMatch) -> Iterator[Offer]:
        question = match.question
        if isinstance(question, Decide) and not isinstance(question, ChooseOption):
            run = question.effect
            yield Offer(YES, run.scope.source, f"may {run.script}.{run.step}")
        for move in match.moves:
            if move[0] in self.ability_verbs:
                yield Offer(move, int(move[1]), " ".join(map(str, (move[0], *move[2:]))))
