"""The rules of thumb, as the bots of every game take them."""

from typing import cast

from rules.core.bots.coach import Coach, Option
from rules.marvel_champions.bots import answers, turn
from rules.marvel_champions.bots.outlook import GAME_ITSELF, Outlook, risk
from rules.marvel_champions.engine.decisions import Decision
from rules.marvel_champions.engine.match import ChampionsMatch
from rules.marvel_champions.engine.playing.player_phase import Assist, Turn


class ChampionsCoach(Coach[ChampionsMatch]):
    rollouts = 24
    doubt = 6

    def options(self, match: ChampionsMatch) -> list[Option]:
        return self.options_by(Outlook(match.board, match.to_act or 0))

    def options_by(self, outlook: Outlook) -> list[Option]:
        question, options = cast(Decision, outlook.board.agenda[-1]), outlook.board.asked.options
        if isinstance(question, Turn | Assist):
            return list(turn.rated(outlook, options))
        return list(answers.rated(outlook, question, options))

    def prospects(self, match: ChampionsMatch, seat: int) -> float:
        board = match.board
        if board.is_out(seat):
            return -0.9
        outlook = Outlook(board, seat)
        in_play = (p for p in board.in_play() if p.zone not in ("villain", "main_scheme"))
        lead = sum(outlook.standing(p) for p in in_play if not p.zone.endswith("identity"))
        lead += sum(len(board.pile("hand", each)) for each in board.seats()) - outlook.villain_life
        lead += 0.7 * outlook.life - GAME_ITSELF / 2 * risk(outlook.life - 4, 2)
        lead -= outlook.threat_cost(0) - outlook.threat_cost(
            -outlook.scheme.threat if outlook.scheme else 0
        )
        return 0.9 * (1 - 2 * risk(lead, 25 * board.heroes))
