# Packs 21, 27, 43 and 44, and the decks that scenarios make for themselves.
"21001a":
  reason: idiom
  digest: "615792e7"
  says:
    1: "Forced Response: After you change to this form, change energy forms."
"21001b":
  reason: idiom
  digest: "d8a5f61e"
  says:
    1: "Setup: Put each energy form upgrade into play, facedown."
"21012":
  reason: idiom
  digest: "b75a9096"
  says:
    2: "Action: Remove any number of chi counters from this card → this card gets +2 ATK for each chi counter removed this way until the end of the phase."
"21013":
  reason: idiom
  digest: "5bd5f22d"
  says:
    1: "Response: After you play White Tiger from your hand, if the villain's stage number is at least 1, draw X cards (to a maximum of 3), where X is the villain's stage number; otherwise, draw 1 card."
"21015":
  reason: misprint
  digest: "8bd40081"
  says:
    1: "Play under any player's control. Max 1 [[Team]] card per player."
"21027":
  reason: misprint
  digest: "d922c070"
  says:
    2: "Boost: Deal 1 damage to each of your characters."
"21031a":
  reason: idiom
  digest: "91dc0552"
  says:
    1: "Battle Mage — Action: Discard 1 card from your hand. If that card is Aggression, deal 2 damage to an enemy. If that card is Justice, remove 2 threat from a scheme. If that card is Protection, heal 1 damage from an ally. If that card is Leadership, choose a hero and that hero gets +1 THW, +1 ATK, and +1 DEF this round. (Limit once per phase.)"
"21031b":
  reason: rulebook
  digest: "98fa5d84"
  says:
    1: ""
"21032":
  reason: misprint
  digest: "c3425cad"
  says:
    2: "While this card is in your hand, it gains: \"Interrupt: When a player is attacked, spend [energy][mental] resources → put this card into play under that player's control.\""
"21053":
  reason: misprint
  digest: "aab3c0d8"
  says:
    1: "Interrupt: When this ally is defeated, choose a friendly [[Guardian]] character → ready that character."
"21076":
  reason: rulebook
  digest: "d005d9ba"
  says:
    4: "This card enters play in your play area."
"21077":
  reason: rulebook
  digest: "fc006f1c"
  says:
    4: "This card enters play in your play area."
"21078":
  reason: rulebook
  digest: "241a223c"
  says:
    4: "This card enters play in your play area."
"21079":
  reason: rulebook
  digest: "ddd2fbf0"
  says:
    4: "This card enters play in your play area."
"21100a":
  reason: idiom
  digest: "61483a0f"
  says:
    2: "Forced Response: After damage is placed here, if there is at least 9[per_hero] damage here, heal all damage from this card and flip this card."
"21100b":
  reason: idiom
  digest: "4fdd16de"
  says:
    1: "When Revealed: Discard each other copy of Avengers Tower."
"21109":
  reason: misprint
  digest: "db2b6049"
  says:
    2: "Boost: If damage from this attack defeats an ally, deal 3 damage to the Avengers Tower environment."
"21123":
  reason: misprint
  digest: "5a043c5c"
  says:
    1: "When Revealed: Put the top card of the [[infinity stone]] deck into play."
    2: "Boost: If damage from this attack defeats an ally, put the top card of the [[infinity stone]] deck into play."
"21124":
  reason: idiom
  digest: "f6d12bfd"
  says:
    1: "When Revealed: Discard an [[infinity stone]] card in play."
"21129":
  reason: rulebook
  digest: "9a3eb66d"
  says:
    1: "Permanent. Setup. Attach to the villain."
    2: "Forced Response: After attached villain activates against you, if there is an [[infinity stone]] environment in play, resolve the \"Special\" ability on each [[infinity stone]] environment; otherwise, put the top card of the [[infinity stone]] deck into play."
    3: "Forced Response: After this card enters play, shuffle each [[infinity stone]] environment together to create the [[infinity stone]] deck with its own discard pile."
