# Paragraphs in our own words, by the number of the face. rewordings.py describes the fields.
"01029a":
  reason: erratum
  digest: "d0e2e435"
  says:
    1: "You get +X hand size, where X is the number of [[Tech]] upgrades you control (to a maximum of 6)."
"01169":
  reason: idiom
  digest: "a3bb72a4"
  says:
    1: "When Revealed: Each player discards 1 card at random from their hand. Place 1 threat on the main scheme for each different resource type discarded this way."
"01174":
  reason: idiom
  digest: "ee186bb5"
  says:
    1: "When Revealed: Each player discards the top 5 cards of their deck and takes 1 damage for each printed [energy] resource discarded this way."
"02041":
  reason: idiom
  digest: "176ebeb0"
  says:
    1: "When Defeated: Discard 2 cards from the encounter deck. Each player must discard X resources of any type from their hand, where X is the number of boost icons discarded this way."
"04001a":
  reason: misprint
  digest: "4079b31b"
  says:
    1: "\"Quick Draw\" — Action: Exhaust Hawkeye → ready Hawkeye's Bow."
"04031b":
  reason: rulebook
  digest: "9d8d84ec"
  says:
    1: ""
"04053":
  reason: misprint
  digest: "5b4384fd"
  says:
    1: "Give to the Jessica Drew player."
    2: "You may flip to alter-ego form. Choose: • Exhaust Jessica Drew → remove this card from the game. • Place 3 threat on the main scheme. Discard this obligation."
"04065":
  reason: misprint
  digest: "f23672c9"
  says:
    2: "Forced Interrupt: When Crossbones would take any amount of damage, place it here instead. If there is 5 or more damage here, discard this card."
"04068":
  reason: idiom
  digest: "2befc9bd"
  says:
    1: "When Revealed: Give the villain a tough status card. If you cannot, the villain heals 3 damage."
    2: "Boost: Give the villain a tough status card. If you cannot, the villain heals 3 damage."
"04101":
  reason: misprint
  digest: "b1be0beb"
  says:
    1: "This minion's attacks gain piercing and ranged."
"04104":
  reason: idiom
  digest: "41d77466"
  says:
    2: "Forced Interrupt: When any amount of damage would be dealt to Taskmaster by an identity's attack, deal that damage to the attacker instead. Then, discard this card. (Max once per attack.)"
"04107":
  reason: idiom
  digest: "0a509131"
  says:
    1: "When Revealed: Place 1 random set-aside [[Captive]] ally facedown beneath this scheme."
    2: "When Defeated: The player who defeated this scheme adds each ally beneath this scheme to their hand and removes this scheme from the game."
"04122":
  reason: idiom
  digest: "9a1c1237"
  says:
    2: "When Defeated: Return each ally beneath this scheme to its owner's hand and remove this scheme from the game."
"04123":
  reason: idiom
  digest: "dedc695a"
  says:
    1: "When Defeated: The first player discards cards from the top of the encounter deck until they discard a minion and reveals that minion."
"04128a":
  reason: erratum
  digest: "9fbd5b59"
  says:
    2: "Setup: Put the Red House into play. Shuffle each encounter side scheme together to create the side-scheme deck with its own discard pile. Set The Sleeper aside."
    3: ""
"04128b":
  reason: misprint
  digest: "755c9ed9"
  says:
    1: "Forced Response: After resolving step one of the villain phase, reveal the top card of the side-scheme deck and put it into play."
"04136":
  reason: erratum
  digest: "15568a1e"
  says:
    1: "When Revealed: For each side scheme in play, exhaust a character you control."
"04139":
  reason: idiom
  digest: "1c62e567"
  says:
    2: "Interrupt: When a character makes a basic thwart against this scheme, use its ATK instead of its THW for this thwart."
"04140":
  reason: idiom
  digest: "7fa8ad30"
  says:
    2: "When Revealed: Put The Sleeper into play engaged with the first player."
    3: "Forced Response: After The Sleeper is defeated, remove this card from the game."
"04143":
  reason: misprint
  digest: "4aa69a80"
  says:
    1: "When Defeated: The player who defeated this scheme discards a non-[[Elite]] minion."
"04150":
  reason: idiom
  digest: "ecd5d3e2"
  says:
    1: "When Revealed (Alter-Ego): The villain schemes. If the villain has a [[Weapon]] attachment, this card gains surge."
    2: "When Revealed (Hero): The villain attacks you. If the villain has a [[Weapon]] attachment, this card gains surge."
"04162b":
  reason: idiom
  digest: "5c92524c"
  says:
    4: "Response: After you make a basic recovery, exhaust this card → draw 1 card."
"06026":
  reason: idiom
  digest: "1f0b8716"
  says:
    2: "You may flip to alter-ego form. Choose: • Exhaust Odinson → remove this card from the game. • Discard a copy of Mjolnir from your hand or a copy of Mjolnir in play. You are stunned. Discard this obligation."
"07001b":
  reason: rulebook
  digest: "081b82a7"
  says:
    3: "Each villain has his own encounter deck."
    4: "Forced Interrupt: When the active villain is defeated, move the active counter to the villain whose side scheme has the most threat."
"07004":
  reason: rulebook
  digest: "8287a37c"
  says:
    2: "This card cannot be defeated. This card cannot leave play while Wrecker is in play."
    4: "Forced Response: After Wrecker is defeated, remove this card from the game."
"07005":
  reason: misprint
  digest: "4fb0096e"
  says:
    2: "Threat cannot be removed from attached scheme by thwarting."
"07010":
  reason: idiom
  digest: "94b49d4b"
  says:
    1: "When Revealed: Choose the villain whose side scheme has the least threat. If there are at least 2 villains in play, reveal the top card of that villain's own encounter deck. Otherwise, reveal the top 2 cards of that villain's own encounter deck."
"07015":
  reason: idiom
  digest: "f31ace87"
  says:
    2: "Boost: Choose to either place 2 threat on Wrecker's side scheme, or Wrecker gets +3 ATK for this activation."
"07019":
  reason: rulebook
  digest: "ebf5df80"
  says:
    2: "This card cannot be defeated. This card cannot leave play while Thunderball is in play."
    4: "Forced Response: After Thunderball is defeated, remove this card from the game."
"07022":
  reason: idiom
  digest: "a4b6cb3a"
  says:
    2: "Forced Interrupt: When Thunderball deals excess damage, place threat on Thunderball's side scheme equal to the amount of excess damage."
"07025":
  reason: idiom
  digest: "94b49d4b"
  says:
    1: "When Revealed: Choose the villain whose side scheme has the least threat. If there are at least 2 villains in play, reveal the top card of that villain's own encounter deck. Otherwise, reveal the top 2 cards of that villain's own encounter deck."
"07034":
  reason: rulebook
  digest: "72706939"
  says:
    2: "This card cannot be defeated. This card cannot leave play while Piledriver is in play."
    4: "Forced Response: After Piledriver is defeated, remove this card from the game."
"07036":
  reason: misprint
  digest: "5ba845e4"
  says:
    1: "Attach to the active villain's side scheme."
"07039":
  reason: idiom
  digest: "94b49d4b"
  says:
    1: "When Revealed: Choose the villain whose side scheme has the least threat. If there are at least 2 villains in play, reveal the top card of that villain's own encounter deck. Otherwise, reveal the top 2 cards of that villain's own encounter deck."
"07043":
  reason: idiom
  digest: "5ab44efb"
  says:
    2: "Boost: If the active villain is tough, place 2 threat on the active villain's side scheme. Give the active villain a tough status card."
"07048":
  reason: rulebook
  digest: "6efc906c"
  says:
    2: "This card cannot be defeated. This card cannot leave play while Bulldozer is in play."
    4: "Forced Response: After Bulldozer is defeated, remove this card from the game."
"07050":
  reason: misprint
  digest: "5ba845e4"
  says:
    1: "Attach to the active villain's side scheme."
"07051":
  reason: idiom
  digest: "91b9f3a6"
  says:
    2: "Each player must defend against Bulldozer's attacks with an ally they control, if able."
"07054":
  reason: idiom
  digest: "94b49d4b"
  says:
    1: "When Revealed: Choose the villain whose side scheme has the least threat. If there are at least 2 villains in play, reveal the top card of that villain's own encounter deck. Otherwise, reveal the top 2 cards of that villain's own encounter deck."
"09005":
  reason: idiom
  digest: "3e7cc067"
  says:
    1: "Hero Action: Pay the printed cost of the top card of the [[Invocation]] deck → resolve its \"Special\" ability. Put that card on top of the [[Invocation]] deck."
"09027":
  reason: idiom
  digest: "2c191ed1"
  says:
    2: "You may flip to alter-ego form. Choose: • Exhaust Stephen Strange → remove this card from the game. • The next event you play costs 3 additional resources. The next time you play an event, discard this card."
"09035":
  reason: idiom
  digest: "d8b8421d"
  says:
    1: "Special: Place this card in the [[Invocation]] deck discard pile. Choose a character with a status card. Choose one: • Discard a stunned status card from that character → either give it a confused status card or give it a tough status card. • Discard a confused status card from that character → either give it a stunned status card or give it a tough status card. • Discard a tough status card from that character → either give it a stunned status card or give it a confused status card."
"11002":
  reason: idiom
  digest: "2055b8d9"
  says:
    3: "When Defeated: Remove this game area's main scheme from the game. At the end of the phase, join another game area."
"11003":
  reason: idiom
  digest: "eeea925d"
  says:
    2: "When Defeated: Remove this game area's main scheme from the game. At the end of the phase, join another game area."
"11004":
  reason: idiom
  digest: "bfd10fff"
  says:
    3: "When Defeated: Remove this game area's main scheme from the game. At the end of the phase, join another game area."
"11005":
  reason: idiom
  digest: "ff890ebe"
  says:
    3: "When Defeated: Remove this game area's main scheme from the game. At the end of the phase, join another game area."
"11007a":
  reason: rulebook
  digest: "b841b0cd"
  says:
    2: "Setup: Set each Kang's Dominion side scheme aside. Shuffle the encounter deck."
"11007b":
  reason: rulebook
  digest: "d800727b"
  says:
    3: "Defeating the villain does not win the game."
"11008a":
  reason: rulebook
  digest: "3565f038"
  says:
    1: "When Revealed: Place 1 acceleration token here for each side scheme in play. Discard each side scheme. Each player reveals a random stage 3A in a game area of their own."
"11008b":
  reason: rulebook
  digest: "e6b5ef1c"
  says:
    1: "Forced Interrupt: When an acceleration token would be placed on another scheme, place 1 acceleration token here instead."
    2: "When all the players have joined this game area, advance to stage 4A."
    3: "Defeating the villain does not win the game."
"11009a":
  reason: idiom
  digest: "353e9113"
  says:
    1: "When Revealed: Put Kang (Immortus) into play and deal yourself an encounter card."
"11009b":
  reason: idiom
  digest: "5bcbaa2a"
  says:
    1: "When Completed: Place 1 set-aside Kang's Dominion facedown under stage 4A. At the end of the phase, remove this game area's villain and main scheme from the game and combine this game area with another game area."
"11010a":
  reason: idiom
  digest: "f43ab8b9"
  says:
    1: "When Revealed: Put Kang (Iron Lad) into play and deal yourself an encounter card."
"11010b":
  reason: idiom
  digest: "242328cb"
  says:
    1: "When Completed: Place 1 set-aside Kang's Dominion facedown under stage 4A. At the end of the phase, remove this game area's villain and main scheme from the game and combine this game area with another game area."
"11011a":
  reason: idiom
  digest: "a6980d32"
  says:
    1: "When Revealed: Put Kang (Rama-Tut) into play and deal yourself an encounter card."
"11011b":
  reason: idiom
  digest: "69d910a5"
  says:
    1: "When Completed: Place 1 set-aside Kang's Dominion facedown under stage 4A. At the end of the phase, remove this game area's villain and main scheme from the game and combine this game area with another game area."
"11012a":
  reason: idiom
  digest: "2b53119f"
  says:
    1: "When Revealed: Put Kang (Scarlet Centurion) into play and deal yourself an encounter card."
"11012b":
  reason: idiom
  digest: "9a8e3d65"
  says:
    1: "When Completed: Place 1 set-aside Kang's Dominion facedown under stage 4A. At the end of the phase, remove this game area's villain and main scheme from the game and combine this game area with another game area."
"11013a":
  reason: idiom
  digest: "02b34fed"
  says:
    1: "When Revealed: Put Kang (The Conqueror) into play. Reveal each card under this stage."
"11035":
  reason: idiom
  digest: "91481eba"
  says:
    3: "When Defeated: Remove this game area's main scheme from the game. At the end of the phase, join another game area."
"11036":
  reason: idiom
  digest: "eeea925d"
  says:
    2: "When Defeated: Remove this game area's main scheme from the game. At the end of the phase, join another game area."
"11037":
  reason: idiom
  digest: "ee4d018b"
  says:
    3: "When Defeated: Remove this game area's main scheme from the game. At the end of the phase, join another game area."
"11038":
  reason: idiom
  digest: "c67c127f"
  says:
    3: "When Defeated: Remove this game area's main scheme from the game. At the end of the phase, join another game area."
"12028":
  reason: misprint
  digest: "d71bcf46"
  says:
    2: "Uses (3 size counters)."
