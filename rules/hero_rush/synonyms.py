"""Our English terms, each beside the one that the English cards print."""

from rules.core.synonyms import Synonyms

# fmt: off
SYNONYMS = Synonyms([
    # Places
    ("Vanguard", "FRONT"), ("Flank", "WING"), ("Flanks", "WINGS"), ("Rearguard", "BACK"),
    ("Battle Zone", "BATTLE"), ("battle zone", "BATTLE"),
    ("Battle/Base", "BATTLE-BASE"), ("Battle-Base", "BATTLE-BASE"), ("battle-base", "BATTLE-BASE"),
    ("Opening", "weakness"), ("an Opening", "a weakness"), ("Openings", "weaknesses"),
    ("Opening hand", "Opening hand"), ("Opening hands", "Opening hands"),
    # Cards
    ("trait", "feature"), ("traits", "features"),
    ("face-down card", "set card"), ("face-down cards", "set cards"),
    # Actions
    ("summon", "call"), ("summons", "calls"), ("summoned", "called"), ("summoning", "calling"),
    ("trim", "prune"), ("trims", "prunes"), ("trimmed", "pruned"), ("trimming", "pruning"),
    ("detach", "remove"), ("detaches", "removes"), ("detached", "removed"),
    ("reposition", "rearrange"), ("repositions", "rearranges"),
    ("mutual defeat", "Both Lose"),
    # Responding
    ("Response", "COUNTER"), ("response", "counter"), ("responses", "counters"),
    ("respond", "counter"), ("responds", "counters"), ("responding", "countering"),
    ("Response Phase", "COUNTER PHASE"), ("Response phase", "COUNTER PHASE"),
    ("Response Step", "COUNTER STEP"),
    # Types of ability
    ("Trigger", "TRIG"), ("Continuous", "AUTO"), ("a Continuous", "an AUTO"), ("Activate", "ACTI"),
    ("Response-Activate", "COUNTER·ACTI"),
    # Keywords
    ("Intercept", "BLOCK"), ("intercept", "block"), ("intercepts", "blocks"),
    ("an Intercept", "a BLOCK"), ("Double Strike", "Double Attack"), ("Air Raid", "AIR STRIKE"),
])
# fmt: on
