"""Conditions about the real world, for which the table takes the player's word."""

from rules.core.wording import Text
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.decisions import Ask, Decision, option
from rules.marvel_champions.engine.handlers import carries_out
from rules.marvel_champions.engine.scene import Scene, scene_for
from rules.marvel_champions.tree.piles.in_play import IfPlayerSays
from rules.marvel_champions.tree.saying import said

IS_IT_SO = Text("{card}: is it true that {claim}?", "{card}：{claim}，对吗？")
YES = Text("Yes", "是")
NO = Text("No", "否")


@carries_out(IfPlayerSays)
def if_player_says(scene: Scene, effect: IfPlayerSays) -> None:
    scene.board.then(Attest(scene.actor, scene.use.id, effect))


class Attest(Decision, frozen=True):
    use: int
    effect: IfPlayerSays

    def ask(self, board: Board) -> Ask | None:
        scene = scene_for(board, self)
        yes = option(("option", "1"), YES, scene.doing(self.effect.effect))
        text = board.words(IS_IT_SO, card=scene.card, claim=said(self.effect.claim))
        return Ask(text, [yes, option(("option", "2"), NO)], scene.card.id)
