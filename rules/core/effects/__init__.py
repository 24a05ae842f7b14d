"""The English effect language, and the engine that games written in it are built on.

Reading:  words -> grammar.lark -> parser -> tree, checked against a game by reader.
Playing:  design (a compiled card), state, machine (the agenda of tasks), selection, steps.
Showing:  display (views), hidden (redealing), by_hand (free moves), table (saves and positions).
"""
