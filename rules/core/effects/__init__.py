"""The English effect language, and the engine that games written in it are built on.

Reading:  words -> grammar.lark -> parser and building -> tree, checked against a game by reader.
Playing:  design (a compiled card), board, agenda, machine (the match), selection, running, verbs.
Around:   display (views), hidden (redealing), by_hand (free moves), layout (positions), table.
"""