"21134":
  reason: misprint
  digest: "ecb93da6"
  says:
    1: "Special: Discard cards from the encounter deck until you discard a minion → put that minion into play engaged with you. Place this card in the [[infinity stone]] deck discard pile."
"21149":
  reason: misprint
  digest: "1e67732b"
  says:
    2: "Boost: If this attack defeats an ally, place 2 threat on the main scheme."
"21153":
  reason: idiom
  digest: "95cd7cbc"
  says:
    1: "Treat attached ally as an [[Undead]] minion with a blank text box. Attached minion's SCH is equal to its printed THW and it does not take consequential damage."
    2: "When Revealed: Discard cards from the top of your deck until you discard an ally. Put that ally into play under your control and attach this card to it."
"21158":
  reason: misprint
  digest: "812786bd"
  says:
    1: "Attach to your identity."
"21170":
  reason: misprint
  digest: "0bcbbaa0"
  says:
    3: "Boost: Attach this card to Loki."
"21175":
  reason: idiom
  digest: "b3d99401"
  says:
    1: "When Revealed: Shuffle the [[infinity stone]] deck discard pile into the [[infinity stone]] deck. Reveal the top card of the [[infinity stone]] deck."
"21186a":
  reason: idiom
  digest: "31f44bea"
  says:
    2: "When Defeated: Each player puts a set-aside copy of Norn Stone into play under their control. Flip this card."
"21187b":
  reason: idiom
  digest: "59bcbae6"
  says:
    3: "Alter-Ego Action: Exhaust this card → heal 1 damage from your identity."
"27005":
  reason: idiom
  digest: "d596ccf1"
  says:
    1: "Hero Interrupt: When a card is revealed from the encounter deck, deal X damage to the villain, where X is 1 more than the number of boost icons on that card. Cancel that card's \"When Revealed\" effects."
"27040":
  reason: idiom
  digest: "714ab440"
  says:
    1: "Response: After this ally enters play, search your deck, hand, and discard pile for a copy of Surveillance Team and put it into play. Place 1 snoop counter on each copy of Surveillance Team you control."
"27056":
  reason: idiom
  digest: "e6dcfc45"
  says:
    2: "You may flip to alter-ego form. Choose: • Exhaust your alter-ego → remove this card from the game. • Discard Ganke Lee and Jefferson Davis. If no card was discarded this way, this card gains surge. Discard this card."
"27065":
  reason: idiom
  digest: "b4e0517d"
  says:
    2: "Hero Action: Exhaust a character you control → remove X sand counters from here, where X is that character's ATK. (Limit once per round per player.)"
"27068":
  reason: idiom
  digest: "8e97b8d8"
  says:
    1: "When Defeated: Resolve the \"Surging Sands\" ability on City Streets twice."
"27070":
  reason: idiom
  digest: "65ae6ca2"
  says:
    1: "When Revealed: Place 2 sand counters on City Streets, then resolve its \"Surging Sands\" ability. If a Sandman card was discarded this way, you are stunned."
"27077a":
  reason: idiom
  digest: "1cfd56d0"
  says:
    2: "Interrupt: When any amount of damage would be dealt to Venom by an attack, place that many chime counters here instead."
"27082":
  reason: misprint
  digest: "ef515fa1"
  says:
    2: "Boost: Remove 1 chime counter from Bell Tower."
"27087b":
  reason: rulebook
  digest: "63bef5e1"
  says:
    1: "Forced Response: After you draw an encounter card, deal that card to yourself as a facedown encounter card → draw 1 card.\nForced Interrupt: When you would discard an encounter card from your deck, deal that card to yourself as a facedown encounter card instead. Then, draw 1 card."
"27088b":
  reason: rulebook
  digest: "c46012d6"
  says:
    1: "Forced Response: After you draw an encounter card, deal that card to yourself as a facedown encounter card → draw 1 card.\nForced Interrupt: When you would discard an encounter card from your deck, deal that card to yourself as a facedown encounter card instead. Then, draw 1 card."
"27104":
  reason: misprint
  digest: "b8bc9f2d"
  says:
    1: "Attach to the villain with the most remaining hit points. If you cannot, resolve the \"Ambush!\" ability on the main scheme. Attach this card to the active villain."