"13028":
  reason: erratum
  digest: "c3b30e41"
  says:
    2: "Forced Interrupt: When this minion is defeated, the player who defeated it chooses to either spend a [physical] resource or shuffle this minion into the encounter deck."
"16032":
  reason: idiom
  digest: "fbdfd9d3"
  says:
    1: "Hero Action: Until the end of the turn, your identity gains \"Forced Response: After you deal any amount of damage to an enemy, heal 2 damage from Rocket Raccoon.\"."
"16060":
  reason: idiom
  digest: "c0406e4c"
  says:
    1: "When Revealed: Discard the top 4[per_hero] cards of the encounter deck. Each time a minion is discarded this way, put it into play engaged with the player with the fewest minions."
"16073a":
  reason: idiom
  digest: "e59db706"
  says:
    2: "Setup: Put the top card of each player's deck faceup into The Collection."
"16082a":
  reason: rulebook
  digest: "86afaa52"
  says:
    2: "Setup: Put the Library Labyrinth environment into play."
"16090":
  reason: idiom
  digest: "14aea41f"
  says:
    2: "Forced Interrupt: When Nebula initiates an activation against you, resolve the \"Special\" ability on each [[Technique]] attachment in play. You may remove the top card of your deck from the game to choose and discard 1 of those attachments."
"16103":
  reason: rulebook
  digest: "aa8601fc"
  says:
    2: "Forced Interrupt: When this villain activates against you, give him 1 additional boost card if the Power Stone is attached to your identity."
"16104":
  reason: rulebook
  digest: "8b4ccf9e"
  says:
    3: "Forced Interrupt: When this villain activates against you, give him 1 additional boost card if the Power Stone is attached to your identity."
"16105":
  reason: rulebook
  digest: "a45494bb"
  says:
    3: "Forced Interrupt: When this villain activates against you, give him 1 additional boost card if the Power Stone is attached to your identity."
"16106a":
  reason: idiom
  digest: "e18a29d7"
  says:
    2: "Setup: Put the Kree Command Ship environment and the Milano support into play. Attach the Universal Weapon to Ronan the Accuser. Attach the Power Stone to the first player's identity."
"16110":
  reason: idiom
  digest: "6033c6cd"
  says:
    2: "Attach to Ronan the Accuser. Uses (1[per_hero] plus 1 fury counters)."
"16113":
  reason: idiom
  digest: "4e4715d5"
  says:
    1: "While the Power Stone is attached to Ronan the Accuser, each identity cannot have Power Stone attached."
"16114":
  reason: rulebook
  digest: "bbe05880"
  says:
    1: "When Revealed: Ronan the Accuser attacks the identity with Power Stone attached. If no attack was made this way, this card gains surge."
"16125":
  reason: misprint
  digest: "a267d0b7"
  says:
    2: "Forced Interrupt: When your turn begins, place 1 poison counter here, then take 1 damage for each poison counter here."
"16142":
  reason: idiom
  digest: "e4d3fa7f"
  says:
    2: "The first player gains control of this card."
"16150":
  reason: misprint
  digest: "0f5ba6fc"
  says:
    2: "Hero Action (thwart): Name a card type, then look at the top card of your deck. If that card is of the named type, remove 3 threat from the main scheme. Place that card on the top or bottom of your deck, then draw 1 card."
"16155":
  reason: idiom
  digest: "dc1dfc9c"
  says:
    2: "Hero Action: Draw 1 card. Choose: • Discard a tough status card from a character. If you do, deal 3 damage to an enemy. • Discard a stunned status card from a character. If you do, remove 3 threat from a scheme. • Discard a confused status card from a character. If you do, heal 3 damage from an identity."
"16159":
  reason: misprint
  digest: "3f469051"
  says:
    2: "Hero Action (attack): Deal 5 damage to an enemy and discard the top card of the encounter deck. Take 1 damage for each boost icon discarded this way."
"16162":
  reason: idiom
  digest: "aeb40ff4"
  says:
    2: "Hero Interrupt: When an identity would take any amount of damage, exhaust this card → prevent 1 of that damage (2 instead if you control the Milano)."
"16165":
  reason: idiom
  digest: "c94d841c"
  says:
    2: "Hero Action: Exhaust this card and discard the top 2 cards of your deck (1 instead if you control the Milano) → reduce the resource cost of the next event you play this turn by 1."
"19012":
  reason: idiom
  digest: "d3d37272"
  says:
    1: "Response: After Martyr takes consequential damage, if that attack defeated an enemy, give Martyr a tough status card."
"19017":
  reason: idiom
  digest: "efcbcc08"
  says:
    1: "Hero Interrupt: When your hero makes a basic attack, discard the top card of the encounter deck → for this attack, your hero gets -1 ATK for each printed boost icon on that card. If this attack deals damage, ready your hero."
"20013":
  reason: idiom
  digest: "e14152b7"
  says:
    1: "Hero Interrupt: When your hero makes a basic thwart, your hero gets +2 THW for this thwart. If this thwart removes the last threat from a scheme, heal 2 damage from your hero."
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
"21038":
  reason: idiom
  digest: "e407d7e6"
  says:
    1: "Hero Action (attack): Deal 4 damage to an enemy and discard up to 4 cards from the top of your deck. Deal 1 additional damage to that enemy for each different aspect discarded this way."
"21039":
  reason: idiom
  digest: "a37298fe"
  says:
    1: "Hero Action (thwart): Remove 3 threat from a scheme and discard up to 4 cards from the top of your deck. Remove 1 additional threat from that scheme for each different aspect discarded this way."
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
"21092":
  reason: misprint
  digest: "c843b476"
  says:
    1: "Forced Interrupt: When Proxima Midnight attacks you, choose to either deal 1 damage to Avengers Tower, or Proxima Midnight gets +2 ATK for this attack."
"21093":
  reason: misprint
  digest: "fc003c5b"
  says:
    1: "Forced Interrupt: When Proxima Midnight attacks you, choose to either deal 1 damage to Avengers Tower, or Proxima Midnight gets +2 ATK for this attack."
"21094":
  reason: misprint
  digest: "fc003c5b"
  says:
    1: "Forced Interrupt: When Proxima Midnight attacks you, choose to either deal 1 damage to Avengers Tower, or Proxima Midnight gets +2 ATK for this attack."
"21095":
  reason: misprint
  digest: "bce7e776"
  says:
    1: "Forced Response: After Corvus Glaive makes an undefended attack, discard the top card of the encounter deck → deal 1 damage to Avengers Tower for each boost icon on that card."
"21096":
  reason: misprint
  digest: "df2551f2"
  says:
    1: "Forced Response: After Corvus Glaive makes an undefended attack, discard the top card of the encounter deck → deal 1 damage to Avengers Tower for each boost icon on that card."
"21097":
  reason: misprint
  digest: "df2551f2"
  says:
    1: "Forced Response: After Corvus Glaive makes an undefended attack, discard the top card of the encounter deck → deal 1 damage to Avengers Tower for each boost icon on that card."
"21098a":
  reason: idiom
  digest: "16d34caf"
  says:
    2: "Setup: Reveal stage 2A and put it into play next to this stage."
"21098b":
  reason: rulebook
  digest: "0fbc81d8"
  says:
    3: "Forced Interrupt: When Proxima Midnight schemes, place the threat on this scheme instead of the main scheme."
"21099b":
  reason: rulebook
  digest: "4a404f9c"
  says:
    3: "Forced Interrupt: When Corvus Glaive schemes, place the threat on this scheme instead of the main scheme."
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
"21101":
  reason: rulebook
  digest: "9896ed3d"
  says:
    3: "Forced Response: After the player phase ends, attach this card to the main scheme other than attached scheme."
    4: "Attached scheme is the leading main scheme. Encounter cards that affect the main scheme apply to each main scheme."
"21106":
  reason: idiom
  digest: "c267ea3a"
  says:
    2: "Boost: If a villain is attacking, the activating enemy gets +X ATK for this activation, where X is the total ATK of each villain other than the activating enemy. If a villain is scheming, the activating enemy gets +X SCH for this activation, where X is the total SCH of each villain other than the activating enemy."
"21107":
  reason: idiom
  digest: "ad2f58a2"
  says:
    2: "Boost: If a villain is attacking, the activating enemy gets +X ATK for this activation, where X is the total ATK of each villain other than the activating enemy. If a villain is scheming, the activating enemy gets +X SCH for this activation, where X is the total SCH of each villain other than the activating enemy."
"21109":
  reason: misprint
  digest: "db2b6049"
  says:
    2: "Boost: If damage from this attack defeats an ally, deal 3 damage to the Avengers Tower environment."
"21115b":
  reason: idiom
  digest: "0fbe71b5"
  says:
    1: "When Revealed: Each player shuffles their discard pile into their deck. Each player removes the top X cards of their deck from the game, where X is half the number of cards in their deck (rounded down)."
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
"21138a":
  reason: idiom
  digest: "95afb620"
  says:
    2: "Setup: Attach Odin to the main scheme. Reveal Gnipahellir and Garm. Set Gjallerbru, Skurge, Hall of Nastrond, and Nidhogg aside. Shuffle the encounter deck."
"21138b":
  reason: idiom
  digest: "e74455ec"
  says:
    1: "Forced Interrupt: When Hela would be defeated, if Odin is attached to this scheme, discard each attachment on Hela and flip Hela to her [[wounded]] side instead."
"21140":
  reason: misprint
  digest: "f6fe8865"
  says:
    2: "When Defeated: The first player reveals Gjallerbru and Skurge, and puts them into play. Deal each other player 1 facedown encounter card."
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
"21165a":
  reason: rulebook
  digest: "76fdb682"
  says:
    2: "Setup: Put the War in Asgard side scheme into play. Shuffle the encounter deck. Reveal the top card of the [[infinity stone]] deck."
"21165b":
  reason: rulebook
  digest: "fed5c18b"
  says:
    1: "Forced Interrupt: When the villain is defeated, advance the villain to a random set-aside villain."
    2: "If this is standard mode and there are at least 2 villains in the victory display, the players win the game."
    3: "If there are at least 3 villains in the victory display, the players win the game."
    4: "If this stage is completed, the players lose the game."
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
"21184b":
  reason: idiom
  digest: "9339cd41"
  says:
    2: "Forced Interrupt: When the player phase ends, place 1 crash counter here. If there are 2 crash counters here, each player adds 1 copy of the System Shock obligation card to their hand. If there are 2 crash counters here, remove this card from the game."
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
"21191":
  reason: idiom
  digest: "786149c9"
  says:
    1: "Fandral's basic thwarts ignore the crisis icon."
"23007":
  reason: misprint
  digest: "4d639321"
  says:
    1: "Hero Action (attack): Exhaust this card → deal 1 damage to an enemy. You may remove 1 ammo counter from War Machine to ready this card."
"23013":
  reason: idiom
  digest: "3be535bb"
  says:
    1: "Response: After Captain Marvel enters play, discard the top 4 cards of your deck. If there is at least 1 printed [energy] resource discarded this way, deal 3 damage to an enemy. If there are at least 2 printed [energy] resources discarded this way, stun that enemy."
"24001":
  reason: idiom
  digest: "e2869dc6"
  says:
    1: "Foul Play — Special: Discard the top card of the encounter deck. Deal each card discarded this way that does not belong to The Hood encounter set to yourself as a facedown encounter card."
"24004a":
  reason: rulebook
  digest: "798c6c9e"
  says:
    2: "Setup: Choose 1 set-aside modular encounter set at random, then shuffle it into the encounter deck."
"24005b":
  reason: idiom
  digest: "886a7921"
  says:
    1: "When Revealed: Each player must resolve The Hood's \"Foul Play\" ability in player order. Each player who was not dealt at least 1 facedown encounter card this way places 2 threat here."
"24023":
  reason: idiom
  digest: "a1b9a2b7"
  says:
    1: "When Revealed: Deal 1 damage to the friendly character with the fewest remaining hit points. If that character is defeated this way, repeat this ability."
"24034":
  reason: idiom
  digest: "96d8c7eb"
  says:
    2: "When Defeated: Search the encounter deck and discard pile for Mister Hyde and put him into play engaged with the engaged player."
"24035":
  reason: idiom
  digest: "a4aeedea"
  says:
    1: "When Revealed: If Calvin Zabo is in play, this minion engages the player engaged with Calvin Zabo. If Calvin Zabo is in play, discard Calvin Zabo → give this minion a tough status card and deal 1 damage to each hero and ally in play."
"24036":
  reason: idiom
  digest: "7b47e9b7"
  says:
    1: "When Revealed: If Calvin Zabo is not in play and Mister Hyde is not in play, this card gains surge. If Calvin Zabo is in play, he schemes with +3 SCH, then he takes 4 damage. If Mister Hyde is in play, give him a tough status card and he attacks you."
"24040":
  reason: misprint
  digest: "602de92d"
  says:
    2: "Attached minion gets +3 hit points."
"25001b":
  reason: idiom
  digest: "32d98915"
  says:
    2: "\"Not this Day.\" — Action: Set the Death-Glow upgrade in play aside."
"25013":
  reason: idiom
  digest: "2ea573f6"
  says:
    2: "Interrupt: When Thor attacks a minion, spend a [energy] resource → this attack is also made against each minion engaged with the player engaged with that minion."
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
"27074":
  reason: idiom
  digest: "389a6220"
  says:
    2: "When Revealed: Search the encounter deck and discard pile for a side scheme with \"Tooth\" in its title and put it into play."
