"""What players do, and when.

time       periods beginning and ending
limits     how often an ability may be used, and who may play a card
resources  spending and generating, and what was paid
icons      printed resource icons, and lists that go by them
plays      playing cards, and changes to their cost
calls      one ability resolving another
forms      hero, alter-ego and further forms
exceptions cards that bend turn order, hand size or deck building
kinship    cards that go together
labors     encounter cards that one hero takes on alone
decks      side decks, and top cards that lie face up
"""
