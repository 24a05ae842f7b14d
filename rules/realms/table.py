"""How a game of Realms begins. The first seat is the Host, and the second the Guest."""

from typing import Any, Final

from rules.core.effects.table import EffectTable
from rules.core.match import Match
from rules.core.positions import Position
from rules.core.table import BETWEEN_PEOPLE, NewMatch
from rules.core.vocabulary import Setting, Term
from rules.core.wording import Refusal, Text
from rules.realms.construction import CONSTRUCTION, OPENING_HAND
from rules.realms.engine.definitions import RealmsDefinition
from rules.realms.engine.match import Bury, RealmsMatch
from rules.realms.engine.turn import Enter
from rules.realms.engine.wording import COUNTERS
from rules.realms.engine.zones import COMBAT, LIBRARY

RANKED: Final = {"moves": 5, "life": 20}
MOST: Final = {"moves": 20, "life": 999}
SIDES: Final = {"host": Text("Host", "房主"), "guest": Text("Guest", "客方")}
MATCHES: Final = (Term("ranked", Text("Ranked", "排位")), Term("private", Text("Private", "私人")))

RANKED_IS_FIXED = Text(
    "A ranked match has 5 Moves and 20 life. Choose a private match to change them.",
    "排位对局固定为5次行动和20点生命。如需更改，请选择私人对局。",
)
HOST_AHEAD = Text(
    "The Host may only handicap themselves: their {what} cannot exceed the Guest's.",
    "房主只能给自己设置劣势：房主的{what}不能高于客方。",
)
TWO_SEATS = Text("Realms is for two players.", "《诸域》为双人游戏。")
NO_DECK = Text("At least one seat needs a deck.", "至少一个座位需要卡组。")


def _side_setting(side: str, counter: str) -> Setting:
    label = Text("{side}'s {what}", "{side}的{what}").format(
        side=SIDES[side], what=COUNTERS[counter]
    )
    usual, most = RANKED[counter], MOST[counter]
    return Setting(f"{side}_{counter}", label, "number", usual, minimum=1, maximum=most)


def _allowances(settings: dict[str, Any]) -> dict[str, list[int]]:
    """Each seat's Moves and life."""
    allowed = {
        counter: [settings.get(f"{side}_{counter}", usual) for side in SIDES]
        for counter, usual in RANKED.items()
    }
    for counter, (host, guest) in allowed.items():
        if settings.get("match", "ranked") == "ranked" and {host, guest} != {RANKED[counter]}:
            raise Refusal(RANKED_IS_FIXED)
        if host > guest:
            raise Refusal(HOST_AHEAD.format(what=COUNTERS[counter]))
    return allowed


class RealmsTable(EffectTable[RealmsMatch]):
    match_type = RealmsMatch
    definition_type = RealmsDefinition
    settings = (
        Setting(
            "match",
            Text("Match", "对局类型"),
            "choice",
            "ranked",
            lambda pool: MATCHES,
            help=Text(
                "In a private match the Host (seat 1) may have no more than the Guest.",
                "私人对局中由房主（1号座位）设定行动与生命，且不得高于客方。",
            ),
        ),
        *(_side_setting(side, counter) for side in SIDES for counter in RANKED),
        BETWEEN_PEOPLE,
    )
    step_forms = (
        "next|end|submit|done|yes|no",
        "set|switch|equip|place|lay|cast|ability|tap|attack|target|pick|discard CARD",
        "summon CARD attacking|defending",
        "ability CARD #2|#3|#4|#5|#6|#7|#8|#9",
        "player|target SEAT",
    )
    marks = ("attacker", "defender", "attacked", "direct", "by-hand", "price")
    free_moves = RealmsMatch.FREE_MOVES.moves

    def begin(self, new: NewMatch) -> RealmsMatch:
        if len(new.decks) not in self.seat_counts:
            raise Refusal(TWO_SEATS)
        goldfish = [seat for seat, deck in enumerate(new.decks) if deck is None]
        if len(goldfish) == len(new.decks):
            raise Refusal(NO_DECK)
        spots = [
            (key, LIBRARY, seat)
            for seat, deck in enumerate(new.decks)
            for key in (CONSTRUCTION.opening(deck, new.pool).pile if deck else ())
        ]
        match = self.deal(new, spots)
        self._prepare(match)
        for seat, counters in enumerate(match.state.counters):
            counters["goldfish"] = counters["without_library"] = int(seat in goldfish)
            match.draw(seat, OPENING_HAND)
        match.push(Enter("beginning"))
        match.advance()
        return match

    def begin_at(self, match: RealmsMatch, position: Position) -> None:
        """A seat that the position gives no Library does not lose for want of one."""
        state = match.state
        self._prepare(match)
        for counters, library in zip(state.counters, state.zones[LIBRARY], strict=True):
            counters.update(goldfish=0, without_library=int(not library))
        state.counters[state.active]["moves"] = state.counters[state.active]["moves_per_turn"]
        match.push(Enter(position.phase or "main1"))
        match.push(*(Bury(card) for pile in state.zones[COMBAT] for card in pile))

    @staticmethod
    def _prepare(match: RealmsMatch) -> None:
        allowed = _allowances(match.state.settings)
        match.state.phase = "beginning"
        for seat, counters in enumerate(match.state.counters):
            counters.update(life=allowed["life"][seat], moves=0)
            counters["moves_per_turn"] = allowed["moves"][seat]

    def is_private_turn(self, match: Match) -> bool:
        return match.outcome is None


TABLE = RealmsTable()
