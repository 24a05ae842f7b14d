"""The English effect language, and the engine that games written in it are built on.

Reading
    `words`, `grammar.lark`, `parser` and `building/` make a `tree`. `reader` holds it to what one
    game can carry out, and `tags` files it for search.
The game as data
    `state` holds flat lists indexed by card id. `definitions` compiles each card once.
The rules, as tasks on the agenda of a `match`
    `running` takes an ability through its steps, with `selection` for its phrases, `verbs` for
    what it does and `questions` for its choices. `triggers` lets cards respond.
What a player is shown
    `views` is the one exit for cards, and `wording` has the sentences.
Ways into a game and out of it
    `table` deals and loads, `positions` is for scenarios, `redealing`, `advice` and `encoding` for
    bots, and `lab` for simulations. `free_moves` lets a player act by hand.
"""
