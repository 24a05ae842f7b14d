"""The rules of Marvel Champions. Start at `match`, the interface, and `playing.pipeline`.

The game as data
    `state` has the cards, in `zones`, and `records` what is under way, among them `occurrences/`.
    `definitions` compiles each card once. `board` joins them with the agenda, and a `scene` is
    the place from which one card's words are understood. The `census` knows what text a game has
    at all. What is worked out from a face, a census or a board is kept in its `memo`.
The rules, in `topics`
    `nouns`, `logic`, `constants`, `piles`, `harm`, `enemies`, `playing` and `scenarios` each enter
    in the `handlers` what their nodes and occurrences do. So one topic causes another's
    occurrences, and sets `abilities` going, without importing it. `ability_to_run` tells the
    reader what the handlers cover. Questions are `decisions`.
What a player is shown
    `views` is the one exit for cards, with `menus`. `wording` has the shared words, and `result`
    is what a campaign is told.
Ways into a game and out of it
    `scenarios.setup` from decks, `saving` as JSON (with `format_1/`), `positions` to and from a
    scenario file, `redealing` for bots. `free_moves/` lets a player act by hand.
"""
