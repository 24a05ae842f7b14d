"""The rules of Hero Rush. Start at `match`, the interface, and `flow`, the loop behind it.

The game as data
    `state` holds flat lists indexed by card id, made of `zones`, `flags` and `records`.
    `library` compiles each card once, by way of `effects`, into the form in `printed`;
    `support` names the trees that cannot be played.
The rules, as steps that `flow` runs until a player must decide
    `turn`, `summoning`, `battle` (with `targets`), `responses`, and `resolution` for abilities.
What follows every change
    `board` moves a card and notes the events. `checks` then brings `values` up to date and lets
    `triggers` notice them. `clauses` answers for effects that are more than a number.
What a player is shown
    `viewing` is the one exit for cards. `prompts` words a question, `explaining` a refusal and
    `journal` the log, with the names in `labels`.
Ways into a game and out of it
    `dealing` from decks, `saving` as JSON, `positions` from a scenario and `describing` back to
    one, `redealing` for bots. `free_moves` and `searching` let a player act by hand.
"""