"27075":
  reason: idiom
  digest: "7511bfec"
  says:
    3: "Retribution — Forced Response: After you or an ally you control attacks and damages Venom, place 1 facedown boost card on your identity. If this is the first attack this turn, place 1 additional facedown boost card on your identity."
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
"27087a":
  reason: misprint
  digest: "888b11b0"
  says:
    2: "Setup: Put a Shifting Apparition minion into play engaged with each player."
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
"27100a":
  reason: rulebook
  digest: "88f1851d"
  says:
    2: "Setup: Put X random set-aside villains into play, where X is 1 more than the number of players. Place the active counter on the villain with the lowest activation order value. Put the Light at the End side scheme into play, [[trap!]] side faceup."
"27100b":
  reason: idiom
  digest: "bbaef9ae"
  says:
    1: "Ambush! — Special: Choose a set-aside villain at random, put that villain into play, and place the active counter on it. In expert mode, place 2 threat on Light at the End."
    2: "Forced Interrupt: When a villain would activate while none is in play, resolve this card's \"Ambush!\" ability."
"27101b":
  reason: idiom
  digest: "2f38ef23"
  says:
    1: "Ambush! — Special: Choose a set-aside villain at random, put that villain into play, and place the active counter on it. In expert mode, place 2 threat on Light at the End."
    2: "Forced Interrupt: When a villain would activate while none is in play, resolve this card's \"Ambush!\" ability."
"27102a":
  reason: idiom
  digest: "c5af6646"
  says:
    2: "Defeating the villain does not win the game."
    3: "Forced Response: After the last threat is removed from this scheme, resolve the \"Ambush!\" ability on the main scheme. Flip this card."
"27102b":
  reason: idiom
  digest: "53658a56"
  says:
    2: "Defeating the villain does not win the game."
    3: "Forced Interrupt: When the last threat is removed from this scheme, the players win the game."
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
"27116a":
  reason: idiom
  digest: "0d484338"
  says:
    2: "Setup: Put Lower Manhattan, Midtown Manhattan, and Upper Manhattan into play. Place the glider counter on Midtown Manhattan. Set this card aside."
"27116b":
  reason: rulebook
  digest: "4d660b6a"
  says:
    1: ""
    2: ""
"27117a":
  reason: rulebook
  digest: "c19d7751"
  says:
    1: "Special: Place 1 threat on each scheme. If a [[symbiote]] environment or a [[symbiote]] side scheme is in play, place 1 additional threat on this scheme."
    2: "The main scheme with the glider counter is the leading main scheme."
    3: "When Completed: Choose the other main scheme with the least threat. Move each acceleration token from here to that scheme. If there is at least 1 glider counter here, move the glider counter to that scheme. Flip this card."
"27117b":
  reason: rulebook
  digest: "03eb2b15"
  says:
    1: ""
"27118a":
  reason: rulebook
  digest: "aa94b19b"
  says:
    1: "Special: Take 2 indirect damage. If a [[symbiote]] environment or a [[symbiote]] side scheme is in play, take 1 additional indirect damage."
    2: "The main scheme with the glider counter is the leading main scheme."
    3: "When Completed: Choose the other main scheme with the least threat. Move each acceleration token from here to that scheme. If there is at least 1 glider counter here, move the glider counter to that scheme. Flip this card."
"27118b":
  reason: rulebook
  digest: "03eb2b15"
  says:
    1: ""
"27119a":
  reason: rulebook
  digest: "96869bc0"
  says:
    1: "Special: Discard 1 card from your hand. If a [[symbiote]] environment or a [[symbiote]] side scheme is in play, discard the top 4 cards of your deck."
    2: "The main scheme with the glider counter is the leading main scheme."
    3: "When Completed: Choose the other main scheme with the least threat. Move each acceleration token from here to that scheme. If there is at least 1 glider counter here, move the glider counter to that scheme. Flip this card."
"27119b":
  reason: rulebook
  digest: "03eb2b15"
  says:
    1: ""
"27121":
  reason: idiom
  digest: "8b8dd745"
  says:
    1: "While a [[symbiote]] environment or a [[symbiote]] side scheme is in play, Symbiotic Berserker gains quickstrike."
"27122":
  reason: idiom
  digest: "4493614b"
  says:
    2: "While a [[symbiote]] environment or a [[symbiote]] side scheme is in play, Symbiotic Monstrosity gets +3 hit points."
"27123":
  reason: idiom
  digest: "80b3407d"
  says:
    2: "While a [[symbiote]] environment or a [[symbiote]] side scheme is in play, Symbiotic Thrall gains patrol."
"27124":
  reason: idiom
  digest: "a9b1f2c3"
  says:
    1: "While there are no [[symbiote]] environments in play, this card gains the [[symbiote]] trait."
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
"27135":
  reason: idiom
  digest: "a2a61385"
  says:
    1: "When Revealed: Search the encounter deck, discard pile, set-aside area, and removed-from-game area for a copy of your obligation, then reveal it. If you were already in hero form and you are in alter-ego form, discard 1 random card from your hand. If no obligation was revealed this way, this card gains surge."
"27141":
  reason: misprint
  digest: "120c95c3"
  says:
    1: "When Revealed: If Advanced Glider is in play, the villain activates against you. Otherwise, search the encounter deck and discard pile for Advanced Glider and reveal it."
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
    2: "Attach to a [[Symbiote]] Venom ally. If you cannot, this card gains surge."
    3: "Forced Interrupt: When a villain attacks, it attacks Venom. If that attack defeats Venom, add him and this card to the victory display."
"27186a":
  reason: idiom
  digest: "17abba5b"
  says:
    2: "Your hero cannot make a basic thwart against a scheme with less threat than a scheme."
"27186b":
  reason: idiom
  digest: "f986642a"
  says:
    2: "Your hero cannot make a basic thwart against a scheme with less threat than a scheme."
"28019":
  reason: idiom
  digest: "c3511015"
  says:
    1: "While your identity has the [[Civilian]] trait, this card can be spent for any player.\nResponse: After you spend this card for a player, if your identity has the [[Civilian]] trait, heal 1 damage from that player's identity."
"28024":
  reason: idiom
  digest: "2a7a309c"
  says:
    1: "When Revealed: You may spend a [wild] resource. If you do not, the villain attacks you and Warbringer attacks you."
"29001b":
  reason: rulebook
  digest: "f59457d8"
  says:
    1: ""
"29023":
  reason: idiom
  digest: "8f26148a"
  says:
    1: "Response: After Snowguard enters play, place up to 3 shift counters here."
    2: "While there is exactly 1 shift counter here, Snowguard gets +3 ATK and her attacks gain overkill."
    3: "While there are exactly 2 shift counters here, Snowguard gets +3 THW and gains the [[Aerial]] trait."
    4: "While there are exactly 3 shift counters here, Snowguard gets +5 hit points and gains retaliate 1."
"29031":
  reason: misprint
  digest: "61722a7d"
  says:
    2: "Attached minion gets +3 hit points, gets +1 ATK, and gains retaliate 1."
"29032":
  reason: idiom
  digest: "1a6a7271"
  says:
    1: "When Revealed: If Lucia von Bardas is in play, she schemes. If Rule by Force is in play, place 3 threat on it. If neither Lucia von Bardas nor Rule by Force is in play, this card gains surge."
"29039":
  reason: idiom
  digest: "5ce3aac8"
  says:
    1: "Forced Interrupt: When the villain phase begins, each player takes 2 indirect damage if there is a card with a printed [energy] resource in their hand or they control a card with a printed [energy] resource."
"30001a":
  reason: idiom
  digest: "b178af10"
  says:
    1: "Resource: Remove 1 toon counter from here → generate a [wild] resource."
"30002":
  reason: idiom
  digest: "fe2bbb9a"
  says:
    1: "Response: After this ally enters play, place 1 toon counter on your identity and shuffle 1 Spider-Ham card from your discard pile into your deck."
"30004":
  reason: idiom
  digest: "0696a09a"
  says:
    1: "Hero Action: Remove 1 toon counter from Spider-Ham → either deal 5 damage to a minion or remove 5 threat from a side scheme."
"30005":
  reason: idiom
  digest: "2dc69f37"
  says:
    1: "Hero Interrupt: When you reveal a card from the encounter deck, remove 1 toon counter from Spider-Ham → cancel that card's effects and discard it."
"30006":
  reason: idiom
  digest: "dd341c53"
  says:
    1: "Hero Action: The villain attacks you. Draw 3 cards."
"30009":
  reason: idiom
  digest: "fa39a2f3"
  says:
    1: "Interrupt: When your identity would take damage, discard this card → prevent all but 1 of that damage."
"31001b":
  reason: rulebook
  digest: "75712526"
  says:
    2: ""
"31002b":
  reason: rulebook
  digest: "fac3dc02"
  says:
    2: ""
"31013":
  reason: misprint
  digest: "a2469b61"
  says:
    1: "Hero Interrupt: When SP//dr Suit makes a basic attack, exhaust this card → SP//dr Suit gets +2 ATK for this attack."
"31027":
  reason: erratum
  digest: "cf3f0c24"
  says:
    1: "Forced Response: After the engaged player generates any number of resources, deal an equal amount of damage to that player's hero."
"32008":
  reason: erratum
  digest: "a9207b94"
  says:
    1: "Hero Action (attack): Deal 5 damage to an enemy. You may discard a tough status card from your hero to stun and confuse that enemy."
"32025":
  reason: idiom
  digest: "1266f4d5"
  says:
    2: "You may change to alter-ego form. Choose: • Exhaust Piotr Rasputin → remove this card from the game. • If your identity is not tough, this card gains surge. Discard this card and discard each tough status card from your identity."
"32038":
  reason: idiom
  digest: "57ae69a5"
  says:
    1: "Hero Action (attack): Deal 6 damage to an enemy. If you are in Phased mass form, you may discard an attachment with the text \"Hero Action\" or \"Hero Response\" attached to that enemy."
"32063a":
  reason: idiom
  digest: "47919f13"
  says:
    2: "Setup: Put the Find the Senator side scheme into play. Attach Robert Kelly to it."
"32065a":
  reason: misprint
  digest: "5bf84d17"
  says:
    2: "When Defeated: The first player takes control of Robert Kelly. Advance the main scheme to stage 2A. Flip this card."
"32065b":
  reason: idiom
  digest: "b803485e"
  says:
    2: "Hero Response: After your hero defends against an attack from Sabretooth, if you control Robert Kelly, spend 2 resources of any type → ready your hero."
"32066":
  reason: idiom
  digest: "e9f00b0d"
  says:
    2: "Forced Interrupt: When you would take damage from an enemy attack, if that attack is undefended, deal that damage to Robert Kelly instead."
"32069":
  reason: idiom
  digest: "c3bdb58f"
  says:
    1: "When Revealed: You may exhaust your hero. If you do not, deal 1 damage to Robert Kelly."
"32070":
  reason: misprint
  digest: "5f2d3eac"
  says:
    1: "When Revealed (Alter-Ego): Sabretooth schemes. If he has no sustained damage, he gets +1 SCH for this activation."
"32083":
  reason: misprint
  digest: "aaf6d12e"
  says:
    2: "Forced Response: After this card enters your hand, if Mystique is in play, she activates against you. Otherwise, search the encounter deck and discard pile for Mystique and reveal her."
"32088a":
  reason: idiom
  digest: "0af4b8eb"
  says:
    1: "When Defeated: The first player searches the encounter deck and discard pile for a [[Sentinel]] minion and reveals it. Discard each Jubilee ally in play. Flip this card and put Jubilee into play."
"32090":
  reason: idiom
  digest: "950656c8"
  says:
    1: "Response: After Boom Boom attacks an enemy, place 1 bomb counter on it. At the end of the player phase, for each enemy with a bomb counter on it, deal 2 damage to that enemy for each bomb counter on that enemy. At the end of the player phase, remove all bomb counters from each enemy."
"32092":
  reason: misprint
  digest: "7732e86b"
  says:
    1: "Wolfsbane's attacks gain piercing."
"32100":
  reason: idiom
  digest: "53a6be8b"
  says:
    2: "When Defeated: The player who defeated this scheme puts 1 random set-aside [[Captive]] ally into play under their control."
"32106":
  reason: idiom
  digest: "a4425028"
  says:
    2: "Boost: Deal this card to the player with Targeted for Elimination attached as a facedown encounter card."
"32107":
  reason: idiom
  digest: "5f6e7e2f"
  says:
    1: "Attach to the identity you control without a copy of Targeted for Elimination attached. Otherwise, this card gains surge."
"32112a":
  reason: idiom
  digest: "7e66726a"
  says:
    2: "Setup: Put the set-aside Magneto ally into play under the first player's control."
"32125a":
  reason: rulebook
  digest: "a41b9447"
  says:
    2: "Setup: Put the Save the School environment into play."
"32130":
  reason: rulebook
  digest: "1ddbbfa4"
  says:
    1: "Forced Response: After a villain is defeated, deal each player an encounter card and reveal the top villain of the villain deck. Each player engaged with a minion that shares a title with the villain must discard each minion that shares a title with the villain, and the villain activates against that player."
    2: "If this is standard mode and there are at least 2 villains in the victory display, the players win the game."
    3: "If there are at least 3 villains in the victory display, the players win the game."