"27105":
  reason: misprint
  digest: "e38c1acb"
  says:
    1: "Attach to the villain with the lowest activation order value. If you cannot, resolve the \"Ambush!\" ability on the main scheme. Attach this card to the active villain."
"27106":
  reason: misprint
  digest: "7df8ce86"
  says:
    1: "Attach to the villain with the highest ATK. If you cannot, resolve the \"Ambush!\" ability on the main scheme. Attach this card to the active villain."
    2: "You cannot attack villains without a copy of this card attached."
"27108":
  reason: idiom
  digest: "e55d827a"
  says:
    2: "When Revealed: If the Hobgoblin villain is in play, take 2 indirect damage; otherwise, put the set-aside Hobgoblin villain into play. If the Vulture villain is in play, discard 1 random card from your hand; otherwise, put the set-aside Vulture villain into play."
"27109":
  reason: idiom
  digest: "58be216f"
  says:
    2: "When Revealed: If the Electro villain is in play, discard the highest-cost card you control; otherwise, put the set-aside Electro villain into play. If the Kraven the Hunter villain is in play, discard the lowest-cost card you control; otherwise, put the set-aside Kraven the Hunter villain into play."
"27110":
  reason: idiom
  digest: "8cc4cce2"
  says:
    2: "When Revealed: If the Doctor Octopus villain is in play, confuse a character you control; otherwise, put the set-aside Doctor Octopus villain into play. If the Scorpion villain is in play, stun a character you control; otherwise, put the set-aside Scorpion villain into play."
"27112":
  reason: misprint
  digest: "59226f2a"
  says:
    2: "When Revealed: Resolve the \"Ambush!\" ability on the main scheme. If no villain was put into play this way, place 3 threat on Light at the End."
"27125":
  reason: misprint
  digest: "6c030c0d"
  says:
    2: "When Revealed: Move the glider counter to the main scheme with the most threat. Resolve the \"Special\" ability on that scheme."
"27132":
  reason: misprint
  digest: "93e82826"
  says:
    2: "Alter-Ego Action: Discard an identity-specific card from your hand → discard this card."
"27134":
  reason: misprint
  digest: "c2b86417"
  says:
    1: "When Revealed: You may change form. If you are in hero form, place 2 threat on the main scheme. If you are in alter-ego form, the next time your turn begins, you cannot change form this turn."
"27143":
  reason: idiom
  digest: "fc73b868"
  says:
    2: "Boost: Place 1 threat on each scheme. In expert mode, place 1 threat on the main scheme."
"27144":
  reason: misprint
  digest: "e06a4737"
  says:
    2: "Boost: Each player takes 1 indirect damage (2 instead if this is expert mode and they are the first player)."
"27153":
  reason: misprint
  digest: "e28f8f5e"
  says:
    2: "You cannot resolve triggered abilities in your hero's printed text box."
    3: "Alter-Ego Action: Discard 1 random identity-specific card from your hand → discard this card."
"27157":
  reason: misprint
  digest: "b7ebb3dc"
  says:
    2: "When Revealed: Discard X cards from the top of your deck, where X is the number of cards in your hand. If an identity-specific card was discarded this way, place 1 threat on the main scheme. Otherwise, take 1 damage."
"27171":
  reason: misprint
  digest: "6d16a773"
  says:
    1: "Treat attached ally as a minion with a blank text box. Attached minion's SCH is equal to its printed THW and it does not take consequential damage."
"27181":
  reason: idiom
  digest: "51de07ab"
  says:
    2: "Attach to a campaign Venom ally. If you cannot, this card gains surge."
"34009":
  reason: idiom
  digest: "fda55d5b"
  says:
    2: "Treat attached minion as a [[Controlled]] ally with a blank text box. Attached character's THW is equal to its printed SCH. Attached character takes +1 consequential damage."
