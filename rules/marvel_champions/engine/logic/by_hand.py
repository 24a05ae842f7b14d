"""Stopping the game for text that was not read."""

from rules.core.agenda import SeatTask
from rules.core.wording import Text
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.decisions import Ask, Decision, ending
from rules.marvel_champions.engine.handlers import carries_out
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.wording import DONE
from rules.marvel_champions.tree.script import TIMINGS, ByHand

BY_HAND = Text(
    "By hand: carry out {card}'s {part} with free moves, then go on.",
    "手动执行：请用自由操作执行{card}的{part}，然后继续。",
)
WAS_BY_HAND = Text("carried out {card}'s {part} by hand.", "手动执行了{card}的{part}。")


@carries_out(ByHand)
def stop(scene: Scene, effect: ByHand) -> None:
    scene.board.then(DoByHand(scene.actor, scene.card.id, scene.use.timing or "constant"))


class DoByHand(Decision, frozen=True):
    card: int
    timing: str

    def ask(self, board: Board) -> Ask:
        text = board.words(BY_HAND, card=board.pieces[self.card], part=TIMINGS[self.timing])
        done = ending("done", DONE, DoneByHand(self.seat, self.card, self.timing))
        return Ask(text, [done], self.card, pauses=True)


class DoneByHand(SeatTask, frozen=True):
    card: int
    timing: str

    def run(self, board: Board) -> None:
        card, part = board.pieces[self.card], TIMINGS[self.timing]
        board.say(WAS_BY_HAND, self.seat, "manual", card=card, part=part)