"32141b":
  reason: erratum
  digest: "c073d488"
  says:
    1: "Forced Response: After a magnet counter is placed on this scheme, if there are at least 3 magnet counters here, remove 3 magnet counters from this scheme, discard cards from the encounter deck until a [[Magnetic]] card is discarded, and reveal that card."
"32142b":
  reason: erratum
  digest: "c073d488"
  says:
    1: "Forced Response: After a magnet counter is placed on this scheme, if there are at least 3 magnet counters here, remove 3 magnet counters from this scheme, discard cards from the encounter deck until a [[Magnetic]] card is discarded, and reveal that card."
"32143b":
  reason: erratum
  digest: "201dfe97"
  says:
    1: "Forced Response: After a magnet counter is placed on this scheme, if there are at least 3 magnet counters here, remove 3 magnet counters from this scheme, discard cards from the encounter deck until a [[Magnetic]] card is discarded, and reveal that card."
"32151":
  reason: idiom
  digest: "8dc3c526"
  says:
    1: "When Revealed: Give the topmost [[Magnetic]] card in the encounter discard pile to Magneto as a facedown boost card. Magneto activates against you."
"32154":
  reason: idiom
  digest: "0174725a"
  says:
    2: "Boost: If this attack defeats an ally, place 1 magnet counter on the main scheme."
"32155":
  reason: idiom
  digest: "7c292e0f"
  says:
    2: "When Revealed: Defeat a [[Sentinel]] minion in play. Then, discard up to 5 cards from your hand and take X damage, where X is 5 minus the number of cards discarded this way."
"32159":
  reason: misprint
  digest: "2eb2d3bc"
  says:
    2: "When Defeated: The player who defeated Fabian Cortez discards cards from the encounter deck until an [[ACOLYTE]] minion is discarded, then puts that minion into play engaged with them."
"32162":
  reason: misprint
  digest: "6b2311c0"
  says:
    2: "When Defeated: Discard each stunned and confused status card from the villain and give the villain a facedown boost card."
"32174a":
  reason: misprint
  digest: "cda00eb9"
  says:
    1: "When Defeated: Shuffle the top card of the Future Past deck into the encounter deck. The player who defeated this scheme flips this card and puts Reactive Defense into their play area."
"32177":
  reason: idiom
  digest: "02e3e2e4"
  says:
    1: "Hero Interrupt (defense): When you make a basic defense, you get +3 DEF for that defense. Ready your hero. Remove this card from the campaign log."
"32186":
  reason: idiom
  digest: "02e3e2e4"
  says:
    1: "Hero Interrupt (defense): When you make a basic defense, you get +3 DEF for that defense. Ready your hero. Remove this card from the campaign log."
"32187":
  reason: misprint
  digest: "48a40ad9"
  says:
    1: "Hero Response: After you thwart, remove a total of 3 threat from among schemes in play. Confuse an enemy. Remove this card from the campaign log."
"32191":
  reason: misprint
  digest: "48a40ad9"
  says:
    1: "Hero Response: After you thwart, remove a total of 3 threat from among schemes in play. Confuse an enemy. Remove this card from the campaign log."
"33008":
  reason: idiom
  digest: "84988f12"
  says:
    1: "Hero Interrupt: When Cyclops makes an attack with his own ability, exhaust Cyclops → this attack deals 8 additional damage and gains overkill."
"33012":
  reason: idiom
  digest: "bf58193c"
  says:
    1: "Interrupt: When Dust attacks a minion, this attack is also made against each minion. Dust takes +1 consequential damage for this attack."
"33032":
  reason: idiom
  digest: "91171a11"
  says:
    2: "Forced Interrupt: When attached minion is attacked, that attack gains overkill."
"34003":
  reason: misprint
  digest: "4a1fd4ed"
  says:
    2: "Forced Interrupt: When this card leaves play, remove 2 power counters from Phoenix Force."
"34009":
  reason: idiom
  digest: "fda55d5b"
  says:
    2: "Treat attached minion as a [[Controlled]] ally with a blank text box. Attached character's THW is equal to its printed SCH. Attached character takes +1 consequential damage."
"34016":
  reason: misprint
  digest: "2858bf22"
  says:
    2: "Attached ally gets +1 THW and +2 hit points."
"34022":
  reason: idiom
  digest: "4310add4"
  says:
    2: "Alter-Ego Action: Exhaust this card → if you control a [[PSIONIC]] character, search your deck for an [[X-MEN]] ally and add it to your hand; otherwise, search the top 5 cards of your deck for an [[X-MEN]] ally and add it to your hand."
"34028":
  reason: misprint
  digest: "e3b0c442"
  says:
    1: "Give to the Jean Grey player."
    2: "When Revealed: If you have the [[Unleashed]] trait, search the encounter deck, discard pile, and set-aside area for Dark Phoenix and reveal it. If you have the [[Unleashed]] trait, remove this card from the game. If you have the [[Restrained]] trait, this card gains surge. If you have the [[Restrained]] trait, discard this card. If you have the [[Restrained]] trait, remove 1 power counter from Phoenix Force."
"34031":
  reason: misprint
  digest: "49ecbd44"
  says:
    2: "When Revealed: If Dark Phoenix is in play, she activates against you. Otherwise, place 1 threat on Consume the World and this card gains surge."
"35003":
  reason: idiom
  digest: "be519861"
  says:
    1: "Response: After Jubilee enters play, choose an enemy. Until the end of the phase, Wolverine gets +2 ATK while making a basic attack against that enemy. Until the end of the phase, Jubilee gets +2 ATK while making a basic attack against that enemy."
"35030":
  reason: idiom
  digest: "3f7dfb77"
  says:
    3: "Alter-Ego Interrupt: When you make a basic recovery, discard this card. That recovery heals no damage."
"36014":
  reason: idiom
  digest: "8b018ba2"
  says:
    1: "Forced Interrupt: When Havok attacks, discard the top card of the encounter deck. Havok gets +X ATK for this attack and Havok takes +X consequential damage for this attack, where X is the number of boost icons discarded this way."
"37001a":
  reason: idiom
  digest: "5632ee6b"
  says:
    2: "Throw de Card — Interrupt: When you play an [[ATTACK]] event, remove up to 3 charge counters from here → that event deals X additional damage, where X is the number of counters removed this way."
"37006":
  reason: idiom
  digest: "cd8fdb62"
  says:
    1: "Hero Action (attack): Deal 4 damage to an enemy. If the damage that your identity added to this event is at least 1, this attack gains ranged. If the damage that your identity added to this event is at least 2, this attack gains piercing. If the damage that your identity added to this event is at least 3, this attack gains overkill."
"37011":
  reason: idiom
  digest: "e7654902"
  says:
    2: "Interrupt: When Bishop attacks, remove each energy counter from Bishop → Bishop gets +X ATK for this attack, where X is double the number of counters removed this way (to a maximum of 6)."
"38004":
  reason: misprint
  digest: "e2afe8ff"
  says:
    2: "While Touched is attached to an enemy, Rogue gets +1 ATK."
"38005":
  reason: idiom
  digest: "fbdb9231"
  says:
    1: "Hero Action (thwart): Remove 3 threat from a scheme. If Rogue has the [[AERIAL]] trait, this thwart removes 2 additional threat. If Rogue has retaliate, confuse an enemy. If Rogue has stalwart, draw 1 card."
"38006":
  reason: idiom
  digest: "25a7bdba"
  says:
    1: "Hero Action (attack): Deal 6 damage to an enemy. If Rogue has the [[AERIAL]] trait, this attack deals 2 additional damage. If Rogue has retaliate, stun that enemy. If Rogue has stalwart, draw 1 card."
"38009":
  reason: idiom
  digest: "8bbee7ca"
  says:
    1: "Hero Action: Choose a friendly character with Touched attached. If that character is identity-specific, add an identity-specific event from that character's owner's discard pile to your hand. If that character is aspect, add an aspect event from that character's owner's discard pile to your hand. If that character is basic, add a basic event from that character's owner's discard pile to your hand."
"38011":
  reason: idiom
  digest: "9f9300f6"
  says:
    1: "Response: After you play this card from your hand, choose a non-[[Elite]] minion. That minion's THW is equal to its printed SCH for as long as this card is in play. That minion takes +2 consequential damage for as long as this card is in play. Treat that minion as a [[Controlled]] ally with a blank text box for as long as this card is in play."
"38024":
  reason: misprint
  digest: "18b774ff"
  says:
    1: "Give to the Anna Marie player."
    2: "When Revealed: If there is no friendly character with Touched attached, place 2 threat on the main scheme. Deal 2 damage to each friendly character with Touched attached. Discard this card."
"38026":
  reason: erratum
  digest: "7358c677"
  says:
    1: "When Defeated: The player who defeated this scheme searches the encounter deck and discard pile for a copy of Misled and shuffles it into their deck."
"38028":
  reason: idiom
  digest: "11e95661"
  says:
    2: "Response: After an ally is defeated by consequential damage, if there is no ally tucked here, exhaust Med Lab → tuck that ally under this card."
    3: "Alter-Ego Action: Exhaust Med Lab → play an ally tucked here as if it were in your hand. Exhaust that ally."
"39002b":
  reason: idiom
  digest: "86c26d96"
  says:
    1: "Defeating the villain does not win the game."
"39003b":
  reason: idiom
  digest: "05c6bf5a"
  says:
    2: "If there are at least 10[per_hero] ratings counters here, the players lose the game."
"39004b":
  reason: idiom
  digest: "d5bbbd8a"
  says:
    2: "If there are at least 10[per_hero] ratings counters here, the players win the game."
"39009":
  reason: idiom
  digest: "17a2b94e"
  says:
    1: "When Revealed: You are stunned. If the number of ratings counters on The Challengers is equal to or less than the number of ratings counters on The Champion, choose one: • Take 2 damage. • Place 1 ratings counter on The Champion and take 1 damage. • Place 2 ratings counters on The Champion."
    2: "When Revealed: If there are more ratings counters on The Challengers than on The Champion, choose one: • Take 4 damage. • Place 1 ratings counter on The Champion and take 3 damage. • Place 2 ratings counters on The Champion and take 2 damage. • Place 3 ratings counters on The Champion and take 1 damage. • Place 4 ratings counters on The Champion."
"39012b":
  reason: rulebook
  digest: "2c1531e0"
  says:
    1: "If there are at least 3[per_hero] teleport counters here, remove all teleport counters from here and flip Spiral."
    3: "When Defeated: Remove all teleport counters from here."
"39013b":
  reason: rulebook
  digest: "55d8dd0b"
  says:
    1: "If there are at least 2[per_hero] teleport counters here, remove all teleport counters from here and flip Spiral."
    3: "When Defeated: Remove all teleport counters from here."
"39014b":
  reason: rulebook
  digest: "a7c9f071"
  says:
    1: "If there are at least 3[per_hero] teleport counters here, remove all teleport counters from here and flip Spiral."
"39015a":
  reason: idiom
  digest: "f825395b"
  says:
    2: "Setup: Put The Search for Spiral side scheme into play. Put 1 random [[SHOW]] environment into play. Shuffle each [[SHOW]] environment and Cornered! together to create the Show deck."
"39015b":
  reason: idiom
  digest: "e906494b"
  says:
    1: "Forced Interrupt: When a [[SHOW]] environment would be discarded, place it on the bottom of the Show deck instead."
"39016":
  reason: idiom
  digest: "095657a2"
  says:
    2: "Forced Response: After the last threat is removed from here, the player who removed that threat reveals the top card of the Show deck and places 3[per_hero] threat here."
"39017":
  reason: idiom
  digest: "c8acbc0c"
  says:
    1: "When Revealed: Flip Spiral to her [[Cornered]] side. Reveal the top card of the Show deck. Shuffle this card into the Show deck. This effect cannot be canceled."
"39019":
  reason: idiom
  digest: "75a3144e"
  says:
    2: "When Revealed: If Spiral is on her [[Cornered]] side, place 1 teleport counter on her. If Spiral is on her [[Escaped]] side, you may spend a [mental] resource. If you do, look at the top card of the Show deck and put it on the top or bottom of the Show deck."
"39020":
  reason: idiom
  digest: "bf2a66d7"
  says:
    1: "When Revealed: Each player searches the encounter deck and discard pile for a card from the same encounter set as the [[Show]] environment and deals that card to themself as a facedown encounter card."
"39021":
  reason: misprint
  digest: "24db6b26"
  says:
    1: "When Revealed: If a copy of Spiral's Swords is attached to Spiral, Spiral attacks you. Otherwise, search the encounter deck and discard pile for a copy of Spiral's Swords and attach it to Spiral."
"39025a":
  reason: rulebook
  digest: "493bf184"
  says:
    2: "Setup: Put the Wheel of Genres environment into play, [[SPINNING]] side faceup."
"39025b":
  reason: idiom
  digest: "8d88886a"
  says:
    2: "Forced Interrupt: When a character flips, move all threat from that character to this scheme."
    4: "Forced Interrupt: When a character leaves play, move all threat from that character to this scheme."
