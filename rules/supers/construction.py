"""Building a box: the two decks and the Champions that all the players share."""

from collections.abc import Iterator

from rules.core.boosters import Booster
from rules.core.cards import Card, Pool
from rules.core.decks import Construction, Deck, Opening, Problem, Section
from rules.core.vocabulary import Setting, Term
from rules.core.wording import Text
from rules.supers.terms import (
    BATTLEGROUND,
    CHAMPION,
    DEFAULT_MODE,
    MODE_TERMS,
    MODES,
    POWER_KINDS,
    SUPER,
    Mode,
)

POWER_CARDS = 50
BATTLEGROUNDS = 10
DEFAULT_PLAYERS = 2

TOO_FEW_CARDS = Text(
    "The box has {size} Power cards, and needs at least {needed}: add {gap}.",
    "现有{size}张力量卡，至少需要{needed}张：请再加入{gap}张。",
)
TOO_FEW_BATTLEGROUNDS = Text(
    "The box has {size} Battlegrounds, and needs at least {needed}: add {gap}.",
    "现有{size}张战场卡，至少需要{needed}张：请再加入{gap}张。",
)
TOO_FEW_CHAMPIONS = Text(
    "{needed} players each need a different Champion, and the box has {size}: add {gap}.",
    "{needed}名玩家各需一位不同的首领，现有{size}位：请再加入{gap}位。",
)
PLAYER_COUNT = Text(
    "{mode} mode is for {least} to {most} players, not {players}.",
    "{mode}适用于{least}至{most}名玩家，而非{players}名。",
)
UNKNOWN_MODE = Text(
    "There is no mode called “{mode}”: choose champion or elimination.",
    "没有“{mode}”模式：请选择 champion 或 elimination。",
)
NO_SUPERS = Text(
    "No Power card is a Super, so only a Champion could attack.",
    "力量卡中没有超能者，只有首领能够攻击。",
)


def mode_of(deck: Deck) -> str:
    mode = str(deck.options.get("mode") or DEFAULT_MODE).lower()
    return mode if mode in MODES else DEFAULT_MODE


def players_of(deck: Deck) -> int:
    players = deck.options.get("players")
    return players if type(players) is int else DEFAULT_PLAYERS


def misfit(mode: Mode, players: object) -> Text | None:
    """Why this many players cannot play the mode."""
    if players in mode.players:
        return None
    least, most = mode.players[0], mode.players[-1]
    return PLAYER_COUNT.format(mode=mode.label, least=least, most=most, players=players)


class SupersConstruction(Construction):
    sections = (
        Section("power", Text("Power deck", "力量牌库"), POWER_KINDS, POWER_CARDS),
        Section("battleground", Text("Battlegrounds", "战场牌库"), (BATTLEGROUND,), BATTLEGROUNDS),
        Section("champion", Text("Champions", "首领"), (CHAMPION,)),
    )
    options = (
        Setting("mode", Text("Mode", "模式"), "choice", DEFAULT_MODE, lambda pool: MODE_TERMS),
        Setting(
            "players", Text("Players", "人数"), "number", DEFAULT_PLAYERS, minimum=2, maximum=6
        ),
    )
    charts = ("power", "alignment", "kind")
    booster = Booster({"power": 9, "battleground": 2, "champion": 1}, 8, {"C": 4, "U": 2, "R": 1})

    def check(self, deck: Deck, pool: Pool) -> Iterator[Problem]:
        mode = MODES[mode_of(deck)]
        if (named := deck.options.get("mode")) and str(named).lower() not in MODES:
            yield Problem("player_count", UNKNOWN_MODE.format(mode=named))
        elif reason := misfit(mode, deck.options.get("players", DEFAULT_PLAYERS)):
            yield Problem("player_count", reason)
        yield from _short("too_few_cards", TOO_FEW_CARDS, deck.size("power"), POWER_CARDS)
        grounds = deck.size("battleground")
        yield from _short("too_few_battlegrounds", TOO_FEW_BATTLEGROUNDS, grounds, BATTLEGROUNDS)
        if mode.needs_champions or deck.size("champion"):
            champions = {
                e.card.code for e in deck.entries("champion", pool) if e.card.kind == CHAMPION
            }
            needed = players_of(deck)
            yield from _short("too_few_champions", TOO_FEW_CHAMPIONS, len(champions), needed)
        if not any(entry.card.kind == SUPER for entry in deck.entries("power", pool)):
            yield Problem("no_supers", NO_SUPERS, severity="warning")

    def opening(self, deck: Deck, pool: Pool) -> Opening:
        hand = MODES[mode_of(deck)].dealt(players_of(deck))
        pile = self.pile(deck, "power", pool)
        return Opening(pile, hand, per_turn=1, first_turn=1, mulligan=False)

    def pile(self, deck: Deck, section: str, pool: Pool) -> list[str]:
        """One key for each card of a section that belongs there."""
        entries = (e for e in deck.entries(section, pool) if self.section_for(e.card) == section)
        return [entry.key for entry in entries for _ in range(entry.copies)]

    def can_be_in_main_deck(self, card: Card) -> bool:
        """The whole box is played, so no section is a side deck."""
        return True

    def identity(self, deck: Deck, pool: Pool) -> list[Term]:
        return [term for term in MODE_TERMS if term.key == mode_of(deck)]


def _short(code: str, text: Text, size: int, needed: int) -> Iterator[Problem]:
    if size < needed:
        yield Problem(code, text.format(size=size, needed=needed, gap=needed - size))


CONSTRUCTION = SupersConstruction()