"38011":
  reason: idiom
  digest: "9f9300f6"
  says:
    1: "Response: After you play this card from your hand, choose a non-[[Elite]] minion. That minion's THW is equal to its printed SCH for as long as this card is in play. That minion takes +2 consequential damage for as long as this card is in play. Treat that minion as a [[Controlled]] ally with a blank text box for as long as this card is in play."
"43001b":
  reason: idiom
  digest: "ebd0f949"
  says:
    2: "Action: Choose to either shuffle Honey Badger from your discard pile into your deck or shuffle Sisterly Bond from your discard pile into your deck → draw 1 card. (Limit once per round.)"
"43005":
  reason: idiom
  digest: "84f036d3"
  says:
    2: "Hero Action: Until the end of the round, X-23 gets +2 ATK. Until the end of the round, while Honey Badger is in play, X-23's attacks gain overkill."
"44021":
  reason: idiom
  digest: "fb183a1a"
  says:
    1: "Hero Action: If there is at least 1 [crisis] in play, deal 3 damage to an enemy. If there is at least 1 [acceleration] in play, remove 2 threat from a scheme. If there is at least 1 [amplify] in play, ready an ally you control. If there is at least 1 [hazard] in play, draw 1 card."
"44028":
  reason: rulebook
  digest: "5a78274f"
  says:
    1: "Reduce the cost to play this card by 2."
    2: "Forced Interrupt: When an identity would be defeated, set its hit point dial to 1 and change it to alter-ego form instead. Remove this card from the game."
"44037":
  reason: idiom
  digest: "dd9ee000"
  says:
    1: "When Revealed: Reveal the set-aside Dreadpool minion. Reveal the set-aside Dreadful Deeds side scheme. Shuffle each set-aside Dreadpool card into the encounter deck. Remove this card from the game."
"44039":
  reason: idiom
  digest: "a7cb4d1f"
  says:
    1: "When Revealed: Each player who controls a 'Pool card places 2 threat here."
"44048":
  reason: idiom
  digest: "2fd93908"
  says:
    2: "Action: Discard your hand. Draw up to your hand size."
"44050":
  reason: idiom
  digest: "b5bcaafd"
  says:
    1: "Action: Exhaust this card → choose to either attach 1 aspect card from your hand facedown here (to a maximum of 3) or add 1 card attached facedown here to your hand. Any player may trigger this ability."
    2: ""
"44053":
  reason: rulebook
  digest: "d8a3ac5e"
  says:
    1: "Hero Action: If there are fewer than 2 energy counters here, spend a [energy] resource → remove 1 threat from a scheme, then place 1 energy counter here. If there are 6 counters here, discard this card and confuse the villain.\nHero Action: If there are fewer than 2 mental counters here, spend a [mental] resource → remove 1 threat from a scheme, then place 1 mental counter here. If there are 6 counters here, discard this card and confuse the villain.\nHero Action: If there are fewer than 2 physical counters here, spend a [physical] resource → remove 1 threat from a scheme, then place 1 physical counter here. If there are 6 counters here, discard this card and confuse the villain."
"44056":
  reason: rulebook
  digest: "2fc881af"
  says:
    1: "Hero Action: Exhaust this card, choose 1 card in your hand, and discard the top card of your deck → If the chosen card has a printed [energy] or [wild] resource and the discarded card has a printed [mental] resource, add the discarded card to your hand. If the chosen card has a printed [mental] or [wild] resource and the discarded card has a printed [physical] resource, add the discarded card to your hand. If the chosen card has a printed [physical] or [wild] resource and the discarded card has a printed [energy] resource, add the discarded card to your hand."
"51016":
  reason: idiom
  digest: "c242bd1b"
  says:
    2: "When Defeated: The defeating player looks at the top 5 cards of the encounter deck. They may add 1 non-scenario-specific card from among those to the victory display. They place the rest on the top and/or bottom of the encounter deck in any order."
"51036":
  reason: idiom
  digest: "a0fd2582"
  says:
    2: "Treat attached minion as a [[Redeemed]] ally with a blank text box. Attached character's THW is equal to its printed SCH. Attached character takes +1 consequential damage."