"39026b":
  reason: idiom
  digest: "7a52db29"
  says:
    1: "Forced Interrupt: When step three of the villain phase, choose 1 set-aside modular encounter set at random, reveal its [[SHOW]] environment and shuffle its remaining cards onto the top of the encounter deck. Deal the first player 2 facedown encounter cards and flip this card."
"39027":
  reason: idiom
  digest: "a5cf74c4"
  says:
    2: "Forced Response: After Mojo attacks, discard cards from the top of the encounter deck equal to the amount of damage dealt by that attack."
"39052":
  reason: idiom
  digest: "ca7af8f4"
  says:
    2: "Forced Interrupt: When Werewolf Pack would be defeated, if there is an ally under Werewolf Pack, discard an ally under Werewolf Pack instead. Then, heal all damage from Werewolf Pack."
"39054":
  reason: misprint
  digest: "cf8dd49f"
  says:
    1: "Forced Response: After Avalanche 9.0 engages you, exhaust a character you control and deal 1 damage to that character."
"39062":
  reason: idiom
  digest: "b623156e"
  says:
    2: "Alter-Ego Action: Discard an upgrade you control or discard an upgrade from your hand. If the number of upgrades in your discard pile is more than the number of upgrades you control, discard this obligation."
"39065":
  reason: idiom
  digest: "fcd9f2ac"
  says:
    2: ""
"40001b":
  reason: rulebook
  digest: "fdec0599"
  says:
    1: ""
"40026":
  reason: idiom
  digest: "fd4bfdfc"
  says:
    2: "Hero Action (thwart): Deal 1 damage each to Cable and Deadpool. Remove 3 threat from a scheme. Remove 3 threat from another scheme."
"40041":
  reason: idiom
  digest: "1987dda5"
  says:
    1: "Hero Action: Discard the top card of your deck. For each resource icon discarded this way, do the following: • [energy] — Heal 2 damage from a character. • [mental] — Remove 2 threat from a scheme. • [physical] — Deal 3 damage to an enemy. • [wild] — Choose 1 of the above."
"40077a":
  reason: rulebook
  digest: "2c64fbb5"
  says:
    2: "Setup: Put the Routed environment into play. Set the Hide! treachery and each Morlock ally aside."
"40077b":
  reason: idiom
  digest: "3ce9de00"
  says:
    1: "Forced Response: After resolving step one of the villain phase, place 1 knock counter here. If there are at least 3 knock counters here, advance to stage 2A and give each Morlock ally a tough status card."
"40078a":
  reason: idiom
  digest: "6c42b6cb"
  says:
    1: "When Revealed: Each player puts 1 set-aside Morlock ally into play under their control. If this is a single-player game, put 1 set-aside Morlock ally into play under your control. Shuffle the Hide! treachery into the encounter deck."
"40081a":
  reason: rulebook
  digest: "ddd7f673"
  says:
    2: ""
    3: "Forced Response: After a villain is defeated, put it under here. Reveal the top villain of the villain deck. Discard each minion that shares a title with the villain. The villain activates against each player in player order."
"40081b":
  reason: rulebook
  digest: "fd752b9e"
  says:
    2: "The villain gains retaliate 1 for each card under here."
    3: "Forced Response: After a villain is defeated, put it under here. Reveal the top villain of the villain deck. Discard each minion that shares a title with the villain. The villain activates against each player in player order."
"40103a":
  reason: rulebook
  digest: "0c7870d5"
  says:
    2: "Setup: Search the encounter deck for a minion that shares a title with the villain and remove it from the game. Remove each set-aside villain from the game. Attach the Hope's Captor attachment to the villain."
"40105a":
  reason: idiom
  digest: "68f8f17e"
  says:
    3: "Forced Interrupt: When the villain would be defeated, reset attached villain's hit points instead. Flip this card."
"40106":
  reason: idiom
  digest: "d3e7b894"
  says:
    2: "Forced Interrupt: When any amount of damage would be dealt to attached enemy, place it here instead. If there is at least 3 damage here, attached enemy attacks you. Then, discard this card."
"40107":
  reason: misprint
  digest: "dede8141"
  says:
    3: "Hero Response: After your hero defends against an attack from attached enemy and takes no damage, discard this card."
"40117":
  reason: idiom
  digest: "c02ab556"
  says:
    2: "When Revealed: Place 1 threat here for each minion in play. Place 1 threat here for each [[NASTY BOY]] minion in play. Search the encounter deck and discard pile for a [[NASTY BOY]] minion and reveal it."
"40121a":
  reason: misprint
  digest: "430f56f1"
  says:
    2: "Setup: Attach Juggernaut's Helmet to Juggernaut. Put Hope Summers into play under the first player's control."
"40121b":
  reason: idiom
  digest: "0d2db597"
  says:
    1: "Forced Interrupt: When this scheme would be completed, remove all threat from here instead. If Juggernaut Exposed is in play, flip it. Place 1 momentum counter on Juggernaut. Juggernaut attacks each player in player order."
    2: ""
    3: ""
    4: ""
    5: ""
"40127":
  reason: idiom
  digest: "ae76aad9"
  says:
    1: "When Revealed: Deal X indirect damage among the players, where X is Juggernaut's ATK."
"40130":
  reason: misprint
  digest: "9141ac9a"
  says:
    2: "Hope Summers's base THW is equal to your hero's THW. Hope Summers's base ATK is equal to your hero's ATK."
"40139a":
  reason: rulebook
  digest: "86b450f8"
  says:
    2: "Setup: Put Hope Summers into play under the first player's control."
"40144":
  reason: misprint
  digest: "d8595fb5"
  says:
    1: "Attach to Mister Sinister."
    2: "Forced Interrupt: When a player would deal damage to Mister Sinister, that player may spend [mental][mental] resources. If they do not, they deal that damage to the friendly character with the fewest remaining hit points instead. Discard this card."
"40145":
  reason: misprint
  digest: "22d8f0b4"
  says:
    1: "Sinister Soldier gets +1 SCH and +1 ATK for each [[SUPERPOWER]] attachment on Mister Sinister."
"40154":
  reason: idiom
  digest: "a0732fa4"
  says:
    1: "When Revealed: Discard each tough status card from each friendly character. If the villain has the [[BRUTE]] trait, deal 4 indirect damage among the players. Otherwise, deal 2 indirect damage among the players."
"40158":
  reason: idiom
  digest: "d1c36af7"
  says:
    1: "When Revealed: Discard the upgrade you control with the lowest cost (discard the upgrade you control with the highest cost instead if the villain has the [[PSIONIC]] trait). If no upgrade was discarded this way, this card gains surge."
"40166b":
  reason: idiom
  digest: "dc91a3f4"
  says:
    1: "Forced Response: After resolving step one of the villain phase, each player may discard 1 card from their hand. Each player places X threat here, where X is the number of cards of the most common type in their hand."
"40168a":
  reason: idiom
  digest: "8cdac238"
  says:
    3: "Forced Response: After Stryfe is defeated or the last threat is removed from this scheme, flip this card."
"40169":
  reason: idiom
  digest: "b5ec7b1a"
  says:
    1: "When Revealed: If Stryfe's Grasp is in play, attach this card to Hope Summers. Otherwise, attach this card to your identity."
"40170":
  reason: misprint
  digest: "5f675159"
  says:
    1: "Attach to your identity."
"40171":
  reason: misprint
  digest: "9c7efa93"
  says:
    1: "Attach to your identity."
"40172":
  reason: misprint
  digest: "7c7627e3"
  says:
    1: "Attach to your identity."
"40173":
  reason: misprint
  digest: "26876461"
  says:
    1: "Attach to your identity."
    2: "Hero Action: If your hero attacks this phase and your hero thwarts this phase, discard this card."
"40174":
  reason: idiom
  digest: "3e6b84f1"
  says:
    2: "When Defeated: Shuffle Zero into the encounter deck unless you have at least 3 cards in your hand that share a type."
"40187":
  reason: idiom
  digest: "2d41267c"
  says:
    1: "Forced Interrupt: When Reaper attacks you, if you have at least 2 [mental] resources in your hand, stun your identity. If you have at least 4 [mental] resources in your hand, exhaust your identity."
"40188":
  reason: misprint
  digest: "9c6a6dbe"
  says:
    1: "Forced Response: After Samurai attacks you, place 1 charge counter here. Choose: • Take damage equal to the number of charge counters on Samurai. • Discard 1 card you control with printed cost equal to or greater than the number of charge counters on Samurai."
"40197":
  reason: idiom
  digest: "36e4bdd2"
  says:
    1: "Alter-Ego Action: Choose: • Heal 2 damage from your identity. • Draw 1 card. Any player may trigger this ability. (Limit once per round per player.)"
    2: ""
"41001b":
  reason: idiom
  digest: "a231660f"
  says:
    1: "Psionic Manifestation — Setup: Put each set-aside Psi-Knife into play."
"41008":
  reason: misprint
  digest: "1212941e"
  says:
    1: "Action: Exhaust this card → search your deck for a [[SKILL]] card and add it to your hand. If you are in hero form, discard 1 card from your hand."
"41023":
  reason: idiom
  digest: "8a60a1b8"
  says:
    1: "Action: Exhaust X-Bunker and choose a player whose identity has the [[MUTANT]] trait → that player searches the top X cards of their deck for a card and adds it to their hand, where X is the number of side schemes in the victory display."
"41025":
  reason: idiom
  digest: "16ef18ac"
  says:
    3: "When Revealed: Flip each Psi-Knife you control. Exhaust each [[PSI-ENERGY]] upgrade you control."
"41029":
  reason: idiom
  digest: "59766e1f"
  says:
    1: "When Revealed: Take indirect damage equal to the number of [mental] resources on cards you control. If there are no [mental] resources on cards you control, this card gains surge."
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
"43012":
  reason: idiom
  digest: "225fb619"
  says:
    1: "Attach to an enemy that X-23 attacked this turn or an enemy that Honey Badger attacked this turn."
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
"45015":
  reason: idiom
  digest: "192951af"
  says:
    2: "Attached ally gets +2 hit points."
"45016":
  reason: idiom
  digest: "9854ccb5"
  says:
    1: "Hero Action: Ready an ally you control with Sidekick attached → ready your hero and choose one: • Heal 1 damage from your hero and heal 1 damage from that ally. • Until the end of the phase, your hero and that ally get +1 THW and +1 ATK."
"45017":
  reason: erratum
  digest: "7558db58"
  says:
    1: "Alter-Ego Action: Search your deck and discard pile for an ally and add it to your hand. Search your deck and discard pile for an upgrade that can be attached to an ally and add that upgrade to your hand."
"45085a":
  reason: rulebook
  digest: "2f1307f2"
  says:
    2: "Setup: Place the active counter on the leftmost villain. Each player reveals a random side scheme from the Four Horsemen encounter set."
"45096":
  reason: idiom
  digest: "84bf83cb"
  says:
    1: "When Revealed: Resolve the \"Forced Response\" on the active villain as if it has at least 1 hit point and attacked you. Move the active counter to the next villain. Resolve the \"Forced Response\" on the active villain as if it has at least 1 hit point and attacked you."
"45101a":
  reason: idiom
  digest: "4ddf8a6a"
  says:
    2: "Forced Interrupt: When the main scheme is completed, remove all threat from it. Advance Apocalypse to his next stage."
"45101b":
  reason: idiom
  digest: "84517d11"
  says:
    2: "Forced Interrupt: When the main scheme is completed, remove all threat from it. Advance Apocalypse to his next stage."
"45102a":
  reason: idiom
  digest: "ed5951d8"
  says:
    2: "Forced Interrupt: When the main scheme is completed, remove all threat from it. Advance Apocalypse to his next stage."
"45103a":
  reason: rulebook
  digest: "8baea130"
  says:
    2: "Setup: Reveal the Heart of the Empire side scheme. The first player reveals a random set-aside [[Prelate]] minion."
"45103b":
  reason: idiom
  digest: "fd56ad69"
  says:
    2: "Forced Interrupt: When Apocalypse would be defeated, discard each attachment on Apocalypse and heal all damage from Apocalypse instead. Remove X threat from this scheme, where X is the numeral in Apocalypse's printed hit point value."
"45104b":
  reason: idiom
  digest: "af379bef"
  says:
    2: "When Defeated: The first player reveals a random set-aside [[Prelate]] minion. Deal each other player an encounter card. Reveal The Tyrant's Throne side scheme and remove this card from the game."
"45105a":
  reason: idiom
  digest: "a1f4b953"
  says:
    2: "When Defeated: The first player reveals a random set-aside [[Prelate]] minion. Deal each other player an encounter card. Flip this card over."
"45105b":
  reason: idiom
  digest: "492e5ebe"
  says:
    1: "Attach to Apocalypse. Apocalypse cannot take damage while a [[Prelate]] minion is in play."
    2: "When Revealed: Heal 5[per_hero] damage from Apocalypse."
    4: "Players cannot resolve \"Interrupt\" abilities on the main scheme."
"45121a":
  reason: rulebook
  digest: "dd61a5f8"
  says:
    2: "Setup: In expert mode, reveal the High-Tech Goggles attachment."
"45135":
  reason: idiom
  digest: "a270991c"
  says:
    1: "Armored Unibike engages the player with Escaped Mutant attached."
"45137":
  reason: idiom
  digest: "dc57f5c1"
  says:
    2: "Each [[Genosha]] minion engaged with you gains quickstrike."
