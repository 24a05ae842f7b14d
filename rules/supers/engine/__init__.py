"""The rules of Supers, on the engine in `rules.core.effects`. Start at `match`.

- The game as data: `zones`, and `definitions` for a compiled card.
- The tasks and questions: `champions` and `turn`, and `combat` with its Instants.
- What a player is told: `wording`, and `refusals` for why not.
"""
