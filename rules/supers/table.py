"""How a game of Supers begins. Every seat plays from the first seat's box."""

from rules.core.decks import Deck
from rules.core.effects.state import NOBODY
from rules.core.effects.table import EffectTable
from rules.core.positions import Position
from rules.core.table import BETWEEN_PEOPLE, NewMatch
from rules.core.vocabulary import Setting, Term
from rules.core.wording import Refusal, Text
from rules.supers.construction import CONSTRUCTION, TOO_FEW_CHAMPIONS, misfit, mode_of, players_of
from rules.supers.engine import turn
from rules.supers.engine.definitions import SupersDefinition
from rules.supers.engine.match import SupersMatch
from rules.supers.engine.zones import DECK, DELAYED, GROUNDS, ROSTER
from rules.supers.terms import DEFAULT_MODE, MODE_TERMS, MODES

AS_THE_BOX = Term("box", Text("As the box says", "按牌盒设置"))
NO_BOX = Text("The first seat must bring a box.", "第一个座位需要提供牌盒。")


class SupersTable(EffectTable[SupersMatch]):
    match_type = SupersMatch
    definition_type = SupersDefinition
    seat_counts = range(2, 7)
    shared_deck = True
    settings = (
        Setting(
            "mode",
            Text("Mode", "模式"),
            "choice",
            AS_THE_BOX.key,
            lambda pool: (AS_THE_BOX, *MODE_TERMS),
            help=Text(
                "Champion is for 2 to 4 players, and Elimination for 2 to 6.",
                "首领模式适用于2至4人，淘汰模式适用于2至6人。",
            ),
        ),
        BETWEEN_PEOPLE,
    )
    step_forms = (
        "pass|end|done|yes|no",
        "defend|champion|use|flip|attack|target|instant|pick|discard CARD",
        "player SEAT",
    )
    marks = ("attacker", "defender", "delayed")
    free_moves = SupersMatch.FREE_MOVES.moves

    def begin(self, new: NewMatch) -> SupersMatch:
        pool, settings = new.pool, new.settings
        box, seats = next(filter(None, new.decks), None), len(new.decks)
        if box is None:
            raise Refusal(NO_BOX)
        name = settings["mode"] if settings.get("mode") in MODES else mode_of(box)
        mode = MODES[name]
        if reason := misfit(mode, seats):
            raise Refusal(reason)
        champions = {pool[key].code: key for key in CONSTRUCTION.pile(box, "champion", pool)}
        if (champions or mode.needs_champions) and len(champions) < seats:
            size = len(champions)
            raise Refusal(TOO_FEW_CHAMPIONS.format(needed=seats, size=size, gap=seats - size))
        spots = [(key, DECK, NOBODY) for key in CONSTRUCTION.pile(box, "power", pool)]
        spots += [(key, GROUNDS, NOBODY) for key in CONSTRUCTION.pile(box, "battleground", pool)]
        spots += [(key, ROSTER, NOBODY) for key in champions.values()]
        match = self.deal(new._replace(settings=settings | {"mode": name}), spots)
        self._prepare(match, "setup")
        turn.set_up(match, mode)
        match.advance()
        return match

    def begin_at(self, match: SupersMatch, position: Position) -> None:
        seat, phase = position.active, position.phase or "action"
        self._prepare(match, phase)
        for pile in match.state.zones[DELAYED]:
            for card in pile:
                match.activate(
                    card, [s for s in match.definitions[card].slow if s.mode == "delayed"]
                )
        if phase == "setup":
            turn.set_up(match, MODES.get(position.settings.get("mode", ""), MODES[DEFAULT_MODE]))
        elif phase == "start":
            match.push(turn.BeginTurn(seat, match.turn))
        else:
            match.state.counters[seat].update(turn.EACH_TURN)
            match.push(turn.BeginActions() if phase == "action" else turn.EndTurn())

    @staticmethod
    def _prepare(match: SupersMatch, phase: str) -> None:
        match.state.phase = phase
        for counters in match.state.counters:
            counters.update(turn.BETWEEN_TURNS)

    def seat_count(self, deck: Deck) -> int:
        players = MODES[mode_of(deck)].players
        return min(max(players_of(deck), players[0]), players[-1])


TABLE = SupersTable()