"45140":
  reason: misprint
  digest: "aebdfe75"
  says:
    3: "Boost: If Trial by Combat is in play, deal this card to yourself as a facedown encounter card."
"45147a":
  reason: idiom
  digest: "c6bb6b12"
  says:
    2: "Setup: Deal each player a facedown encounter card."
"45147b":
  reason: idiom
  digest: "260e1954"
  says:
    1: "Forced Response: After resolving step 1 of the villain phase, place 1 power counter here. If there are at least 4 power counters here, the first player removes 4 power counters from here, discards cards from the top of the encounter deck until a [[Superpower]] card is discarded, and reveals it."
"45148b":
  reason: idiom
  digest: "0279c631"
  says:
    1: "Forced Response: After resolving step 1 of the villain phase, place 1 power counter here. If there are at least 4 power counters here, the first player removes 4 power counters from here, discards cards from the top of the encounter deck until a [[Superpower]] card is discarded, and reveals it."
"45158":
  reason: idiom
  digest: "b78d4b9c"
  says:
    1: "When Revealed: Resolve the \"Forced Interrupt\" on each [[Celestial]] attachment in play as if it just attacked you. If there are no [[Celestial]] attachments on the villain, search the encounter deck and discard pile for a [[Celestial]] attachment and reveal it."
"45181b":
  reason: idiom
  digest: "42927dcb"
  says:
    2: "Abyss gets +2 hit points for each facedown card attached to him."
    4: "Abyss engages the first player."
"46002":
  reason: idiom
  digest: "c882bf93"
  says:
    3: "Forced Response: After attached enemy activates, set this card aside.\nForced Interrupt: When attached enemy leaves play, set this card aside."
"46005":
  reason: idiom
  digest: "a204f2c6"
  says:
    1: "Hero Response: After you resolve your \"Freeze!\" ability, exhaust this card → draw 1 card. If an [[Ice]] card was drawn this way, ready Iceman."
"46008":
  reason: idiom
  digest: "6c80baa7"
  says:
    1: "Forced Interrupt: When an identity would take any amount of damage from an enemy attack, place that damage here instead. Then, if there is at least 8 damage here, discard this card and attach a set-aside copy of Frostbite to the attacking enemy."
"46010":
  reason: idiom
  digest: "d811e10e"
  says:
    1: "Hero Action: Choose a player. Attach a set-aside copy of Frostbite to the villain. For each minion engaged with that player, attach a set-aside copy of Frostbite to that minion. Deal 3 damage to each enemy with a copy of Frostbite attached."
"46031":
  reason: idiom
  digest: "7b4dfb2a"
  says:
    1: "Attach to the minion with the highest printed hit points.\nWhen Revealed: Attached minion activates against you. If no minion activated this way, this card gains surge."
"47019":
  reason: idiom
  digest: "a815d925"
  says:
    2: "Action: Exhaust Cell Phone, remove 1 charge counter from here, and choose a player → that player makes a basic attack or thwart with a character they control, with +1 to that power."
"47028":
  reason: idiom
  digest: "b3929c47"
  says:
    2: "Hero Action: Return an [[X-Force]] ally and an [[X-Men]] ally to their owners' hands → for each ally returned this way, its owner plays that ally, ignoring its resource cost."
"48008":
  reason: idiom
  digest: "b2df8d38"
  says:
    1: "Hero Action (attack): Choose an enemy with Bamf! attached and discard a copy of Bamf! attached to that enemy → deal 8 damage to that enemy and stun it."
"48012":
  reason: idiom
  digest: "253ff0ee"
  says:
    1: "Action: Deal 1 damage to another friendly character → until the end of the round, Rogue gains each of that character's [[Traits]]. Rogue gets +X THW until the end of the round, where X is that character's printed THW. Rogue gets +X ATK until the end of the round, where X is that character's printed ATK. (Limit once per round.)"
"48021":
  reason: idiom
  digest: "891a2864"
  says:
    2: "Response: After Gambit enters play, look at the top 3 cards of the encounter deck and tuck 1 of them under Gambit."
"48032":
  reason: idiom
  digest: "e8ce0a9a"
  says:
    2: "Hero Action (attack/thwart): Exhaust an [[X-Force]] character and an [[X-Men]] character → remove X threat from among schemes in play and deal X damage among enemies in play, where X is the combined THW of each character exhausted this way."
"48033":
  reason: idiom
  digest: "e9e29086"
  says:
    1: "Forced Response: After a non-[[Elite]] minion schemes against you, deal that minion to the next player as a facedown encounter card."
"48034":
  reason: idiom
  digest: "f24ac735"
  says:
    1: "When Revealed: If The Crazy Gang is in play, deal yourself a facedown encounter card. Otherwise, search the encounter deck and discard pile for The Crazy Gang side scheme and reveal it."
"49010":
  reason: erratum
  digest: "b05b96f9"
  says:
    1: "Hero Action: Discard a minion with Wrapped in Metal attached. Then, deal 5 damage to an enemy and stun it."
"49019":
  reason: idiom
  digest: "56e03d47"
  says:
    1: "Hero Interrupt: When your hero makes a basic thwart or attack, discard an ally you control → add that ally's matching power to your hero's power for this use. Ready your hero."
"49027":
  reason: idiom
  digest: "2446e661"
  says:
    2: "Forced Response: After you resolve your \"Magnetic Pull\" ability, take 1 damage for each card discarded this way."
"49028":
  reason: idiom
  digest: "c5b6442d"
  says:
    2: "Forced Response: After Exodus attacks you, discard the top X cards of your deck, where X is the total ATK of that attack."
"50007":
  reason: idiom
  digest: "3c4c4996"
  says:
    1: "Response: After you spend this card to pay for a [[S.H.I.E.L.D.]] support, the next time that support enters play this phase, place 1 all-purpose counter on it."
"50018":
  reason: idiom
  digest: "b68458e8"
  says:
    2: "Action: Exhaust The Bellerophon, remove 1 missile counter from it, and choose a player → discard each tough status card from the villain and each minion engaged with that player. Deal 3 damage to the villain and each minion engaged with that player."
"50019":
  reason: misprint
  digest: "f035cb04"
  says:
    2: "Action: Exhaust The Douglass and remove 1 operation counter from it → remove 2 threat from each scheme, ignoring any crisis icons in play."
"50024":
  reason: idiom
  digest: "5e57f5b8"
  says:
    2: "Hero Action: Choose to either place 1 all-purpose counter on a [[S.H.I.E.L.D.]] support or a suit form upgrade, or place 1 threat on a [[S.H.I.E.L.D.]] support or a suit form upgrade. Choose to either place 1 all-purpose counter on a [[S.H.I.E.L.D.]] support or a suit form upgrade, or place 1 threat on a [[S.H.I.E.L.D.]] support or a suit form upgrade. Choose to either place 1 all-purpose counter on a [[S.H.I.E.L.D.]] support or a suit form upgrade, or place 1 threat on a [[S.H.I.E.L.D.]] support or a suit form upgrade."
"50043":
  reason: idiom
  digest: "6c6c5348"
  says:
    1: "Hero Interrupt: When threat would be placed on the main scheme, discard this card → prevent up to 3 of that threat. Place that much threat on your suit form upgrade."
"50044":
  reason: idiom
  digest: "29de8022"
  says:
    1: "Resource: Exhaust this card and remove 1 threat from your suit form upgrade → generate a [mental] resource.\nResource: Exhaust this card and remove 2 threat from your suit form upgrade → generate [mental][mental] resources."
"50068":
  reason: misprint
  digest: "9d4fce17"
  says:
    1: "Attach to Black Widow."
"50069":
  reason: misprint
  digest: "2ab252a1"
  says:
    1: "Attach to Black Widow."
"50070":
  reason: misprint
  digest: "2b47bc78"
  says:
    1: "Attach to Black Widow."
"50082":
  reason: idiom
  digest: "f36964fd"
  says:
    1: "When Revealed: If Abduct Superhumans is not in play, find it and put it into play. Discard cards from the top of your deck until an ally is discarded and tuck it under Abduct Superhumans. Place threat equal to that ally's cost on Abduct Superhumans. Place 1 acceleration token on Abduct Superhumans."
"50088b":
  reason: idiom
  digest: "1d6f4981"
  says:
    1: "Forced Response: After the last threat is removed from this scheme, choose a player. That player puts 1 set-aside Rescued Captive ally into play exhausted. The first player must choose to either advance to stage 3A or place 3[per_hero] threat here."
"50089a":
  reason: idiom
  digest: "320d5f3d"
  says:
    1: "When Revealed: If the Alert Level is on its [[High]] side, deal each player 1 facedown encounter card. Otherwise, remove all threat from Alert Level and flip it to its [[High]] side. In expert mode, place 2[per_hero] threat on Alert Level."
"50102":
  reason: misprint
  digest: "5a5d7891"
  says:
    2: "Boost: Either spend 1 resource of any type, or this card gains [boost][boost][boost]."
"50104a":
  reason: rulebook
  digest: "bbfadac3"
  says:
    2: "Setup: Shuffle each Holding Cell environment together to create the Holding Cell deck. Put 1 random [[Adaptoid]] environment into play. In expert mode, put 1 random [[Adaptoid]] environment into play. Set each [[Adaptoid]] environment in the encounter deck aside. Each player searches the encounter deck for a copy of Adaptoid and reveals it."
"50104b":
  reason: rulebook
  digest: "b8598b4e"
  says:
    1: "Forced Interrupt: When this stage would be completed, put 1 random set-aside [[Adaptoid]] environment into play instead. If there are no set-aside [[Adaptoid]] environments, the players lose the game. Otherwise, remove all threat from here and shuffle each Adaptoid minion from the encounter discard pile into the encounter deck."
    2: "The top card of the Holding Cell deck is in play."
"50105a":
  reason: idiom
  digest: "00cbe093"
  says:
    2: "Forced Response: After the last lock counter is removed from here, flip this card. Choose a player. That player takes control of this card."
"50105b":
  reason: idiom
  digest: "1d2adb94"
  says:
    2: "Response: After this ally thwarts a scheme, remove 1 threat from another scheme."
"50106a":
  reason: idiom
  digest: "74aca876"
  says:
    2: "Forced Response: After the last lock counter is removed from here, flip this card. Choose a player. That player takes control of this card."
"50107a":
  reason: idiom
  digest: "7f8c0ee7"
  says:
    2: "Forced Response: After the last lock counter is removed from here, flip this card. Choose a player. That player takes control of this card."
"50108a":
  reason: idiom
  digest: "7cefd5aa"
  says:
    2: "Forced Response: After the last lock counter is removed from here, flip this card. Choose a player. That player takes control of this card."
"50121":
  reason: idiom
  digest: "9bd420da"
  says:
    2: "When Revealed: Attach 1 [[Rescued]] ally faceup here."
"50126":
  reason: misprint
  digest: "db40ad5c"
  says:
    1: "Victory -1. Vulnerable."
"50129a":
  reason: idiom
  digest: "2feb7e9d"
  says:
    2: "Forced Interrupt: When this villain would activate against you during step 2 of the villain phase, if you are engaged with a [[Thunderbolt]] minion, cancel that activation and heal 4 damage from this villain."
"50129b":
  reason: idiom
  digest: "04389e3d"
  says:
    2: "Forced Interrupt: When this villain would activate against you during step 2 of the villain phase, if you are engaged with a [[Thunderbolt]] minion, cancel that activation and heal 6 damage from this villain."
"50130a":
  reason: rulebook
  digest: "5e95c328"
  says:
    2: "Setup: Set each [[Elite]] [[Thunderbolt]] minion in the encounter deck aside. Reveal a set-aside environment from the Thunderbolts encounter set."
"50131a":
  reason: idiom
  digest: "cff484fe"
  says:
    1: "When Revealed: Each player reveals a random set-aside [[Thunderbolt]] minion. Attach a set-aside [[Thunderbolt]] minion faceup here. In expert mode, give each [[Elite]] [[Thunderbolt]] minion a tough status card. Flip this card."
"50131b":
  reason: idiom
  digest: "95f6acb9"
  says:
    1: "Forced Interrupt: When the round ends, choose the [[Thunderbolt]] minion with the most damage. Each other minion attached here engages the player engaged with the chosen minion. Attach the chosen minion here. Heal 1[per_hero] damage from attached minion. In expert mode, heal 1[per_hero] damage from attached minion and give attached minion a tough status card."
"50137":
  reason: idiom
  digest: "28867321"
  says:
    1: "When Revealed: Choose a random [[Thunderbolt]] minion from the victory display and reveal it. Set that minion's hit points to 5. Then, remove this card from the game. If no minion entered play this way, this card gains surge."
"50153":
  reason: erratum
  digest: "f21011c1"
  says:
    2: "While attached identity has the [[Gamma]] trait, attached identity gets +2 ATK."
"50154":
  reason: idiom
  digest: "bd0e5f44"
  says:
    1: "Forced Response: After Radioactive Man is dealt any amount of damage, place an equal amount of threat here. Then, if there is 10 or more threat here, discard this card and deal 10 damage to each character."
"50156":
  reason: erratum
  digest: "4efcc20f"
  says:
    2: "Each character without the [[Aerial]] trait cannot defend against this minion's attacks."
