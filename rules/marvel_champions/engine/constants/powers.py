"""Choosing the power that a lasting effect is to raise."""

from rules.core.agenda import SeatTask
from rules.core.wording import Text
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.decisions import Ask, Decision, option
from rules.marvel_champions.engine.handlers import carries_out
from rules.marvel_champions.engine.scene import Scene, scene_for
from rules.marvel_champions.tree.constants.changes import CHOSEN_POWER, STAT_NAMES, ChoosePower

WHICH_POWER = Text("Choose a power for {card}.", "请为{card}选择一项能力。")


@carries_out(ChoosePower)
def choose_power(scene: Scene, effect: ChoosePower) -> None:
    scene.board.then(WhichPower(scene.actor, scene.use.id, effect.powers))


class WhichPower(Decision, frozen=True):
    use: int
    powers: tuple[str, ...]

    def ask(self, board: Board) -> Ask:
        card = scene_for(board, self).card
        options = [
            option(("option", str(n)), STAT_NAMES[power], NotePower(self.seat, self.use, power))
            for n, power in enumerate(self.powers, 1)
        ]
        return Ask(board.words(WHICH_POWER, card=card), options, card.id)


class NotePower(SeatTask, frozen=True):
    use: int
    power: str

    def run(self, board: Board) -> None:
        scene = scene_for(board, self)
        scene.note(CHOSEN_POWER, self.power)
        scene.use.done += 1
