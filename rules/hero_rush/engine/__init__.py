"""The rules of Hero Rush. Start at `match`, the interface, and `flow`, the loop behind it.

The game as data
    `state` holds flat lists indexed by card id, made of `zones`, `flags` and `records`.
    `definitions` compiles each card once, by way of `effects`, into `abilities`, and `index`
    arranges those of one game.
The rules, as steps that `flow` runs until a player must decide
    `turn`, `summoning`, `repositioning`, `battle` (with `targets`) and `responses`; `ordering`
    for waiting triggers, and `resolution` for one ability.
What follows every change
    `board` moves a card and notes the events. `checks` then brings `values` up to date and lets
    `triggers` notice them. `clauses` answers for effects that are more than a number.
What a player is shown
    `views` is the one exit for cards. `prompts` words a question, `refusals` a refusal and
    `journal` the log, with the names in `wording`. `spelling` words a move for a scenario.
Ways into a game and out of it
    `setup` from decks, `saving` as JSON, `positions` from a scenario and `describing` back to
    one (both with `links`), `redealing` and `memory` for bots. `free_moves` and `searching` let
    a player act by hand.
"""
