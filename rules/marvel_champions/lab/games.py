"""Whole games, played by bots."""

from collections.abc import Iterable
from itertools import pairwise
from typing import cast

from rules.core.cards import Card
from rules.core.match import Match
from rules.core.simulation.lab import Lab, MatchLab, Offer, Record, Trial
from rules.core.simulation.plan import Plan
from rules.core.vocabulary import Term
from rules.core.wording import Refusal, Text
from rules.marvel_champions.engine.constants.queries import hit_points
from rules.marvel_champions.engine.enemies.revealing import ShowEncounter
from rules.marvel_champions.engine.match import ChampionsMatch
from rules.marvel_champions.engine.occurrences.scenarios import Completion
from rules.marvel_champions.engine.scenarios.setup import GOLDFISH
from rules.marvel_champions.engine.scenarios.stages import LOST
from rules.marvel_champions.lab import wholeness
from rules.marvel_champions.lab.hands import HandsLab
from rules.marvel_champions.terms import ASPECTS, BASIC, DECK_KINDS

CHOSEN_FREELY = frozenset({BASIC, *(term.key for term in ASPECTS)})

GOLDFISH_ALONE = Text(
    "A goldfish cannot be charted together with scenarios.", "单人测试不能与剧本放在同一次模拟中。"
)


class ScenarioLab(MatchLab[ChampionsMatch]):
    measures: tuple[Term, ...] = (
        Term("villain", Text("The villain's hit points, in all stages", "反派各阶段的剩余生命值")),
        Term("threat", Text("Threat on the main scheme", "主线密谋上的威胁")),
        Term("hit_points", Text("Your hit points", "你的生命值")),
    )
    defeats: tuple[Term, ...] = (
        Term("threat", Text("The main scheme was completed", "主线密谋完成")),
        Term("damage", Text("The heroes were defeated", "英雄被击败")),
        Term("other", Text("By the scenario's own rules", "因剧本的特殊规则")),
    )
    has_order = False
    counts_rounds = True
    playing_verbs = frozenset({"play"})

    def for_plan(self, plan: Plan) -> Lab:
        codes = {scenario.code for scenario in plan.scenarios}
        if GOLDFISH in codes and len(codes) > 1:
            raise Refusal(GOLDFISH_ALONE)
        return GoldfishLab() if GOLDFISH in codes else self if codes else HandsLab()

    def objection(self, trial: Trial, match: Match) -> Text | None:
        return wholeness.what_is_left(cast(ChampionsMatch, match).board, trial.settings)

    def cards_met(self, trial: Trial) -> Iterable[str]:
        return wholeness.cards_to_keep(self.deal(trial, 0).board)

    def can_swap(self, card: Card) -> bool:
        return card.kind in DECK_KINDS and card.stats.get("aspect") in CHOSEN_FREELY

    def turn(self, match: ChampionsMatch) -> int:
        return match.board.state.round

    def whose_turn(self, match: ChampionsMatch) -> int:
        """Every hero has a turn in each round."""
        return 0

    def has_begun(self, match: ChampionsMatch) -> bool:
        return match.board.state.phase != "setup"

    def hand(self, match: ChampionsMatch) -> Iterable[int]:
        return match.board.pile("hand", 0)

    def key(self, match: ChampionsMatch, card: int) -> str:
        return match.board.pieces[card].code

    def measure(self, match: ChampionsMatch) -> tuple[int, ...]:
        board, state = match.board, match.board.state
        villains = (*board.cards("villain"), *board.cards("villain_stages"))
        return (
            0 if match.result(0) else sum(hit_points(board, villain) for villain in villains),
            sum(scheme.threat for scheme in board.cards("main_scheme")),
            0 if state.players[0].eliminated else hit_points(board, board.identity(0)),
        )

    def offers(self, match: ChampionsMatch) -> Iterable[Offer]:
        for move in match.legal_moves():
            if move[0] == "use" and match.board.pieces[card := cast(int, move[1])].owner == 0:
                yield Offer(move, card, str(move[-1]) if move[2:] else "1")

    def revealed(self, match: ChampionsMatch) -> Iterable[int]:
        question = match.board.agenda[-1]
        return (question.card,) if isinstance(question, ShowEncounter) else ()

    def lost_to(self, match: ChampionsMatch) -> str:
        if not match.board.seats():
            return "damage"
        is_completed = match.outcome and match.outcome.reason == LOST
        return "threat" if is_completed or match.board.innermost(Completion) else "other"


class GoldfishLab(ScenarioLab):
    measures = (
        Term("damage", Text("Damage dealt in the round", "该轮造成的伤害")),
        Term("thwart", Text("Threat removed in the round", "该轮移除的威胁")),
    )
    defeats = ()
    has_winner = False
    measured = Text("the damage dealt", "造成的伤害")
    method = Text(
        "Nothing attacks or schemes, and cards that need a minion or a side scheme stay idle.",
        "没有敌人攻击或密谋；需要从者或支线密谋的卡牌无法发挥作用。",
    )

    def measure(self, match: ChampionsMatch) -> tuple[int, ...]:
        tally = match.board.state.tally
        return tally.get("damage", 0), tally.get("remove_threat", 0)

    def play(self, trial: Trial) -> Record:
        """The table keeps running totals."""
        record = super().play(trial)
        rounds = pairwise([(0, 0), *record.measures])
        record.measures = [(now[0] - was[0], now[1] - was[1]) for was, now in rounds]
        return record
