"""What players do, and when.

pipeline          the way of every occurrence
waiting           which abilities an occurrence sets off
windows           using them: forced ones in order, then optional ones
happenings        an occurrence in a sentence, for the prompt
habits            optional abilities that a player uses always, or never
holdings          which abilities a card has at present, and whose they are
using             whether an ability can be used, and using it
limits            how often
offers            cards and abilities as options
plays             playing a card
playing_by_text   text that plays a card, or waits for one to be played
permissions       whether a card may be played, from where, and for whom
prices            what it costs
sources           what a player could pay with
reserves          cards that one part of a cost needs, and so cannot pay for another
payment           paying
spending          text that spends or generates, or asks what was paid
additional_costs  costs that one card adds to the use of another
icons             text about printed resource icons
kinship           cards that go together
labors            encounter cards that one hero takes on alone
open_decks        side decks, and top cards that lie face up
calls             one ability resolving another
forms             changing form
forms_in_text     text about forms
player_phase      the heroes' turns
hand_size         the cards that count toward it
rounds            periods beginning and ending
history           what is kept of the past
refusals          why a move is not on offer
"""
