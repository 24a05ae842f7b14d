"""What a player may do outside the rules, to carry out text that the engine does not."""

# Importing a module of moves registers them, in the order in which menus list them.
from rules.marvel_champions.engine.free_moves import habits, on_cards, on_piles
from rules.marvel_champions.engine.free_moves.registry import carry_out, free

FREE_MOVES = free.moves

__all__ = ["FREE_MOVES", "carry_out", "habits", "on_cards", "on_piles"]