"50181a":
  reason: idiom
  digest: "8c13cf85"
  says:
    2: "If there are at least 4 secret counters here, flip this card. If this is expert mode and there are at least 3 secret counters here, flip this card."
"50182a":
  reason: idiom
  digest: "47d3f21a"
  says:
    2: "If there are at least 4 secret counters here, flip this card. If this is expert mode and there are at least 3 secret counters here, flip this card."
"50183a":
  reason: idiom
  digest: "2e183db9"
  says:
    2: "If there are at least 4 secret counters here, flip this card. If this is expert mode and there are at least 3 secret counters here, flip this card."
"51015":
  reason: misprint
  digest: "236be808"
  says:
    1: "Hero Action (thwart): Discard up to 5 cards from the top of the encounter deck → remove 1 threat from a scheme for each card discarded this way. Put 1 minion discarded this way into play engaged with you."
"51016":
  reason: idiom
  digest: "c242bd1b"
  says:
    2: "When Defeated: The defeating player looks at the top 5 cards of the encounter deck. They may add 1 non-scenario-specific card from among those to the victory display. They place the rest on the top and/or bottom of the encounter deck in any order."
"51018":
  reason: idiom
  digest: "60b1904c"
  says:
    1: "Response: After a minion leaves play, tuck it under here from the encounter discard pile → remove threat from a scheme equal to that minion's printed SCH. If there are at least 4 minions here, deal 1 random minion here to any player as a facedown encounter card."
"51024":
  reason: idiom
  digest: "990813de"
  says:
    2: "Special: Choose a [[Wakanda]] hero or ally. That character gets +1 THW and +1 ATK until the end of the phase."
"51035":
  reason: idiom
  digest: "cacbfdeb"
  says:
    1: "When Revealed: Deal 1 damage to each stunned character you control. Stun each character you control."
"51036":
  reason: idiom
  digest: "a0fd2582"
  says:
    2: "Treat attached minion as a [[Redeemed]] ally with a blank text box. Attached character's THW is equal to its printed SCH. Attached character takes +1 consequential damage."
"51038":
  reason: idiom
  digest: "9a768e94"
  says:
    2: "Interrupt: When a minion would engage a player, remove 1 target counter from here → that minion cannot activate until the end of the phase. Engage that minion instead."
"52001a":
  reason: idiom
  digest: "0cef013a"
  says:
    1: "Forced Response: After a card is tucked under this card, if there are more than 4 cards tucked here, discard a card tucked here."
    2: "Silk Sense — Response: After you defeat a minion or side scheme, tuck that card under here from the encounter discard pile.\nSilk Sense — Response: After you resolve a treachery card, tuck that card under here from the encounter discard pile."
"52001b":
  reason: idiom
  digest: "f6539381"
  says:
    1: "Forced Response: After a card is tucked under this card, if there are more than 4 cards tucked here, discard a card tucked here."
"52008":
  reason: idiom
  digest: "136345ac"
  says:
    1: "Interrupt: When you reveal a card from the same encounter set as a card tucked under your identity, exhaust this card and cancel the effects of that card → swap that card with a card tucked under your identity from the same encounter set as that card. Reveal that card."
"52020":
  reason: idiom
  digest: "44fc2b24"
  says:
    2: "Hero Action: Exhaust this card → choose: • Remove 1 charge counter from here → stun a minion. • Remove 2 charge counters from here → stun the villain."
"52031":
  reason: idiom
  digest: "dd45b8b1"
  says:
    2: "When Revealed: If you have 4 cards tucked under your identity, discard 1 random card tucked under your identity. Tuck this card under your identity."
"52038":
  reason: idiom
  digest: "aa89faf0"
  says:
    1: "When Revealed: The players as a group take X indirect damage, where X is the number of growth counters on Atlas. If there are fewer than 3 growth counters on Atlas, this card gains surge."
"53008":
  reason: idiom
  digest: "c019c8c0"
  says:
    1: "Hero Interrupt: When another friendly character would be dealt any amount of damage, discard this card → prevent all of that damage and change to alter-ego form. If that character is a hero, change that character to alter-ego form."
"53018":
  reason: idiom
  digest: "33a0fb87"
  says:
    1: "Response: After you play Spectrum, tuck 1 card used to pay for her under her.\nWhile a card tucked here has a [mental] or [wild] resource icon, Spectrum gets +2 THW.\nWhile a card tucked here has a [physical] or [wild] resource icon, Spectrum gets +2 ATK.\nWhile a card tucked here has a [energy] or [wild] resource icon, Spectrum gets +2 hit points."
"53040":
  reason: idiom
  digest: "dd55b737"
  says:
    2: "Attached enemy gets +1 ATK for each other [[Tech]] attachment attached to attached enemy."
"54014":
  reason: idiom
  digest: "b370d5e4"
  says:
    1: "Hero Action (attack): Exhaust up to 3 [[Weapon]] upgrades you control → for each upgrade exhausted this way, choose an enemy and deal 3 damage to it. This attack gains ranged."
"54033":
  reason: erratum
  digest: "cffd4959"
  says:
    4: "Max 1 per character."
"55002":
  reason: idiom
  digest: "379706ea"
  says:
    2: "When Revealed: In standard mode, put the Future of Despair side scheme into play, then place an additional 3[per_hero] threat on it."
"55003":
  reason: idiom
  digest: "2cd53137"
  says:
    2: "When Revealed: Put the Future of Despair side scheme into play, then place an additional 4[per_hero] threat on it."
"55004a":
  reason: idiom
  digest: "210c40c2"
  says:
    2: "Setup: Set the Future of Despair side scheme aside. Set each Hypnotic Gaze in the encounter deck aside. Each player attaches a random set-aside Hypnotic Gaze to their identity."
"55004b":
  reason: idiom
  digest: "59f0ea8a"
  says:
    1: "Forced Interrupt: When a charm counter would be placed on an [[Enchantment]] card attached to an [[Enthralled]] identity, place 1 threat here instead."
"55008b":
  reason: idiom
  digest: "fa8b18e3"
  says:
    4: "Forced Action: Exhaust this card → draw 1 card, then play the card drawn this way. If you cannot, take 1 damage."
"55023":
  reason: idiom
  digest: "dfd4feec"
  says:
    1: "When Revealed: If your identity has the [[Enthralled]] trait, choose 2: • Search the encounter deck and discard pile for a minion and reveal it. • Search the encounter deck and discard pile for a side scheme and reveal it."
    2: "When Revealed: If your identity has the [[Defiant]] trait, choose one: • Search the encounter deck and discard pile for a minion and reveal it. • Search the encounter deck and discard pile for a side scheme and reveal it."
"55024":
  reason: idiom
  digest: "58862487"
  says:
    1: "When Revealed: If your identity has the [[Enthralled]] trait, choose 2: • You are stunned. Place 1 charm counter on the [[Enchantment]] card in your play area. • You are confused. Place 1 charm counter on the [[Enchantment]] card in your play area."
    2: "When Revealed: If your identity has the [[Defiant]] trait, choose one: • You are stunned. Place 1 charm counter on the [[Enchantment]] card in your play area. • You are confused. Place 1 charm counter on the [[Enchantment]] card in your play area."
"55025":
  reason: idiom
  digest: "9c3890dc"
  says:
    1: "When Revealed: If your identity has the [[Enthralled]] trait, choose 2: • Enchantress schemes (with +1 SCH in expert mode). • Enchantress attacks you (with +1 ATK in expert mode)."
    2: "When Revealed: If your identity has the [[Defiant]] trait, choose one: • Enchantress schemes (with +1 SCH in expert mode). • Enchantress attacks you (with +1 ATK in expert mode)."
"55031a":
  reason: idiom
  digest: "2faa87e0"
  says:
    1: "Forced Response: After you resolve a treachery, deal 1 damage to your identity and deal 1 damage to an ally you control."
"55035":
  reason: misprint
  digest: "7c8eb49b"
  says:
    1: "Attach to your identity."
"55045":
  reason: idiom
  digest: "22893d9b"
  says:
    1: "When Revealed: Discard the top 2 cards of the encounter deck (3 instead if this is expert mode). If a treachery was discarded this way, exhaust your identity."
"55051":
  reason: idiom
  digest: "92cd69e0"
  says:
    1: "When Revealed: Swap the [[Avatar of Loki]] villain with a random set-aside [[Avatar of Loki]] villain. If Loki the Knave or Loki the Miscreant is in play, the [[Avatar of Loki]] villain schemes (with +1 SCH in expert mode). Otherwise, the [[Avatar of Loki]] villain attacks you (with +1 ATK in expert mode)."
"56003":
  reason: idiom
  digest: "c4bf3958"
  says:
    1: "Alter-Ego Action: Exhaust Precinct HQ → remove X threat from a scheme, where X is 1 more than the number of minions engaged with you."
"56004":
  reason: idiom
  digest: "5c74c39a"
  says:
    1: "Resource: Exhaust this card → generate a [physical] resource for each minion engaged with you (to a maximum of 3)."
"56007":
  reason: idiom
  digest: "94f29bfa"
  says:
    1: "Play only if there is a minion in the encounter deck or discard pile."
    3: "Forced Response: After you play this card, search the encounter deck and discard pile for a minion and put it into play engaged with you. Attach this card to that minion and stun that minion."
"56010":
  reason: idiom
  digest: "3738089c"
  says:
    1: "Interrupt: When Two-Gun Kid makes a basic attack against an enemy, this attack is also made against another enemy."
"56016":
  reason: idiom
  digest: "c6a4892e"
  says:
    1: "Hero Action (attack): Choose a non-[[Elite]] minion with an upgrade attached. Players cannot resolve \"When Defeated\" abilities on that minion for this attack. Defeat that minion."
"56023":
  reason: misprint
  digest: "3f2cd816"
  says:
    2: "You may flip to alter-ego form. Choose: • Exhaust Greer Nelson → remove In Too Deep from the game. • Each minion engaged with you activates against you. If no minions activate this way, In Too Deep gains surge. Discard this card."
"56027":
  reason: misprint
  digest: "02a7c969"
  says:
    1: "When Revealed: Place 2 threat on Criminal Underworld. Otherwise, find Criminal Underworld and reveal it."
"56029b":
  reason: idiom
  digest: "cd4acb60"
  says:
    1: "While you control a [[Shapeshift]] upgrade, you cannot play [[Shapeshift]] upgrades."
"56036":
  reason: idiom
  digest: "8061028a"
  says:
    1: "Resource: Exhaust this card → generate a [wild] resource. Generate a [wild] resource for a Hulkling card."
"56058":
  reason: idiom
  digest: "66c691b2"
  says:
    1: "When Revealed (Alter-Ego): Discard the top 3 cards of your deck. Place 1 threat on the main scheme for each different resource type discarded this way."
    2: "When Revealed (Hero): Discard the top 3 cards of your deck. Take 1 damage for each different resource type discarded this way."
"56063a":
  reason: rulebook
  digest: "a7dcd718"
  says:
    2: "Setup: Search the encounter deck for a side scheme from the same encounter set as the villain and reveal it."
"56064b":
  reason: idiom
  digest: "7a5c76c0"
  says:
    1: "Reduce the target threat value of this scheme by X, where X is the number of facedown cards under this scheme."
"56069":
  reason: misprint
  digest: "c1897e49"
  says:
    2: "Forced Interrupt: When Iron Man would take any amount of damage, place it here instead. Then, if there is at least 5 damage here, discard this card."
"56070":
  reason: idiom
  digest: "9e631e74"
  says:
    2: "When Revealed (Hero): Discard the top 4 cards of your deck. For each printed [energy][wild] resource discarded this way, deal 1 damage to your hero."
"56084":
  reason: rulebook
  digest: "bd2bf961"
  says:
    1: "Attach to a minion or the villain. Max 1 per character."
"56086":
  reason: misprint
  digest: "50ee94a4"
  says:
    2: "When Defeated: The player who defeated this scheme deals 1 damage to each character they control and each minion engaged with them."
"56087":
  reason: rulebook
  digest: "ac7f8d18"
  says:
    2: "When Revealed: Venom activates against you."
"56088":
  reason: rulebook
  digest: "81577650"
  says:
    1: "When Revealed: Discard an upgrade you control."
"56090":
  reason: rulebook
  digest: "3088af1e"
  says:
    2: ""
"56096a":
  reason: rulebook
  digest: "a7dcd718"
  says:
    2: "Setup: Search the encounter deck for a side scheme from the same encounter set as the villain and reveal it."
"56096b":
  reason: idiom
  digest: "64d5c0a2"
  says:
    2: "When Revealed: Each player searches the encounter deck for a minion and deals it to themself as a facedown encounter card."
"56097b":
  reason: idiom
  digest: "f4e82498"
  says:
    2: "Forced Response: After you reveal Unregistered Super, deal 2 damage to your hero."
    4: "Forced Response: After Government Contractor is revealed, deal 2 damage to each hero."
"56098":
  reason: idiom
  digest: "4cdee4ca"
  says:
    2: "Forced Response: After a hero or ally attacks Captain Marvel, place 1 energy counter here. Then, if there are at least 4 energy counters here, remove all energy counters from here and Captain Marvel attacks that character. That attack gains overkill."
"56112":
  reason: rulebook
  digest: "656a762f"
  says:
    1: "When Revealed: Discard an ally you control."
