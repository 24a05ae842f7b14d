"""How a game is laid out, moves from stage to stage, and ends.

Before the first turn
    catalogue        which scenarios there are, what each brings, and whether it is whole
    inserts          what rulebooks say of their layout, from `inserts.yaml`
    encounter_cards  where a scenario's cards begin
    setup            dealing a match
    opening          the steps up to the first turn, with `team_ups`
    modes            standard and expert

Stages
    stages           main schemes, and text that ends the game
    villains         one villain giving way to the next
    flipping         cards with two faces
    watching         text that waits for a state of the game

More than one of a thing
    several          what "the villain" and "the main scheme" then mean
    active_villain   the active counter
    leading          keeps the active villain and the leading scheme as text has them
    own_decks        an encounter deck for each villain
    extra_decks      a scenario's further decks
    spare_sets       encounter sets that wait aside
    areas            game areas, which `splitting` opens and closes
    neighbours       minions passing round the table
"""
