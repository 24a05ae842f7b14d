"""The small facts about a card or a player, each one bit.

Saved games hold these numbers, so a bit keeps its meaning and a new fact takes a new one.
"""

from typing import Final

# What a card has: `State.flags`
RESPONSE: Final = 1 << 0
INTERCEPT: Final = 1 << 1
DOUBLE_STRIKE: Final = 1 << 2
ASSAULT: Final = 1 << 3
AIR_RAID: Final = 1 << 4
UNIQUE: Final = 1 << 5
QUICK_ATTACK: Final = 1 << 6
ONSLAUGHT: Final = 1 << 7
NO_ATTACK: Final = 1 << 8
NO_ATTACK_ON_OPENING: Final = 1 << 9
NO_BEING_ATTACKED: Final = 1 << 10
NO_MOVE: Final = 1 << 11
NO_BASE_MOVE: Final = 1 << 12
NO_BATTLE_MOVE: Final = 1 << 13
NO_BEING_ATTACHED: Final = 1 << 14
NO_ACTIVATING: Final = 1 << 15
SECOND_ATTACK: Final = 1 << 16
SILENCED: Final = 1 << 17  # it has lost its effects

KEYWORDS: Final = {
    "response": RESPONSE,
    "intercept": INTERCEPT,
    "double_strike": DOUBLE_STRIKE,
    "assault": ASSAULT,
    "air_raid": AIR_RAID,
    "unique": UNIQUE,
    "quick_attack": QUICK_ATTACK,
    "onslaught": ONSLAUGHT,
}
ANY_KEYWORD: Final = sum(KEYWORDS.values())
ALL_EFFECTS: Final = ANY_KEYWORD | SILENCED
BANS: Final = {
    "attack": NO_ATTACK,
    "attack_opening": NO_ATTACK_ON_OPENING,
    "be_attacked": NO_BEING_ATTACKED,
    "move": NO_MOVE,
    "base_move": NO_BASE_MOVE,
    "battle_move": NO_BATTLE_MOVE,
    "be_attached": NO_BEING_ATTACHED,
    "activate": NO_ACTIVATING,
}

# What a card has done this turn: `State.history`
ENTERED: Final = 1 << 0
BASE_MOVED: Final = 1 << 1
USED_MOVE: Final = 1 << 2  # by the action, which each character has once
INTERCEPTED: Final = 1 << 3
ATTACKED: Final = 1 << 4
ATTACKED_TWICE: Final = 1 << 5
HELD_BACK: Final = 1 << 6
WAS_ATTACKED: Final = 1 << 7
BATTLE_MOVED: Final = 1 << 8
MOVED: Final = BASE_MOVED | BATTLE_MOVED
ATTACK_CHANCES: Final = ATTACKED | ATTACKED_TWICE | HELD_BACK

# What a player has done this turn, or must leave out: `State.player_history`
SUMMONED: Final = 1 << 0
DEPLOYED: Final = 1 << 1
DECLARED_ATTACK: Final = 1 << 2
RESPONDED: Final = 1 << 3  # made this phase's response summon
SKIPS: Final = {"action": 1 << 4, "battle": 1 << 5, "response": 1 << 6}

# Why something happened: `Cause.kinds`
BY_ACTION_SUMMON: Final = 1 << 0
BY_EFFECT: Final = 1 << 1
BY_DISCARD: Final = 1 << 2
BY_DEFEAT: Final = 1 << 3
BY_TIE: Final = 1 << 4
BY_ATTACKING: Final = 1 << 5
BY_FOLLOWING: Final = 1 << 6
BY_RESPONSE_SUMMON: Final = 1 << 7
BY_SUMMON: Final = BY_ACTION_SUMMON | BY_RESPONSE_SUMMON

# What has changed since the state was last settled: `State.changed`. The lower bits are places.
TIME: Final = 1 << 22  # the phase
BATTLE: Final = 1 << 23  # the attacker or the target
PROGRESS: Final = 1 << 24  # no card, but an effect or a fight is over
MODIFIERS: Final = 1 << 25  # the one-shot ones
ABILITIES: Final = 1 << 26  # which continuous ones work
ACTIVATED: Final = 1 << 27  # which activated ones are in their zones
EVENTS: Final = 1 << 28  # there are some to notice
EVERYTHING: Final = (1 << 29) - 1
