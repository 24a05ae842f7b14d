"04065":
  reason: misprint
  digest: "f23672c9"
  says:
    2: "Forced Interrupt: When Crossbones would take any amount of damage, place it here instead. If there is 5 or more damage here, discard this card."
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
"16106a":
  reason: idiom
  digest: "e18a29d7"
  says:
    2: "Setup: Put the Kree Command Ship environment and the Milano support into play. Attach the Universal Weapon to Ronan the Accuser. Attach the Power Stone to the first player's identity."
"16142":
  reason: idiom
  digest: "e4d3fa7f"
  says:
    2: "The first player gains control of this card."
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
"21101":
  reason: rulebook
  digest: "9896ed3d"
  says:
    3: "Forced Response: After the player phase ends, attach this card to the main scheme other than attached scheme."
    4: "Attached scheme is the leading main scheme. Encounter cards that affect the main scheme apply to each main scheme."
"21115b":
  reason: idiom
  digest: "0fbe71b5"
  says:
    1: "When Revealed: Each player shuffles their discard pile into their deck. Each player removes the top X cards of their deck from the game, where X is half the number of cards in their deck (rounded down)."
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
"27074":
  reason: idiom
  digest: "389a6220"
  says:
    2: "When Revealed: Search the encounter deck and discard pile for a side scheme with \"Tooth\" in its title and put it into play."
"27087a":
  reason: misprint
  digest: "888b11b0"
  says:
    2: "Setup: Put a Shifting Apparition minion into play engaged with each player."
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
"27141":
  reason: misprint
  digest: "120c95c3"
  says:
    1: "When Revealed: If Advanced Glider is in play, the villain activates against you. Otherwise, search the encounter deck and discard pile for Advanced Glider and reveal it."
"32063a":
  reason: idiom
  digest: "47919f13"
  says:
    2: "Setup: Put the Find the Senator side scheme into play. Attach Robert Kelly to it."
"32070":
  reason: misprint
  digest: "5f2d3eac"
  says:
    1: "When Revealed (Alter-Ego): Sabretooth schemes. If he has no sustained damage, he gets +1 SCH for this activation."
"32092":
  reason: misprint
  digest: "7732e86b"
  says:
    1: "Wolfsbane's attacks gain piercing."
"32104":
  reason: idiom
  digest: "57d66bb2"
  says:
    2: "If the number of facedown cards under this scheme is at least 3 more than the number of players, the players lose the game."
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
"32155":
  reason: idiom
  digest: "7c292e0f"
  says:
    2: "When Revealed: Defeat a [[Sentinel]] minion in play. Then, discard up to 5 cards from your hand and take X damage, where X is 5 minus the number of cards discarded this way."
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
"40188":
  reason: misprint
  digest: "9c6a6dbe"
  says:
    1: "Forced Response: After Samurai attacks you, place 1 charge counter here. Choose: • Take damage equal to the number of charge counters on Samurai. • Discard 1 card you control with printed cost equal to or greater than the number of charge counters on Samurai."
"45085a":
  reason: rulebook
  digest: "2f1307f2"
  says:
    2: "Setup: Place the active counter on the leftmost villain. Each player reveals a random side scheme from the Four Horsemen encounter set."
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
"45181b":
  reason: idiom
  digest: "42927dcb"
  says:
    2: "Abyss gets +2 hit points for each facedown card attached to him."
    4: "Abyss engages the first player."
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
    2: "Attached identity gets -1 THW. While attached identity has the [[Gamma]] trait, attached identity gets +2 ATK."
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
"57005a":
  reason: rulebook
  digest: "a7dcd718"
  says:
    2: "Setup: Search the encounter deck for a side scheme from the same encounter set as the villain and reveal it."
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
