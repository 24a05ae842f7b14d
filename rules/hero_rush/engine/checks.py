"""What the rules see to after every change: values, triggers, 0 power and the end of the game."""

from typing import Final

from rules.core.views import Outcome
from rules.core.wording import Text
from rules.hero_rush.construction import RUSH_DECK_SIZE
from rules.hero_rush.engine import board, journal, triggers, values
from rules.hero_rush.engine.flags import ACTIVATED, MODIFIERS, PROGRESS
from rules.hero_rush.engine.records import CHARACTER, RULE
from rules.hero_rush.engine.state import State
from rules.hero_rush.engine.zones import DECK, HAND, RETREAT, SEATS, TIMELINE

BY_RUSH_POINTS: Final = Text("Nine Rush Points are in the Timeline.", "时间线上已有九张冲击卡。")
BY_EMPTY_DECK: Final = Text("The other player’s deck is empty.", "对方的卡组已为0张。")
CONCEDED: Final = Text("The other player conceded.", "对方认输。")
BOTH_WIN: Final = Text("Both players won at once: a draw.", "双方同时达成胜利条件，平局。")

# The changes after which a game may be over: to a deck or a Timeline, or the end of an effect.
DECISIVE: Final = 0b11 << DECK | 0b11 << TIMELINE | PROGRESS


def settle(state: State) -> None:
    """Bring everything up to date, retreating characters at 0 power, until nothing changes."""
    while changed := state.changed:
        state.changed = 0
        if changed & ACTIVATED:
            state.usable = None
        if changed & (state.watched | MODIFIERS):
            values.refresh(state, changed)
        if state.events:
            triggers.notice(state)
        if state.reached_hand:
            triggers.join_batches(state)
        if state.powerless and not state.changed & MODIFIERS:
            _retreat_powerless(state)


def check_end(state: State) -> None:
    zones = state.zones
    if (
        zones[DECK]
        and zones[DECK + 1]
        and len(zones[TIMELINE]) < RUSH_DECK_SIZE > len(zones[TIMELINE + 1])
    ):
        return
    wins = {seat: reason for seat in SEATS if (reason := _victory(state, seat))}
    if len(wins) == 1:
        finish(state, Outcome(tuple(wins), *wins.values()))
    elif wins:
        finish(state, Outcome((), BOTH_WIN))


def finish(state: State, outcome: Outcome) -> None:
    if state.outcome is None:
        state.outcome = outcome
        journal.ended(state, outcome)


def _victory(state: State, seat: int) -> Text | None:
    if len(state.zones[TIMELINE + seat]) >= RUSH_DECK_SIZE:
        return BY_RUSH_POINTS
    if not state.zones[DECK + 1 - seat] and not state.cannot_deck_out[1 - seat]:
        return BY_EMPTY_DECK
    return None


def _retreat_powerless(state: State) -> None:
    for card in state.powerless:
        if state.where[card] < HAND and state.form[card] == CHARACTER:
            reductions = [
                modifier
                for modifier in state.ongoing + state.modifiers
                if modifier.card == card and modifier.stat == "power" and modifier.value <= 0
            ]
            # The blow that counts is the latest: a continuous one, unless an effect just struck.
            frame = state.frame
            own = [m for m in reductions if frame and m.source == frame.source]
            ongoing = [m for m in reductions if m in state.ongoing]
            blamed = own or ongoing or reductions
            journal.explain_power(state, card)
            board.send(state, card, RETREAT, values.cause_of(blamed[-1]) if blamed else RULE)
            if frame and own:
                frame.note("retreat", card)
