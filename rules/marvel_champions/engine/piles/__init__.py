"""Where cards go.

moving      the bare moves between zones, and decks running out
entering    entering play, and what a card arrives with
attaching   hosts, and a card's own "Attach to"
control     whose play area a card lies in
recasting   allies that are treated as minions, and the reverse
limits      uniqueness, the ally and Restricted limits, and the check after each change
leaving     leaving play
putting     the effects that put into play, attach and take control
sending     to a hand, a deck, the victory display, under a card, aside or out of the game
collection  the Collector's pile, and the cards that a player owns outside the game
drawing, discarding, searching, looking, swapping, turning (exhaust and ready)
attesting   conditions that only the player can vouch for
awaiting    the events that text waits for, and what was done "this way"
"""
