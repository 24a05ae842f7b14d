"""The rules of Realms, on the engine in `rules.core.effects`. Start at `match`.

- The game as data: `zones`, and `definitions` for a compiled card.
- The tasks and questions: `turn`, `actions` (paid for in `mana`) and `combat`.
- What card text can do: `verbs`.
- What a player is told: `wording`, and `refusals` for why not.
"""
