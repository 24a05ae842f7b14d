# Hero packs, from Captain America on.
"06026":
  reason: idiom
  digest: "1f0b8716"
  says:
    2: "You may flip to alter-ego form. Choose: • Exhaust Odinson → remove this card from the game. • Discard a copy of Mjolnir from your hand or a copy of Mjolnir in play. You are stunned. Discard this obligation."
"09035":
  reason: idiom
  digest: "d8b8421d"
  says:
    1: "Special: Place this card in the [[Invocation]] deck discard pile. Choose a character with a status card. Choose one: • Discard a stunned status card from that character → either give it a confused status card or give it a tough status card. • Discard a confused status card from that character → either give it a stunned status card or give it a tough status card. • Discard a tough status card from that character → either give it a stunned status card or give it a confused status card."
"23007":
  reason: misprint
  digest: "4d639321"
  says:
    1: "Hero Action (attack): Exhaust this card → deal 1 damage to an enemy. You may remove 1 ammo counter from War Machine to ready this card."
"25001b":
  reason: idiom
  digest: "32d98915"
  says:
    2: "\"Not this Day.\" — Action: Set the Death-Glow upgrade in play aside."
"28024":
  reason: idiom
  digest: "2a7a309c"
  says:
    1: "When Revealed: You may spend a [wild] resource. If you do not, the villain attacks you and Warbringer attacks you."
"29023":
  reason: idiom
  digest: "8f26148a"
  says:
    1: "Response: After Snowguard enters play, place up to 3 shift counters here."
    2: "While there is exactly 1 shift counter here, Snowguard gets +3 ATK and her attacks gain overkill."
    3: "While there are exactly 2 shift counters here, Snowguard gets +3 THW and gains the [[Aerial]] trait."
    4: "While there are exactly 3 shift counters here, Snowguard gets +5 hit points and gains retaliate 1."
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
"32174a":
  reason: misprint
  digest: "cda00eb9"
  says:
    1: "When Defeated: Shuffle the top card of the Future Past deck into the encounter deck. The player who defeated this scheme flips this card and puts Reactive Defense into their play area."
"33032":
  reason: idiom
  digest: "91171a11"
  says:
    2: "Forced Interrupt: When attached minion is attacked, that attack gains overkill."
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
"41008":
  reason: misprint
  digest: "1212941e"
  says:
    1: "Action: Exhaust this card → search your deck for a [[SKILL]] card and add it to your hand. If you are in hero form, discard 1 card from your hand."
"46005":
  reason: idiom
  digest: "a204f2c6"
  says:
    1: "Hero Response: After you resolve your \"Freeze!\" ability, exhaust this card → draw 1 card. If an [[Ice]] card was drawn this way, ready Iceman."
"56027":
  reason: misprint
  digest: "02a7c969"
  says:
    1: "When Revealed: Place 2 threat on Criminal Underworld. Otherwise, find Criminal Underworld and reveal it."
"56152":
  reason: idiom
  digest: "e6e16a29"
  says:
    3: "Boost: Give the enemy leader a tough status card. If the enemy leader was already tough, this card gains [boost][boost]."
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
