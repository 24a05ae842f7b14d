"""The rules of Marvel Champions. Start at `match`, the interface, and `player_phase`.

The game as data
    `state` is plain values, in `zones`. `definitions` compiles each card once. `board` joins the
    two with the agenda, and is what every rule is written against. `queries` asks it things.
The rules, as tasks and `decisions` on the agenda
    `opening` (with `team_ups`), `player_phase` (with `forms`) and `villain_phase`; `activations`,
    `defending` and `revealing` for what enemies do; `stages` for winning and losing.
Cards and their text
    `abilities` offers them, `payment` pays, and `triggers` finds those that an event sets off.
    `script_runner` takes `frames` through their steps, which `targets` aims and `effects`,
    `pile_effects` and `encounter_effects` carry out, by way of `piles`, `entering` and `harm`.
What a player is shown
    `views` is the one exit for cards, with `menus`. `refusals` says why not. `wording` and
    `counter_names` have the shared words, and `result` is what a campaign is told.
Ways into a game and out of it
    `setup` from decks and `scenarios`, `saving` as JSON, `positions` to and from a scenario file,
    `redealing` for bots. `free_moves/` lets a player act by hand.

Some rules plan one another's tasks in a circle: damage defeats, a defeat triggers, a trigger deals
damage. Those import one another as modules, and never by a name inside.
"""
