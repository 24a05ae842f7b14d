"""What players do, and when.

pipeline      the way of every occurrence
waiting       which abilities an occurrence sets off
windows       using them: forced ones in order, then optional ones
happenings    an occurrence in a sentence, for the prompt
habits        optional abilities that a player uses always, or never
using         whether an ability can be used, and using it
limits        how often
offers        cards and abilities as options
plays         playing a card
permissions   whether a card may be played, from where, and for whom
prices        what it costs
sources       what a player could pay with
payment       paying
spending      text that spends or generates, or asks what was paid
calls         one ability resolving another
forms         changing form
player_phase  the heroes' turns
rounds        periods beginning and ending
history       what is kept of the past
refusals      why a move is not on offer
"""