"56113":
  reason: rulebook
  digest: "431caa25"
  says:
    1: "When Revealed: Discard an upgrade you control."
"56115":
  reason: idiom
  digest: "4d002499"
  says:
    1: "When Revealed: If you have the [[Unregistered]] trait, discard 1 card at random from your hand. Otherwise, discard 1 card from your hand. Place 1 threat on the main scheme for each resource icon discarded this way."
"56117":
  reason: idiom
  digest: "bf525404"
  says:
    2: "When Revealed: If you have the [[Unregistered]] trait, discard 1 card at random from your hand. Otherwise, discard 1 card from your hand."
"56118":
  reason: misprint
  digest: "708d0020"
  says:
    1: "Attach to Paladin. Otherwise, attach to the enemy leader."
"56119":
  reason: idiom
  digest: "4d002499"
  says:
    1: "When Revealed: If you have the [[Unregistered]] trait, discard 1 card at random from your hand. Otherwise, discard 1 card from your hand. Place 1 threat on the main scheme for each resource icon discarded this way."
"56121a":
  reason: rulebook
  digest: "a7dcd718"
  says:
    2: "Setup: Search the encounter deck for a side scheme from the same encounter set as the villain and reveal it."
"56122a":
  reason: rulebook
  digest: "a7dcd718"
  says:
    2: "Setup: Search the encounter deck for a side scheme from the same encounter set as the villain and reveal it."
"56123b":
  reason: idiom
  digest: "f67d6f72"
  says:
    1: "When Revealed: Each player searches the encounter deck and discard pile for a side scheme and deals it to themself as a facedown encounter card."
"56127":
  reason: misprint
  digest: "3fb12cb8"
  says:
    2: "Boost: This card gets +1 boost icon for each player on your team."
"56137":
  reason: idiom
  digest: "b219dc2b"
  says:
    2: "Forced Response: After a player attaches Cap's Shield to Captain America, give Captain America a tough status card."
"56138":
  reason: idiom
  digest: "c7a65e85"
  says:
    3: "Forced Response: After a player attaches Cap's Shield to Captain America, give Captain America a tough status card."
"56139":
  reason: idiom
  digest: "b219dc2b"
  says:
    2: "Forced Response: After a player attaches Cap's Shield to Captain America, give Captain America a tough status card."
"56140":
  reason: idiom
  digest: "c7a65e85"
  says:
    3: "Forced Response: After a player attaches Cap's Shield to Captain America, give Captain America a tough status card."
"56141a":
  reason: rulebook
  digest: "a7dcd718"
  says:
    2: "Setup: Search the encounter deck for a side scheme from the same encounter set as the villain and reveal it."
"56141b":
  reason: idiom
  digest: "64d5c0a2"
  says:
    2: "When Revealed: Each player searches the encounter deck for a minion and deals it to themself as a facedown encounter card."
"56142b":
  reason: idiom
  digest: "6940b478"
  says:
    1: "While the enemy leader is attacking, it gets +1 ATK (+2 ATK instead if the attack is undefended)."
"56143":
  reason: idiom
  digest: "853d1f9d"
  says:
    2: "Attached character gains retaliate 1. Attacks against attached character lose piercing."
    3: "Forced Response: After a hero makes a basic attack and damages attached character, attach this card to that hero."
    4: "Forced Response: After the enemy leader attacks and damages attached character, attach this card to the enemy leader."
"56152":
  reason: idiom
  digest: "e6e16a29"
  says:
    3: "Boost: Give the enemy leader a tough status card. If the enemy leader was already tough, this card gains [boost][boost]."
"56158":
  reason: rulebook
  digest: "3794b44a"
  says:
    1: "When Revealed: Discard an ally you control. If no ally was discarded this way, this card gains surge."
"56172a":
  reason: rulebook
  digest: "a7dcd718"
  says:
    2: "Setup: Search the encounter deck for a side scheme from the same encounter set as the villain and reveal it."
"56173b":
  reason: idiom
  digest: "f67d6f72"
  says:
    1: "When Revealed: Each player searches the encounter deck and discard pile for a side scheme and deals it to themself as a facedown encounter card."
"56174":
  reason: idiom
  digest: "025e3327"
  says:
    2: ""
    3: "Forced Interrupt: When a treachery is revealed, place 1 skill counter here (to a maximum of 3)."
"56176":
  reason: idiom
  digest: "9e739b40"
  says:
    1: "When Revealed: You are stunned and confused. Place 1 skill counter on Finesse (to a maximum of 3)."
"56177":
  reason: idiom
  digest: "90fd05dd"
  says:
    2: "When Revealed (Hero): Spider-Woman attacks you. If there is at least 1 skill counter on Finesse, this attack gains ranged. If there are at least 2 skill counters on Finesse, this attack gains piercing. If there are at least 3 skill counters on Finesse, this attack gains overkill."
"56178":
  reason: misprint
  digest: "86ffcfd6"
  says:
    1: "When Revealed: Choose: • Discard the highest-cost card you control. • Spider-Woman schemes."
"56180":
  reason: idiom
  digest: "ce78dcaf"
  says:
    1: "When Revealed: This minion attacks each character with Tangled Up attached. If no attack was made this way, search the encounter deck and discard pile for a copy of Tangled Up and deal it to yourself as a facedown encounter card."
"56181":
  reason: idiom
  digest: "4d74a32c"
  says:
    2: "Forced Interrupt: When attached character would thwart or attack, discard this card instead."
"56182":
  reason: rulebook
  digest: "23763014"
  says:
    1: "When Revealed: Place 2 threat on the main scheme."
"56183":
  reason: rulebook
  digest: "d9f2bb9f"
  says:
    1: "When Revealed: Place 2[per_hero] threat here."
"56190":
  reason: rulebook
  digest: "9fb70cc9"
  says:
    1: "When Revealed: Iron Fist activates against you."
    2: ""
"56191":
  reason: rulebook
  digest: "758394a7"
  says:
    1: "Attach to a minion. Otherwise, this card gains surge."
"56194":
  reason: rulebook
  digest: "c8535480"
  says:
    1: "When Revealed: Place 2 threat on a scheme."
"56196":
  reason: rulebook
  digest: "64f6beef"
  says:
    2: "Forced Response: After attached leader schemes, if threat was placed on the main scheme by this activation, discard this card."
"56199a":
  reason: rulebook
  digest: "a7dcd718"
  says:
    2: "Setup: Search the encounter deck for a side scheme from the same encounter set as the villain and reveal it."
"56200a":
  reason: rulebook
  digest: "a7dcd718"
  says:
    2: "Setup: Search the encounter deck for a side scheme from the same encounter set as the villain and reveal it."
"56202b":
  reason: idiom
  digest: "786b6e7e"
  says:
    1: "Forced Response: After resolving step 1 of the villain phase, each player discards the top card of the encounter deck and puts each minion they discarded this way into play engaged with them."
"56205":
  reason: misprint
  digest: "3fb12cb8"
  says:
    2: "Boost: This card gets +1 boost icon for each player on your team."
"57005a":
  reason: rulebook
  digest: "a7dcd718"
  says:
    2: "Setup: Search the encounter deck for a side scheme from the same encounter set as the villain and reveal it."
"57011":
  reason: idiom
  digest: "1e2ff913"
  says:
    1: "When Revealed: Discard the highest-cost ally or support you control. Place threat on the main scheme equal to that card's cost. If no threat was placed this way, this card gains surge."
"57025":
  reason: rulebook
  digest: "f0eaa330"
  says:
    1: "When Revealed: Give the enemy leader a tough status card and a facedown boost card."
"57029":
  reason: rulebook
  digest: "758394a7"
  says:
    1: "Attach to a minion. Otherwise, this card gains surge."
"57032":
  reason: idiom
  digest: "b02bb72d"
  says:
    1: "Interrupt: When any amount of threat would be placed on the main scheme, prevent 3 of that threat."
"57040":
  reason: idiom
  digest: "b52107ec"
  says:
    1: "Setup: Find Dense and attach it to Vision."
    2: "Forced Response: After resolving step 1 of the villain phase, flip each attachment on Vision that has the permanent keyword."
"57041":
  reason: idiom
  digest: "92de57d4"
  says:
    3: "Forced Response: After resolving step 1 of the villain phase, flip each attachment on Vision that has the permanent keyword."
"57042":
  reason: idiom
  digest: "b52107ec"
  says:
    1: "Setup: Find Dense and attach it to Vision."
    2: "Forced Response: After resolving step 1 of the villain phase, flip each attachment on Vision that has the permanent keyword."
"57043":
  reason: idiom
  digest: "92de57d4"
  says:
    3: "Forced Response: After resolving step 1 of the villain phase, flip each attachment on Vision that has the permanent keyword."
"57044a":
  reason: rulebook
  digest: "a7dcd718"
  says:
    2: "Setup: Search the encounter deck for a side scheme from the same encounter set as the villain and reveal it."
"57050":
  reason: idiom
  digest: "f7ed1deb"
  says:
    2: "Forced Interrupt: When Vision schemes while the Dense attachment is in play, flip that attachment and discard this card."
    3: "Forced Interrupt: When Vision attacks while the Intangible attachment is in play, flip that attachment and discard this card."
"57051":
  reason: idiom
  digest: "43bcd976"
  says:
    1: "When Revealed (Alter-Ego): Vision schemes. If the Intangible attachment is in play, Vision gets +1 SCH for this activation."
"57053":
  reason: idiom
  digest: "591e8fe0"
  says:
    1: "When Revealed: If the Intangible attachment is in play, discard an upgrade you control; otherwise, exhaust an upgrade you control. If the Dense attachment is in play, flip that attachment."
"57065":
  reason: erratum
  digest: "f2c09a11"
  says:
    2: "When Revealed: Resolve the \"When Revealed\" ability of the topmost treachery in the encounter discard pile. (Limit once per phase.)"
"58002":
  reason: erratum
  digest: "8c5d4f5f"
  says:
    2: "Response: After you play an event with a printed [energy] resource, tuck that event under this card from your discard pile. Then, heal 1 damage from your identity."
"58006":
  reason: idiom
  digest: "65fafe59"
  says:
    1: "Hero Interrupt: When you spend this card, take any amount of damage up to 3 → generate a [energy] resource for each damage you took this way."
"58011":
  reason: idiom
  digest: "00e8deea"
  says:
    1: "Forced Interrupt: When Wonder Man would be defeated, instead set his hit point dial to 4 and change him to alter-ego form. Tuck up to 3 events with a printed [energy] resource from your discard pile under Ionic Physiology. Remove this card from the game."
"58012":
  reason: idiom
  digest: "e557098e"
  says:
    1: "Forced Response: After you play this card, if you overpaid for this card, put 1 rebirth counter on her."
"58019":
  reason: idiom
  digest: "bd2c9c8e"
  says:
    1: "Hero Interrupt: When a character other than your hero that shares a [[Trait]] with your hero would take any amount of damage, reduce that damage by your DEF."
"58022":
  reason: idiom
  digest: "f26e3c0c"
  says:
    2: "Hero Response: After a boost card is turned faceup during an attack, if this attack is undefended, declare Swordsman as the defender without exhausting him."
"58032":
  reason: idiom
  digest: "1cc376ef"
  says:
    1: "Attach to an encounter card in play without a copy of Coordinated Effort attached."
"58034":
  reason: idiom
  digest: "d84ce5ad"
  says:
    2: "Action: Exhaust this card → choose: • Tuck 1 ally from your hand under here (to a maximum of 1). • Play the ally tucked here as if it were in your hand."
"59001a":
  reason: idiom
  digest: "3d099074"
  says:
    1: "Atonement — Response: After a [[labor]] card enters the victory display, put the top card of the [[gift]] deck into play. Ready Hercules. You may flip to alter-ego form. (Limit once per phase.)"
"59002":
  reason: idiom
  digest: "f53bf6f7"
  says:
    3: "When Revealed: Find a non-[[Elite]] minion with 6 or more printed hit points. Reveal it, heal all damage from it, and attach this card to it."
"59003":
  reason: idiom
  digest: "58a666d6"
  says:
    3: "When Revealed: Find an encounter side scheme that is not in play. Reveal it, treating each [per_hero] on it as 1. Attach this card to that scheme. Place 6 additional threat on that scheme."
"59004":
  reason: idiom
  digest: "1d11ed1b"
  says:
    3: "Forced Interrupt: When the villain initiates an attack against Hercules, if you control an ally, change the target of this attack to an ally you control. After this attack, if the defending character is Hercules, remove 1 labor counter from here."
"59008":
  reason: idiom
  digest: "5c057324"
  says:
    1: "Forced Interrupt: When a minion initiates an attack against you, change the target of this attack to this card."
"59028":
  reason: idiom
  digest: "a02dce35"
  says:
    3: "When Defeated: Each player may search their deck and discard pile for an [[Avenger]] or [[S.H.I.E.L.D.]] card, add it to their hand, and reduce the cost to play it by 2 until the end of the phase."
"59035":
  reason: idiom
  digest: "cdb4db88"
  says:
    2: "Each [[Gift]] card you control loses the [[Gift]] trait."
"59042":
  reason: idiom
  digest: "f2b0e619"
  says:
    1: "When Revealed: Find the All Versus All side scheme and reveal it.\nWhen Defeated: Find the All Versus All side scheme and reveal it."
