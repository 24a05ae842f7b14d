"""How a Marvel Champions match begins and resumes."""

from collections.abc import Iterable, Sequence
from typing import Any, cast

from rules.core.cards import Card, Pool
from rules.core.match import Match
from rules.core.positions import Position
from rules.core.table import NewMatch, TableRules
from rules.core.vocabulary import Setting, Term, settle
from rules.core.wording import Text, same
from rules.marvel_champions.counter_names import COUNTER_NAMES
from rules.marvel_champions.engine import positions, saving
from rules.marvel_champions.engine.free_moves import FREE_MOVES
from rules.marvel_champions.engine.free_moves.suggestions import suggested
from rules.marvel_champions.engine.match import ChampionsMatch
from rules.marvel_champions.engine.scenarios import catalogue, setup
from rules.marvel_champions.engine.views import MARKS
from rules.marvel_champions.library import library, name_of
from rules.marvel_champions.terms import ATTACHMENT

SEATS = range(1, 5)
WHOLE = Text("{name} ✓", "{name} ✓")
PARTLY = Text("{name} (partly by hand)", "{name}（部分手动）")


def _scenarios(pool: Pool) -> list[Term]:
    return [
        Term(setup.AUTO, Text("A first villain to suit the hero", "适合该英雄的入门反派")),
        Term(setup.GOLDFISH, Text("No villain (goldfish)", "无反派（单人测试）")),
        *pool.derived(_marked_scenarios),
    ]


def _marked_scenarios(pool: Pool) -> list[Term]:
    """Those that play by themselves come first."""
    whole, terms = TABLE.whole_scenarios(pool), TABLE.scenarios(pool)
    marked = [
        Term(term.key, (WHOLE if whole[term.key] else PARTLY).format(name=term.label), term.label)
        for term in terms
    ]
    return sorted(marked, key=lambda term: not whole[term.key])


def _whole_scenarios(pool: Pool) -> dict[str, bool]:
    return {term.key: catalogue.is_whole(pool, term.key) for term in TABLE.scenarios(pool)}


def _cards_of_set(pool: Pool, code: str) -> list[Card]:
    return library(pool).group(code)


def _standard_sets(pool: Pool) -> list[Term]:
    return [Term(setup.AUTO, Text("The usual one", "默认")), *library(pool).groups("standard")]


def _attachments(pool: Pool) -> list[Term]:
    return [Term(card.code, name_of(card)) for card in pool if card.kind == ATTACHMENT]


# What an earlier game of a campaign hands on to this one.
CARRIED_OVER = (
    Setting(
        "extra_cards",
        Text("Extra encounter cards", "额外的遭遇牌"),
        "choices",
        [],
        _attachments,
        on_form=False,
    ),
    Setting(
        "extra_threat", Text("Extra threat", "额外威胁"), "number", 0, maximum=999, on_form=False
    ),
    Setting(
        "dealt",
        Text("Seats dealt an encounter card", "被发遭遇牌的座位"),
        "choices",
        [],
        lambda pool: [Term(str(n), same(str(n))) for n in SEATS],
        on_form=False,
    ),
    *(
        Setting(
            f"hit_points_{n}",
            Text(f"Seat {n}'s hit points", f"座位{n}的生命值"),
            "number",
            0,
            on_form=False,
        )
        for n in SEATS
    ),
)


class ChampionsTable(TableRules):
    settings = (
        Setting(
            "scenario",
            Text("Scenario", "剧本"),
            "choice",
            setup.AUTO,
            _scenarios,
            help=Text(
                "✓ marks a scenario that needs nothing by hand.", "✓ 表示该剧本完全无需手动操作。"
            ),
            needs=_cards_of_set,
        ),
        Setting(
            "expert",
            Text("Expert mode", "专家模式"),
            "flag",
            False,
            help=Text(
                "The villain's later stages, and the Expert set.",
                "使用反派的后两个阶段，并加入专家遭遇组。",
            ),
        ),
        Setting(
            "modular",
            Text("Modular sets", "模块遭遇组"),
            "choices",
            [],
            lambda pool: library(pool).groups("modular"),
            help=Text("Choose none to use the scenario's own.", "不选则使用剧本推荐的遭遇组。"),
            needs=_cards_of_set,
        ),
        Setting(
            "standard",
            Text("Standard set", "标准遭遇组"),
            "choice",
            setup.AUTO,
            _standard_sets,
            needs=_cards_of_set,
        ),
        Setting(
            "rounds", Text("Rounds of a goldfish game", "单人测试的轮数"), "number", 10, minimum=1
        ),
        *CARRIED_OVER,
    )
    step_forms = (
        "go|pass|done|end|ask|decline|swap",
        "play|use|pay|choose|discard|defend|flip|invite|attack|thwart|recover CARD",
        "play|use|choose CARD N",
        "flip CARD WORD",
        "option N",
    )
    marks = MARKS
    free_moves = FREE_MOVES
    counter_names = COUNTER_NAMES
    save_format = saving.FORMAT
    seat_counts = SEATS
    cooperative = True

    def begin(self, new: NewMatch) -> Match:
        settings = settle(self.settings, {}, new.pool) | new.settings
        return ChampionsMatch(setup.deal(new._replace(settings=settings)))

    def restore(self, pool: Pool, saved: dict[str, Any]) -> Match:
        return ChampionsMatch(saving.load(pool, saved))

    def arrange(self, pool: Pool, position: Position) -> Match:
        return ChampionsMatch(positions.arrange(pool, position))

    def cards_used(self, match: Match) -> Iterable[str]:
        return {piece.code for piece in cast(ChampionsMatch, match).board.pieces}

    def scenarios(self, pool: Pool) -> Sequence[Term]:
        return pool.derived(catalogue.playable)

    def whole_scenarios(self, pool: Pool) -> dict[str, bool]:
        return pool.derived(_whole_scenarios)

    def scenario_of(self, match: Match) -> tuple[str, bool]:
        state = cast(ChampionsMatch, match).board.state
        return state.scenario, state.expert

    def free_moves_for(self, text: str) -> Sequence[str]:
        return suggested(text)


TABLE = ChampionsTable()
